"""A Report as paper wants it: without what only makes sense in the window."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

from bridgecalc.reports.charts import BarChart
from bridgecalc.reports.report import Column, Report, Table
from bridgecalc.reports.respelling import reworded
from bridgecalc.reports.splits.layouts import TICK_HINT

_SEED = re.compile(r"[,;] seed (\d+)(?=\.?$)")
_TWO_SEATS = re.compile(r"(?:North|East|South|West)\|(?:North|East|South|West)")
_HOLDING = r"(?:(?:10|[AKQJT2-9x])+|-)"
_LAYOUT = re.compile(rf"(?<![\w-])({_HOLDING})\|({_HOLDING})(?![\w-])")
_VOID = "none"


def as_printed(report: Report) -> Report:
    """With its seed in the working, and no hint to tick, empty column or bar in a layout."""
    question = _SEED.sub("", report.question)
    seeds = [(f"The seed of these deals is {seed}.",) for seed in _SEED.findall(report.question)]
    opening = report.headline[0] if report.headline else None
    is_said_again = bool(report.deals) and isinstance(opening, str) and opening.startswith(question)
    report = replace(
        report,
        question="" if is_said_again else question,
        working=(*report.working, *seeds),
        note="" if report.note == TICK_HINT else report.note,
    )
    if report.deals:  # diagrams stand in for the table
        return report
    if report.table.columns and _TWO_SEATS.fullmatch(report.table.columns[0].title):
        report = _without_bars(report)
    return replace(report, table=_without_empty_columns(report.table))


def without_repeats(views: Sequence[Report]) -> list[Report]:
    """Views of one answer, each less the headline, note and chart that an earlier one has."""
    return [
        replace(
            view,
            headline=() if any(view.headline == e.headline for e in views[:n]) else view.headline,
            note="" if any(view.note == e.note for e in views[:n]) else view.note,
            chart=None if any(view.chart == e.chart for e in views[:n]) else view.chart,
        )
        for n, view in enumerate(views)
    ]


def _without_empty_columns(table: Table) -> Table:
    kept = [
        not place or any(not _is_blank(row.cells[place]) for row in table.rows)
        for place in range(len(table.columns))
    ]
    rows = (row._replace(cells=tuple(compress(row.cells, kept))) for row in table.rows)
    return table._replace(columns=tuple(compress(table.columns, kept)), rows=tuple(rows))


def _is_blank(cell: object) -> bool:
    return cell is None or cell is False or cell == ""


def _without_bars(report: Report) -> Report:
    """The bar of `QJ|xx` looks like a jack. Each seat gets a column, and elsewhere a colon does."""
    table, chart = report.table, report.chart
    seats = table.columns[0].title.split("|")
    rows = (row._replace(cells=(*_holdings(row.label), *row.cells[1:])) for row in table.rows)
    table = table._replace(columns=(*map(Column, seats), *table.columns[1:]), rows=tuple(rows))
    if isinstance(chart, BarChart):
        chart = chart._replace(x_title=chart.x_title.replace("|", " : "))

    def with_colons(text: str) -> str:
        return _LAYOUT.sub(lambda layout: " : ".join(_holdings(layout[0])), text)

    return reworded(replace(report, table=table, chart=chart), with_colons)


def _holdings(layout: str) -> list[str]:
    west, _, east = layout.partition("|")
    return [_VOID if cards == "-" else cards for cards in (west, east)]
