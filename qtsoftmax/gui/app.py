"""Starts Qt and runs one window until it closes."""

import os
import sys
from typing import NoReturn

from PySide6.QtCore import QEventLoop, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from qtsoftmax.core.data import Dataset
from qtsoftmax.core.errors import InputError
from qtsoftmax.core.experiment import Experiment
from qtsoftmax.core.run import Run
from qtsoftmax.gui.dialogs.crash import CrashReporter
from qtsoftmax.gui.system import NO_DISPLAY
from qtsoftmax.gui.window import Window


def run_window(subject: Dataset | Run | None) -> None:
    experiment = _experiment_of(subject)
    if not QApplication.instance():
        _start_qt()
    window = Window(experiment)
    loop = QEventLoop(window)
    window.closed.connect(loop.quit)
    with CrashReporter(window):
        window.show()
        loop.exec()
    window.close()  # the host application may have ended the loop
    window.deleteLater()


def _experiment_of(subject: Dataset | Run | None) -> Experiment | None:
    if subject is None:
        return None
    if not isinstance(subject, Dataset | Run):
        raise InputError("The window opens on a Dataset or a Run, not a {kind}.", kind=type(subject).__name__)
    experiment = Experiment.of_run(subject) if isinstance(subject, Run) else Experiment.of(subject)
    if experiment.settings.degree != 1:
        raise InputError("The window shows runs of degree 1 only.")
    return experiment


def _start_qt() -> None:
    complaints: list[str] = []

    def listen(kind: QtMsgType, _context: object, text: str) -> None:
        complaints.append(text)
        if kind == QtMsgType.QtFatalMsg:
            _give_up(complaints[0])

    previous = qInstallMessageHandler(listen)
    application = QApplication(["qtsoftmax"])
    qInstallMessageHandler(previous)
    application.setStyle("Fusion")
    application.setDesktopFileName("qtsoftmax")


def _give_up(complaint: str) -> NoReturn:
    """Qt aborts as soon as its message handler returns, so leave first."""
    print(f"qtsoftmax: {NO_DISPLAY} (Qt: {complaint.strip().splitlines()[0]})", file=sys.stderr, flush=True)
    os._exit(2)
