"""Colours and icons of everything but the classes."""

from functools import cache

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

from qtsoftmax.resources import resource

WINDOW = QColor("#f4f5f7")
PAPER = QColor("#ffffff")
INK = QColor("#1d2330")
MUTED = QColor("#5f6878")
FAINT = QColor("#9aa3b2")
RULE = QColor("#d9dde4")
BAND = QColor("#e8ebf3")
ACCENT = QColor("#1f5fbf")
ACCENT_PALE = QColor("#b4c9ea")
SELECTED = QColor("#d8e5fa")
CAUTION = QColor("#fff1cc")
HIGHLIGHT = QColor("#ffd75e")
TEST = QColor("#c2570c")
SLATE = QColor("#26344d")  # on the heat maps, whose colours are the same in every theme
OPTIMUM = QColor("#7b2fbe")
PINS = [QColor(name) for name in ("#c2185b", "#00796b", "#8d6e00", "#546e7a")]
DANGER = QColor("#b3261e")


def paled(colour: QColor, strength: float) -> QColor:
    """The colour, with so much of it left against the paper."""
    mixed = (
        strength * getattr(colour, part)() + (1 - strength) * getattr(PAPER, part)()
        for part in ("red", "green", "blue")
    )
    return QColor(*map(round, mixed))


def palette() -> QPalette:
    colours = QPalette(QColor("#fbfbfc"), WINDOW)
    role = QPalette.ColorRole
    for each in (role.WindowText, role.Text, role.ButtonText):
        colours.setColor(each, INK)
        colours.setColor(QPalette.ColorGroup.Disabled, each, FAINT)
    colours.setColor(role.Base, PAPER)
    colours.setColor(role.Highlight, ACCENT)
    colours.setColor(role.HighlightedText, PAPER)
    colours.setColor(role.PlaceholderText, MUTED)
    return colours


def flat_buttons() -> str:
    """A style sheet for buttons that show a pale plate when chosen."""
    return f"""
        QToolBar {{ border: none; spacing: 2px; padding: 3px 6px; }}
        QToolButton {{ border: 1px solid transparent; border-radius: 5px; padding: 4px 5px; }}
        QToolButton:hover {{ background: {BAND.name()}; }}
        QToolButton:checked, QToolButton:pressed {{ background: {SELECTED.name()}; }}
        QToolButton:checked {{ border-color: {ACCENT_PALE.name()}; }}
        QToolButton:focus {{ border-color: {ACCENT.name()}; }}
        QToolButton#qt_toolbar_ext_button {{ padding: 0; }}
    """


def plain_table() -> str:
    return f"""
        QTableView {{ selection-background-color: {SELECTED.name()}; selection-color: {INK.name()}; }}
        QHeaderView::section {{ background: {BAND.name()}; border: none; padding: 3px 6px; font-weight: bold; }}
    """


@cache
def icon(name: str, colour: str = INK.name()) -> QIcon:
    drawing = resource("icons", f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap(*[128 if name == "qtsoftmax" else 36] * 2)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing)).render(painter)
    return QIcon(pixmap)
