"""The Help menu's two pages."""

import html
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget

from qtsoftmax.gui.text import tr
from qtsoftmax.version import __version__


def show_about(parent: QWidget) -> None:
    summary = tr("See, and debug, how softmax regression learns: one update at a time.")
    show_page(parent, tr("About qtsoftmax"), f"<h2>qtsoftmax {__version__}</h2><p>{summary}</p>", 150)


def show_controls(parent: QWidget, actions: Iterable[QAction]) -> None:
    rows = [
        (tr("Right click"), tr("Delete a point")),
        (tr("Drag with any button"), tr("Pan; the left button pans with the Point and Move tools")),
        (tr("Wheel"), tr("Zoom")),
        (tr("Double click"), tr("With the Move tool, type a point’s coordinates")),
        ("1 … 9", tr("Choose a class")),
    ]
    for action in actions:
        if action.shortcuts() and action.text():
            keys = ", ".join(
                key.toString(QKeySequence.SequenceFormat.NativeText) for key in action.shortcuts()[:2]
            )
            rows.append((keys, action.text().replace("&", "").removesuffix("…")))
    cells = "".join(
        f"<tr><td><b>{html.escape(key)}</b></td><td>{html.escape(what)}</td></tr>" for key, what in rows
    )
    note = tr(
        "A focused table or text field keeps the plain keys. Ctrl+Left and Ctrl+Right step from anywhere."
    )
    show_page(parent, tr("Mouse and keys"), f"<p>{note}</p><table cellpadding=3>{cells}</table>", 560)


def show_page(parent: QWidget, title: str, body: str, height: int) -> QTextBrowser:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    page = QTextBrowser(dialog)
    page.setHtml(body)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, dialog)
    buttons.rejected.connect(dialog.reject)
    layout = QVBoxLayout(dialog)
    layout.addWidget(page)
    layout.addWidget(buttons)
    dialog.resize(620, min(height, parent.height()))
    dialog.show()
    return page
