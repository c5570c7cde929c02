"""Figures for the command line."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from qtsoftmax.core.jobs import Job
from qtsoftmax.core.run import Run
from qtsoftmax.gui.export.render import write_figure
from qtsoftmax.gui.export.still import Still


def draw(path: Path, name: str, run: Run, size: tuple[int, int]) -> Job[None]:
    """Qt needs an application for its fonts. On Linux that needs no display."""
    if not QApplication.instance():
        QApplication(["qtsoftmax", *["-platform", "offscreen"] * (sys.platform == "linux")])
    return write_figure(path, name, Still.of_run(run), QSize(*size))
