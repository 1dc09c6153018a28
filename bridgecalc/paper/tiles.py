"""Small tables packed into columns, as on a card."""

from collections.abc import Sequence
from typing import NamedTuple

from bridgecalc.paper.composer import Composer
from bridgecalc.paper.drawing import Drawing, how_many_fit, stack
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.tables import SetTable, fit_table
from bridgecalc.paper.text import NOTE, SUBHEADING, paragraph
from bridgecalc.reports.report import Report
from bridgecalc.reports.respelling import respelt
from bridgecalc.reports.style import Style

_GAP = 10.0
_GUTTER = 14.0
_NARROWEST = 142.0  # a column
_ZOOMS = (1.1, 1.05, 1.0, 0.97, 0.94, 0.91)
_CAPTION = NOTE._replace(size=8)


class TableTile(NamedTuple):
    report: Report
    table: SetTable

    @property
    def is_wide(self) -> bool:
        return self.table.snug_width > _NARROWEST

    def draw(self, width: float) -> Drawing:
        words = [
            paragraph(self.report.title, SUBHEADING, width),
            paragraph(self.report.question, _CAPTION, width),
        ]
        return stack([stack(words), self.table.draw(width)], 3)


def make_tiles(reports: Sequence[Report], options: PageOptions) -> list[TableTile]:
    """Always in percent: odds and fractions are too wide for a card."""
    style = Style(digits=min(options.style.digits, Style().digits))
    spelt = (respelt(report, options.style.ten) for report in reports)
    return [TableTile(report, *fit_table(report.table, style, float("inf"))) for report in spelt]


def flow_tiles(composer: Composer, reports: Sequence[Report]) -> None:
    """The narrow tiles on one side and the wide on the other. Large print runs on."""
    tiles = make_tiles(reports, composer.options)
    if composer.options.large_print:
        _set_tiles(composer, tiles, (1.0,))
        return
    _set_tiles(composer, [tile for tile in tiles if not tile.is_wide], _ZOOMS)
    composer.turn()
    _set_tiles(composer, [tile for tile in tiles if tile.is_wide], _ZOOMS)


def _set_tiles(composer: Composer, tiles: Sequence[TableTile], zooms: Sequence[float]) -> None:
    """At the first zoom that puts them on one page, or else at the last."""
    heights = (composer.room(_GAP), composer.height)
    for zoom in zooms:
        width = composer.width / zoom
        columns = how_many_fit(width, _NARROWEST, _GUTTER)
        pages = packed(tiles, width, columns, [height / zoom for height in heights])
        if len(pages) == 1:
            break
    for number, page in enumerate(pages):
        if number:
            composer.turn()
        composer.put(page.zoomed(zoom), _GAP)


def packed(
    tiles: Sequence[TableTile], width: float, count: int, heights: Sequence[float]
) -> list[Drawing]:
    """Pages of `count` columns, with the last height repeated. A tile goes where it first fits."""
    pitch = (width + _GUTTER) / count
    pages: list[tuple[Drawing, list[float]]] = []  # each with the top of its columns' free space
    for tile in tiles:
        span = count if tile.is_wide else 1
        drawing = tile.draw(span * pitch - _GUTTER)
        for number in range(len(pages) + 1):
            if is_new := number == len(pages):
                pages.append((Drawing(width), [0.0] * count))
            page, tops = pages[number]
            top, left = min((max(tops[n : n + span]), n) for n in range(count - span + 1))
            if is_new or top + drawing.height <= heights[min(number, len(heights) - 1)]:
                page.place(left * pitch, top, drawing)
                tops[left : left + span] = [top + drawing.height + _GAP] * span
                break
    return [page for page, _ in pages]
