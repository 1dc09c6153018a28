"""The table of makeable contracts, as a hand record has it."""

from bridgecalc.paper.drawing import Align, Drawing, Font, Ink, TextMark, empty_frame
from bridgecalc.paper.text import set_lines, wrap_within
from bridgecalc.reports.deal_table import DealTable

_FIGURES = Font(7.5)
_HEADINGS = Font(7, ink=Ink.QUIET)
_ACROSS, _DOWN = 10.5, 8.0  # of a cell
_COLUMNS, _LINES = 6, 5
_SPACE = 5.0


def makeable_grid(table: DealTable) -> Drawing:
    """63 by 40 points, even where there is no table."""
    grid = Drawing(_COLUMNS * _ACROSS, _LINES * _DOWN)
    for down, texts in enumerate(table.lines):
        for across, text in enumerate(texts):
            font = _FIGURES if across and down else _HEADINGS
            grid.add(
                TextMark((across + 0.5) * _ACROSS, (down + 0.85) * _DOWN, text, font, Align.CENTRE)
            )
    return grid


def makeable_box(table: DealTable, width: float) -> Drawing:
    """The grid with par beside it, in a frame to go under a diagram's."""
    grid = makeable_grid(table)
    height, left = grid.height + _SPACE, (grid.width + _SPACE) * bool(table.levels) + _SPACE
    room = width - left - _SPACE
    caption = set_lines(wrap_within(table.caption, _FIGURES, room, 4), _FIGURES, room)
    frame = empty_frame(width, height)
    frame.place(_SPACE / 2, _SPACE / 2, grid)
    frame.place(left, (height - caption.height) / 2, caption)
    return frame
