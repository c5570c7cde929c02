"""The main window. It lays the views out around one session, and does nothing else."""

from PySide6.QtCore import QCoreApplication, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from qtsoftmax.core.experiment import Experiment
from qtsoftmax.core.regions import Rect
from qtsoftmax.gui import commands, menus, theme
from qtsoftmax.gui.actions import Actions
from qtsoftmax.gui.canvas.view import Canvas
from qtsoftmax.gui.checking.panel import CheckPanel
from qtsoftmax.gui.dialogs.editing import ask_for_point
from qtsoftmax.gui.dialogs.what_if import ask_for_weights
from qtsoftmax.gui.experiments.landscape import LandscapePanel
from qtsoftmax.gui.experiments.runs import RunsPanel
from qtsoftmax.gui.experiments.sweep import SweepPanel
from qtsoftmax.gui.filing.desk import Desk
from qtsoftmax.gui.history.panel import HistoryPanel
from qtsoftmax.gui.inspector.network_panel import NetworkPanel
from qtsoftmax.gui.inspector.panel import Inspector
from qtsoftmax.gui.keys import KeyReferee
from qtsoftmax.gui.layout import Body, Split, Tabs, column
from qtsoftmax.gui.panels.axes import AxesBar
from qtsoftmax.gui.panels.classes import ClassBar
from qtsoftmax.gui.panels.confusion import ConfusionPanel
from qtsoftmax.gui.panels.curves import CurvesPanel
from qtsoftmax.gui.panels.note import NoteBar
from qtsoftmax.gui.panels.notice import NoticeBar
from qtsoftmax.gui.panels.settings import SettingsPanel
from qtsoftmax.gui.panels.status import Status
from qtsoftmax.gui.panels.transport import Transport
from qtsoftmax.gui.state.edits import example_experiment
from qtsoftmax.gui.state.session import Session
from qtsoftmax.gui.state.worker import Worker
from qtsoftmax.gui.text import tr

_FRAME = QSize(8, 40)  # room for a title bar, whose size is not known before the window is shown


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, experiment: Experiment | None = None) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.setWindowIcon(theme.icon("qtsoftmax"))
        self.setPalette(theme.palette())
        self.setAttribute(Qt.WidgetAttribute.WA_WindowPropagation)
        self._open = True
        self.session = session = Session(self, experiment or example_experiment("three-blobs"))
        self.canvas = Canvas(self, session)
        self.canvas.point_opened.connect(lambda row: ask_for_point(self, session, row))
        self.inspector = Inspector(self, session)
        self.desk = Desk(self, session, self)
        self.commands = self._make_actions()
        menus.fill_menus(self.menuBar(), self.inspector.menu, self.desk.recent, self.commands)
        self.setCentralWidget(self._lay_out())
        self.setStatusBar(Status(self, session))
        KeyReferee(self, self.canvas, lambda: session.options.stage is not None)
        self.resize((self.screen().availableSize() - _FRAME).boundedTo(QSize(1280, 820)))
        self.canvas.setFocus()
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.shut_down)

    def _make_actions(self) -> Actions:
        session, actions = self.session, Actions(self)
        actions.add(self.desk.commands())
        actions.add(commands.editing(self, session))
        actions.add(commands.tools(session))
        actions.add(commands.playing(self, session))
        actions.add(commands.debugging(session, self.canvas))
        actions.add(commands.examining(self, session, self.inspector))
        actions.add(commands.viewing(session, self.canvas))
        actions.add(commands.teaching(self, session))
        actions.add(self.desk.lessons())
        actions.add(commands.program(self, actions))
        session.changed.connect(actions.refresh)
        actions.refresh()
        return actions

    def _lay_out(self) -> QWidget:
        session = self.session
        settings = SettingsPanel(self, session)
        settings.typed_weights_wanted.connect(lambda: ask_for_weights(self, session))
        settings.test_file_wanted.connect(self.commands["open_test_set"].trigger)
        side = Tabs(
            "side_tabs",
            {
                "curves": (tr("Curves"), lambda page: CurvesPanel(page, session)),
                "network": (tr("Network"), lambda page: NetworkPanel(page, session)),
                "confusion": (tr("Confusion"), lambda page: ConfusionPanel(page, session)),
                "sweep": (tr("Sweep"), lambda page: SweepPanel(page, session)),
                "landscape": (tr("Landscape"), lambda page: LandscapePanel(page, session)),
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
                "runs": (tr("Compare runs"), lambda page: RunsPanel(page, session, self.commands)),
                "check": (tr("Check my code"), lambda page: CheckPanel(page, session, self.commands)),
            },
        )
        self._tabs = side, below
        for tabs in self._tabs:
            session.viewing.wanted.connect(tabs.choose)
        upper = Split(
            Qt.Orientation.Horizontal,
            (settings, 0, 210),
            (column(AxesBar(self, session), self.canvas), 2, 700),
            (side, 1, 390),
        )
        lower = column(Transport(self, session, self.commands), below)
        body = Body((upper, 1, 430), (lower, 0, 250), self.inspector.table.missing_height)
        self.inspector.outgrown.connect(body.adjust_soon)
        return column(
            menus.tool_bar(self, ClassBar(self, session), self.commands),
            self.desk.recovery,
            NoteBar(self, session),
            NoticeBar(self, session),
            body,
        )

    def looks(self) -> tuple[Rect, tuple[str, ...]]:
        return self.canvas.view.rect, tuple(tabs.chosen for tabs in self._tabs)

    def restore_looks(self, rect: Rect | None, tabs: tuple[str, ...]) -> None:
        for each, name in zip(self._tabs, tabs, strict=False):
            each.choose(name)
        if rect:
            self.canvas.restore(rect)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(
                Qt.DropAction.CopyAction
            )  # a move would delete the cells where they came from
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragEnterEvent(event)  # type: ignore[arg-type]
        self.desk.opener.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.canvas.setFocus()  # a setting that is still being typed counts as a change
        if self._open and not self.desk.may_close():
            event.ignore()
        else:
            self.shut_down(keep_unsaved=False)

    def shut_down(self, keep_unsaved: bool = True) -> None:
        """Stop every thread. If the user could not be asked, unsaved work is left for the next start."""
        if self._open:
            self._open = False
            self.desk.recovery.finish(keep_unsaved)
            self.session.close()
            for worker in self.findChildren(Worker):
                worker.stop()
            self.closed.emit()
