"""A Report's chart on screen, with values under the pointer and rows picked by dragging."""

from fractions import Fraction
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QToolTip, QWidget

from bridgecalc.reports.charts import BarChart, Chart, Convergence
from bridgecalc.reports.plotting import Plot, plot_of
from bridgecalc.reports.style import Figure, Prose, Style
from bridgecalc.ui.answer.framing import Framing
from bridgecalc.ui.answer.items import PlotItems
from bridgecalc.ui.answer.shrinking import chart_font
from bridgecalc.ui.theme import colours
from bridgecalc.ui.widgets.labels import as_tooltip


class Spot(NamedTuple):
    """What lies under the pointer."""

    place: int  # along x
    values: Prose


def _spot_at(chart: Chart, plot: Plot, x: float, y: float) -> Spot | None:
    if isinstance(chart, Convergence):
        points = plot.curves[0].points
        if not points:
            return None
        place = min(plot.rows, key=lambda row: abs(points[row][0] - x))
        estimate = chart.estimates[place]
        return Spot(place, ("Estimate after ", estimate.trials, ": ", estimate.value))
    place, up = round(x), round(y)
    if not 0 <= place < len(plot.rows):
        return None
    if isinstance(chart, BarChart):
        values: Prose = (chart.labels[place],)
        for series in chart.series:
            value = series.values[place]
            shown = Figure(value) if isinstance(value, Fraction) and not chart.chances else value
            values += (f"\n{series.name}: ", shown)
        return Spot(place, values)
    if not 0 <= up < len(chart.y_labels):
        return None
    where = f"{chart.x_title} {chart.x_labels[place]}\n{chart.y_title} {chart.y_labels[up]}\n"
    return Spot(place, (where, chart.values[place][up]))


class ChartView(pg.GraphicsView):  # type: ignore[misc]
    """Laying out is put off until the paint, as one edit can change the chart and then its size."""

    picked = Signal(object)  # the rows under a click or a drag
    dragged = Signal(object)  # the same, once the pointer has crossed to another bar

    def __init__(self, parent: QWidget, chart: Chart, style: Style) -> None:
        super().__init__(parent, background=None)
        self._chart, self._style, self._plot = chart, style, plot_of(chart, style)
        self._selected: set[int] = set()
        self._anchor: int | None = None
        self._framing: Framing | None = None
        self._drawn: tuple[Framing, set[int]] | None = None
        self._view = pg.ViewBox(enableMenu=False, enableMouse=False)
        self._view.disableAutoRange()
        self._items = PlotItems(self._view)
        self.addItem(self._view)
        # Left to itself, the scene repaints twice for each change.
        self.setViewportUpdateMode(self.ViewportUpdateMode.NoViewportUpdate)
        self.setCacheMode(self.CacheModeFlag.CacheNone)  # or the last chart's grid would stay
        self.scene().setItemIndexMethod(self.scene().ItemIndexMethod.NoIndex)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the table offers the same by keyboard
        self.setAccessibleName("Chart of the table")

    def show_chart(self, chart: Chart, style: Style) -> None:
        if (chart, style) != (self._chart, self._style):
            self._chart, self._style, self._plot = chart, style, plot_of(chart, style)
            self._framing = None
            self.viewport().update()

    def highlight(self, rows: tuple[int, ...]) -> None:
        self._selected = set(rows)
        self.viewport().update()

    @property
    def framing(self) -> Framing:
        if self._framing is None:
            size = self.viewport().size()
            font = chart_font(self.font(), size)
            self._framing = Framing(self._chart, self._plot, self._style, font, size)
        return self._framing

    def point_of(self, x: float, y: float) -> QPointF:
        """Where a point of the chart is, in pixels."""
        return self.framing.point_of(x, y)

    def paintEvent(self, event: QPaintEvent) -> None:
        framing = self.framing
        if self._drawn != (framing, self._selected):
            self._drawn = framing, self._selected
            across, up = framing.across, framing.up
            self._view.setGeometry(framing.area)
            self._view.setRange(None, (across.low, across.high), (up.low, up.high), padding=0)
            self._items.show(framing, self._selected)
        super().paintEvent(event)

    def drawBackground(self, painter: QPainter, area: QRectF) -> None:
        painter.fillRect(area, QColor(colours().base))
        self.framing.paint_rules(painter)

    def drawForeground(self, painter: QPainter, area: QRectF) -> None:
        self.framing.paint_text(painter)

    def _spot(self, event: QMouseEvent) -> Spot | None:
        return _spot_at(self._chart, self._plot, *self.framing.plotted_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (spot := self._spot(event)):
            self._anchor = spot.place
            row = {self._plot.rows[spot.place]}
            adding = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            self.picked.emit(tuple(sorted(self._selected ^ row if adding else row)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = self._spot(event)
        text = as_tooltip(self._style.prose(spot.values)) if spot else ""
        QToolTip.showText(event.globalPosition().toPoint(), text, self)
        if spot and self._anchor is not None:
            first, last = sorted((self._anchor, spot.place))
            rows = tuple(self._plot.rows[first : last + 1])
            if rows and set(rows) != self._selected:
                self.picked.emit(rows)
                self.dragged.emit(rows)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._anchor = None

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()  # the page may want to scroll

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self._framing = None
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._framing = None
