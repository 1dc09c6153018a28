"""Setting one Report: its words, its table, its chart, its deals and its working."""

from contextlib import suppress

from bridgecalc.errors import InputError
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.text import parse_board
from bridgecalc.paper.board import beside_the_tables, draw_board
from bridgecalc.paper.charts import draw_chart
from bridgecalc.paper.composer import Composer
from bridgecalc.paper.diagrams import flow_deals
from bridgecalc.paper.drawing import Drawing, Font, stack
from bridgecalc.paper.tables import (
    GUTTER,
    SHORT_TABLE,
    SetTable,
    fit_table,
    flow_table,
    whole_table,
)
from bridgecalc.paper.text import (
    BODY,
    HEADLINE,
    NOTE,
    SUBHEADING,
    paragraph,
    set_lines,
    shortened,
    wrap_within,
)
from bridgecalc.reports.charts import BarChart
from bridgecalc.reports.given import given_in_words
from bridgecalc.reports.printed import as_printed
from bridgecalc.reports.report import Report
from bridgecalc.reports.respelling import respelt
from bridgecalc.reports.tens import Ten

_GAP = 8.0
_CHART_HEIGHTS = (105.0, 150.0)  # the least and the most
_TIGHT_CHART = 95.0
_NARROWEST_CHART = 170.0
_TALLEST_CHART = 0.62  # of its width
_MANY_ROWS = 100  # more leave no room for a large chart
_WORKING = BODY._replace(size=9)


def known_line(report: Report, ten: Ten) -> str:
    return f"Known: {ten.after_suits(given_in_words(report.given))}" if report.given else ""


def set_report(
    composer: Composer,
    report: Report,
    heading: Font,
    gap: float,
    *,
    is_alone: bool = False,
    with_board: bool = True,
) -> None:
    """Set a report under its title, in the font `heading`. Its related reports are left out.

    One that has the page to itself gets a large chart. Without its board, it says what is known.
    """
    style = composer.options.style
    report = respelt(as_printed(report), style.ten)
    composer.remind(_reminder(report, composer.width, style.ten))
    composer.write(report.title, heading, gap, hold=True)
    composer.write(report.question, BODY, 2, hold=True)
    if with_board:
        set_known(composer, report)
    else:
        composer.write(known_line(report, style.ten), NOTE, 2, hold=True)
    # In large print a board leaves no room for the table, but its page should have the answer.
    is_crowded = with_board and composer.options.large_print and bool(_board_of(report))
    composer.write(style.prose(report.headline), HEADLINE, 5, hold=not is_crowded)

    if report.deals:  # as on screen, the diagrams take the place of the table
        composer.write(report.note, NOTE, 4, hold=True)
        flow_deals(composer, report.deals, report.deal_titles, _GAP, report.deal_tables)
    elif is_alone and not composer.is_tight and (whole := _with_large_chart(composer, report)):
        composer.put(whole, _GAP)
    else:
        _set_table_and_chart(composer, report)
    if steps := _working(composer, report):
        composer.write("Working", SUBHEADING, _GAP, hold=True)
        for step in steps:
            composer.write(step, _WORKING, 3)
    composer.put(Drawing())
    composer.remind(Drawing())


def set_known(composer: Composer, report: Report) -> None:
    """An auction and tricks are set out as tables, with the hands in view beside them."""
    ten = composer.options.style.ten
    with suppress(InputError):  # then words will do
        if board := _board_of(report):
            composer.hold(draw_board(board, composer.width, ten), _GAP)
            composer.write(ten.after_suits(beside_the_tables(board)), BODY, _GAP, hold=True)
            return
    composer.write(known_line(report, ten), BODY, 2, hold=True)


def _board_of(report: Report) -> Board | None:
    """If what is known is one board with an auction or some play."""
    with suppress(InputError):
        board = parse_board(report.given)
        if board.auction or board.cards:
            return board
    return None


def _working(composer: Composer, report: Report) -> list[str]:
    options = composer.options
    return list(map(options.style.prose, report.working)) if options.working else []


def _with_large_chart(composer: Composer, report: Report) -> Drawing | None:
    """The note, the table and a chart that takes up the rest of the page, if there is much."""
    style, width = composer.options.style, composer.width
    if not (report.chart and composer.options.charts and 0 < len(report.table.rows) <= _MANY_ROWS):
        return None
    tables = (whole_table(part, width) for part in fit_table(report.table, style, width))
    whole = stack([paragraph(report.note, NOTE, width), *tables], _GAP - 2)
    working = stack((paragraph(step, _WORKING, width) for step in _working(composer, report)), 3)
    room = composer.room(_GAP) - whole.height - working.height - 5 * _GAP
    if room < _CHART_HEIGHTS[1]:
        return None
    height = min(room, _TALLEST_CHART * width)
    whole.append(draw_chart(report.chart, report.table.selected, style, width, height), 2 * _GAP)
    return whole


def _set_table_and_chart(composer: Composer, report: Report) -> None:
    parts = (
        fit_table(report.table, composer.options.style, composer.width) if report.table.rows else []
    )
    if len(parts) == 1 and (pair := _beside_chart(composer, report, parts[0])):
        composer.put(pair, _GAP)
        return
    # The note states a rule, so it comes first, where a page break cannot part it from the table.
    composer.write(report.note, NOTE, 4, hold=True)
    chart = _chart(composer, report, parts)
    if len(parts) == 1 and chart.height:
        both = stack([whole_table(parts[0], composer.width), chart], _GAP)
        if both.height <= composer.room(_GAP):
            composer.put(both, _GAP - 2)
            return
    # A chart goes before a table that may break, so that it has the first rows with it.
    for place, part in enumerate(parts):
        flow_table(composer, part, _GAP - 2, Drawing() if place else chart)
    if not parts:
        composer.put(chart, _GAP)


def _chart(composer: Composer, report: Report, parts: list[SetTable]) -> Drawing:
    """It gives up some of its height, if that keeps the whole answer on this page or on one."""
    if not (report.chart and composer.options.charts):
        return Drawing()
    least, most = (_TIGHT_CHART,) * 2 if composer.is_tight else _CHART_HEIGHTS
    table = sum(whole_table(part, composer.width).height + _GAP for part in parts)
    spare = (room - table - 4 for room in (composer.room(_GAP), composer.fresh_room(_GAP)))
    usual = (least + most) / 2 if composer.options.large_print else most
    height = next((min(room, most) for room in spare if room >= least), usual)
    style, selected = composer.options.style, report.table.selected
    return draw_chart(report.chart, selected, style, composer.width, height)


def _beside_chart(composer: Composer, report: Report, table: SetTable) -> Drawing | None:
    chart = report.chart
    if not (composer.options.charts and isinstance(chart, BarChart)) or table.length > SHORT_TABLE:
        return None
    needed = max(_NARROWEST_CHART, 40 + 11 * len(chart.labels))
    room = composer.width - GUTTER - needed
    if table.snug_width > room:
        return None
    width = min(room, max(table.easy_width, 0.45 * composer.width))
    pair = stack([table.draw(width), paragraph(report.note, NOTE, width)], 5)
    height = min(190, max(_TIGHT_CHART if composer.is_tight else 125, pair.height))
    left = width + GUTTER
    style, selected = composer.options.style, report.table.selected
    pair.place(left, 0, draw_chart(chart, selected, style, composer.width - left, height))
    return pair if pair.height <= composer.fresh_room(_GAP) else None


def _reminder(report: Report, width: float, ten: Ten) -> Drawing:
    """What heads a later page of the report, so that the page can be read by itself."""
    words = f"{report.title}, continued" if report.title else "Continued"
    title = shortened(words, SUBHEADING, width)
    known = wrap_within(known_line(report, ten), NOTE, width, 3)
    return stack([set_lines([title], SUBHEADING, width), set_lines(known, NOTE, width)], 1)
