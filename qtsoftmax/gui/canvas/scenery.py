"""Paints the canvas's layers for a frame, and remembers those that are costly."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from qtsoftmax.core.arrays import Floats
from qtsoftmax.core.model import Model
from qtsoftmax.gui import theme
from qtsoftmax.gui.canvas import regions
from qtsoftmax.gui.canvas.cards import Row, draw_card
from qtsoftmax.gui.canvas.dots import Dots, draw_cross
from qtsoftmax.gui.state.frame import Frame
from qtsoftmax.gui.state.options import Options
from qtsoftmax.gui.text import tr
from qtsoftmax.gui.viewport import Viewport

_MOST_RINGS = 200


class Scenery:
    """One frame in one viewport."""

    def __init__(self, frame: Frame, viewport: Viewport) -> None:
        self.frame, self.viewport = frame, viewport

    @cached_property
    def shading(self) -> QImage:
        keys = [each.key for each in self.frame.classes]
        return regions.shading(_on_plane(self.frame.model), keys, self.viewport)

    @cached_property
    def boundaries(self) -> list[QLineF]:
        return regions.boundary_lines(_on_plane(self.frame.model), self.viewport)

    @cached_property
    def next_boundaries(self) -> list[QLineF]:
        if not (self.frame.slow and self.frame.next_model):
            return []
        return regions.boundary_lines(_on_plane(self.frame.next_model), self.viewport)

    def paint_under(self, painter: QPainter, options: Options) -> None:
        if options.shading:
            painter.drawImage(self.viewport.area, self.shading)
        regions.draw_lines(painter, self.next_boundaries, regions.dashed_pen())
        regions.draw_lines(painter, self.boundaries, regions.solid_pen())

    def paint_marks(self, painter: QPainter, dots: Dots, options: Options) -> None:
        """Mark points of `dots`, which must be those that the frame's run trains on."""
        frame = self.frame
        dots.paint_crosses(painter, frame.wrong)
        if frame.slow and frame.step and not frame.at_end:
            samples = frame.step.samples
            for x, y in dots.pixels[samples[:_MOST_RINGS] if len(samples) > 1 else samples[:0]].tolist():
                _draw_ring(painter, QPointF(x, y), dots.radius + 4, 0.8)
            followed = samples[min(options.batch_point, len(samples) - 1)]
            _draw_ring(painter, QPointF(*dots.pixels[followed]), dots.radius + 7, 2)

    def paint_legend(self, painter: QPainter, dots: Dots) -> QRectF | None:
        frame, rows = self.frame, []
        if frame.slow and not frame.at_end:
            rows.append(Row(tr("this update’s point"), lambda p, at: _draw_ring(p, at, 6, 1.6)))
            if frame.all_tie:
                rows.append(Row(tr("before: all classes tie"), _tie_swatch))
            else:
                rows.append(Row(tr("before this update"), _line_swatch(regions.solid_pen())))
            rows.append(Row(tr("after it"), _line_swatch(regions.dashed_pen())))
        if frame.slow and len(frame.wrong):
            rows.append(Row(tr("misclassified"), lambda p, at: draw_cross(p, at, 4.1)))
        return draw_card(painter, rows, self.viewport.area, avoid=dots.pixels) if rows else None


def _on_plane(model: Model) -> Floats:
    return np.nan_to_num(np.column_stack([model.W, model.b]))


def _draw_ring(painter: QPainter, centre: QPointF, radius: float, width: float) -> None:
    painter.setPen(QPen(theme.INK, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, radius, radius)


def _line_swatch(pen: QPen) -> Callable[[QPainter, QPointF], None]:
    return lambda painter, at: regions.draw_lines(
        painter, [QLineF(at - QPointF(9, 0), at + QPointF(9, 0))], pen
    )


def _tie_swatch(painter: QPainter, at: QPointF) -> None:
    painter.setPen(theme.FAINT)
    painter.setBrush(theme.WINDOW)
    painter.drawRect(round(at.x()) - 8, round(at.y()) - 5, 16, 10)
