"""The training settings as forms, for the side panel and for dialogs."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QWidget

from qtsoftmax.core.notation import exact
from qtsoftmax.core.settings import Settings
from qtsoftmax.gui.controls.widgets import control, plain_label
from qtsoftmax.gui.text import tr, typed_number


class Field(NamedTuple):
    name: str
    label: str
    help: str
    choices: dict[str, str] | None = None
    switch: bool = False


def common_fields() -> list[Field]:
    orders = {"shuffle": tr("Shuffle"), "replace": tr("Replace"), "fixed": tr("Fixed")}
    return [
        Field(
            "learning_rate",
            tr("Learning rate η"),
            tr("The size of each update. SGD subtracts η times the gradient."),
        ),
        Field("epochs", tr("Epochs"), tr("How many times training goes through the points.")),
        Field("batch_size", tr("Batch size"), tr("How many points’ gradients are averaged in each update.")),
        Field(
            "order",
            tr("Order"),
            tr("Shuffle: every point once an epoch.\nReplace: random draws.\nFixed: as listed."),
            orders,
        ),
        Field(
            "seed",
            tr("Seed"),
            tr("Picks the random order and starting weights. The same seed gives the same run."),
        ),
        Field(
            "standardize",
            tr("Standardise"),
            tr("Shift and scale each feature to mean 0 and deviation 1."),
            switch=True,
        ),
    ]


def optimizer_fields() -> list[Field]:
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


def feature_fields() -> list[Field]:
    help = tr("This share of each class, chosen by the seed, is scored but not trained on. Try 0.25.")
    curved = tr(
        "Adds products of up to this many features, 1 to 6, which lets the boundaries curve. "
        "Raising it turns standardising on."
    )
    return [Field("degree", tr("Degree"), curved), Field("test_fraction", tr("Test fraction"), help)]


class SettingsForm(QWidget):
    """Calls `edited` with a field's name when the user has finished changing it."""

    def __init__(self, parent: QWidget, fields: list[Field], edited: Callable[[str], object]) -> None:
        super().__init__(parent)
        self.editors: dict[str, QWidget] = {}
        self._edited = edited
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for field in fields:
            self.editors[field.name] = self._editor(field)
            self.add_row(field, self.editors[field.name])

    def add_row(self, field: Field, editor: QWidget) -> None:
        label = plain_label(self, field.label)
        label.setMinimumWidth(self.fontMetrics().horizontalAdvance(tr("Learning rate η")))
        control(editor, field.name, field.help).setAccessibleName(field.label)
        label.setToolTip(editor.toolTip())
        if isinstance(editor, QComboBox):
            editor.installEventFilter(self)
        self._form.addRow(label, editor)

    def _editor(self, field: Field) -> QWidget:
        def edited() -> None:
            self._edited(field.name)

        if field.choices:
            menu = QComboBox(self)
            for value, text in field.choices.items():
                menu.addItem(text, value)
            menu.currentIndexChanged.connect(edited)
            return menu
        if field.switch:
            box = QCheckBox(self)
            box.toggled.connect(edited)
            return box
        line = QLineEdit(self)
        line.editingFinished.connect(edited)
        return line

    def read(self, name: str) -> Any:
        editor = self.editors[name]
        if isinstance(editor, QLineEdit):
            return typed_number(editor.text())
        return editor.currentData() if isinstance(editor, QComboBox) else editor.property("checked")

    def show_settings(self, settings: Settings) -> None:
        for name, editor in self.editors.items():
            value = getattr(settings, name)
            editor.blockSignals(True)
            if isinstance(editor, QComboBox):
                editor.setCurrentIndex(editor.findData(value))
            elif isinstance(editor, QCheckBox):
                editor.setChecked(value)
            elif isinstance(editor, QLineEdit) and (editor.text() != exact(value) or editor.isModified()):
                editor.setText(exact(value))
            editor.blockSignals(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel:
            event.ignore()  # scrolling the panel must not change a setting on the way
            return True
        return False
