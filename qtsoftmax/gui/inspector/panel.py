"""The inspector: a caption, a few switches, and the table."""

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QSpinBox, QVBoxLayout, QWidget

from qtsoftmax.core.notation import exact, number, sub
from qtsoftmax.gui.inspector.sheet import Sheet
from qtsoftmax.gui.inspector.table import SheetTable
from qtsoftmax.gui.state.frame import Frame
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.text import tr
from qtsoftmax.gui.widgets import Line, control, plain_label


class Inspector(QWidget):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self.table = SheetTable(self)
        self._caption = Line(self, "caption")

        self._point = control(
            QSpinBox(self, minimum=1), "batch_point", tr("Which point of the batch the first columns follow")
        )
        self._point.setAccessibleName(tr("Point of the batch"))
        self._point.valueChanged.connect(lambda value: session.viewing.set(batch_point=value - 1))
        self._sign = control(
            QCheckBox(tr("Tutorial’s sign"), self),
            "tutorial_sign",
            tr("Show dw = (t − y)xᵀ, as the tutorial does. It is minus the gradient, so η·dw is added."),
        )
        self._sign.toggled.connect(lambda on: session.viewing.set(tutorial_sign=on))
        self._decimals = control(QSpinBox(self, minimum=1, maximum=15), "decimals")
        self._decimals.setValue(session.options.decimals)
        self._decimals.valueChanged.connect(lambda value: session.viewing.set(decimals=value))
        decimals_label = plain_label(self, tr("Decimals"))
        decimals_label.setBuddy(self._decimals)
        copy = control(
            QPushButton(tr("Copy"), self), "copy_table", tr("Copy the table, or the selected cells, as text")
        )
        copy.clicked.connect(self.table.copy)

        top = QHBoxLayout()
        top.addWidget(self._caption, 1)
        for widget in (self._point, self._sign, decimals_label, self._decimals, copy):
            top.addWidget(widget)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 5, 8, 5)
        layout.setSpacing(5)
        layout.addLayout(top)
        layout.addWidget(self.table, 1)

        session.playback.readable_frame_changed.connect(self._refresh)
        session.viewing.changed.connect(self._follow_options)
        self._refresh()

    def _follow_options(self) -> None:
        options = self._session.options
        self._sign.setChecked(options.tutorial_sign)
        self._decimals.setValue(options.decimals)
        self._refresh()

    def _refresh(self) -> None:
        frame, options = self._session.playback.frame, self._session.options
        sheet = Sheet(frame.run, frame.step, frame.classes, options) if frame and frame.step else None
        self.table.show_sheet(sheet)
        self._caption.setText(
            _caption(frame, sheet) if frame and sheet else tr("There is no update to show.")
        )
        batch = frame.run.loop.batch_size if frame else 1
        if self._point.isHidden() == (batch > 1):
            self._point.setVisible(batch > 1)
        if batch > 1 and batch != self._point.maximum():
            self._point.setMaximum(batch)
            self._point.setPrefix(tr("Batch point") + " ")


def _caption(frame: Frame, sheet: Sheet) -> str:
    step, n = sheet.step, sheet.point
    k = int(step.t[n].argmax())
    if not frame.at_end:
        when = tr("Update {number:,}")
    elif frame.run.diverged:
        when = tr("Diverged after this update, {number:,}")
    else:
        when = tr("Finished: this was the last update, {number:,}")
    point = tr("point {number:,}, of {name}")
    if sheet.batch > 1:
        point = tr("point {number:,}, of {name} ({n} of {batch} in the batch)")
    parts = [
        when.format(number=step.index + 1),
        point.format(number=step.samples[n] + 1, name=sheet.classes[k].name, n=n + 1, batch=sheet.batch),
        f"Eₙ = −log y{sub(k)} = {number(step.errors[n], sheet.options.decimals)}",
        f"η = {exact(frame.run.settings.learning_rate)}",
    ]
    return "  ·  ".join(parts)
