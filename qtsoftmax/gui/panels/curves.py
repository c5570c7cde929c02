"""The loss at the end of each epoch, with the playhead on it."""

import math

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from qtsoftmax.core.arrays import Floats, Indices
from qtsoftmax.core.notation import number
from qtsoftmax.core.run import Run
from qtsoftmax.gui import theme
from qtsoftmax.gui.plots import Plot, tick_label
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.text import tr

_MOST_POINTS = 600


class LossCurve(Plot):
    """Both axes are logarithmic. The epoch axis is log(1 + epoch), so that it has room for the start."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self.setObjectName("curves")
        self.setAccessibleName(tr("Loss curve"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(170, 120)
        self.setLabel("bottom", tr("epoch"))
        self.setLabel("left", tr("loss E / N"))
        self.curve = np.empty((0, 2))
        self._source: tuple[Run, int] | None = None
        self._pictures: tuple[object, list[QPixmap]] = None, []
        session.trainer.progressed.connect(self._follow_run)
        session.playback.frame_changed.connect(self._follow_frame)
        self._follow_run()

    def _follow_frame(self) -> None:
        """Only the playhead moves with each frame. A growing curve follows the trainer's pulse."""
        frame = self._session.playback.frame
        if (frame.run if frame else None) is not (self._source[0] if self._source else None):
            self._follow_run()
        self._repaint()

    def _follow_run(self) -> None:
        frame = self._session.playback.frame
        source = (frame.run, len(frame.run.losses)) if frame else None
        if source != self._source:
            self._source, self._pictures = source, (None, [])
            self.curve = np.empty((0, 2))
            for side in ("left", "bottom"):
                self.getAxis(side).setStyle(showValues=frame is not None)
            if frame:
                run = frame.run
                self._plot(
                    run.losses, len(run) / run.updates_per_epoch if run.diverged else run.settings.epochs
                )
            self._repaint()

    def _repaint(self) -> None:
        self.viewport().update(self.area.toAlignedRect().adjusted(-4, -4, 4, 4))

    def _plot(self, losses: Floats, epochs: float) -> None:
        kept = _outline(losses)
        positive = losses[kept][losses[kept] > 0]
        floor = positive.min() / 10 if 0 < len(positive) < len(kept) else 0 if len(positive) else 1e-16
        self.curve = np.column_stack([np.log10(1 + kept), np.log10(np.maximum(losses[kept], floor))])
        low, high = float(self.curve[:, 1].min()), float(self.curve[:, 1].max())
        pad = max(0.04 * (high - low), 0.02)
        self.setRange(
            xRange=(0, math.log10(1 + max(epochs, 1)) * 1.06), yRange=(low - pad, high + pad), padding=0
        )
        marks = [0, *(10**power for power in range(8) if 10**power <= max(epochs, 1))]
        self.getAxis("bottom").setTicks([[(math.log10(1 + e), tick_label(e)) for e in marks]])
        ticks = _log_ticks(low - pad, high + pad)
        if floor:  # a loss of exactly zero has no logarithm, so it gets a line of its own at the bottom
            ticks = [(low, "0"), *(tick for tick in ticks if tick[0] > low + 0.5)]
        self.getAxis("left").setTicks([ticks])

    def drawForeground(self, painter: QPainter, _exposed: QRectF) -> None:
        frame, area = self._session.playback.frame, self.area
        if frame is None:
            return
        if self._pictures[0] != self.view:
            self._pictures = self.view, [self._picture(theme.ACCENT_PALE), self._picture(theme.ACCENT)]
        playhead = self.view.to_pixels(
            np.array([math.log10(1 + frame.position / frame.run.updates_per_epoch), 0])
        )
        ahead, played = self._pictures[1]
        painter.save()
        painter.translate(area.topLeft().toPoint())
        painter.drawPixmap(0, 0, ahead)
        painter.setPen(theme.INK)
        painter.drawLine(QLineF(playhead[0], 0, playhead[0], area.height() - 1))
        self._paint_figure(painter, playhead[0], frame.loss)
        painter.setClipRect(QRectF(0, 0, playhead[0], area.height()), Qt.ClipOperation.IntersectClip)
        painter.drawPixmap(0, 0, played)
        painter.restore()

    def _paint_figure(self, painter: QPainter, x: float, loss: float) -> None:
        """Mark the loss at the playhead. In mid-epoch it is off the curve, which joins the epochs' ends."""
        view, text = self.view, number(loss, self._session.options.decimals)
        y = view.to_pixels(np.array([0, math.log10(loss) if loss else self.curve[:, 1].min()]))[1]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if 0 <= y <= view.height:
            painter.setBrush(theme.ACCENT)
            painter.drawEllipse(QPointF(x, y), 3, 3)
        else:
            text = ("↑ " if y < 0 else "↓ ") + text
        size = self.fontMetrics().size(0, text)
        left = x + 6 if x + 6 + size.width() < view.width else x - 6 - size.width()
        label = QRectF(
            QPointF(left, min(max(0, y - size.height() - 2), view.height - size.height() - 2)), size
        )
        painter.fillRect(label, theme.PAPER)
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter, text)

    def _picture(self, colour: QColor) -> QPixmap:
        picture, pixels = self.view.blank(), self.view.to_pixels(self.curve)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            # Qt strokes a wide, jagged path very slowly. Three hairlines a pixel apart look the same.
            painter.setPen(QPen(colour, 0))
            path = pg.arrayToQPath(pixels[:, 0], pixels[:, 1])
            for shift in ((0, -0.5), (0.5, 0.5), (-0.5, 0.5)):
                painter.drawPath(path.translated(*shift))
        return picture


def _outline(values: Floats) -> Indices:
    """Indices that draw the same curve on a logarithmic axis: the lowest and highest of each narrow strip."""
    if len(values) <= _MOST_POINTS:
        return np.arange(len(values))
    edges = np.unique(np.geomspace(1, len(values), _MOST_POINTS // 2).round().astype(int)).tolist()
    strips = zip([0, *edges], edges, strict=False)
    kept = {
        start + int(pick(values[start:stop]))
        for start, stop in strips
        for pick in (np.ndarray.argmin, np.ndarray.argmax)
    }
    return np.array(sorted({*kept, len(values) - 1}))


def _log_ticks(low: float, high: float) -> list[tuple[float, str]]:
    """Three to eight round values between 10^low and 10^high, at their logarithms."""
    powers = range(math.floor(low), min(math.ceil(high), 308) + 1)
    for mantissas in ((1,), (1, 2, 5), range(1, 10), np.arange(1, 10, 0.1).round(1).tolist()):
        values = [float(f"{m}e{power}") for power in powers for m in mantissas]
        inside = [value for value in values if 0 < value < math.inf and low <= math.log10(value) <= high]
        if len(inside) >= 3:
            break
    return [(math.log10(value), tick_label(value)) for value in inside[:: len(inside) // 8 + 1]]
