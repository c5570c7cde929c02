"""The layers that show a model: its shading and its boundaries."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from qtsoftmax.core.fields import Field
from qtsoftmax.gui import theme
from qtsoftmax.gui.drawing import markers
from qtsoftmax.gui.drawing.viewport import Viewport

_CONTOUR_CELL = 4  # pixels; a chord this short is within a tenth of a pixel of any visible curve
_PIN_DASHES = (6, 2), (6, 2, 1.5, 2), (2.5, 2), (6, 2, 1.5, 2, 1.5, 2)
_TINT = 0.24
_SCORES = 90_000  # in one image; it is soft, so a coarse grid scaled up looks the same as a fine one


def solid_pen() -> QPen:
    return QPen(theme.INK, 2 * theme.weight(), c=Qt.PenCapStyle.RoundCap)


def dashed_pen() -> QPen:
    pen = QPen(theme.INK, 1.2 * theme.weight())
    pen.setDashPattern([4, 4])
    return pen


def optimum_pen() -> QPen:
    pen = QPen(theme.OPTIMUM, 2.6 * theme.weight(), c=Qt.PenCapStyle.RoundCap)
    pen.setDashPattern([0.1, 2.1])
    return pen


def pin_pen(key: int, width: float = 1.7) -> QPen:
    pen = QPen(theme.PINS[key], width * theme.weight(), c=Qt.PenCapStyle.FlatCap)
    pen.setDashPattern(_PIN_DASHES[key])
    return pen


def shading(field: Field, keys: Sequence[int], viewport: Viewport) -> QImage:
    """Each class's pale colour, mixed by its probability. Classes that tie everywhere are neutral."""
    cell = max(4.0, math.sqrt(viewport.width * viewport.height * min(len(keys), 10) / _SCORES))
    columns, rows = math.ceil(viewport.width / cell), math.ceil(viewport.height / cell)
    tied = field.same_rows.sum(axis=1) > 1
    colours = _channels(
        [theme.RULE if tie else markers.colour(key) for key, tie in zip(keys, tied, strict=True)]
    )
    pale = _TINT * colours + (1 - _TINT) * _channels([theme.PAPER]) + np.float32(0.5)
    y = field.probabilities(columns, rows).reshape(len(keys), -1)
    pixels = y.T.dot(pale).astype(np.uint8)
    return QImage(pixels.data, columns, rows, QImage.Format.Format_RGB32).copy()


def _channels(colours: list[QColor]) -> np.ndarray[tuple[int, ...], np.dtype[np.float32]]:
    """Each colour's four bytes, in the order that an RGB32 image has them."""
    return (
        np.array([c.rgb() for c in colours], dtype=np.uint32).view(np.uint8).reshape(-1, 4).astype(np.float32)
    )


def boundary_lines(field: Field, viewport: Viewport) -> list[QLineF]:
    ends = viewport.to_pixels(
        field.boundaries(*(math.ceil(size / _CONTOUR_CELL) for size in (viewport.width, viewport.height)))
    )
    return [QLineF(*line) for line in ends.reshape(-1, 4).tolist()]


def draw_lines(painter: QPainter, lines: list[QLineF], pen: QPen) -> None:
    if pen.style() == Qt.PenStyle.SolidLine and lines:
        painter.setPen(pen)
        painter.drawLines(lines)
        return
    path = QPainterPath()  # the dashes must run on from one short piece of a curve to the next
    for i, line in enumerate(lines):
        if not i or line.p1() != lines[i - 1].p2():
            path.moveTo(line.p1())
        path.lineTo(line.p2())
    painter.strokePath(path, pen)
