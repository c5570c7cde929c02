"""The main window. It lays the views out around one session, and does nothing else."""

from PySide6.QtCore import QCoreApplication, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QTabWidget, QVBoxLayout, QWidget

from qtsoftmax.core.experiment import Experiment
from qtsoftmax.gui import commands, menus, theme
from qtsoftmax.gui.actions import Actions, Command
from qtsoftmax.gui.canvas.view import Canvas
from qtsoftmax.gui.dialogs.editing import ask_for_point
from qtsoftmax.gui.inspector.panel import Inspector
from qtsoftmax.gui.keys import KeyReferee
from qtsoftmax.gui.panels.classes import ClassBar
from qtsoftmax.gui.panels.curves import LossCurve
from qtsoftmax.gui.panels.notice import NoticeBar
from qtsoftmax.gui.panels.settings import SettingsPanel
from qtsoftmax.gui.panels.status import Status
from qtsoftmax.gui.panels.transport import Transport
from qtsoftmax.gui.state.edits import example_experiment
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.text import tr


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, experiment: Experiment | None = None) -> None:
        super().__init__()
        self.setWindowTitle("qtsoftmax")
        self.setWindowIcon(theme.icon("qtsoftmax"))
        self.setPalette(theme.palette())
        self.setAttribute(Qt.WidgetAttribute.WA_WindowPropagation)
        self.session = session = Session(self, experiment or example_experiment("three-blobs"))
        self.canvas = Canvas(self, session)
        self.canvas.point_opened.connect(lambda row: ask_for_point(self, session, row))
        self.inspector = Inspector(self, session)
        self.commands = self._make_actions()
        menus.fill_menu_bar(self.menuBar(), self.commands)
        self.setCentralWidget(self._lay_out())
        self.setStatusBar(Status(self, session))
        KeyReferee(self, home=self.canvas)
        self.resize(self.screen().availableSize().boundedTo(QSize(1280, 800)))
        self.canvas.setFocus()
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(session.close)

    def _make_actions(self) -> Actions:
        session, actions = self.session, Actions(self)
        actions.add(commands.editing(self, session))
        actions.add(commands.tools(session))
        actions.add(commands.playing(session))
        actions.add(commands.viewing(session, self.canvas))
        actions.add(
            [Command("copy_update", tr("Copy this update as &text"), self.inspector.table.copy, ("Ctrl+C",))]
        )
        actions.add(commands.program(self, actions))
        for signal in (
            session.playback.changed,
            session.viewing.changed,
            session.document.history_changed,
        ):
            signal.connect(actions.refresh)
        actions.refresh()
        return actions

    def _lay_out(self) -> QWidget:
        session = self.session
        settings = SettingsPanel(self, session)
        side = QTabWidget(self)
        side.addTab(LossCurve(side, session), tr("Loss"))
        below = QTabWidget(self)
        below.addTab(self.inspector, tr("This update"))

        upper = _splitter(
            Qt.Orientation.Horizontal, (settings, 0, 210), (self.canvas, 2, 700), (side, 1, 370)
        )
        lower = _column(Transport(self, session, self.commands), below)
        body = _splitter(Qt.Orientation.Vertical, (upper, 1, 450), (lower, 0, 245))
        self._body = body
        self._sized_by_user = False
        body.splitterMoved.connect(lambda: setattr(self, "_sized_by_user", True))
        for signal in (
            self.inspector.table.sheets.modelReset,
            self.inspector.table.horizontalScrollBar().rangeChanged,
        ):
            signal.connect(lambda: QTimer.singleShot(0, self, self._make_room_for_rows))
        return _column(
            menus.tool_bar(self, ClassBar(self, session), self.commands), NoticeBar(self, session), body
        )

    def _make_room_for_rows(self) -> None:
        """Let the inspector grow with its classes, up to half the height, unless the user has set it."""
        upper, lower = self._body.sizes()
        wanted = min(lower + self.inspector.table.missing_height(), (upper + lower) // 2)
        if wanted > lower and not self._sized_by_user and self.inspector.isVisible():
            self._body.setSizes([upper + lower - wanted, wanted])

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.close()
        self.closed.emit()


def _splitter(orientation: Qt.Orientation, *parts: tuple[QWidget, int, int]) -> QSplitter:
    """Each part is a widget, its share of any spare room, and its first size."""
    splitter = QSplitter(orientation, childrenCollapsible=False)
    for i, (widget, stretch, _) in enumerate(parts):
        splitter.addWidget(widget)
        splitter.setStretchFactor(i, stretch)
    splitter.setSizes([size for *_, size in parts])
    return splitter


def _column(*widgets: QWidget) -> QWidget:
    """The last widget takes the spare height."""
    holder = QWidget()
    layout = QVBoxLayout(holder)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(2)
    for widget in widgets:
        layout.addWidget(widget, int(widget is widgets[-1]))
    return holder
