"""The table and the chart: side by side, one above the other, or else one at a time."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from bridgecalc.reports.bar_values import MOST_TURNED
from bridgecalc.reports.charts import BarChart, Chart
from bridgecalc.ui.answer.chart_pane import ChartPane
from bridgecalc.ui.answer.shrinking import least_chart
from bridgecalc.ui.answer.table import TableView
from bridgecalc.ui.widgets.labels import small_button

GAP = 8
# In line heights:
LEAST_HEIGHT = 4
LEAST_TABLE = 6  # above a chart, if it has to scroll

Places = tuple[QRect, QRect]


class Panes(QWidget):
    """Its owner finds a place for `swap`, which shows only when there is no room for both."""

    def __init__(self, table: TableView, chart: ChartPane) -> None:
        super().__init__()
        self._table, self._chart = table, chart
        self._held: Chart | None = None
        table.setParent(self)
        chart.setParent(self)
        self.swap = small_button("Chart", self.arrange, "Show the chart in place of the table")
        self.swap.setCheckable(True)
        self.swap.toggled.connect(self.updateGeometry)
        self.swap.setParent(self)
        self.swap.hide()

    def minimumSizeHint(self) -> QSize:
        if self.swap.isChecked():
            return QSize(0, least_chart(self.font()).height())
        return QSize(0, LEAST_HEIGHT * self.fontMetrics().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def hold(self, chart: Chart | None) -> None:
        self._held = chart
        self.arrange()

    def show_table(self) -> None:
        self.swap.setChecked(False)
        self.arrange()

    def arrange(self) -> None:
        both = self._share_out(self._held) if self._held else None
        takes_turns = bool(self._held) and not both
        chart_alone = takes_turns and self.swap.isChecked()
        table, chart = both or (self.rect(), self.rect())
        self._table.setGeometry(table)
        self._chart.setGeometry(chart)
        shown = {
            self._table: not chart_alone,
            self._chart: bool(both) or chart_alone,
            self.swap: takes_turns,
        }
        for widget, is_shown in shown.items():
            if widget.isHidden() == is_shown:
                widget.setVisible(is_shown)

    def _share_out(self, chart: Chart) -> Places | None:
        """The places of the table and the chart, if each can have what it needs."""
        least, height = least_chart(self.font()), self.height()
        is_short = self._table.natural_height() <= min(height * 0.45, height - 1.3 * least.height())
        bars = len(chart.labels) * len(chart.series) if isinstance(chart, BarChart) else 0
        with_values = least_chart(self.font(), bars if bars <= MOST_TURNED else 0)
        return (
            (None if is_short else self._side_by_side(with_values))
            or self._stacked(least)
            or self._side_by_side(least)
        )

    def _side_by_side(self, least: QSize) -> Places | None:
        width, height = self.width(), self.height()
        across = self._table.natural_width() + self._table.verticalScrollBar().sizeHint().width()
        spare = width - GAP - least.width()
        if across > spare or height < least.height():
            return None
        across = max(across, min(width * 2 // 5, spare))
        return QRect(0, 0, across, height), QRect(across + GAP, 0, width - across - GAP, height)

    def _stacked(self, least: QSize) -> Places | None:
        width, height = self.width(), self.height()
        whole, spare = self._table.height_at(width), height - GAP - least.height()
        down = whole if whole <= min(height * 3 // 5, spare) else min(height // 2, spare)
        if down < min(whole, LEAST_TABLE * self.fontMetrics().height()) or width < least.width():
            return None
        return QRect(0, 0, width, down), QRect(0, down + GAP, width, height - down - GAP)
