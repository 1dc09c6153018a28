"""Tables as a book sets them: a rule above and below, none upright, and a heading on every page."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise

from bridgecalc.paper.columns import SetColumn, set_columns, share
from bridgecalc.paper.composer import Composer
from bridgecalc.paper.drawing import (
    BLUE,
    FAINT,
    WASH,
    Deferred,
    Drawing,
    Font,
    abreast,
    box,
    how_many_fit,
    stack,
)
from bridgecalc.paper.text import FIGURES
from bridgecalc.reports.report import Table
from bridgecalc.reports.style import Style

GUTTER = 18.0  # between two things side by side
_EDGE = 3.0
_LEAST_GAP, _EASY_GAP, _WIDEST_GAP = 7.0, 12.0, 120.0
_PADDING = 0.7
_FEWEST_ROWS = 3  # on either side of a page break
_NEVER_BROKEN = 10  # rows, if they fit on a page
_WIDEST_BLANK = 0.25  # the share of a page that may be given up to keep a table whole
SHORT_TABLE = 16  # rows: such a table is neither folded nor broken if that can be helped

_Place = tuple[SetColumn, float, float]  # a column, with its left and its width


class SetTable:
    """Some columns of a table, ready to be drawn at any width."""

    def __init__(self, columns: Sequence[SetColumn], selected: Sequence[int]) -> None:
        self._columns = columns
        self._selected = frozenset(selected)
        self._drawn: dict[float, tuple[Drawing, list[Drawing]]] = {}
        self.length = len(columns[0].texts)
        self.easy_width = self._span([column.widths.easy for column in columns], _EASY_GAP)
        self.snug_width = self._span([column.widths.snug for column in columns], _LEAST_GAP)
        self.tight_width = self._span([column.widths.tight for column in columns], _LEAST_GAP)
        self.least_width = self._span([column.widths.least for column in columns], _LEAST_GAP)

    def draw(self, width: float) -> Drawing:
        """To the full width, however far apart that sets the columns."""
        return _panel(*self._set(width, width))

    def parts(self, width: float) -> tuple[Drawing, list[Drawing]]:
        """The heading and the rows."""
        if width not in self._drawn:
            self._drawn[width] = self._set(width, _WIDEST_GAP)
        return self._drawn[width]

    def _set(self, width: float, widest_gap: float) -> tuple[Drawing, list[Drawing]]:
        count = len(self._columns)
        # If sentences must be broken anyway, they may as well leave the other columns some air.
        airy = self.tight_width + (count - 1) * (_EASY_GAP - _LEAST_GAP) <= width < self.snug_width
        least_gap = _EASY_GAP if airy else _LEAST_GAP
        widths = share(self._columns, width - self._span([0.0] * count, least_gap))
        ends_in_words = count > 1 and not self._columns[-1].numeric
        spare = (width - self._span(widths, 0)) / max(1, count - 1)
        gap = min(_EASY_GAP if ends_in_words else widest_gap, spare)
        lefts = list(accumulate((each + gap for each in widths[:-1]), initial=_EDGE))
        places = list(zip(self._columns, lefts, widths, strict=True))
        width = width if ends_in_words else self._span(widths, gap)

        titles = [(left, column.heading(each)) for column, left, each in places]
        heading = Drawing(width, max(title.height for _, title in titles) + 6)
        for left, title in titles:
            heading.place(left, heading.height - 2.5 - title.height, title)
        heading.rule(0.5, BLUE, 1.0)
        heading.rule(heading.height - 0.25, BLUE, 0.5)

        def row(index: int) -> Drawing:
            """Made when it is painted: thousands of rows would keep the collector long."""
            height = max(column.height(index, each) for column, _, each in places) + 2 * _PADDING
            draw = partial(_row, places, index, width, height, index in self._selected)
            return Drawing(width, height, [Deferred(draw)])

        return heading, self._grouped(list(map(row, range(self.length))))

    def _grouped(self, rows: list[Drawing]) -> list[Drawing]:
        """A row with no label goes on from the one above, so no page may start with it."""
        groups: list[list[Drawing]] = []
        for label, row in zip(self._columns[0].texts, rows, strict=True):
            if label or not groups or len(groups[-1]) > _FEWEST_ROWS:
                groups.append([])
            groups[-1].append(row)
        return [stack(group) if group[1:] else group[0] for group in groups]

    @staticmethod
    def _span(widths: list[float], gap: float) -> float:
        return sum(widths) + gap * (len(widths) - 1) + 2 * _EDGE


def _row(places: list[_Place], index: int, width: float, height: float, shaded: bool) -> Drawing:
    row = Drawing(width, height, [box(0, 0, width, height, WASH)] if shaded else [])
    for column, left, each in places:
        row.place(left, _PADDING, column.cell(index, each))
    row.rule(height - 0.15, FAINT)
    return row


def fit_table(table: Table, style: Style, width: float, font: Font = FIGURES) -> list[SetTable]:
    """The table for `width`: whole if it can be, else in parts that each repeat the labels."""
    for size in (font.size, font.size - 1):
        labels, *others = set_columns(table, style, font._replace(size=size))
        whole = SetTable([labels, *others], table.selected)
        if whole.tight_width <= width:
            return [whole]
    for count in range(1, len(others) + 1):
        cuts = [-(-part * len(others) // count) for part in range(count + 1)]
        parts = [SetTable([labels, *others[a:b]], table.selected) for a, b in pairwise(cuts)]
        if count == len(others) or all(part.least_width <= width for part in parts):
            return parts
    return [whole]


def whole_table(table: SetTable, width: float) -> Drawing:
    """In one piece. A long, narrow table is folded into panels."""
    panels, pitch = _folding(table, width)
    heading, rows = table.parts(pitch - GUTTER)
    return _folded(heading, rows, -(-len(rows) // panels), pitch)


def flow_table(composer: Composer, table: SetTable, gap: float, lead: Drawing) -> None:
    """Set a table over as many pages as it needs, with `lead` kept above its first rows."""
    panels, pitch = _folding(table, composer.width)
    heading, rows = table.parts(pitch - GUTTER)
    is_fresh = False  # whether the page has been turned for what comes next
    while rows or lead.height:
        frame = stack([lead, _panel(heading, [])], gap).height
        depth = -(-len(rows) // panels)
        fitting = _depth(rows, panels, composer.room(gap) - frame)
        if fitting < depth:
            fresh = _depth(rows, panels, composer.fresh_room(gap) - frame)
            fitting = min(fitting, depth - _FEWEST_ROWS)
            if depth <= min(fresh, _NEVER_BROKEN):
                fitting = depth  # `put` will turn the page
            elif not is_fresh and _is_better_overleaf(composer, depth, fitting, fresh):
                composer.turn()
                is_fresh = True
                continue
            elif fitting < _FEWEST_ROWS:
                fitting = max(1, fresh)
            depth = min(depth, fitting)
        taken, rows = rows[: depth * panels], rows[depth * panels :]
        composer.put(stack([lead, _folded(heading, taken, depth, pitch)], gap), gap)
        if rows:
            composer.turn()
        lead, is_fresh = Drawing(), True


def _is_better_overleaf(composer: Composer, depth: int, fitting: int, fresh: int) -> bool:
    """Of `depth` rows, `fitting` would go on this page and `fresh` on a new one."""
    is_short = depth <= SHORT_TABLE or fitting < depth / 3
    leaves_a_gap = composer.room() > _WIDEST_BLANK * composer.height
    return fitting < _FEWEST_ROWS or (depth <= fresh and is_short and not leaves_a_gap)


def _folding(table: SetTable, width: float) -> tuple[int, float]:
    """How many panels, and how far apart."""
    most = how_many_fit(width, table.snug_width, GUTTER)
    panels = max(1, min(most, 4, -(-table.length // SHORT_TABLE)))
    return panels, (width + GUTTER) / panels


def _folded(heading: Drawing, rows: list[Drawing], depth: int, pitch: float) -> Drawing:
    folds = [rows[start : start + depth] for start in range(0, len(rows), depth or 1)]
    return abreast((_panel(heading, fold) for fold in folds or [[]]), pitch)


def _depth(rows: list[Drawing], panels: int, room: float) -> int:
    """The most rows to a panel for which no panel is taller than `room`."""
    tops = list(accumulate((row.height for row in rows), initial=0.0))
    for depth in range(1, len(rows) + 1):
        starts = range(0, min(len(rows), depth * panels), depth)
        if any(tops[min(start + depth, len(rows))] - tops[start] > room for start in starts):
            return depth - 1
    return len(rows)


def _panel(heading: Drawing, rows: list[Drawing]) -> Drawing:
    panel = stack([heading, *rows])
    panel.rule(panel.height, BLUE, 0.8)
    panel.height += 0.5
    return panel
