"""Work that the user has asked for and is waiting on: saving, exporting, solving."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from qtsoftmax.core.errors import InputError
from qtsoftmax.core.jobs import Job
from qtsoftmax.gui.state.turns import Turns
from qtsoftmax.gui.state.worker import Worker
from qtsoftmax.gui.text import say

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class _Task:
    title: str
    total: float | None
    worker: Worker
    writes: bool


class Tasks(QObject):
    """Each task has a worker of its own, so that a new one never overtakes a save."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject, turns: Turns) -> None:
        super().__init__(parent)
        self._turns = turns
        self._workers: list[Worker] = []
        self._running: list[_Task] = []
        self._pulse = QTimer(self, interval=200)
        self._pulse.timeout.connect(self.changed)

    @property
    def status(self) -> str:
        if not self._running:
            return ""
        task = self._running[-1]
        done = task.worker.progress
        return f"{task.title} {done / task.total:.0%}" if task.total and done else task.title

    @property
    def writing(self) -> bool:
        return any(task.writes for task in self._running)

    def start(
        self,
        title: str,
        job: Job[T],
        then: Callable[[T], object],
        total: float | None = None,
        writes: bool = False,
    ) -> None:
        """`total` is what the job will have yielded when it is done, if that is known."""
        if not (worker := next((each for each in self._workers if not each.busy), None)):
            self._workers.append(worker := Worker(self, self._turns))
            worker.settled.connect(self._sweep)

        def fail(error: InputError) -> None:
            self.failed.emit(say(error.message))

        self._running = [
            *(task for task in self._running if task.worker.busy),
            _Task(title, total, worker, writes),
        ]
        worker.submit(job, then, fail)
        self._pulse.start()

    def cancel(self) -> None:
        """Abandon the task that `status` describes."""
        if self._running:
            self._running[-1].worker.cancel()
            self._sweep()

    def _sweep(self) -> None:
        self._running = [task for task in self._running if task.worker.busy]
        if not self._running:
            self._pulse.stop()
        self.changed.emit()
