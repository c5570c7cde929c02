"""The wheel must work away from the checkout, where a file that it lacks cannot be found by accident."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parent.parent

OPEN_WINDOW = """
import json

from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import qtsoftmax
from qtsoftmax.gui.window import Window
from qtsoftmax.resources import resource


def is_drawn(icon):
    image = icon.pixmap(16).toImage()
    return any(image.pixelColor(x, y).alpha() for x in range(image.width()) for y in range(image.height()))


application = QApplication([])
window = Window()
window.show()
icons = [action.icon() for action in window.findChildren(QAction) if not action.icon().isNull()]
print(json.dumps({
    "package": qtsoftmax.__file__,
    "resources": str(resource()),
    "exposed": QTest.qWaitForWindowExposed(window),
    "window_icon": is_drawn(window.windowIcon()),
    "action_icons": [is_drawn(icon) for icon in icons],
}))
window.close()
"""


def python(*arguments, cwd, **environment):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr  # an exception in a slot leaves the status at 0
    return done.stdout


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder with the wheel installed in it. The dependencies are those of the running interpreter."""
    folder = tmp_path_factory.mktemp("install").resolve()
    offline = ("--no-deps", "--no-index", "--disable-pip-version-check")
    python("-m", "pip", "wheel", *offline, "--no-build-isolation", CHECKOUT, cwd=folder)
    (wheel,) = folder.glob("*.whl")
    python("-m", "pip", "install", *offline, "--no-compile", "--target", "site", wheel, cwd=folder)
    return folder / "site"


def test_the_installed_window_opens_with_its_icons(site, tmp_path):
    output = python("-c", OPEN_WINDOW, cwd=tmp_path, PYTHONPATH=str(site), QT_QPA_PLATFORM="offscreen")
    seen = json.loads(output)
    assert Path(seen["package"]) == site / "qtsoftmax" / "__init__.py"
    assert Path(seen["resources"]) == site / "qtsoftmax" / "_resources"
    assert seen["exposed"]
    assert seen["window_icon"]
    assert seen["action_icons"]
    assert all(seen["action_icons"])


def test_the_wheel_carries_every_resource(site):
    assert files_in(site / "qtsoftmax" / "_resources") == files_in(CHECKOUT / "resources")


@pytest.mark.skipif(sys.platform == "win32", reason="the command is an .exe there, not a script")
def test_the_installed_command_trains(site, tmp_path):
    assert json.loads(
        python(site / "bin" / "qtsoftmax", "train", "--json", cwd=tmp_path, PYTHONPATH=str(site))
    )
