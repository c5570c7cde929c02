"""The loss and the accuracy at the end of each epoch, with the playhead on them."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from qtsoftmax.gui import theme
from qtsoftmax.gui.controls.widgets import control
from qtsoftmax.gui.panels.curve import Curve
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.text import tr


class CurvesPanel(QWidget):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._switches = {
            "log_loss": control(QCheckBox(tr("log loss"), self), "log_loss", tr("A logarithmic loss axis")),
            "log_epochs": control(
                QCheckBox(tr("log epochs"), self), "log_epochs", tr("A logarithmic epoch axis")
            ),
        }
        row = QHBoxLayout()
        row.setContentsMargins(8, 2, 8, 2)
        keys = (theme.ACCENT, "―", tr("training")), (theme.TEST, "- -", tr("test"))
        self._legend = QLabel(
            " ".join(f'<b style="color: {c.name()}">{line}</b> {text}' for c, line, text in keys), self
        )
        self._legend.setMinimumWidth(1)
        row.addWidget(self._legend)
        row.addStretch()
        for name, box in self._switches.items():
            box.toggled.connect(lambda on, name=name: session.viewing.set(**{name: on}))
            row.addWidget(box)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(row)
        self._loss, self._accuracy = Curve(self, session, is_loss=True), Curve(self, session, is_loss=False)
        layout.addWidget(self._loss, 3)
        layout.addWidget(self._accuracy, 2)
        session.viewing.changed.connect(self._refresh)
        session.document.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a short panel, one curve that can be read is better than two that cannot."""
        short = self.height() <= 14 * self.fontMetrics().height()
        self._accuracy.setHidden(short)
        self._loss.label_epochs(short)

    def _refresh(self) -> None:
        self._legend.setVisible(self._session.experiment.has_test_set)
        for name, box in self._switches.items():
            box.setChecked(getattr(self._session.options, name))
