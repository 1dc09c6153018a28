"""How wide a table's columns must be, and where in them each cell stands."""

import re
from collections.abc import Sequence
from statistics import median_high
from typing import NamedTuple

from bridgecalc.paper.drawing import Align, Drawing, Font, TextMark
from bridgecalc.paper.text import paragraph, widest_word, width_of, wrap
from bridgecalc.reports.report import Table
from bridgecalc.reports.style import Cell, Style

# The least that a column is squeezed to, in ems.
_WORDS_WIDTH = 11
_NUMBER_WIDTH = 13
_DECIMAL_PERCENT = re.compile(r"\d+\.\d+%")
_UNITS_END = re.compile(r"(?:1 in |over |under |≈ )*[−+]?[\d,]+|.")  # or a word's first letter


class Widths(NamedTuple):
    """A column's width, each one a tighter squeeze than the last."""

    easy: float  # nothing is broken but a long title
    snug: float  # the title is broken between words
    tight: float  # so are sentences
    least: float  # and so are long numbers


class SetColumn:
    """One column as text. Numbers line up on their units, so that digits stand under digits."""

    def __init__(self, title: str, cells: Sequence[Cell], style: Style, font: Font) -> None:
        self.title = title
        self.font = font
        self.title_font = font._replace(bold=True, size=font.size - 0.5)
        self.texts = style.column(cells)
        self.numeric = not all(isinstance(cell, str | None) for cell in cells) or all(
            re.fullmatch(r"[\d,]*\+?", text) for text in self.texts
        )
        self._sizes = [width_of(text, font) for text in self.texts]
        self._tails = self._measure_tails()
        self._longest_tail = max(self._tails, default=0.0)
        heads = (size - tail for size, tail in zip(self._sizes, self._tails, strict=True))
        self._aligned_width = max(heads, default=0.0) + self._longest_tail
        self.widths = self._measure()

    def heading(self, width: float) -> Drawing:
        """It ends where most of the numbers do, which a few long ones may run past."""
        if self._lines_up(width) and self._tails:
            ragged = self._longest_tail - median_high(self._tails)
            width = min(width, max(width - ragged, width_of(self.title, self.title_font)))
        return paragraph(self.title, self.title_font, width, self._align)

    def cell(self, index: int, width: float) -> Drawing:
        text, font = self.texts[index], self.font
        if not self._lines_up(width):
            return paragraph(text, font, width, self._align)
        right = width - self._longest_tail + self._tails[index]
        return Drawing(
            width, font.leading, [TextMark(right, font.baseline, text, font, Align.RIGHT)]
        )

    def height(self, index: int, width: float) -> float:
        lines = 1 if self._lines_up(width) else len(wrap(self.texts[index], self.font, width))
        return lines * self.font.leading

    @property
    def _align(self) -> Align:
        return Align.RIGHT if self.numeric else Align.LEFT

    def _lines_up(self, width: float) -> bool:
        return self.numeric and self._aligned_width <= width + 0.01

    def _measure_tails(self) -> list[float]:
        """A bare 0% or 100% ends where the decimals about it do, or it would look out of line."""
        tails = {text: self._tail(text) for text in self.texts}
        if decimals := [tail for text, tail in tails.items() if _DECIMAL_PERCENT.fullmatch(text)]:
            tails |= dict.fromkeys(("0%", "100%"), min(decimals))
        return [tails[text] for text in self.texts]

    def _tail(self, text: str) -> float:
        """The width of what follows the units."""
        units = _UNITS_END.match(text) if self.numeric else None
        return width_of(text[units.end() :], self.font) if units else 0.0

    def _measure(self) -> Widths:
        em = self.font.size
        word = min(widest_word(self.title, self.title_font), _NUMBER_WIDTH * em)
        title = min(width_of(self.title, self.title_font), max(word, 8 * em))
        longest = max(self._sizes, default=0.0)
        if self.numeric:
            cells = (self._aligned_width, longest, min(longest, _NUMBER_WIDTH * em))
        else:
            cells = (longest, min(longest, 2 * _WORDS_WIDTH * em), min(longest, _WORDS_WIDTH * em))
        return Widths(max(title, cells[0]), *(max(word, width) for width in cells))


def set_columns(table: Table, style: Style, font: Font) -> list[SetColumn]:
    return [
        SetColumn(column.title, [row.cells[place] for row in table.rows], style, font)
        for place, column in enumerate(table.columns)
    ]


def share(columns: Sequence[SetColumn], room: float) -> list[float]:
    """The widths that fit in `room` with the least squeezing. The widest columns give way first."""
    squeezes = [list(widths) for widths in zip(*(c.widths for c in columns), strict=True)]
    looser = squeezes[0]
    for tighter in squeezes:
        if sum(tighter) <= room:
            return _levelled(tighter, looser, room)
        looser = tighter
    return _levelled([0.0] * len(columns), looser, room)


def _levelled(lows: list[float], highs: list[float], room: float) -> list[float]:
    """Widths between the two, cut off at the highest common level that fits in `room`."""

    def cut(level: float) -> list[float]:
        return [max(low, min(high, level)) for low, high in zip(lows, highs, strict=True)]

    fitting, too_high = 0.0, max(highs)
    for _ in range(24):
        level = (fitting + too_high) / 2
        fitting, too_high = (level, too_high) if sum(cut(level)) <= room else (fitting, level)
    return cut(fitting)
