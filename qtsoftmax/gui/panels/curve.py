"""One plot against the epochs. A click or a drag moves the playhead."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPen, QPixmap, QShowEvent
from PySide6.QtWidgets import QWidget

from qtsoftmax.core.arrays import Floats, Indices
from qtsoftmax.core.notation import number, percent
from qtsoftmax.core.problem import TEST, TRAINING
from qtsoftmax.core.run import Run
from qtsoftmax.gui import regions, theme
from qtsoftmax.gui.plots import Plot
from qtsoftmax.gui.series import EpochScale, ValueScale
from qtsoftmax.gui.state.optimum import Solved
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.text import tr


class Curve(Plot):
    def __init__(self, parent: QWidget, session: Session, is_loss: bool) -> None:
        super().__init__(parent)
        self._session, self._is_loss = session, is_loss
        self.setObjectName("loss_curve" if is_loss else "accuracy_curve")
        self.setAccessibleName(tr("Loss curve") if is_loss else tr("Accuracy curve"))
        self.setToolTip(tr("Click or drag to move the playhead"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(170, 50 if is_loss else 70)
        self.label_left(tr("loss E / N") if is_loss else tr("correct"))
        if not is_loss:
            self.setLabel("bottom", tr("epoch"))
        self.lines: list[Floats] = []
        self._across, self._up = EpochScale(True), ValueScale(False, 0, 1)
        self._run: Run | None = None
        self._pens: list[QPen] = []
        self._solved: Solved | None = None
        self._plotted: object = ()
        self._pictures: tuple[object, list[QPixmap]] = None, []
        session.trainer.progressed.connect(self._replot)
        session.viewing.changed.connect(self._replot)
        session.comparer.progressed.connect(self._replot)
        later = QTimer(self, singleShot=True, interval=50)  # the canvas comes first while a point is dragged
        later.timeout.connect(self._replot)
        session.optimum.changed.connect(later.start)
        session.playback.frame_changed.connect(self._follow_frame)

    def showEvent(self, event: QShowEvent) -> None:
        self._replot()

    def _follow_frame(self) -> None:
        """Only the playhead moves with each frame. A growing curve follows the trainer's pulse."""
        frame = self._session.playback.frame
        if (frame.run if frame else None) is not self._run:
            self._replot()
        self._repaint()

    def _repaint(self) -> None:
        self.viewport().update(self.area.toAlignedRect().adjusted(-4, -4, 4, 4))

    def _replot(self) -> None:
        frame, options = self._session.playback.frame, self._session.options
        run = frame.run if frame else None
        pinned, solved = (
            self._session.comparer.runs(),
            self._session.optimum.solved if self._is_loss else None,
        )
        lengths = [
            (each, len(each.losses)) for each in (run, *(each for _, each in pinned)) if each is not None
        ]
        subject = lengths, solved, options.log_loss, options.log_epochs, options.decimals
        if not self.isVisible() or (subject == self._plotted and run is self._run):
            return
        self._run, self._plotted, self._pictures = run, subject, (None, [])
        self.getAxis("left").setStyle(showValues=run is not None)
        self.getAxis("bottom").setStyle(showValues=run is not None and not self._is_loss)
        self._repaint()
        if run is None:
            return
        self._across = EpochScale(options.log_epochs)
        series = [self._series(run, rows) for rows in (TRAINING, TEST) if run.loop.sizes[rows]]
        self._pens = [QPen(theme.ACCENT, 0), QPen(theme.TEST, 0, Qt.PenStyle.DashLine)][: len(series)]
        self._pens += [regions.pin_pen(pin.key, 0) for pin, _ in pinned]
        series += [self._series(each, TRAINING) for _, each in pinned]
        self._solved = solved
        if self._is_loss:
            lowest = [solved.loss] if solved and not solved.model.separable else []
            self._up = ValueScale.around(
                np.concatenate([*(values for _, values in series), lowest]), options.log_loss
            )
            ticks = self._up.ticks()
        else:
            self._up, ticks = ValueScale(False, -0.03, 1.05), [(v, percent(v)) for v in (0, 0.5, 1)]
        self.lines = [
            np.column_stack([self._across.place(kept), self._up.place(values)]) for kept, values in series
        ]
        epochs = max(1.0, len(run) / run.updates_per_epoch if run.diverged else run.settings.epochs)
        epochs = max([epochs, *(each.settings.epochs for _, each in pinned)])
        right = 1.05 * float(self._across.place(epochs))
        self.setRange(xRange=(0, right), yRange=(self._up.low, self._up.high), padding=0)
        for side, marks in (("left", ticks), ("bottom", self._across.ticks(epochs))):
            self.getAxis(side).setTicks(None if marks is None else [marks])

    def _series(self, run: Run, rows: int) -> tuple[Indices, Floats]:
        losses, errors = run.curves(rows)
        kept = self._across.outline(losses if self._is_loss else errors)
        return kept, losses[kept] if self._is_loss else 1 - errors[kept] / run.loop.sizes[rows]

    def drawForeground(self, painter: QPainter, _exposed: QRectF) -> None:
        frame, view = self._session.playback.frame, self.view
        if frame is None or frame.run is not self._run:
            return
        if self._pictures[0] != view:
            self._pictures = view, [self._picture(0.35), self._picture(1)]
        value = frame.losses[TRAINING] if self._is_loss else frame.accuracy(TRAINING)
        x, y = view.to_pixels(
            np.array(
                [self._across.place(frame.position / frame.run.updates_per_epoch), self._up.place(value)]
            )
        )
        ahead, played = self._pictures[1]
        painter.save()
        painter.translate(self.area.topLeft().toPoint())
        painter.drawPixmap(0, 0, ahead)
        if x >= 1:
            part = QRectF(0, 0, round(x) * view.pixel_ratio, played.height())
            painter.drawPixmap(QPointF(0, 0), played, part)
        if self._solved:
            self._paint_optimum(painter, self._solved)
        painter.setPen(theme.INK)
        painter.drawLine(QLineF(x, 0, x, view.height - 1))
        if self._is_loss or not frame.all_tie:
            self._paint_figure(painter, x, y, value)
        painter.restore()

    def _paint_optimum(self, painter: QPainter, solved: Solved) -> None:
        view, text = self.view, tr("limit {loss}") if solved.model.separable else tr("optimum {loss}")
        loss = (
            round(solved.loss, 6) if solved.model.separable else solved.loss
        )  # that is how well a limit is known
        y = view.to_pixels(np.array([0, self._up.place(loss)]))[1]
        if 0 <= y <= view.height:
            regions.draw_lines(painter, [QLineF(0, y, view.width, y)], regions.optimum_pen())
        painter.setPen(theme.OPTIMUM)
        text = "↓ " * bool(y > view.height) + text.format(loss=number(loss, self._session.options.decimals))
        painter.drawText(QPointF(6, max(self.fontMetrics().height(), min(y, view.height) - 5)), text)

    def _paint_figure(self, painter: QPainter, x: float, y: float, value: float) -> None:
        """Mark the value at the playhead. In mid-epoch it is off the line, which joins the epochs' ends."""
        view = self.view
        text = number(value, self._session.options.decimals) if self._is_loss else percent(value)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if 0 <= y <= view.height:
            painter.setBrush(theme.ACCENT)
            painter.drawEllipse(QPointF(x, y), 3, 3)
        else:
            text = ("↑ " if y < 0 else "↓ ") + text
        size = self.fontMetrics().size(0, text)
        left = x + 6 if x + 6 + size.width() < view.width else x - 6 - size.width()
        top = y - size.height() - 3 if y > size.height() + 3 else max(0, y + 4)
        label = QRectF(QPointF(left, min(top, view.height - size.height() - 2)), size)
        painter.fillRect(label, theme.PAPER)
        painter.drawText(label, Qt.AlignmentFlag.AlignCenter, text)

    def _picture(self, strength: float) -> QPixmap:
        picture = self.view.blank()
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, pen in reversed([*zip(self.lines, map(QPen, self._pens), strict=True)]):
                # Qt strokes a wide, jagged path very slowly. Three hairlines a pixel apart look the same.
                pen.setColor(theme.paled(pen.color(), strength))
                painter.setPen(pen)
                path = pg.arrayToQPath(*self.view.to_pixels(line).T)
                for shift in ((0, -0.5), (0.5, 0.5), (-0.5, 0.5)):
                    painter.drawPath(path.translated(*shift))
        return picture

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._run is not None and event.buttons() & Qt.MouseButton.LeftButton:
            place = (event.position().x() - self.area.left()) * self.view.pixel_size[0]
            self._session.playback.seek(round(self._across.epoch_at(place)) * self._run.updates_per_epoch)

    mouseMoveEvent = mouseDoubleClickEvent = mousePressEvent
