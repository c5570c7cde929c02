"""The training settings. Each change is one undo step."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QLineEdit,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from qtsoftmax.core.errors import InputError
from qtsoftmax.core.notation import exact
from qtsoftmax.gui import theme
from qtsoftmax.gui.state import edits
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.text import literal, tr, typed_number
from qtsoftmax.gui.widgets import control, plain_label


class Field(NamedTuple):
    name: str
    label: str
    help: str
    choices: dict[str, str] | None = None


def _common_fields() -> list[Field]:
    orders = {"shuffle": tr("Shuffle"), "replace": tr("Replace"), "fixed": tr("Fixed")}
    return [
        Field("learning_rate", tr("Learning rate η"), tr("Each update subtracts η times the gradient.")),
        Field("epochs", tr("Epochs"), tr("How many times training goes through the points.")),
        Field("batch_size", tr("Batch size"), tr("How many points’ gradients are averaged in each update.")),
        Field(
            "order",
            tr("Order"),
            tr("Shuffle: every point once an epoch.\nReplace: random draws.\nFixed: as listed."),
            orders,
        ),
        Field("seed", tr("Seed"), tr("Picks the random order. The same seed gives the same run.")),
        Field(
            "standardize", tr("Standardise"), tr("Shift and scale each feature to mean 0 and deviation 1.")
        ),
    ]


def _optimizer_fields() -> list[Field]:
    optimizers = {"sgd": tr("SGD"), "momentum": tr("Momentum"), "adam": tr("Adam")}
    return [
        Field(
            "optimizer",
            tr("Optimiser"),
            tr(
                "SGD follows the gradient.\nMomentum adds 0.9 of its last move.\n"
                "Adam scales each weight’s move by the size of its recent gradients."
            ),
            optimizers,
        ),
        Field("l2", tr("Penalty l2"), tr("Adds (l2 / 2)·‖W‖² to the loss, which keeps the weights small.")),
    ]


class SettingsPanel(QScrollArea):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._showers: dict[str, Callable[[Any], object]] = {}
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._body = QWidget(self)
        self._column = QVBoxLayout(self._body)
        self._column.setContentsMargins(10, 4, 6, 4)
        self._column.addStretch()
        title = plain_label(self._body, tr("Training"))
        title.setStyleSheet("font-weight: bold")
        self._append(title)
        self._append(self.form(_common_fields()))
        self._folds = {
            "optimizer": self.add_fold(tr("Optimiser and penalty"), self.form(_optimizer_fields()))
        }
        self.setWidget(self._body)
        session.document.changed.connect(self._refresh)
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._body.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width(), 80)

    sizeHint = minimumSizeHint

    def add_fold(self, title: str, content: QWidget) -> QToolButton:
        """Add a section that starts folded away."""
        button = QToolButton(self._body)
        button.setText(literal(title))
        button.setIcon(theme.icon("folded"))
        button.setCheckable(True)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setIconSize(QSize(12, 12))
        button.setStyleSheet("QToolButton { border: none; font-weight: bold; padding: 6px 0 2px 0; }")
        button.toggled.connect(content.setVisible)
        button.toggled.connect(lambda shown: button.setIcon(theme.icon("unfolded" if shown else "folded")))
        self._append(button)
        self._append(content)
        content.hide()
        return button

    def form(self, fields: list[Field]) -> QWidget:
        holder = QWidget(self._body)
        form = QFormLayout(holder)
        form.setContentsMargins(0, 0, 0, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for field in fields:
            label, editor = plain_label(holder, field.label), self._editor(field, holder)
            label.setMinimumWidth(self.fontMetrics().horizontalAdvance(tr("Learning rate η")))
            control(editor, field.name, field.help)
            editor.setAccessibleName(field.label)
            editor.installEventFilter(self)
            label.setToolTip(editor.toolTip())
            form.addRow(label, editor)
        return holder

    def _append(self, widget: QWidget) -> None:
        self._column.insertWidget(self._column.count() - 1, widget)

    def _editor(self, field: Field, parent: QWidget) -> QWidget:
        name = field.name
        if field.choices:
            menu = QComboBox(parent)
            for value, text in field.choices.items():
                menu.addItem(text, value)
            self._showers[name] = lambda value: menu.setCurrentIndex(menu.findData(value))
            menu.currentIndexChanged.connect(lambda: self._change(name, menu.currentData()))
            return menu
        if name == "standardize":
            box = QCheckBox(parent)
            self._showers[name] = box.setChecked
            box.toggled.connect(lambda on: self._change(name, on))
            return box
        line = QLineEdit(parent)

        def show(value: float) -> None:
            if line.text() != exact(value) or line.isModified():
                line.setText(exact(value))

        self._showers[name] = show
        line.editingFinished.connect(lambda: self._read(name, line))
        return line

    def _read(self, name: str, line: QLineEdit) -> None:
        try:
            self._change(name, typed_number(line.text()))
        except InputError as error:
            self._session.refuse(error)
        self._refresh()

    def _change(self, name: str, value: object) -> None:
        if value != getattr(self._session.experiment.settings, name):
            self._session.edit(edits.change_settings, **{name: value})

    def _refresh(self) -> None:
        settings = self._session.experiment.settings
        for name, show in self._showers.items():
            show(getattr(settings, name))
        if settings.optimizer != "sgd" or settings.l2:  # nothing that changes the arithmetic stays hidden
            self._folds["optimizer"].setChecked(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QComboBox):
            event.ignore()  # scrolling the panel must not change a setting on the way
            return True
        return super().eventFilter(watched, event)
