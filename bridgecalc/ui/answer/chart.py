"""A Report's chart on screen, with values under the pointer and rows picked by dragging."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QToolTip

from bridgecalc.reports.charts import Chart
from bridgecalc.reports.style import Style
from bridgecalc.ui.answer.axis import Axis
from bridgecalc.ui.answer.drawings import DRAWINGS, Drawing, Spot
from bridgecalc.ui.theme import colours, scaled
from bridgecalc.ui.widgets.labels import as_tooltip

MARGIN = 8


class ChartView(pg.GraphicsView):  # type: ignore[misc]
    picked = Signal(object)  # the rows under a click or a drag
    dragged = Signal(object)  # the same, once the pointer has crossed to another bar

    _chart: Chart | None = None  # set here, as Qt sends events during construction

    def __init__(self) -> None:
        super().__init__()
        self._style = Style()
        self._selected: set[int] = set()
        self._anchor: int | None = None
        self._drawings: dict[type, Drawing] = {}
        self._view = pg.ViewBox(enableMenu=False, enableMouse=False)
        self._view.disableAutoRange()
        self._left, self._bottom = Axis("left"), Axis("bottom")
        self._rules = pg.PlotCurveItem()
        self._rules.setZValue(-1)
        self._view.addItem(self._rules, ignoreBounds=True)
        self._grid = pg.GraphicsLayout()
        self._grid.setSpacing(0)
        for item, row, column in ((self._left, 0, 0), (self._view, 0, 1), (self._bottom, 1, 1)):
            self._grid.addItem(item, row, column)
        self._left.linkToView(self._view)
        self._bottom.linkToView(self._view)
        self.setCentralItem(self._grid)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the table offers the same by keyboard
        self.setAccessibleName("Chart of the table")

    def show_chart(self, chart: Chart, style: Style) -> None:
        self._style = style
        if chart != self._chart:
            self._chart = chart
            self._draw()

    def highlight(self, rows: tuple[int, ...]) -> None:
        self._selected = set(rows)
        if self._chart:
            self._drawing.highlight(self._selected)

    def point_of(self, x: float, y: float) -> QPointF:
        """Where a point of the chart is, in pixels."""
        return QPointF(self.mapFromScene(self._view.mapViewToScene(QPointF(x, y))))

    @property
    def _drawing(self) -> Drawing:
        return self._drawings[type(self._chart)]

    @property
    def _small_font(self) -> QFont:
        return scaled(self.font(), 0.88)

    def _draw(self) -> None:
        kind, theme = type(self._chart), colours()
        if kind not in self._drawings:
            self._drawings[kind] = DRAWINGS[kind](self._view)
        for other, each in self._drawings.items():
            each.show(other is kind)
        drawing = self._drawing
        drawing.fill(self._chart, theme)
        drawing.highlight(set())
        self.setBackground(theme.base)
        x, y = drawing.x_axis, drawing.y_axis
        self._view.setRange(xRange=(x.low, x.high), yRange=(y.low, y.high), padding=0)
        heights = np.repeat([place for place, _ in y.ticks] if drawing.ruled else [], 2)
        ends = np.resize([x.low, x.high], len(heights))
        self._rules.setData(ends, heights, connect="pairs", pen=theme.line)
        self._fit_axes()

    def _fit_axes(self) -> None:
        font, theme, drawing = self._small_font, colours(), self._drawing
        line = QFontMetrics(font).height()
        x, y = drawing.x_axis, drawing.y_axis
        top = MARGIN + line // 2 + (line if drawing.legend else 0)
        # A label centred on the very end of the axis needs room beyond it.
        ends_on_label = x.ticks and x.ticks[-1][0] == x.high
        right = MARGIN + (2 * line if ends_on_label else 0)
        self._grid.setContentsMargins(MARGIN // 2, top, right, MARGIN // 2)
        left = self._left.show_ticks(y.title, y.ticks, font, theme, self.height() - top - 4 * line)
        self._bottom.show_ticks(x.title, x.ticks, font, theme, self.width() - left - 2 * right)
        self._grid.layout.activate()
        self.viewport().update()

    def drawForeground(self, painter: QPainter, area: QRectF) -> None:
        """The legend, along the top."""
        if not self._chart:
            return
        painter.setFont(self._small_font)
        painter.setPen(QColor(colours().text))
        metrics = painter.fontMetrics()
        line, right = metrics.height(), self.width() - MARGIN
        for name, ink in reversed(self._drawing.legend):
            left = right - metrics.horizontalAdvance(name)
            painter.drawText(left, MARGIN // 2 + metrics.ascent(), name)
            swatch = QRectF(left - 0.85 * line, MARGIN / 2 + 0.2 * line, 0.6 * line, 0.6 * line)
            painter.fillRect(swatch, QColor(ink))
            right = left - 3 * line // 2

    def _spot(self, event: QMouseEvent) -> Spot | None:
        point = self._view.mapSceneToView(self.mapToScene(event.position().toPoint()))
        return self._drawing.spot(point) if self._chart else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (spot := self._spot(event)):
            self._anchor = spot.place
            row = {self._drawing.rows[spot.place]}
            adding = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            self.picked.emit(tuple(sorted(self._selected ^ row if adding else row)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = self._spot(event)
        text = as_tooltip(self._style.prose(spot.values)) if spot else ""
        QToolTip.showText(event.globalPosition().toPoint(), text, self)
        if spot and self._anchor is not None:
            first, last = sorted((self._anchor, spot.place))
            rows = tuple(self._drawing.rows[first : last + 1])
            if rows and set(rows) != self._selected:
                self.picked.emit(rows)
                self.dragged.emit(rows)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._anchor = None

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()  # the page may want to scroll

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self._chart and event:
            self._fit_axes()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self._chart and event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._draw()
            self._drawing.highlight(self._selected)
