"""A Report's chart on screen, with values under the pointer and rows picked by dragging."""

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QFrame, QToolTip, QWidget

from bridgecalc.reports.charts import Chart
from bridgecalc.reports.style import Style
from bridgecalc.ui.answer.axis import Labels
from bridgecalc.ui.answer.drawings import DRAWINGS, Drawing, Spot
from bridgecalc.ui.theme import colours, scaled
from bridgecalc.ui.widgets.labels import as_tooltip

MARGIN = 8


class ChartView(pg.GraphicsView):  # type: ignore[misc]
    picked = Signal(object)  # the rows under a click or a drag
    dragged = Signal(object)  # the same, once the pointer has crossed to another bar

    _chart: Chart | None = None  # set here, as Qt sends events during construction

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, background=None)
        self._style = Style()
        self._selected: set[int] = set()
        self._anchor: int | None = None
        self._drawings: dict[type, Drawing] = {}
        self._view = pg.ViewBox(enableMenu=False, enableMouse=False)
        self._view.disableAutoRange()
        self._plot = QRectF()
        self._fitted: QSize | None = None
        self.addItem(self._view)
        # Left to itself, the scene repaints twice for each change.
        self.setViewportUpdateMode(self.ViewportUpdateMode.NoViewportUpdate)
        self.setCacheMode(self.CacheModeFlag.CacheNone)  # or the last chart's grid would stay
        self.scene().setItemIndexMethod(self.scene().ItemIndexMethod.NoIndex)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the table offers the same by keyboard
        self.setAccessibleName("Chart of the table")

    def show_chart(self, chart: Chart, style: Style) -> None:
        """Follow this with `highlight`."""
        self._style = style
        if chart != self._chart:
            self._chart = chart
            self._draw()

    def highlight(self, rows: tuple[int, ...]) -> None:
        self._selected = set(rows)
        if self._chart:
            self._drawing.highlight(self._selected)
            self.viewport().update()

    def point_of(self, x: float, y: float) -> QPointF:
        """Where a point of the chart is, in pixels."""
        self._fit_axes()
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
        x, y = drawing.x_axis, drawing.y_axis
        self._view.setRange(xRange=(x.low, x.high), yRange=(y.low, y.high), padding=0)
        self._fitted = None
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._fit_axes()
        super().paintEvent(event)

    def _fit_axes(self) -> None:
        """Put off until needed, as one edit can change the chart and then its size."""
        if not self._chart or self._fitted == self.size():
            return
        self._fitted = self.size()
        metrics, drawing = QFontMetrics(self._small_font), self._drawing
        line, size = metrics.height(), self.viewport().size()
        x, y = drawing.x_axis, drawing.y_axis
        top = MARGIN + line // 2 + (line if drawing.legend else 0)
        # A label centred on the very end of the axis needs room beyond it.
        right = MARGIN + (2 * line if x.ticks and x.ticks[-1][0] == x.high else 0)
        self._left = Labels(y, metrics, size.height() - top - 4 * line, upright=True)
        left = MARGIN // 2 + self._left.thickness
        width = max(1, size.width() - left - right)
        self._bottom = Labels(x, metrics, width, upright=False)
        height = max(1, size.height() - top - self._bottom.thickness - MARGIN // 2)
        self._left = Labels(y, metrics, height, upright=True)
        self._plot = QRectF(left, top, width, height)
        self._view.setGeometry(self._plot)

    def drawBackground(self, painter: QPainter, area: QRectF) -> None:
        painter.fillRect(area, QColor(colours().base))
        if self._chart and self._drawing.ruled:
            painter.setPen(QColor(colours().line))
            painter.drawLines(self._left.rules(self._plot))

    def drawForeground(self, painter: QPainter, area: QRectF) -> None:
        if self._chart:
            painter.setFont(self._small_font)
            painter.setPen(QColor(colours().text))
            self._left.paint_left_of(painter, self._plot)
            self._bottom.paint_below(painter, self._plot)
            self._paint_legend(painter)

    def _paint_legend(self, painter: QPainter) -> None:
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

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self._chart and event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._draw()
            self._drawing.highlight(self._selected)
