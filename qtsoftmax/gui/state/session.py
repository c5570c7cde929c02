"""One window's state, wired together. Views read it, and tell it what the user wants."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal

from qtsoftmax.core.errors import InputError
from qtsoftmax.core.experiment import Experiment
from qtsoftmax.gui.state.document import Document, Edit
from qtsoftmax.gui.state.options import Options, Viewing
from qtsoftmax.gui.state.playback import Playback
from qtsoftmax.gui.state.trainer import Trainer
from qtsoftmax.gui.state.turns import Turns
from qtsoftmax.gui.text import say, tr

P = ParamSpec("P")


class Session(QObject):
    warned = Signal(str)
    """Something to tell the user until they do the next thing."""
    point_typed = Signal(object)
    """A point was put at these coordinates, which may be out of view."""

    def __init__(self, parent: QObject, experiment: Experiment) -> None:
        super().__init__(parent)
        self.turns = Turns(self)
        self.viewing = Viewing(self)
        self.document = Document(self, experiment)
        self.document.changed.connect(self._keep_a_class_chosen)
        self.trainer = Trainer(self, self.turns)
        self.playback = Playback(self, self.document, self.trainer, self.turns)

    @property
    def experiment(self) -> Experiment:
        return self.document.experiment

    @property
    def options(self) -> Options:
        return self.viewing.options

    @property
    def frame_fits_points(self) -> bool:
        """False in mid-gesture, and from an edit until the new run's first frame."""
        frame = self.playback.frame
        return bool(frame and frame.run is self.trainer.run and self.document.shown is self.experiment.points)

    def edit(
        self, make: Callable[Concatenate[Experiment, P], Edit | None], *args: P.args, **kwargs: P.kwargs
    ) -> bool:
        """Apply one of `edits`. If it is refused, tell the user why and return False."""
        before = self.experiment
        try:
            edit = make(before, *args, **kwargs)
            self.document.apply(edit)
        except InputError as error:
            self.refuse(error)
            return False
        if edit and before.start and not self.experiment.start and edit.redo(before).start:
            self.warned.emit(tr("The classes have changed, so the weights start from zero again."))
        return True

    def refuse(self, error: InputError) -> None:
        self.document.apply(None)
        self.warned.emit(say(error.message))

    def stop(self) -> None:
        """Pause, and stop computing ahead until the playhead needs more."""
        self.playback.pause()
        self.playback.seek(min(self.playback.position, self.playback.reachable))
        self.trainer.suspend()

    def close(self) -> None:
        self.playback.close()
        self.trainer.close()
        self.turns.close()

    def _keep_a_class_chosen(self) -> None:
        keys = [each.key for each in self.experiment.classes]
        if self.options.class_key not in keys:
            self.viewing.set(class_key=keys[0])
