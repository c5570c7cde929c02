"""Small widgets that several views need."""

from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLabel, QLineEdit, QSizePolicy, QToolButton, QToolTip, QWidget

from qtsoftmax.gui.text import tooltip

W = TypeVar("W", bound=QWidget)


def control(widget: W, name: str, tip: str = "") -> W:
    """Name a control. Unless it is typed into, a click on it leaves the keys with the canvas."""
    widget.setObjectName(name)
    if tip:
        widget.setToolTip(tooltip(tip))
    if isinstance(widget, QAbstractSpinBox):
        widget.setKeyboardTracking(False)
    elif not isinstance(widget, QLineEdit):
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget


def plain_label(parent: QWidget, text: str = "", wrap: bool = False) -> QLabel:
    """A label that never takes its text for HTML."""
    label = QLabel(text, parent)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    return label


class Line(QLabel):
    """One line of plain text that takes the room it is given, and shows the rest as a tooltip."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 2)

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(self.rect(), self.alignment(), text)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.fontMetrics().horizontalAdvance(self.text()) > self.width():
            QToolTip.showText(event.globalPos(), tooltip(self.text()), self)
            return True
        return super().event(event)


def action_button(parent: QWidget, action: QAction, text: bool = True) -> QToolButton:
    button = QToolButton(parent)
    button.setDefaultAction(action)
    button.setIconSize(QSize(18, 18))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if text:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button
