"""The window's containers."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QSplitter, QTabWidget, QVBoxLayout, QWidget

from qtsoftmax.gui import theme

Part = tuple[QWidget, int, int]
"""A widget, its share of any spare room, and its first size."""


class Split(QSplitter):
    def __init__(self, orientation: Qt.Orientation, *parts: Part) -> None:
        super().__init__(orientation, childrenCollapsible=False)
        for i, (widget, stretch, _) in enumerate(parts):
            self.addWidget(widget)
            self.setStretchFactor(i, stretch)
        self.setSizes([size for *_, size in parts])


class Body(Split):
    """The plots above the tables. Until the user drags the divide, the tables get what they need, up to about half."""

    def __init__(self, upper: Part, lower: Part, missing_height: Callable[[], int | None]) -> None:
        """`missing_height` is None while the inspector is behind another tab, which has less claim on room."""
        super().__init__(Qt.Orientation.Vertical, upper, lower)
        self._missing_height, self._least = missing_height, lower[2]
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._share_height)
        self.set_by_user = False
        self.splitterMoved.connect(lambda: setattr(self, "set_by_user", True))

    def adjust_soon(self) -> None:
        self._timer.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.adjust_soon()

    def _share_height(self) -> None:
        upper, lower = self.sizes()
        whole, missing = upper + lower, self._missing_height()
        most = max(whole // 2, min(20 * self.fontMetrics().height(), whole * 3 // 5))
        wanted = min(max(lower + (missing or 0), self._least), whole * 9 // 20 if missing is None else most)
        if abs(wanted - lower) > 1 and not self.set_by_user:
            self.setSizes([whole - wanted, wanted])


def column(*widgets: QWidget) -> QWidget:
    """The last widget takes the spare height."""
    holder = QWidget()
    layout = QVBoxLayout(holder)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(2)
    for widget in widgets:
        layout.addWidget(widget, int(widget is widgets[-1]))
    return holder


class Tabs(QTabWidget):
    """A page is built when it is first chosen, which keeps start-up short."""

    turning = Signal()
    """Another page is about to show."""

    def __init__(
        self, parent: QWidget, name: str, pages: dict[str, tuple[str, Callable[[QWidget], QWidget]]]
    ) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.tabBar().setAccessibleName(", ".join(title for title, _ in pages.values()))
        self.tabBar().setElideMode(Qt.TextElideMode.ElideNone)
        self.tabBar().setStyleSheet(theme.flat_tabs())
        self.setUsesScrollButtons(False)
        self._names = list(pages)
        self._builders = {i: build for i, (_, build) in enumerate(pages.values())}
        self.currentChanged.connect(self._build)
        for title, _ in pages.values():
            page = column()
            page.setBackgroundRole(QPalette.ColorRole.Base)
            page.setAutoFillBackground(True)
            self.addTab(page, title)

    @property
    def chosen(self) -> str:
        return self._names[self.currentIndex()]

    def choose(self, name: str) -> None:
        if name in self._names:
            self.setCurrentIndex(self._names.index(name))

    def minimumSizeHint(self) -> QSize:
        """Only the page that shows has a claim on height."""
        page = self.currentWidget().minimumSizeHint() if self.count() else QSize()
        return QSize(super().minimumSizeHint().width(), self.tabBar().sizeHint().height() + page.height() + 4)

    def _build(self, index: int) -> None:
        self.turning.emit()
        self.updateGeometry()
        if (
            (build := self._builders.pop(index, None))
            and (page := self.widget(index))
            and (layout := page.layout())
        ):
            layout.addWidget(build(page))
