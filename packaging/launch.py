"""The executable's entry point."""

import os
import sys
from types import ModuleType


def supply_streams() -> None:
    """A windowed program on Windows has no standard streams, and libraries assume that there are some."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115


def stand_in_for_opengl() -> None:
    """pyqtgraph imports Qt's OpenGL modules, 10 MB, even if it never draws with them. The spec omits them."""
    widgets = ModuleType("PySide6.QtOpenGLWidgets")
    vars(widgets)["QOpenGLWidget"] = type("QOpenGLWidget", (), {})
    for module in (ModuleType("PySide6.QtOpenGL"), widgets):
        sys.modules[module.__name__] = module


if __name__ == "__main__":
    supply_streams()
    stand_in_for_opengl()

    from qtsoftmax.cli import main

    sys.exit(main())
