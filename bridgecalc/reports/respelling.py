"""A Report with the ten written as its reader likes it, for the screen and the page."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bridgecalc.reports.charts import BarChart
from bridgecalc.reports.report import Report, Table
from bridgecalc.reports.style import Prose
from bridgecalc.reports.tens import Ten

Respell = Callable[[str], str]


def respelt(report: Report, ten: Ten) -> Report:
    """Its related reports are left as they are, and so is `given`, which is notation."""
    # An answer stored by an early release has no `own_words`, but its headline quotes its name.
    quoted = re.findall("“([^”]*)”", "".join(p for p in report.headline if isinstance(p, str)))
    return reworded(report, partial(ten.words, own_words=(*report.own_words, *quoted)))


def reworded(report: Report, words: Respell) -> Report:
    """With every sentence and label put through `words`."""
    chart = report.chart
    if isinstance(chart, BarChart):
        chart = chart._replace(
            x_title=words(chart.x_title),
            labels=tuple(map(words, chart.labels)),
            series=tuple(each._replace(name=words(each.name)) for each in chart.series),
        )
    return replace(
        report,
        question=words(report.question),
        headline=_prose(report.headline, words),
        table=report.table if report.deals else _table(report.table, words),  # diagrams stand in
        chart=chart,
        working=tuple(_prose(line, words) for line in report.working),
        note=words(report.note),
    )


def _table(table: Table, words: Respell) -> Table:
    return table._replace(
        columns=tuple(column._replace(title=words(column.title)) for column in table.columns),
        rows=tuple(row._replace(cells=_prose(row.cells, words)) for row in table.rows),
    )


def _prose(parts: Prose, words: Respell) -> Prose:
    return tuple(words(part) if isinstance(part, str) else part for part in parts)
