"""All of a chart that is text or rule: where it goes at one size, and painting it."""

from functools import cache

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen

from bridgecalc.reports.bar_values import GAP, THINNEST, BarValues, Canvas, fit_values
from bridgecalc.reports.charts import BarChart, Chart
from bridgecalc.reports.plotting import GROUP_WIDTH, UNPICKED, Hue, LegendEntry, Plot
from bridgecalc.reports.scales import Axis
from bridgecalc.reports.style import Style
from bridgecalc.ui.answer.axis import CENTRED, TIGHTEST, Labels
from bridgecalc.ui.theme import colours

MARGIN = 8
WIDEST_BAR = 6  # in line heights
MOST_FOR_LABELS = 0.36  # of the chart's width or height


def ink_of(hue: Hue) -> QColor:
    theme = colours()
    if hue == UNPICKED:
        return QColor(theme.series[0])
    full = QColor((theme.accent, *theme.series[1:])[hue.series % len(theme.series)])
    blank, share = QColor(theme.base), hue.strength
    pairs = (blank.red(), full.red()), (blank.green(), full.green()), (blank.blue(), full.blue())
    red, green, blue = (round(low + share * (high - low)) for low, high in pairs)
    return QColor(red, green, blue)


def _downwards(axis: Axis) -> Axis:
    ticks = tuple((-place, text) for place, text in axis.ticks)
    return axis._replace(low=-axis.high, high=-axis.low, ticks=ticks)


class Framing:
    """Bars lie down if their labels would have to stand on end, and there is room to."""

    def __init__(self, chart: Chart, plot: Plot, style: Style, font: QFont, size: QSize) -> None:
        self._font, self._metrics, self._size = font, QFontMetrics(font), size
        self._line = line = self._metrics.height()
        self._width_of = cache(self._metrics.horizontalAdvance)
        self._legend = self._lay_out_legend(plot.legend)
        self.plot, self.lying = plot, False
        self._fit_axes(plot.x_axis, plot.y_axis)
        self.values = BarValues(plot.y_axis)
        if not isinstance(chart, BarChart):
            return
        each = max(TIGHTEST, THINNEST * len(plot.bars) / GROUP_WIDTH) * line
        if self._bottom.crowded and each * len(chart.labels) <= self._height_over(3 * line):
            self.lying = True
            self._fit_axes(plot.y_axis, _downwards(plot.x_axis))
        length, height = self.area.width(), self.area.height()
        length, height = (height, length) if self.lying else (length, height)
        widest = (2 if self.lying else WIDEST_BAR) * line
        self.plot = plot.narrowed(widest * max(1, len(chart.labels)) / length)
        canvas = Canvas(length, height, line, self._width_of, self.lying)
        self.values = fit_values(chart, self.plot, style, canvas)
        self._stretch(self.values.y_axis)

    def turned(self, x: float, y: float) -> tuple[float, float]:
        """A point of the plot, along the bottom axis and up the left one."""
        return (y, -x) if self.lying else (x, y)

    def point_of(self, x: float, y: float) -> QPointF:
        """Where a point of the plot is, in pixels."""
        a, b = self.turned(x, y)
        area = self.area
        return QPointF(
            area.left() + self.across.share(a) * area.width(),
            area.bottom() - self.up.share(b) * area.height(),
        )

    def plotted_at(self, point: QPointF) -> tuple[float, float]:
        area, across, up = self.area, self.across, self.up
        a = across.low + (point.x() - area.left()) / area.width() * (across.high - across.low)
        b = up.low + (area.bottom() - point.y()) / area.height() * (up.high - up.low)
        return (-b, a) if self.lying else (a, b)

    def _lay_out_legend(
        self, entries: tuple[LegendEntry, ...]
    ) -> list[tuple[int, int, LegendEntry]]:
        """The top left corner of each entry, in as many lines as they need."""
        placed, x, y = [], MARGIN, MARGIN // 2
        for entry in entries:
            width = self._line + self._width_of(entry.name)
            if x > MARGIN and x + width > self._size.width() - MARGIN:
                x, y = MARGIN, y + self._line
            placed.append((x, y, entry))
            x += width + 2 * self._line // 3
        return placed

    def _height_over(self, foot: float) -> float:
        top = self._legend[-1][1] + self._line if self._legend else MARGIN // 2
        return max(1, self._size.height() - top - self._line // 2 - foot)

    def _fit_axes(self, across: Axis, up: Axis) -> None:
        self.across, self.up = across, up
        self._left = self._labels_up(self._height_over(2 * self._line))
        left = MARGIN // 2 + self._left.thickness
        width = max(1, self._size.width() - left - MARGIN)
        self._bottom = self._labels_across(width)
        if overhang := self._bottom.overhang:
            width = max(1, width - overhang)
            self._bottom = self._labels_across(width)
        foot = self._bottom.thickness + MARGIN // 2
        height = self._height_over(foot)
        self._left = self._labels_up(height)
        self.area = QRectF(left, self._size.height() - foot - height, width, height)

    def _stretch(self, axis: Axis) -> None:
        if axis == self.plot.y_axis:
            return
        if self.lying:
            self.across = axis
            self._bottom = self._labels_across(self.area.width())
        else:
            self.up = axis
            self._left = self._labels_up(self.area.height())

    def _labels_up(self, room: float) -> Labels:
        longest = int(MOST_FOR_LABELS * self._size.width())
        return Labels(self.up, self._metrics, room, longest, upright=True)

    def _labels_across(self, room: float) -> Labels:
        longest = int(MOST_FOR_LABELS * self._size.height())
        return Labels(self.across, self._metrics, room, longest, upright=False)

    def paint_rules(self, painter: QPainter) -> None:
        if not self.plot.shades:
            painter.setPen(QColor(colours().line))
            rules = self._bottom.rules_down if self.lying else self._left.rules_across
            painter.drawLines(rules(self.area))

    def paint_text(self, painter: QPainter) -> None:
        painter.setFont(self._font)
        painter.setPen(QColor(colours().text))
        self._left.paint_left_of(painter, self.area)
        self._bottom.paint_below(painter, self.area)
        self._paint_values(painter)
        self._paint_legend(painter)

    def value_boxes(self) -> list[tuple[QRectF, str]]:
        """Round the digits of each bar's value."""
        boxes, thick, gap = [], THINNEST * self._line, GAP * self._line
        for x, y, text in self.values.values:
            end, long = self.point_of(x, y), self._width_of(text)
            if self.lying:
                box = QRectF(end.x() + gap, end.y() - thick / 2, long, thick)
            else:
                width, height = (thick, long) if self.values.end_on else (long, thick)
                box = QRectF(end.x() - width / 2, end.y() - gap - height, width, height)
            boxes.append((box, text))
        return boxes

    def _paint_values(self, painter: QPainter) -> None:
        """Each is on a blank patch, so that no rule strikes it out."""
        blank, turn = QColor(colours().base), self.values.end_on and not self.lying
        painter.rotate(-90 * turn)
        for box, text in self.value_boxes():
            patch = QRectF(-box.bottom(), box.left(), box.height(), box.width()) if turn else box
            painter.fillRect(patch.adjusted(-1, 0, 1, 0), blank)
            painter.drawText(patch, CENTRED, text)
        painter.rotate(90 * turn)

    def _paint_legend(self, painter: QPainter) -> None:
        line, theme = self._line, colours()
        for x, y, (name, hue, dashed) in self._legend:
            swatch = QRectF(x, y + 0.2 * line, 0.6 * line, 0.6 * line)
            if dashed:
                painter.setPen(QPen(ink_of(hue), 2, Qt.PenStyle.DotLine))
                painter.drawLine(QLineF(x, y + line / 2, x + 0.7 * line, y + line / 2))
            else:
                painter.fillRect(swatch, ink_of(hue))
                painter.setPen(QColor(theme.line))
                painter.drawRect(swatch)
            painter.setPen(QColor(theme.text))
            painter.drawText(round(x + 0.85 * line), y + self._metrics.ascent(), name)
