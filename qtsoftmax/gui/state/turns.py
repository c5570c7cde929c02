"""Keeps the GUI thread ahead of its workers."""

import gc
import sys
import threading

from PySide6.QtCore import QObject, Qt, QTimer


class Turns(QObject):
    """Shares the interpreter between the GUI thread and its workers.

    Painting a frame takes Python's lock hundreds of times, and beside a busy worker each is a wait. So
    workers stand still while a frame is drawn. The garbage collector is kept on the GUI thread too,
    because it may free Qt objects.
    """

    _users = 0
    _before = (True, 0.005)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._window_idle, self._nothing_urgent = threading.Event(), threading.Event()
        self.release_workers()
        self._resume = QTimer(self, singleShot=True, interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._resume.timeout.connect(self._window_idle.set)
        self._collector = QTimer(self, interval=500)
        self._collector.timeout.connect(self._collect)
        self._collector.start()
        if not Turns._users:
            Turns._before = gc.isenabled(), sys.getswitchinterval()
            gc.disable()
            sys.setswitchinterval(0.0005)
        Turns._users += 1

    def hold_workers(self) -> None:
        """Stop workers at their next yield, until the GUI thread has dealt with its pending events."""
        self._window_idle.clear()
        self._resume.start()

    def set_urgent(self, urgent: bool) -> None:
        """While true, other workers crawl, to make way for the one that the eye is waiting on."""
        (self._nothing_urgent.clear if urgent else self._nothing_urgent.set)()

    def release_workers(self) -> None:
        self._window_idle.set()
        self._nothing_urgent.set()

    def wait(self, urgent: bool) -> None:
        if not urgent:
            self._nothing_urgent.wait(0.01)
        self._window_idle.wait(0.1)

    def close(self) -> None:
        if not self._collector.isActive():
            return
        self._collector.stop()
        Turns._users -= 1
        if not Turns._users:
            collecting, interval = Turns._before
            sys.setswitchinterval(interval)
            if collecting:
                gc.enable()

    def _collect(self) -> None:
        due = [n > limit for n, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)]
        if due[0]:
            gc.collect(2 if due[2] else 1 if due[1] else 0)
