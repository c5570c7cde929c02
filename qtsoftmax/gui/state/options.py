"""Choices about how to look and draw. Unlike edits, they are not undone."""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Signal


@dataclass(frozen=True)
class Options:
    tool: str = "point"
    class_key: int = 0
    """The class that new points get."""
    shading: bool = True
    decimals: int = 4
    tutorial_sign: bool = False
    batch_point: int = 0
    """Which point of a batch the inspector follows."""


class Viewing(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.options = Options()

    def set(self, **values: Any) -> None:
        options = replace(self.options, **values)
        if options != self.options:
            self.options = options
            self.changed.emit()
