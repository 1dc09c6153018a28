"""A chart axis whose labels never crowd: they break, then turn on end, then thin out."""

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from bridgecalc.reports.plotting import label_step
from bridgecalc.ui.theme import Colours

GAP = 5
LONGEST_LABEL = 7  # in line heights

Ticks = tuple[tuple[float, str], ...]
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_HANGING = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextDontClip
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


def _widest(ticks: Ticks, metrics: QFontMetrics) -> int:
    longest = sorted((part for _, text in ticks for part in text.split("\n")), key=len)[-4:]
    return max(map(metrics.horizontalAdvance, longest), default=0)


def _broken(text: str) -> str:
    """On two lines, broken at the space nearest the middle."""
    spaces = [place for place, letter in enumerate(text) if letter == " "]
    at = min(spaces, key=lambda place: abs(2 * place - len(text)), default=None)
    return text if at is None else f"{text[:at]}\n{text[at + 1 :]}"


class Axis(pg.AxisItem):  # type: ignore[misc]
    """pyqtgraph places it and gives it the range; it draws its own text, which is far quicker."""

    def __init__(self, side: str) -> None:
        super().__init__(side)
        self._title = ""
        self._ticks: Ticks = ()
        self._font = QFont()
        self._ink = QColor()
        self._on_end = False

    def show_ticks(self, title: str, ticks: Ticks, font: QFont, theme: Colours, room: float) -> int:
        """Take the labels that fit along `room` pixels. Returns how thick the axis now is."""
        metrics = QFontMetrics(font)
        line, upright = metrics.height(), self.orientation == "left"
        each = room / max(1, len(ticks)) - GAP
        widest = _widest(ticks, metrics)
        if not upright and widest > each:
            broken = tuple((place, _broken(text)) for place, text in ticks)
            if _widest(broken, metrics) <= each:
                ticks, widest = broken, _widest(broken, metrics)
        self._on_end = not upright and widest > max(each, 1.4 * line)
        sideways = upright or self._on_end
        if sideways and widest > LONGEST_LABEL * line:
            widest, cut = LONGEST_LABEL * line, Qt.TextElideMode.ElideRight
            ticks = tuple((place, metrics.elidedText(text, cut, widest)) for place, text in ticks)
        self._ticks = ticks[
            :: label_step(len(ticks), room, 0.85 * line if sideways else widest + GAP)
        ]
        tallest = line * (1 + any("\n" in text for _, text in ticks))
        self._title, self._font = title, font
        self._ink = QColor(theme.text)
        thickness = (widest if sideways else tallest) + 2 * GAP + (line if title else 0)
        (self.setWidth if upright else self.setHeight)(thickness)
        self.update()
        return thickness

    def boundingRect(self) -> QRectF:
        spill = 4 * self._font.pointSizeF()
        return QRectF(self.rect()).adjusted(-spill, -spill, spill, spill)

    def paint(self, painter: QPainter, *_: object) -> None:
        area, line = QRectF(self.rect()), QFontMetrics(self._font).height()
        low, high = self.range
        shares = [((place - low) / (high - low), text) for place, text in self._ticks]
        painter.setFont(self._font)
        painter.setPen(self._ink)
        if self.orientation == "left":
            for share, text in shares:
                y = area.height() * (1 - share)
                painter.drawText(QRectF(0, y, area.width() - GAP, 0), _RIGHT, text)
            painter.rotate(-90)
            painter.drawText(QRectF(-area.height(), 0, area.height(), line), _CENTRED, self._title)
            return
        painter.drawText(QRectF(0, area.height() - line, area.width(), line), _CENTRED, self._title)
        if self._on_end:
            painter.rotate(-90)
        for share, text in shares:
            x = area.width() * share
            if self._on_end:
                painter.drawText(QRectF(-GAP, x, 0, 0), _RIGHT, text)
            else:
                painter.drawText(QRectF(x, GAP, 0, line), _HANGING, text)
