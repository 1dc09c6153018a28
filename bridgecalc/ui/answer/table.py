"""A Report's table on screen: sortable, with rows that can be selected."""

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from bridgecalc.reports.report import Table
from bridgecalc.reports.style import Style
from bridgecalc.ui.answer.rows import PAD, WORDS, paint_rows
from bridgecalc.ui.answer.table_model import Index, TableModel, sort_key
from bridgecalc.ui.targets import TARGET
from bridgecalc.ui.widgets.overlays import FocusRing

NARROWEST_WORDS, WIDEST_WORDS = 11, 24  # in line heights, for a column that wraps
MOST_WRAPPED = 300  # rows; fitting more to their text is slow


class _Headings(QHeaderView):
    def sizeHint(self) -> QSize:
        """One line high. Qt would measure every heading, several times for each edit."""
        return QSize(0, max(TARGET, self.fontMetrics().height() + 6))


class TableView(QTableView):
    """A click on a heading sorts, and so does the column's number typed in the table."""

    selection_changed = Signal()
    chosen = Signal()  # the user changed the selection
    ticked = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self._model = TableModel(self)
        self._style = Style()
        self._sort = (0, False)  # the column, and whether it descends
        self._widths: list[int] = []
        self._spread_for = QSize()
        self._selecting = False
        self.setModel(self._model)
        self.setAccessibleName("Table")
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        header = _Headings(Qt.Orientation.Horizontal, self)
        self.setHorizontalHeader(header)
        header.setSectionsClickable(True)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.sectionPressed.disconnect()  # or a click would select the whole column
        header.sectionClicked.connect(self.sort_by)
        FocusRing(self)
        self.clicked.connect(self._tick)

    def show_table(self, table: Table, style: Style, selected: tuple[int, ...]) -> None:
        before = self._model.table
        if table.columns != before.columns:
            self._sort = (0, False)
        if (table.columns, table.rows, style) != (before.columns, before.rows, self._style):
            self._fill(table, style)
        self.select(selected)
        if selected and not self.hasFocus():
            self.reveal(selected)
            self._move_to(self._model.order.index(selected[0]), 0)

    def _fill(self, table: Table, style: Style) -> None:
        """Keep the user's place if only the figures have changed."""
        labels = [row.label for row in self._model.table.rows]
        current, top = self.currentIndex(), self.verticalScrollBar().value()
        place = (current.row(), current.column())
        self._style = style
        if self._sentences():  # a row keeps its height through a reset
            for row in range(min(len(labels), MOST_WRAPPED)):
                self.setRowHeight(row, self.verticalHeader().defaultSectionSize())
        self._widths = []  # filling can resize the view before the new columns are measured
        self._model.fill(table, style, self._order(table))
        self._measure()
        if labels == [row.label for row in table.rows]:
            self.verticalScrollBar().setValue(top)
            self._move_to(*place)
        else:
            self.verticalScrollBar().setValue(0)

    def _move_to(self, place: int, column: int) -> None:
        keep = QItemSelectionModel.SelectionFlag.NoUpdate
        self.selectionModel().setCurrentIndex(self._model.index(place, column), keep)

    def shown_rows(self) -> tuple[int, ...]:
        return tuple(self._model.order)

    def selected_rows(self) -> tuple[int, ...]:
        """In the order shown."""
        selection = self.selectionModel().selection()
        spans = (selection.at(index) for index in range(selection.count()))
        places = {place for span in spans for place in range(span.top(), span.bottom() + 1)}
        return tuple(self._model.order[place] for place in sorted(places))

    def select(self, rows: tuple[int, ...]) -> None:
        wanted, selection = set(rows), QItemSelection()
        places = {place for place, row in enumerate(self._model.order) if row in wanted}
        starts = sorted(place for place in places if place - 1 not in places)
        ends = sorted(place for place in places if place + 1 not in places)
        last_column = self._model.columnCount() - 1
        for start, end in zip(starts, ends, strict=True):
            selection.select(self._model.index(start, 0), self._model.index(end, last_column))
        self._selecting = True
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._selecting = False
        self.selection_changed.emit()

    def reveal(self, rows: tuple[int, ...]) -> None:
        for row in (rows[-1], rows[0]):
            self.scrollTo(self._model.index(self._model.order.index(row), 0))

    def sort_by(self, column: int) -> None:
        """Numbers sort largest first. The labels' own order is that of the Report."""
        again = column == self._sort[0]
        self._sort = (column, not self._sort[1] if again else not self._model.is_words[column])
        selected = self.selected_rows()
        self._fill(self._model.table, self._style)
        self.select(selected)

    def _order(self, table: Table) -> list[int]:
        column, descending = self._sort
        header = self.horizontalHeader()
        header.setSortIndicatorShown(self._sort != (0, False))
        order = Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder.AscendingOrder
        header.setSortIndicator(column, order)
        rows = range(len(table.rows))
        if column == 0:
            return sorted(rows, reverse=descending)
        return sorted(rows, key=lambda r: sort_key(table.rows[r].cells[column]), reverse=descending)

    def natural_size(self) -> QSize:
        """The room in which nothing would need scrolling."""
        rows = self.verticalHeader().length() + self.horizontalHeader().sizeHint().height()
        return QSize(sum(self._widths), rows) + QSize(2, 2) * self.frameWidth()

    def height_at(self, width: int) -> int:
        """The height in which no row would need scrolling to, once they wrap to this width."""
        if self._sentences():
            self.resize(width, 10_000)
        fixed = sum(self._widths) if not self._sentences() else self.horizontalHeader().length()
        bar = self.horizontalScrollBar().sizeHint().height()
        return self.natural_size().height() + bar * (fixed > width - 2 * self.frameWidth())

    def _measure(self) -> None:
        metrics = self.fontMetrics()
        line = metrics.height()
        self.verticalHeader().setDefaultSectionSize(max(TARGET, round(1.35 * line)))
        self._widths = []
        for place, column in enumerate(self._model.table.columns):
            longest = sorted((texts[place] for texts in self._model.texts), key=len)[-6:]
            cells = max(map(metrics.horizontalAdvance, longest), default=0)
            if self._model.is_words[place]:
                cells = min(cells, WIDEST_WORDS * line)
            margins = 2 * PAD + 4 + self._model.indent(place)
            arrow = line if place == self._sort[0] and self._sort != (0, False) else 0
            self._widths.append(
                max(cells, metrics.horizontalAdvance(column.title) + arrow) + margins
            )
        self._spread()

    def _spread(self) -> None:
        """Fit the columns to the table's own size, never to its viewport's.

        A scroll bar narrows the viewport, which rewraps the rows, which can take the scroll bar
        away again, for ever.
        """
        self._spread_for = self.size()
        room, bar = self.contentsRect().size(), self.verticalScrollBar().sizeHint().width()
        header = self.horizontalHeader()
        # Heard of one by one, the changes would each ask for a repaint of their own.
        with QSignalBlocker(header), QSignalBlocker(self.verticalHeader()):
            self._share_out(room.width())
            height = header.sizeHint().height() + self.verticalHeader().length()
            if height + bar * (header.length() > room.width()) > room.height():
                self._share_out(room.width() - bar)
        self.doItemsLayout()

    def _share_out(self, width: int) -> None:
        """Spare width goes evenly; but a column of sentences takes it all, or gives way."""
        narrowest = NARROWEST_WORDS * self.fontMetrics().height()
        sentences, spare = self._sentences(), width - sum(self._widths)
        takers = sentences or range(len(self._widths))
        for place, wanted in enumerate(self._widths):
            least = min(wanted, narrowest) if self._model.is_words[place] else wanted
            share = spare // len(takers) if place in takers else 0
            self.setColumnWidth(place, max(least, wanted + share))
        if sentences:
            self._wrap()

    def _wrap(self) -> None:
        model, metrics = self._model, self.fontMetrics()
        room = {p: self.columnWidth(p) - 2 * PAD - model.indent(p) for p in self._sentences()}
        margin = self.verticalHeader().defaultSectionSize() - metrics.height()
        for place, row in enumerate(model.order[:MOST_WRAPPED]):
            tallest = max(
                metrics.boundingRect(0, 0, width, 0, WORDS, model.texts[row][column]).height()
                for column, width in room.items()
            )
            self.setRowHeight(place, max(tallest, metrics.height()) + margin)

    def _sentences(self) -> list[int]:
        """The columns whose text is long enough to wrap."""
        long = NARROWEST_WORDS * self.fontMetrics().height()
        return [
            p for p, width in enumerate(self._widths) if self._model.is_words[p] and width > long
        ]

    def _tick(self, index: Index) -> None:
        row = self._model.order[index.row()]
        if isinstance(self._model.table.rows[row].cells[index.column()], bool):
            self.ticked.emit(row, index.column())

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        self.viewport().update()  # a row's colour runs on past its last cell
        if not self._selecting:
            self.selection_changed.emit()
            self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        number = event.key() - Qt.Key.Key_1
        if event.text().isdigit() and 0 <= number < self._model.columnCount():
            self.sort_by(number)
        elif event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            super().keyPressEvent(event)
            self._tick(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_rows(self, self._model, set(self.selected_rows()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.size() != self._spread_for:
            self._spread()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._measure()
