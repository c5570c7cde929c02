"""One line above the canvas: what is wrong, or else what to do next."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from qtsoftmax.core.notation import exact
from qtsoftmax.gui import theme
from qtsoftmax.gui.state import edits
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.text import literal, say, tr
from qtsoftmax.gui.widgets import Line, control


class Notice(NamedTuple):
    text: str
    urgent: bool = False
    offer: str = ""
    accept: Callable[[], object] | None = None


def current_notice(session: Session) -> Notice:
    trainer, playback, experiment = session.trainer, session.playback, session.experiment
    if not len(experiment.points):
        return Notice(tr("There are no points yet. Click on the canvas to place some, or choose an example."))
    if len(experiment.active_classes) < 2:
        return Notice(
            tr("All the points are in one class. Choose another class above, and place some of its points.")
        )
    if trainer.refusal:
        return Notice(say(trainer.refusal), urgent=True)
    if trainer.diagnosis:
        message, rate = trainer.diagnosis
        if rate is None:
            return Notice(say(message), urgent=True)
        offer = tr("Try η = {rate}").format(rate=exact(rate))
        return Notice(
            say(message), True, offer, lambda: session.edit(edits.change_settings, learning_rate=rate)
        )
    if playback.catching_up:
        return Notice(
            tr("Training is catching up with the playhead…"), offer=tr("Stop here"), accept=session.stop
        )
    if playback.playing:
        return Notice(tr("Press Space to pause and look at a single update."))
    if playback.position == 0:
        return Notice(
            tr("Press Train to watch the boundaries move, or → for one update. Click to add points.")
        )
    if playback.position == playback.end:
        return Notice(tr("Finished. Drag the timeline back to any update, or press Train to play it again."))
    return Notice(
        tr("Step with ← and →, or by epochs with Shift. The table shows the ringed point’s update.")
    )


class NoticeBar(QWidget):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._notice = Notice("")
        self._warning: tuple[str, object] | None = None
        self._text = Line(self, "notice")
        self._offer = control(QPushButton(self), "offer")
        self._offer.clicked.connect(self._accept)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 0, 8, 0)
        layout.addWidget(self._text, 1)
        layout.addWidget(self._offer)
        self.setFixedHeight(self._offer.sizeHint().height() + 6)  # the canvas must not move under a click
        session.warned.connect(self._warn)
        session.playback.changed.connect(self._refresh)
        self._refresh()

    def _moment(self) -> object:
        """A warning lasts until one of these changes."""
        playback = self._session.playback
        return self._session.experiment, playback.playing or (playback.position,)

    def _warn(self, text: str) -> None:
        self._warning = text, self._moment()
        self._refresh()

    def _accept(self) -> None:
        if self._notice.accept:
            self._notice.accept()

    def _refresh(self) -> None:
        if self._warning and self._warning[1] != self._moment():
            self._warning = None
        old = self._notice
        self._notice = Notice(self._warning[0], True) if self._warning else current_notice(self._session)
        if self._notice[:3] != old[:3]:
            self._text.setText(self._notice.text)
            self._offer.setText(literal(self._notice.offer))
            self._offer.setVisible(bool(self._notice.offer))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.CAUTION if self._notice.urgent else theme.BAND)
