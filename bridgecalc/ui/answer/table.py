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
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from bridgecalc.reports.report import Table
from bridgecalc.reports.style import Style
from bridgecalc.ui.answer.columns import ColumnFitter, Fit
from bridgecalc.ui.answer.rows import PAD, WORDS, paint_rows
from bridgecalc.ui.answer.table_model import Index, TableModel, sort_key
from bridgecalc.ui.targets import TARGET
from bridgecalc.ui.widgets.overlays import FocusRing

MOST_WRAPPED = 300  # rows; fitting more to their text is slow


def _row_height(fit: Fit) -> int:
    return max(TARGET, round(1.35 * QFontMetrics(fit.font).height()))


def _heading_height(fit: Fit) -> int:
    lines = 1 + any("\n" in title for title in fit.titles)
    return max(TARGET, QFontMetrics(fit.font).height() * lines + 6)


class _Headings(QHeaderView):
    _height = 0

    def follow(self, fit: Fit) -> None:
        self._height = _heading_height(fit)
        if fit.font != self.font():
            self.setFont(fit.font)

    def sizeHint(self) -> QSize:
        """Qt would measure every heading, several times for each edit."""
        return QSize(0, self._height)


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
        self._fitter = ColumnFitter(self._model, self.font(), None)
        self._fit = self._fitter.natural
        self._spread_for = QSize()
        self._selecting = False
        self.setViewport(QWidget())  # to wrap Qt's own, PySide builds every widget class
        self.setModel(self._model)
        self.setAccessibleName("Table")
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self._headings = header = _Headings(Qt.Orientation.Horizontal, self)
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
        if self._fit.sentences:  # a row keeps its height through a reset
            for row in range(min(len(labels), MOST_WRAPPED)):
                self.setRowHeight(row, self.verticalHeader().defaultSectionSize())
        self._spread_for = self.size()  # filling can resize the viewport before it is measured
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

    def natural_width(self) -> int:
        """The width in which no column would have to give way."""
        return sum(self._fitter.natural.widths) + 2 * self.frameWidth()

    def natural_height(self) -> int:
        """The height of all the rows, with none of them wrapped."""
        return self._height_of(self._fitter.natural, [])

    def height_at(self, width: int) -> int:
        """The height in which no row would need scrolling to, once they wrap to this width."""
        room = width - 2 * self.frameWidth()
        fit = self._fitter.within(room)
        bar = self.horizontalScrollBar().sizeHint().height() * (sum(fit.least) > room)
        return self._height_of(fit, self._wrapped(fit, fit.shared_out(room))) + bar

    def _height_of(self, fit: Fit, wrapped: list[int]) -> int:
        plain = (len(self._model.order) - len(wrapped)) * _row_height(fit)
        return _heading_height(fit) + sum(wrapped) + plain + 2 * self.frameWidth()

    def _measure(self) -> None:
        sorted_by = self._sort[0] if self._sort != (0, False) else None
        self._fitter = ColumnFitter(self._model, self.font(), sorted_by)
        self._spread()

    def _spread(self) -> None:
        """Fit the columns to the table's own size, never to its viewport's.

        A scroll bar narrows the viewport, which rewraps the rows, which can take the scroll bar
        away again, for ever.
        """
        self._spread_for = self.size()
        room, header, rows = self.contentsRect().width(), self._headings, self.verticalHeader()
        if self.natural_height() > self.height() or self.height_at(self.width()) > self.height():
            room -= self.verticalScrollBar().sizeHint().width()
        self._fit = fit = self._fitter.within(room)
        self._model.titles = fit.titles
        widths = fit.shared_out(room)
        # Heard of one by one, the changes would each ask for a repaint of their own.
        with QSignalBlocker(header), QSignalBlocker(rows):
            header.follow(fit)
            for place, width in enumerate(widths):
                self.setColumnWidth(place, width)
            rows.setDefaultSectionSize(_row_height(fit))
            for place, height in enumerate(self._wrapped(fit, widths)):
                self.setRowHeight(place, height)
        self.doItemsLayout()

    def _wrapped(self, fit: Fit, widths: list[int]) -> list[int]:
        """The heights of the first rows, if there are sentences in them."""
        model, metrics = self._model, QFontMetrics(fit.font)
        room = {place: widths[place] - 2 * PAD - model.indent(place) for place in fit.sentences}

        def more_lines(row: int) -> int:
            tallest = max(
                metrics.boundingRect(0, 0, width, 0, WORDS, model.texts[row][column]).height()
                for column, width in room.items()
            )
            return max(0, tallest - metrics.height())

        least = _row_height(fit)
        return [least + more_lines(row) for row in model.order[: MOST_WRAPPED if room else 0]]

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
        tight = self._fit is not self._fitter.natural
        paint_rows(self, self._model, set(self.selected_rows()), self._fit.font, tight=tight)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.size() != self._spread_for:
            self._spread()
            if (selected := self.selected_rows()) and not self.hasFocus():
                self.reveal(selected)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._measure()
