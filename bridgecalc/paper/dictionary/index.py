"""The index: every holding by its cards, with the entry that has its figures."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from bridgecalc.model.dictionary.holdings import Headword
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.paper.dictionary.entries import SMALL
from bridgecalc.paper.drawing import (
    FAINT,
    Align,
    Drawing,
    Font,
    Stroke,
    TextMark,
    abreast,
    how_many_fit,
)
from bridgecalc.paper.text import width_of
from bridgecalc.reports.dictionary.entries import DictionaryEntry
from bridgecalc.reports.tens import Ten

_PLAIN = Font(7.5)
_BOLD = _PLAIN._replace(bold=True)
_LEADING = 9.0
_GUTTER = 10.0
_HEADS = 11.0


class _IndexLine(NamedTuple):
    north: str
    south: str
    number: str
    page: str


def index_pages(
    entries: Sequence[DictionaryEntry],
    pages: Mapping[int, int],
    ten: Ten,
    width: float,
    height: float,
) -> Iterator[tuple[str, Drawing]]:
    """Each page's first and last holdings, and its columns."""
    numbers = {
        headword: number
        for number, entry in enumerate(entries, 1)
        for headword in (entry.headword, *entry.merged)
    }
    lines = [
        _IndexLine(ten.cards(str(north)), ten.cards(str(south)), str(number), str(pages[number]))
        for (north, south), number in sorted(numbers.items(), key=lambda item: _order(item[0]))
    ]
    heads = _IndexLine("North", "South", "No.", "Page")
    widths = [
        max(width_of(line[cell], _PLAIN if cell else _BOLD) for line in (heads, *lines)) + 2
        for cell in range(len(heads))
    ]
    count = how_many_fit(width, sum(widths), _GUTTER)
    gutter = min(2 * _GUTTER, (width - count * sum(widths)) / max(1, count - 1))
    pitch = (width + gutter) / count
    # The pages share the lines evenly, so that the last is not nearly empty.
    needed = ceil(len(lines) / count / ((height - _HEADS) // _LEADING))
    for left in range(needed, 0, -1):
        depth = ceil(len(lines) / count / left)
        shown, lines = lines[: depth * count], lines[depth * count :]
        columns = (
            _column(heads, shown[start : start + depth], widths, pitch - gutter)
            for start in range(0, len(shown), depth)
        )
        yield f"{shown[0].north} to {shown[-1].north}", abreast(columns, pitch)


def _order(headword: Headword) -> list[list[int]]:
    """As words are sorted, in an alphabet that runs from the ace down to `x`."""

    def letters(hand: Cards) -> list[int]:
        return [-rank for rank in hand.named] + [0] * hand.small

    return [letters(hand) for hand in headword]


def _column(
    heads: _IndexLine, lines: Sequence[_IndexLine], widths: Sequence[float], width: float
) -> Drawing:
    column = Drawing(width, _HEADS + len(lines) * _LEADING)
    places = (0, widths[0] + 1, width - widths[-1] - 1, width)
    aligns = (Align.LEFT, Align.LEFT, Align.RIGHT, Align.RIGHT)

    def write(line: _IndexLine, baseline: float, fonts: Sequence[Font]) -> None:
        cells = zip(places, line, fonts, aligns, strict=True)
        column.add(
            *(TextMark(x, baseline, text, font, align) for x, text, font, align in cells if text)
        )

    write(heads, SMALL.baseline, [SMALL] * len(heads))
    above = None
    for row, line in enumerate(lines):
        top = _HEADS + row * _LEADING
        if line.north != above:
            column.add(Stroke(((0, top), (width, top)), FAINT))
        shown = line._replace(north="") if line.north == above else line
        write(shown, top + _PLAIN.baseline - 0.3, (_BOLD, _PLAIN, SMALL, _PLAIN))
        above = line.north
    return column
