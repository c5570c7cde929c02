"""The experiment being edited, and its undo stack."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from qtsoftmax.core.experiment import Experiment
from qtsoftmax.core.points import Points

Change = Callable[[Experiment], Experiment]


class Edit(NamedTuple):
    """One undo step. It keeps only what changes, so a long history of a large data set stays small."""

    text: str
    redo: Change
    undo: Change
    position: int | None = None
    """Where the playhead goes when the edit is made, if it does not keep its epoch."""
    position_before: int | None = None
    """Where undoing it sends the playhead."""
    loads: bool = False
    """Whether other data takes the place of the old, so that the view must find it."""


class Document(QObject):
    changed = Signal()
    points_shown = Signal()
    """`shown` has changed, by an edit or in the course of a gesture."""
    loaded = Signal()
    history_changed = Signal()
    jumped = Signal(object)
    """An edit sends the playhead to this position."""

    def __init__(self, parent: QObject, experiment: Experiment) -> None:
        super().__init__(parent)
        self.experiment = experiment
        self.shown = experiment.points
        self.undo_stack = QUndoStack(self)
        self.undo_stack.indexChanged.connect(self.history_changed)
        self.undo_stack.cleanChanged.connect(self.history_changed)

    def apply(self, edit: Edit | None) -> None:
        """Make an edit. One that is refused raises InputError and changes nothing."""
        if edit is None:
            self.draft(self.experiment.points)
        else:
            self.undo_stack.push(_Command(self, edit))

    def reset(self, experiment: Experiment) -> None:
        """Begin other work, with nothing to undo."""
        self._become(experiment, 0, True)
        self.undo_stack.clear()

    def draft(self, points: Points) -> None:
        """Show points that a gesture has not finished with. Nothing retrains until it ends in `apply`."""
        if points is not self.shown:
            self.shown = points
            self.points_shown.emit()

    def _become(self, experiment: Experiment, position: int | None, loads: bool) -> None:
        self.experiment = experiment
        self.shown = experiment.points
        self.changed.emit()
        self.points_shown.emit()
        if loads:
            self.loaded.emit()
        if position is not None:
            self.jumped.emit(position)


class _Command(QUndoCommand):
    def __init__(self, document: Document, edit: Edit) -> None:
        super().__init__(edit.text)
        self._document, self._edit = document, edit
        self._start, self._pins = document.experiment.start, document.experiment.pins
        self._first: Experiment | None = edit.redo(document.experiment)  # raises here, not inside Qt's push

    def redo(self) -> None:
        after, self._first = self._first or self._edit.redo(self._document.experiment), None
        self._document._become(after.without_misfits(), self._edit.position, self._edit.loads)

    def undo(self) -> None:
        before = replace(self._edit.undo(self._document.experiment), start=self._start, pins=self._pins)
        self._document._become(before, self._edit.position_before, self._edit.loads)
