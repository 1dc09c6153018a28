"""Painting a Poster, with each part as large as its room allows."""

from bisect import bisect
from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from bridgecalc.model.cards import Deal, Seat, Suit, ranks_in, write_ranks
from bridgecalc.reports.poster import LONG, Poster
from bridgecalc.ui.tens import ten
from bridgecalc.ui.theme import colours

SMALLEST = 6  # pixels
_ALIGN = Qt.AlignmentFlag
_WRAPPED = Qt.TextFlag.TextWordWrap.value | _ALIGN.AlignHCenter.value
_TITLE = 0.6  # of the size of the figures
_GUTTER = 0.9  # likewise
# Where each hand's top line stands: in thirds of the width, and in lines.
_CORNERS = {Seat.NORTH: (1, 0), Seat.WEST: (0, 2), Seat.EAST: (2, 2), Seat.SOUTH: (1, 4.5)}


def paint_poster(painter: QPainter, poster: Poster, area: QRect) -> None:
    theme, height, rest = colours(), area.height(), QRect(area)
    has_figures = bool(poster.grid or poster.deal)
    share = 0.75 if not has_figures else 0.14 if poster.deal else _headline_share(poster)
    for text, ink, bold, room, largest in (
        (poster.question, theme.accent, False, height // 6, height // 17),
        (poster.headline, theme.text, True, round(share * height), height // 6),
    ):
        if text:
            used = write_large(painter, text, ink, bold, _top(rest, room), largest)
            rest.setTop(rest.top() + used + height // 50)
    for text in filter(None, (poster.caveat, poster.footnote)):
        foot = QRect(rest.left(), rest.bottom() - height // 18, rest.width(), height // 18)
        write_large(painter, text, theme.quiet, False, foot, height)
        rest.setBottom(foot.top())
    if poster.deal:
        _paint_deal(painter, poster.deal, rest)
    elif poster.grid:
        banks = (1, 2) if len(poster.grid) > 5 else (1,)
        grids = (_Grid(poster, painter.font(), rest.size(), number) for number in banks)
        max(grids, key=lambda grid: grid.pixels).paint(painter, rest)


def _headline_share(poster: Poster) -> float:
    """A long headline, or a short table, gives the headline more of the height."""
    return min(0.55, 0.26 + len(poster.headline) / 900 + 0.04 * max(0, 4 - len(poster.grid)))


def write_large(
    painter: QPainter, text: str, ink: str, bold: bool, room: QRect, largest: int
) -> int:
    """At the top of the room. Returns the height used."""
    # A number of 50 digits has to break somewhere.
    text = " ".join(w.replace(",", ",\u200b") if len(w) > LONG else w for w in text.split(" "))
    text = text.replace("% (", "%\u00a0(").replace("–", "\u2060–\u2060")  # keep an interval whole

    def extent(pixels: int) -> QSize:
        metrics = QFontMetrics(_sized(painter.font(), pixels, bold))
        return metrics.boundingRect(room, _WRAPPED, text).size()

    pixels = _largest(extent, room.size(), largest)
    painter.setFont(_sized(painter.font(), pixels, bold))
    painter.setPen(QColor(ink))
    painter.drawText(room, _WRAPPED, text)
    return min(room.height(), extent(pixels).height())


class _Grid:
    """The figures, with their rows shared among some banks that stand side by side."""

    def __init__(self, poster: Poster, font: QFont, room: QSize, banks: int) -> None:
        self._poster, self._font, self._widest = poster, font, room.width() // (2 * banks)
        rows = range(1, len(poster.grid))
        deep = ceil(len(rows) / banks)
        self._banks = [(0, *rows[first : first + deep]) for first in range(0, len(rows), deep)]
        self.pixels = _largest(self._extent, room, room.height() // 3)

    def _font_of(self, line: int, pixels: int) -> QFont:
        if line:
            return _sized(self._font, pixels, line in self._poster.marked)
        return _sized(self._font, round(_TITLE * pixels), False)

    def _measure(self, pixels: int) -> tuple[list[int], list[int]]:
        """The columns' widths and the lines' heights. A long label wraps."""
        box, sizes = QRect(0, 0, self._widest, 0), []
        for line, texts in enumerate(self._poster.grid):
            metrics = QFontMetrics(self._font_of(line, pixels))
            sizes.append([metrics.boundingRect(box, _wrapping(text), text) for text in texts])
        gutter = round(_GUTTER * pixels)
        widths = [max(s.width() for s in column) + gutter for column in zip(*sizes, strict=True)]
        return widths, [max(size.height() for size in line) for line in sizes]

    def _extent(self, pixels: int) -> QSize:
        widths, heights = self._measure(pixels)
        height = max(sum(heights[line] for line in bank) for bank in self._banks)
        return QSize(len(self._banks) * (sum(widths) + pixels) - pixels, height)

    def paint(self, painter: QPainter, area: QRect) -> None:
        widths, heights = self._measure(self.pixels)
        spare = (area.size() - self._extent(self.pixels)) / 2
        for number, bank in enumerate(self._banks):
            left = area.left() + spare.width() + number * (sum(widths) + self.pixels)
            top = area.top() + spare.height()
            for line in bank:
                self._paint_line(
                    painter, line, QRect(left, top, sum(widths), heights[line]), widths
                )
                top += heights[line]

    def _paint_line(self, painter: QPainter, line: int, area: QRect, widths: list[int]) -> None:
        theme, is_marked = colours(), line in self._poster.marked
        if is_marked or line % 2:
            painter.fillRect(area, QColor(theme.accent if is_marked else theme.stripe))
        painter.setFont(self._font_of(line, self.pixels))
        painter.setPen(
            QColor(theme.on_accent if is_marked else theme.text if line else theme.quiet)
        )
        left, inset = area.left(), int(self.pixels * _GUTTER / 2)
        for place, (text, width) in enumerate(zip(self._poster.grid[line], widths, strict=True)):
            side = (_ALIGN.AlignRight if place else _ALIGN.AlignLeft) | _ALIGN.AlignVCenter
            cell = QRect(left + inset, area.top(), width - 2 * inset + 1, area.height())
            painter.drawText(cell, side.value | _wrapping(text), text)
            left += width


def _wrapping(text: str) -> int:
    flag = Qt.TextFlag.TextWordWrap if len(text) > LONG else Qt.TextFlag.TextDontClip
    return int(flag.value)


def _paint_deal(painter: QPainter, deal: Deal, area: QRect) -> None:
    holdings = {
        (seat, suit): ten().cards(write_ranks(ranks_in(hand, suit))) or ("—" if hand else "?")
        for seat, hand in zip(Seat, deal, strict=True)
        for suit in Suit
    }

    def extent(pixels: int) -> QSize:
        metrics = QFontMetrics(_sized(painter.font(), pixels, False))
        widest = max(map(metrics.horizontalAdvance, holdings.values()))
        return QSize(3 * (widest + 2 * pixels), round(8.5 * metrics.height()))

    pixels = _largest(extent, area.size(), area.height())
    painter.setFont(_sized(painter.font(), pixels, False))
    theme, metrics, width = colours(), painter.fontMetrics(), extent(pixels).width()
    for (seat, suit), holding in holdings.items():
        thirds, lines = _CORNERS[seat]
        left = area.center().x() - width // 2 + thirds * width // 3 + pixels // 2
        baseline = area.top() + round((lines + suit) * metrics.height()) + metrics.ascent()
        painter.setPen(QColor(theme.of_suit(suit)))
        painter.drawText(left, baseline, suit.symbol)
        painter.setPen(QColor(theme.text))
        painter.drawText(left + pixels, baseline, holding)


def _largest(extent: Callable[[int], QSize], room: QSize, most: int) -> int:
    """The largest size of letter, in pixels, at which something fits."""
    sizes = range(SMALLEST + 1, most + 1)
    return SMALLEST + bisect(sizes, False, key=lambda n: extent(n).expandedTo(room) != room)


def _sized(font: QFont, pixels: int, bold: bool) -> QFont:
    sized = QFont(font)
    sized.setPixelSize(pixels)
    sized.setBold(bold)
    return sized


def _top(area: QRect, height: int) -> QRect:
    return QRect(area.left(), area.top(), area.width(), height)
