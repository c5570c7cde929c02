"""Help, and quitting."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from qtsoftmax.gui.controls.actions import Actions, Command
from qtsoftmax.gui.dialogs.about import show_about, show_controls
from qtsoftmax.gui.text import tr


def program(window: QWidget, actions: Actions) -> Iterator[Command]:
    yield Command("quit", tr("&Quit"), window.window().close, ("Ctrl+Q",))
    yield Command("controls", tr("&Mouse and keys"), lambda: show_controls(window, actions.values()), ("F1",))
    yield Command("about", tr("&About qtsoftmax"), lambda: show_about(window))
