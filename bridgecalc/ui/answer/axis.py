"""A chart's axes. Their labels never crowd: they break, then turn on end, then thin out.

They are drawn here because pyqtgraph's cannot turn a label, and take much of a frame to lay out.
"""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from bridgecalc.reports.scales import Axis, label_step

GAP = 5
TIGHTEST = 0.85  # line heights between two labels, one above the other

AxisTicks = tuple[tuple[float, str], ...]
_ALIGN, _SPILL = Qt.AlignmentFlag, Qt.TextFlag.TextDontClip.value
CENTRED = _ALIGN.AlignCenter.value | _SPILL
_HANGING = _ALIGN.AlignHCenter.value | _ALIGN.AlignTop.value | _SPILL
_RIGHT = _ALIGN.AlignRight.value | _ALIGN.AlignVCenter.value | _SPILL
_CUT = Qt.TextElideMode.ElideRight


def _widest(ticks: AxisTicks, metrics: QFontMetrics) -> int:
    longest = sorted((part for _, text in ticks for part in text.split("\n")), key=len)[-4:]
    return max(map(metrics.horizontalAdvance, longest), default=0)


def on_two_lines(text: str) -> str:
    """Broken at the space nearest the middle."""
    spaces = [place for place, letter in enumerate(text) if letter == " "]
    at = min(spaces, key=lambda place: abs(2 * place - len(text)), default=None)
    return text if at is None else f"{text[:at]}\n{text[at + 1 :]}"


def _can_thin_out(axis: Axis) -> bool:
    """Whether a reader could tell the labels that are left out."""
    return not axis.of_categories or all(text.strip("+½.").isdigit() for text in axis.labels[1:])


def _shortened(text: str, metrics: QFontMetrics, width: int, *, may_break: bool) -> str:
    if metrics.horizontalAdvance(text) <= width:
        return text
    lines = (on_two_lines(text) if may_break else text).split("\n")
    return "\n".join(metrics.elidedText(line, _CUT, width) for line in lines)


class Labels:
    """Those of an axis that fit along `room` pixels, and how thick a strip they need.

    A label that stands across the axis is cut short at `longest`.
    """

    def __init__(
        self, axis: Axis, metrics: QFontMetrics, room: float, longest: int, *, upright: bool
    ) -> None:
        ticks, line = axis.ticks, metrics.height()
        apart = abs(axis.share(ticks[1][0]) - axis.share(ticks[0][0])) if ticks[1:] else 1
        each, widest = room * apart, _widest(ticks, metrics)
        if not upright and widest + GAP > each:
            broken = tuple((place, on_two_lines(text)) for place, text in ticks)
            if _widest(broken, metrics) + GAP <= each:
                ticks, widest = broken, _widest(broken, metrics)
        self.crowded = widest + GAP > each and not _can_thin_out(axis)
        self.sideways = upright or (self.crowded and each - GAP < longest)
        if self.crowded and not self.sideways:  # on end, they would be cut shorter still
            widest = int(each) - GAP
            ticks = tuple((at, _shortened(t, metrics, widest, may_break=True)) for at, t in ticks)
        step = label_step(1, each, TIGHTEST * line if self.sideways else widest + GAP)
        ticks = ticks[::step]
        if self.sideways and widest > longest:
            fit = each >= 2 * line
            ticks = tuple((at, _shortened(t, metrics, longest, may_break=fit)) for at, t in ticks)
            widest = _widest(ticks, metrics)
        tallest = line * (1 + any("\n" in text for _, text in ticks))
        self._ticks = [(axis.share(place), text) for place, text in ticks]
        self._title, self._line = metrics.elidedText(axis.title, _CUT, int(room + 2 * line)), line
        self.thickness = (widest if self.sideways else tallest) + 2 * GAP + line * bool(axis.title)
        # A label centred on the very end of the axis needs room beyond it.
        self.overhang = 0 if axis.of_categories else widest // 2

    def rules_across(self, area: QRectF) -> list[QLineF]:
        heights = (round(area.bottom() - share * area.height()) for share, _ in self._ticks)
        return [QLineF(area.left(), y, area.right(), y) for y in heights]

    def rules_down(self, area: QRectF) -> list[QLineF]:
        places = (round(area.left() + share * area.width()) for share, _ in self._ticks)
        return [QLineF(x, area.top(), x, area.bottom()) for x in places]

    def paint_left_of(self, painter: QPainter, area: QRectF) -> None:
        for share, text in self._ticks:
            y = area.bottom() - share * area.height()
            painter.drawText(QRectF(0, y, area.left() - GAP, 0), _RIGHT, text)
        painter.rotate(-90)
        strip = QRectF(-area.bottom(), area.left() - self.thickness, area.height(), self._line)
        painter.drawText(strip, CENTRED, self._title)
        painter.rotate(90)

    def paint_below(self, painter: QPainter, area: QRectF) -> None:
        foot = area.bottom() + self.thickness - self._line
        painter.drawText(QRectF(area.left(), foot, area.width(), self._line), CENTRED, self._title)
        top, turn = area.bottom() + GAP, 90 * self.sideways
        painter.rotate(-turn)
        for share, text in self._ticks:
            x = area.left() + share * area.width()
            if self.sideways:
                painter.drawText(QRectF(-top, x, 0, 0), _RIGHT, text)
            else:
                painter.drawText(QRectF(x, top, 0, self._line), _HANGING, text)
        painter.rotate(turn)
