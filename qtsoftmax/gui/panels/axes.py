"""Chooses the plane that the canvas shows, when there are more than two features."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from qtsoftmax.gui.controls.widgets import Line, control, plain_label
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.text import feature_label, tr


class AxesBar(QWidget):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._features: tuple[str, ...] = ()
        self._menus = [control(QComboBox(self), name) for name in ("across_axis", "up_axis")]
        layout = QHBoxLayout(self)
        layout.setContentsMargins(4, 0, 4, 0)
        for menu, label in zip(self._menus, (tr("Across"), tr("Up")), strict=True):
            menu.setAccessibleName(label)
            menu.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            menu.setMinimumContentsLength(8)
            menu.activated.connect(lambda _, menu=menu: self._choose(menu))
            layout.addWidget(plain_label(self, label))
            layout.addWidget(menu, 2)
        self._note = Line(self, "slice_note")
        layout.addWidget(self._note, 5)
        session.projector.changed.connect(self._refresh)
        self._refresh()

    def _choose(self, changed: QComboBox) -> None:
        old, new = self._session.projector.projection.axes, changed.currentIndex() - 1
        if new < 0:
            self._session.viewing.set(axes=None)
            return
        axes, which = list(old or (0, 1)), self._menus.index(changed)
        if new == axes[1 - which]:
            axes[1 - which] = axes[which]
        axes[which] = new
        self._session.viewing.set(axes=tuple(axes))

    def _refresh(self) -> None:
        features, axes = self._session.experiment.points.features, self._session.projector.projection.axes
        self.setVisible(len(features) > 2)
        if len(features) <= 2:
            return
        for i, menu in enumerate(self._menus):
            if features != self._features:
                menu.clear()
                menu.addItem(f"PC{i + 1}")
                menu.setItemData(
                    0, tr("Principal component {number}").format(number=i + 1), Qt.ItemDataRole.ToolTipRole
                )
                menu.addItems([feature_label(features, m) for m in range(len(features))])
            menu.setCurrentIndex(axes[i] + 1 if axes else 0)
        self._features = features
        self._note.setText(tr("A slice through the mean of the rest"))
