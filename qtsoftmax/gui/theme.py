"""Colours and icons of everything but the classes."""

from functools import cache

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

from qtsoftmax.resources import resource

_SHADES: list[tuple[QColor, str, str]] = []
_state = {"dark": False, "bold": False}


def _shade(light: str, dark: str) -> QColor:
    _SHADES.append((colour := QColor(light), light, dark))
    return colour


WINDOW = _shade("#f4f5f7", "#23272f")
PAPER = _shade("#ffffff", "#16191f")
BUTTON = _shade("#fbfbfc", "#353b46")
INK = _shade("#1d2330", "#e8ebf0")
MUTED = _shade("#565f6f", "#aab2c0")
FAINT = _shade("#8891a1", "#737d8e")
RULE = _shade("#d9dde4", "#3c434f")
BAND = _shade("#e8ebf3", "#2c323d")
ACCENT = _shade("#1f5fbf", "#7fb0f5")
ACCENT_PALE = _shade("#b4c9ea", "#44618c")
SELECTED = _shade("#d8e5fa", "#2b4266")
CAUTION = _shade("#fff1cc", "#54451a")
HIGHLIGHT = _shade("#ffd75e", "#7d6410")
TEST = _shade("#b34e08", "#f5a15f")
OPTIMUM = _shade("#7b2fbe", "#d0a2fa")
DANGER = _shade("#b3261e", "#ff8f85")
PINS = [
    _shade("#c2185b", "#ff8ab8"),
    _shade("#00796b", "#55d6c4"),
    _shade("#8d6e00", "#e0c455"),
    _shade("#546e7a", "#a9c1cc"),
]
# On the heat maps, whose colours are the same in every theme.
SLATE, CHALK, BRICK = QColor("#26344d"), QColor("#ffffff"), QColor("#b3261e")


def use(dark: bool, bold: bool) -> None:
    """Change the colours above in place. `bold` thickens lines and markers, for a projector."""
    _state.update(dark=dark, bold=bold)
    for colour, *names in _SHADES:
        colour.setRgba(QColor(names[dark]).rgba())
    icon.cache_clear()


def is_dark() -> bool:
    return _state["dark"]


def weight() -> float:
    return 1.7 if _state["bold"] else 1.0


def paled(colour: QColor, strength: float) -> QColor:
    """The colour, with so much of it left against the paper."""
    mixed = (
        strength * getattr(colour, part)() + (1 - strength) * getattr(PAPER, part)()
        for part in ("red", "green", "blue")
    )
    return QColor(*map(round, mixed))


def palette() -> QPalette:
    colours = QPalette(BUTTON, WINDOW)
    role = QPalette.ColorRole
    for each in (role.WindowText, role.Text, role.ButtonText, role.ToolTipText):
        colours.setColor(each, INK)
        colours.setColor(QPalette.ColorGroup.Disabled, each, FAINT)
    colours.setColor(role.Base, PAPER)
    colours.setColor(role.ToolTipBase, CAUTION)
    colours.setColor(role.Link, ACCENT)
    colours.setColor(role.Highlight, ACCENT)
    colours.setColor(role.HighlightedText, PAPER)
    colours.setColor(role.PlaceholderText, MUTED)
    return colours


def flat_buttons() -> str:
    """A style sheet for buttons that show a pale plate when chosen."""
    return f"""
        QToolButton {{ border: 1px solid transparent; border-radius: 5px; padding: 4px 5px; }}
        QToolButton:hover {{ background: {BAND.name()}; }}
        QToolButton:checked, QToolButton:pressed {{ background: {SELECTED.name()}; }}
        QToolButton:checked {{ border-color: {ACCENT_PALE.name()}; }}
        QToolButton:focus {{ border-color: {ACCENT.name()}; }}
    """


def flat_tabs() -> str:
    """They take little width, and the chosen one is underlined. For a projector they grow less than other type."""
    return f"""
        QTabBar {{ font-size: {QGuiApplication.font().pointSizeF() * (1.2 if _state["bold"] else 1)}pt; }}
        QTabBar::tab {{ padding: 4px 7px 3px; border-bottom: 2px solid transparent; color: {MUTED.name()}; }}
        QTabBar::tab:hover {{ background: {BAND.name()}; }}
        QTabBar::tab:selected {{ background: {PAPER.name()}; border-color: {ACCENT.name()}; color: {INK.name()}; }}
        QTabBar::tab:selected:focus {{ background: {SELECTED.name()}; }}
    """


def visible_edges() -> str:
    """The style draws edges darker than the window, which a dark window hides."""
    edge = f"border: 1px solid {FAINT.name()}; border-radius: 2px; background: {PAPER.name()};"
    return f"""
        QLineEdit {{ {edge} padding: 1px; }}
        QLineEdit:focus {{ border-color: {ACCENT.name()}; }}
        QCheckBox {{ padding-right: 6px; }}
        QCheckBox::indicator:unchecked {{ {edge} width: 12px; height: 12px; }}
    """


def plain_table() -> str:
    return f"""
        QTableView {{ selection-background-color: {SELECTED.name()}; selection-color: {INK.name()}; }}
        QHeaderView::section {{ background: {BAND.name()}; border: none; padding: 3px 6px; font-weight: bold; }}
    """


@cache
def icon(name: str, colour: str = "") -> QIcon:
    drawing = (
        resource("icons", f"{name}.svg")
        .read_bytes()
        .replace(b"currentColor", (colour or INK.name()).encode())
    )
    pixmap = QPixmap(*[128 if name == "qtsoftmax" else 72] * 2)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing)).render(painter)
    return QIcon(pixmap)
