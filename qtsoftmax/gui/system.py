"""Checks that a window can open at all. Left to itself, Qt aborts the process when it cannot."""

import ctypes
import os
import sys
from pathlib import Path

_LIBRARIES = (
    "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1"
)
NO_DISPLAY = (
    "There is no display to open the window on. Start it from a desktop, or through `ssh -X`. "
    "`qtsoftmax train` works without one."
)


class NoWindowError(RuntimeError):
    """The window cannot open on this system. The text says what to do."""


def require_qt(display: bool = True) -> None:
    try:
        from PySide6.QtCore import QLibraryInfo
        from PySide6.QtWidgets import QApplication
    except ModuleNotFoundError as error:
        raise NoWindowError(f"Qt is not installed ({error}). Run: pip install PySide6-Essentials") from None
    except ImportError as error:
        raise _missing_library(error) from None
    if not display or sys.platform != "linux" or QApplication.instance():
        return
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    if platform == "xcb":
        if not os.environ.get("DISPLAY"):
            raise NoWindowError(NO_DISPLAY)
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        try:
            ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
        except OSError as error:
            raise _missing_library(error.__cause__ or error) from None


def _missing_library(error: BaseException) -> NoWindowError:
    advice = (
        f" On Debian or Ubuntu, run: sudo apt-get install {_LIBRARIES}" if sys.platform == "linux" else ""
    )
    return NoWindowError(f"Qt needs a system library that is missing ({error}).{advice}")
