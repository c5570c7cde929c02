import gc
import subprocess
import sys

import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

import qtsoftmax
from qtsoftmax.gui.dialogs.crash import CrashReporter, log_path
from qtsoftmax.gui.window import Window
from tests import textbook


def test_show_opens_a_run_in_the_existing_application_and_returns_when_closed(qapp):
    start = ([[1, 2], [3, 4], [5, 6]], [1, 0, -1])
    run = qtsoftmax.train(qtsoftmax.Dataset(*textbook.blobs(20)), 0.02, 5, optimizer="adam", initial=start)
    seen, hook = [], sys.excepthook

    def look():
        (window,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, Window) and w.isVisible())
        if window.session.trainer.busy:
            QTimer.singleShot(10, look)
        else:
            seen.append(window.session.trainer.run.model.W)
            window.close()

    QTimer.singleShot(0, look)
    qtsoftmax.show(run)
    assert_allclose(seen, [run.model.W])
    assert gc.isenabled()
    assert sys.excepthook is hook


def test_an_exception_on_the_worker_is_shown_and_logged_and_the_points_survive(user, monkeypatch):
    with CrashReporter(user.window), monkeypatch.context() as patch:
        patch.setattr(qtsoftmax.Run, "advance", lambda *_: 1 / 0)
        user.action("tool_point").trigger()
        user.find("seed").setText("5")
        user.find("seed").editingFinished.emit()
        user.until(lambda: user.window.findChild(QMessageBox))
    assert "ZeroDivisionError" in user.window.findChild(QMessageBox).text()
    assert "ZeroDivisionError" in log_path().read_text()
    user.click(-3, 3)
    assert len(user.playback.frame.run.data) == 31


@pytest.mark.parametrize("name", ["about", "controls"])
def test_help_pages_open(user, name):
    user.action(name).trigger()
    assert user.dialog.windowTitle() in ("About qtsoftmax", "Mouse and keys")


def test_the_window_starts_without_the_readers_or_the_checker():
    code = "import sys, qtsoftmax.cli.arguments, qtsoftmax.gui.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "qtsoftmax.gui.window" in loaded
    assert not {"qtsoftmax.files.tables", "qtsoftmax.checker", "qtsoftmax.cli.fitting"} & set(loaded)
