"""The layers that show a model: its shading and its boundaries."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from qtsoftmax.core import regions
from qtsoftmax.core.arrays import Floats
from qtsoftmax.gui import markers, theme
from qtsoftmax.gui.viewport import Viewport

_TINT = 0.24
_SCORES = 90_000  # in one image; it is soft, so a coarse grid scaled up looks the same as a fine one


def solid_pen() -> QPen:
    return QPen(theme.INK, 2, c=Qt.PenCapStyle.RoundCap)


def dashed_pen() -> QPen:
    pen = QPen(theme.INK, 1.2)
    pen.setDashPattern([4, 4])
    return pen


def shading(theta: Floats, keys: Sequence[int], viewport: Viewport) -> QImage:
    """Each class's pale colour, mixed by its probability. Classes that tie everywhere are neutral."""
    cell = max(4.0, math.sqrt(viewport.width * viewport.height * min(len(keys), 10) / _SCORES))
    columns, rows = math.ceil(viewport.width / cell), math.ceil(viewport.height / cell)
    tied = regions.same_rows(theta, viewport.rect).sum(axis=1) > 1
    colours = _channels(
        [theme.RULE if tie else markers.colour(key) for key, tie in zip(keys, tied, strict=True)]
    )
    pale = _TINT * colours + (1 - _TINT) * _channels([theme.PAPER]) + np.float32(0.5)
    y = regions.probabilities(theta, viewport.rect, columns, rows).reshape(len(keys), -1)
    pixels = y.T.dot(pale).astype(np.uint8)
    return QImage(pixels.data, columns, rows, QImage.Format.Format_RGB32).copy()


def _channels(colours: list[QColor]) -> np.ndarray[tuple[int, ...], np.dtype[np.float32]]:
    """Each colour's four bytes, in the order that an RGB32 image has them."""
    return (
        np.array([c.rgb() for c in colours], dtype=np.uint32).view(np.uint8).reshape(-1, 4).astype(np.float32)
    )


def boundary_lines(theta: Floats, viewport: Viewport) -> list[QLineF]:
    ends = viewport.to_pixels(regions.boundaries(theta, viewport.rect).ends)
    return [QLineF(*line) for line in ends.reshape(-1, 4).tolist()]


def draw_lines(painter: QPainter, lines: list[QLineF], pen: QPen) -> None:
    if lines:
        painter.setPen(pen)
        painter.drawLines(lines)
