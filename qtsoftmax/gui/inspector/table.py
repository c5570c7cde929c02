"""The inspector's table view."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QFrame, QTableView, QWidget

from qtsoftmax.gui import theme
from qtsoftmax.gui.inspector.headers import PAD, RIGHT, ClassHeader, StageHeader
from qtsoftmax.gui.inspector.model import SheetModel
from qtsoftmax.gui.inspector.sheet import Quantity, Sheet
from qtsoftmax.gui.text import tr


class SheetTable(QTableView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("inspector")
        self.setAccessibleName(tr("This update"))
        self.sheets = SheetModel(self)
        self._stages = StageHeader(self, self.sheets)
        self.setHorizontalHeader(self._stages)
        self.setVerticalHeader(ClassHeader(self, self.sheets))
        self.setModel(self.sheets)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 11)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setCornerButtonEnabled(False)
        self.setStyleSheet(
            f"QHeaderView, QTableCornerButton::section {{ background: {theme.PAPER.name()}; border: none; }}"
        )
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self._longest: dict[int, int] = {}
        self.sheets.modelReset.connect(self._start_over)
        self.sheets.headerDataChanged.connect(self._start_over)

    def show_sheet(self, sheet: Sheet | None) -> None:
        self.sheets.show_sheet(sheet)

    def missing_height(self) -> int:
        """How much taller the table must be to show every row; negative if it has room to spare."""
        return self.verticalHeader().length() + 2 - self.viewport().height() if self.sheets.sheet else 0

    def copy(self) -> None:
        """Copy the selected cells with their headings, or the whole table if one cell or none is selected."""
        if (sheet := self.sheets.sheet) is None:
            return
        cells = self.selectedIndexes()
        rows, columns = {cell.row() for cell in cells}, {cell.column() for cell in cells}
        if len(cells) <= 1:
            rows, columns = set(range(len(sheet.classes))), set(range(len(sheet.columns)))
        QApplication.clipboard().setText(sheet.as_text(sorted(rows), sorted(columns)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    # Widths. A column only ever grows for a longer number, so that it does not flicker during playback.

    def _start_over(self) -> None:
        self._longest.clear()
        self.updateGeometries()
        self._share_width()

    def _length(self, sheet: Sheet, c: int) -> int:
        return self._longest.get(
            c, 2 if sheet.columns[c].quantity is Quantity.T else sheet.options.decimals + 3
        )

    def _share_width(self) -> None:
        if (sheet := self.sheets.sheet) is None:
            return
        advance, bold = self.fontMetrics().horizontalAdvance, QFontMetrics(self._stages.bold)
        widths = [
            PAD + 3 + max(advance("−." + "0" * (self._length(sheet, c) - 2)), advance(column.label))
            for c, column in enumerate(sheet.columns)
        ]
        for title, columns in self._stages.groups():
            short = bold.horizontalAdvance(title) + 6 - sum(widths[c] for c in columns)
            for c in columns:
                widths[c] += max(0, -(-short // len(columns)))
        spare = max(0, self.viewport().width() - sum(widths))
        for c, width in enumerate(widths):
            self.setColumnWidth(c, width + (spare + c) // len(widths))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint all the cells at once. A delegate would cross into Python several times for each."""
        if (sheet := self.sheets.sheet) is None:
            return
        size = self.viewport().size()
        rows = _visible(self.rowAt(0), self.rowAt(size.height() - 1), len(sheet.classes))
        columns = _visible(self.columnAt(0), self.columnAt(size.width() - 1), len(sheet.columns))
        texts = {c: [sheet.text(r, c) for r in rows] for c in columns}
        grown = {c: length for c in columns if (length := max(map(len, texts[c]))) > self._length(sheet, c)}
        if grown:
            self._longest |= grown
            self._share_width()

        height, top = self.rowHeight(0), self.rowViewportPosition(rows[0])
        with QPainter(self.viewport()) as painter:
            self._paint_plates(painter)
            for c in columns:
                column, left, width = sheet.columns[c], self.columnViewportPosition(c), self.columnWidth(c)
                if c == 0 or column.group != sheet.columns[c - 1].group:
                    painter.fillRect(left, top, 1, height * len(rows), theme.FAINT)
                for i, text in enumerate(texts[c]):
                    repeated = column.quantity is Quantity.X and i > 0  # every class sees the same point
                    painter.setPen(theme.FAINT if repeated else theme.INK)
                    painter.drawText(left, top + i * height, width - PAD, height, RIGHT.value, text)
            for i in range(len(rows)):
                painter.fillRect(0, top + (i + 1) * height - 1, size.width(), 1, theme.RULE)

    def _paint_plates(self, painter: QPainter) -> None:
        selection = self.selectionModel().selection()
        for area in map(selection.at, range(selection.count())):
            corners: QRect = self.visualRect(area.topLeft()).united(self.visualRect(area.bottomRight()))
            painter.fillRect(corners.adjusted(0, 0, 1, 0), theme.SELECTED)
        if self.hasFocus() and self.currentIndex().isValid():
            painter.setPen(theme.ACCENT)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(self.visualRect(self.currentIndex()).adjusted(1, 0, -1, -1))


def _visible(first: int, last: int, count: int) -> range:
    """Qt says −1 for a place past the last section."""
    return range(max(0, first), count if last < 0 else last + 1)
