"""Shows and logs an unexpected exception. The window and its points carry on."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from qtsoftmax.gui.folders import data_folder
from qtsoftmax.gui.text import tr
from qtsoftmax.version import __version__


def log_path() -> Path:
    return data_folder() / "errors.log"


class CrashReporter(QObject):
    """While entered, it is `sys.excepthook`."""

    _caught = Signal(str, str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._previous = sys.excepthook
        self._last = ""
        self._box: QMessageBox | None = None
        # Queued, because the exception may come from a worker or from the middle of a paint.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def __enter__(self) -> None:
        self._previous, sys.excepthook = sys.excepthook, self._catch

    def __exit__(self, *_: object) -> None:
        sys.excepthook = self._previous

    def _catch(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        if details == self._last:  # a fault in painting comes back with every frame
            return
        self._last, summary = details, f"{kind.__name__}: {error}"
        with suppress(OSError):
            log_path().parent.mkdir(parents=True, exist_ok=True)
            with log_path().open("a", encoding="utf-8") as log:
                log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} qtsoftmax {__version__}\n{details}\n")
            summary += "\n\n" + tr("The details are in {path}.").format(path=log_path())
        self._caught.emit(summary, details)

    def _show(self, summary: str, details: str) -> None:
        if self._box is None:
            self._box = QMessageBox(self._window)
            self._box.setIcon(QMessageBox.Icon.Warning)
            self._box.setWindowTitle(tr("Unexpected error"))
            self._box.setTextFormat(Qt.TextFormat.PlainText)
            self._box.setModal(False)
        self._box.setText(
            tr("Something went wrong inside qtsoftmax. Your points are safe.") + f"\n\n{summary}"
        )
        self._box.setDetailedText(details)
        self._box.show()
