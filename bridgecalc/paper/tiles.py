"""Small tables packed into columns, as on a card."""

from collections.abc import Sequence

from bridgecalc.paper.composer import Composer
from bridgecalc.paper.drawing import Drawing, abreast, stack
from bridgecalc.paper.tables import GUTTER, SetTable, fit_table
from bridgecalc.paper.text import NOTE, SUBHEADING, paragraph
from bridgecalc.reports.report import Report
from bridgecalc.reports.respelling import respelt
from bridgecalc.reports.style import Style

_GAP = 11.0
_MOST_COLUMNS = 3
_ZOOMS = (1.1, 1.05, 1.0)
_CAPTION = NOTE._replace(size=8)

_Tile = tuple[Report, list[SetTable]]


def flow_tiles(composer: Composer, reports: Sequence[Report]) -> None:
    """Set each report's title, question and table: on one page, if that leaves them legible."""
    # Always in percent: odds and fractions are too wide for one page.
    style = Style(digits=min(composer.options.style.digits, Style().digits))
    reports = [respelt(report, composer.options.style.ten) for report in reports]
    tiles = [(report, fit_table(report.table, style, composer.width)) for report in reports]
    room = composer.room(_GAP)
    for zoom in () if composer.options.large_print else _ZOOMS:
        pages = _packed(tiles, composer.width / zoom, room / zoom, room / zoom)
        if len(pages) == 1:
            composer.put(pages[0].zoomed(zoom), _GAP)
            return
    for number, page in enumerate(_packed(tiles, composer.width, room, composer.height)):
        if number:
            composer.turn()
        composer.put(page, _GAP)


def _packed(tiles: list[_Tile], width: float, first: float, later: float) -> list[Drawing]:
    """Pages of columns, of the `first` and `later` heights. A tile joins the shortest column."""
    widest = max(part.snug_width for _, parts in tiles for part in parts)
    count = max(1, min(_MOST_COLUMNS, int((width + GUTTER) // (widest + GUTTER))))
    pitch = (width + GUTTER) / count
    pages = [[Drawing() for _ in range(count)]]
    for report, parts in tiles:
        tile = _tile(report, parts, pitch - GUTTER)
        shortest = min(pages[-1], key=lambda column: column.height)
        height = first if len(pages) == 1 else later
        if shortest.height and shortest.height + _GAP + tile.height > height:
            pages.append([Drawing() for _ in range(count)])
            shortest = pages[-1][0]
        shortest.append(tile, _GAP)
    return [abreast(columns, pitch) for columns in pages]


def _tile(report: Report, parts: list[SetTable], width: float) -> Drawing:
    words = [
        paragraph(report.title, SUBHEADING, width),
        paragraph(report.question, _CAPTION, width),
    ]
    return stack([stack(words), *(part.draw(width) for part in parts)], 3)
