"""The main window. It lays the views out around one session, and does nothing else."""

from PySide6.QtCore import QCoreApplication, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from qtsoftmax.core.experiment import Experiment
from qtsoftmax.gui import commands, menus, theme
from qtsoftmax.gui.actions import Actions
from qtsoftmax.gui.canvas.view import Canvas
from qtsoftmax.gui.dialogs.editing import ask_for_point
from qtsoftmax.gui.dialogs.what_if import ask_for_weights
from qtsoftmax.gui.history.panel import HistoryPanel
from qtsoftmax.gui.inspector.network_panel import NetworkPanel
from qtsoftmax.gui.inspector.panel import Inspector
from qtsoftmax.gui.keys import KeyReferee
from qtsoftmax.gui.layout import Body, Split, Tabs, column
from qtsoftmax.gui.panels.axes import AxesBar
from qtsoftmax.gui.panels.classes import ClassBar
from qtsoftmax.gui.panels.curves import CurvesPanel
from qtsoftmax.gui.panels.notice import NoticeBar
from qtsoftmax.gui.panels.settings import SettingsPanel
from qtsoftmax.gui.panels.status import Status
from qtsoftmax.gui.panels.transport import Transport
from qtsoftmax.gui.state.edits import example_experiment
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.text import tr

_FRAME = QSize(8, 40)  # room for a title bar, whose size is not known before the window is shown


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
        menus.fill_menus(self.menuBar(), self.inspector.menu, self.commands)
        self.setCentralWidget(self._lay_out())
        self.setStatusBar(Status(self, session))
        KeyReferee(self, home=self.canvas)
        self.resize((self.screen().availableSize() - _FRAME).boundedTo(QSize(1280, 820)))
        self.canvas.setFocus()
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(session.close)

    def _make_actions(self) -> Actions:
        session, actions = self.session, Actions(self)
        actions.add(commands.editing(self, session))
        actions.add(commands.tools(session))
        actions.add(commands.playing(self, session))
        actions.add(commands.debugging(session, self.canvas))
        actions.add(commands.examining(self, session, self.inspector))
        actions.add(commands.viewing(session, self.canvas))
        actions.add(commands.program(self, actions))
        session.changed.connect(actions.refresh)
        actions.refresh()
        return actions

    def _lay_out(self) -> QWidget:
        session = self.session
        settings = SettingsPanel(self, session)
        settings.typed_weights_wanted.connect(lambda: ask_for_weights(self, session))
        side = Tabs(
            "side_tabs",
            {
                "curves": (tr("Curves"), lambda page: CurvesPanel(page, session)),
                "network": (tr("Network"), lambda page: NetworkPanel(page, session)),
            },
        )
        below = Tabs(
            "lower_tabs",
            {
                "update": (tr("This update"), lambda _: self.inspector),
                "history": (
                    tr("History"),
                    lambda page: HistoryPanel(page, session, self.commands["go_to_update"]),
                ),
            },
        )
        session.viewing.wanted.connect(lambda name: (side if name == "network" else below).choose(name))
        upper = Split(
            Qt.Orientation.Horizontal,
            (settings, 0, 210),
            (column(AxesBar(self, session), self.canvas), 2, 700),
            (side, 1, 370),
        )
        lower = column(Transport(self, session, self.commands), below)
        body = Body((upper, 1, 430), (lower, 0, 250), self.inspector.table.missing_height)
        self.inspector.outgrown.connect(body.adjust_soon)
        return column(
            menus.tool_bar(self, ClassBar(self, session), self.commands), NoticeBar(self, session), body
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.close()
        self.closed.emit()
