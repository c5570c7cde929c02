"""Knows which file the work belongs to and whether it is saved, and asks before any of it is lost."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qtsoftmax.core.breakpoints import Breakpoints
from qtsoftmax.core.errors import about_file
from qtsoftmax.core.examples import EXAMPLES
from qtsoftmax.core.jobs import Job
from qtsoftmax.files import experiment_file
from qtsoftmax.gui.filing import choosers, snapshot
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.text import say, tr

if TYPE_CHECKING:
    from qtsoftmax.files.tables import Source

Then = Callable[[], object]


class Keeper(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, session: Session, looks: snapshot.Looks) -> None:
        super().__init__(window)
        self.window, self.session, self.looks = window, session, looks
        self._file: tuple[Path, object, Breakpoints] | None = None
        """Its path, the lineage of the data in it, and its breakpoints."""
        self.table: Source | None = None
        """The last that was imported."""
        self._saving = False
        self._save_again: tuple[Path, Then] | None = None
        session.document.history_changed.connect(self.changed)
        session.debugger.breakpoints_changed.connect(self.changed)
        session.tasks.changed.connect(self._follow_tasks)

    @property
    def path(self) -> Path | None:
        """None once other data has been loaded, so that Save does not put that over the old file."""
        return self._file[0] if self._file and self._file[1] is self.session.experiment.lineage else None

    @property
    def name(self) -> str:
        title = self.session.experiment.title
        if self.path:
            return self.path.name
        return say(EXAMPLES[title].title) if title in EXAMPLES else title or tr("Untitled")

    @property
    def stem(self) -> str:
        return Path(self.path or self.session.experiment.title or self.name).stem

    @property
    def modified(self) -> bool:
        breakpoints_moved = bool(
            self._file and self.path and self._file[2] != self.session.debugger.breakpoints
        )
        return breakpoints_moved or not self.session.document.undo_stack.isClean()

    def unless_unsaved(self, then: Then) -> None:
        """Go on now, or once the user has saved or discarded the changes."""
        if self.modified:
            choosers.ask_to_save(self.window, self.name, lambda: self.save(then), then)
        else:
            then()

    def open(self, path: Path) -> None:
        def show(opened: snapshot.Opened) -> None:
            snapshot.show(opened, self.session, self.looks)
            self._belong_to(path, opened.saved)

        def read() -> None:
            before = self.session.experiment

            def arrive(opened: snapshot.Opened) -> None:
                if self.session.experiment is before:
                    show(opened)
                else:  # edited while a large file was loading
                    self.unless_unsaved(lambda: show(opened))

            self.session.tasks.start(
                tr("Opening {name}…").format(name=path.name), snapshot.read(path), arrive
            )

        self.unless_unsaved(read)

    def save(self, then: Then = lambda: None) -> None:
        if self.path:
            self.save_to(self.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Then = lambda: None) -> None:
        name = self.stem + experiment_file.SUFFIX
        choosers.choose_to_save(
            self.window, tr("Save"), tr("Experiment"), name, lambda path: self.save_to(path, then)
        )

    def save_to(self, path: Path, then: Then = lambda: None) -> None:
        if self._saving:  # two at once could finish in the wrong order
            self._save_again = path, then
            return
        saved = snapshot.capture(self.session, self.looks)

        def write() -> Job[None]:
            with about_file(path.name):
                yield from experiment_file.write(saved, path)

        def done(_: None) -> None:
            stack, unchanged = self.session.document.undo_stack, saved.experiment is self.session.experiment
            (stack.setClean if unchanged else stack.resetClean)()
            self._belong_to(path, saved)
            if unchanged:
                then()

        self._saving = True
        self.session.tasks.start(tr("Saving {name}…").format(name=path.name), write(), done, 1, writes=True)

    def export(self, path: Path, job: Job[None], total: float | None) -> None:
        """Have a worker write a file other than the experiment's own."""

        def write() -> Job[str]:
            with about_file(path.name):
                yield from job
            return tr("Wrote {path}.").format(path=path)

        title = tr("Writing {name}…").format(name=path.name)
        self.session.tasks.start(title, write(), self.session.warned.emit, total, writes=True)

    def _follow_tasks(self) -> None:
        if self._saving and not self.session.tasks.writing:
            self._saving, again, self._save_again = False, self._save_again, None
            if again:
                self.save_to(*again)

    def _belong_to(self, path: Path, saved: experiment_file.Saved) -> None:
        self._file = path, saved.experiment.lineage, saved.breakpoints
        choosers.remember(path)
        self.changed.emit()
