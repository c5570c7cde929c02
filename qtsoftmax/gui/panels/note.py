"""An experiment's note, such as a lesson's text. What follows a line of dashes is an answer, hidden until asked for."""

import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPlainTextEdit, QPushButton, QVBoxLayout, QWidget

from qtsoftmax.gui import theme
from qtsoftmax.gui.controls.widgets import control
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.text import tr


class NoteBar(QWidget):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._shown: object = None
        self._text = QPlainTextEdit(self, readOnly=True)
        self._text.setObjectName("note")
        self._text.setAccessibleName(tr("Note"))
        self._text.setFrameShape(QFrame.Shape.NoFrame)
        self._text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._text.setAcceptDrops(False)
        self._text.document().setDocumentMargin(4)
        self._text.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._answer = control(QPushButton(tr("Answer"), self), "show_answer")
        self._answer.setCheckable(True)
        self._answer.clicked.connect(lambda on: session.viewing.set(answered=session.experiment.note * on))
        hide = control(
            QPushButton(tr("Hide"), self), "hide_note", tr("Lessons ▸ Show the note brings it back")
        )
        hide.clicked.connect(lambda: session.viewing.set(note=False))
        buttons = QVBoxLayout()
        buttons.setSpacing(2)
        buttons.addWidget(self._answer)
        buttons.addWidget(hide)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 0, 8, 2)
        layout.addWidget(self._text, 1)
        layout.addLayout(buttons)
        self._text.setStyleSheet(f"QPlainTextEdit {{ border-left: 3px solid {theme.ACCENT.name()}; }}")
        self._text.setFixedHeight(4 * self.fontMetrics().lineSpacing() + 8)
        session.document.changed.connect(self._refresh)
        session.viewing.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        note, options = self._session.experiment.note, self._session.options
        self.setVisible(bool(note) and options.note)
        if self._shown == (note, answered := note == options.answered):
            return
        self._shown = note, answered
        question, *answer = re.split(r"\n-{3,}[ \t]*\n", note, maxsplit=1)
        self._answer.setVisible(bool(answer))
        self._answer.setChecked(answered)
        if answer and answered:
            self._text.setPlainText(question.rpartition("\n")[2] + "\n" + tr("Answer: ") + answer[0])
        else:
            self._text.setPlainText(question)
