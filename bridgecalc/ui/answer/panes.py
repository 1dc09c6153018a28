"""The table and the chart, side by side if the table is narrow and else one above the other."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from bridgecalc.ui.answer.chart_pane import ChartPane
from bridgecalc.ui.answer.table import TableView

GAP = 8
# In line heights:
LEAST_CHART = QSize(16, 9)
LEAST_HEIGHT = 5.5


class Panes(QWidget):
    def __init__(self, table: TableView, chart: ChartPane) -> None:
        super().__init__()
        self._table, self._chart = table, chart
        table.setParent(self)
        chart.setParent(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(LEAST_HEIGHT * self.fontMetrics().height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        width, height = self.width(), self.height()
        if self._chart.isHidden():
            self._table.setGeometry(self.rect())
            return
        least = LEAST_CHART * self.fontMetrics().height()
        bar = self._table.verticalScrollBar().sizeHint().width()
        wanted = self._table.natural_size()
        across = wanted.width() + bar
        is_short = wanted.height() <= min(height * 0.45, height - least.height())
        if across + GAP + least.width() <= width and not is_short:
            across = max(across, width * 2 // 5)
            self._table.setGeometry(0, 0, across, height)
            self._chart.setGeometry(QRect(across + GAP, 0, width - across - GAP, height))
        elif height < min(wanted.height(), height // 2) + least.height() * 2 // 3:
            self._table.setGeometry(self.rect())  # a chart would be all labels
            self._chart.setGeometry(0, height, width, 0)
        else:
            down = self._table.height_at(width)
            down = down if down <= height * 3 // 5 else height // 2
            self._table.setGeometry(0, 0, width, down)
            self._chart.setGeometry(QRect(0, down + GAP, width, height - down - GAP))
