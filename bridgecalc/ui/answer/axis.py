"""A chart's axes. Their labels never crowd: they break, then turn on end, then thin out.

They are drawn here because pyqtgraph's cannot turn a label, and take much of a frame to lay out.
"""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from bridgecalc.reports.plotting import Axis, label_step

GAP = 5
LONGEST_LABEL = 7  # in line heights

Ticks = tuple[tuple[float, str], ...]
_ALIGN, _SPILL = Qt.AlignmentFlag, Qt.TextFlag.TextDontClip.value
_CENTRED = _ALIGN.AlignCenter.value | _SPILL
_HANGING = _ALIGN.AlignHCenter.value | _ALIGN.AlignTop.value | _SPILL
_RIGHT = _ALIGN.AlignRight.value | _ALIGN.AlignVCenter.value | _SPILL


def _widest(ticks: Ticks, metrics: QFontMetrics) -> int:
    longest = sorted((part for _, text in ticks for part in text.split("\n")), key=len)[-4:]
    return max(map(metrics.horizontalAdvance, longest), default=0)


def _broken(text: str) -> str:
    """On two lines, broken at the space nearest the middle."""
    spaces = [place for place, letter in enumerate(text) if letter == " "]
    at = min(spaces, key=lambda place: abs(2 * place - len(text)), default=None)
    return text if at is None else f"{text[:at]}\n{text[at + 1 :]}"


class Labels:
    """Those of an axis that fit along `room` pixels, and how thick a strip they need."""

    def __init__(self, axis: Axis, metrics: QFontMetrics, room: float, *, upright: bool) -> None:
        ticks, line = axis.ticks, metrics.height()
        each, widest = room / max(1, len(ticks)) - GAP, _widest(ticks, metrics)
        if not upright and widest > each:
            broken = tuple((place, _broken(text)) for place, text in ticks)
            if _widest(broken, metrics) <= each:
                ticks, widest = broken, _widest(broken, metrics)
        sideways = upright or widest > max(each, 1.4 * line)
        if sideways and widest > LONGEST_LABEL * line:
            widest, cut = LONGEST_LABEL * line, Qt.TextElideMode.ElideRight
            ticks = tuple((place, metrics.elidedText(text, cut, widest)) for place, text in ticks)
        step = label_step(len(ticks), room, 0.85 * line if sideways else widest + GAP)
        tallest = line * (1 + any("\n" in text for _, text in ticks))
        span = axis.high - axis.low
        self._ticks = [((place - axis.low) / span, text) for place, text in ticks[::step]]
        self._title, self._line, self._sideways = axis.title, line, sideways
        self.thickness = (widest if sideways else tallest) + 2 * GAP + line * bool(axis.title)

    def rules(self, plot: QRectF) -> list[QLineF]:
        """A line across the plot at each label of an upright axis."""
        heights = (round(plot.bottom() - share * plot.height()) for share, _ in self._ticks)
        return [QLineF(plot.left(), y, plot.right(), y) for y in heights]

    def paint_left_of(self, painter: QPainter, plot: QRectF) -> None:
        for share, text in self._ticks:
            y = plot.bottom() - share * plot.height()
            painter.drawText(QRectF(0, y, plot.left() - GAP, 0), _RIGHT, text)
        painter.rotate(-90)
        strip = QRectF(-plot.bottom(), plot.left() - self.thickness, plot.height(), self._line)
        painter.drawText(strip, _CENTRED, self._title)
        painter.rotate(90)

    def paint_below(self, painter: QPainter, plot: QRectF) -> None:
        foot = plot.bottom() + self.thickness - self._line
        painter.drawText(QRectF(plot.left(), foot, plot.width(), self._line), _CENTRED, self._title)
        top, turn = plot.bottom() + GAP, 90 * self._sideways
        painter.rotate(-turn)
        for share, text in self._ticks:
            x = plot.left() + share * plot.width()
            if self._sideways:
                painter.drawText(QRectF(-top, x, 0, 0), _RIGHT, text)
            else:
                painter.drawText(QRectF(x, top, 0, self._line), _HANGING, text)
        painter.rotate(turn)
