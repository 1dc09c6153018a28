"""Shorthand for the tables that only the sheets show."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from bridgecalc.model.distribution import Distribution
from bridgecalc.reports.charts import Chart
from bridgecalc.reports.report import Column, Report, Row, Table
from bridgecalc.reports.style import Cell, Figure, Prose


def listing(
    title: str,
    question: str,
    columns: Sequence[str],
    rows: Iterable[Sequence[Cell]],
    *,
    headline: Prose = (),
    note: str = "",
    shaded: Iterable[int] = (),
    chart: Chart | None = None,
) -> Report:
    table = Table(
        tuple(map(Column, columns)), tuple(Row(tuple(cells), None) for cells in rows), tuple(shaded)
    )
    return Report(
        title=title, question=question, headline=headline, table=table, note=note, chart=chart
    )


def abridged(report: Report, title: str, *left_out: str, chart: bool = True) -> Report:
    """A tab's answer under a title that stands for its question, less the columns `left_out`."""
    table = report.table
    kept = [place for place, column in enumerate(table.columns) if column.key not in left_out]
    table = table._replace(
        columns=tuple(table.columns[place] for place in kept),
        rows=tuple(Row(tuple(row.cells[place] for place in kept)) for row in table.rows),
    )
    kept_chart = report.chart if chart else None
    return replace(report, title=title, question="", table=table, chart=kept_chart)


def at_least(values: Distribution[int], least: int) -> Fraction:
    return values.probability_that(lambda value: value >= least)


def once_in(chance: Fraction) -> Figure:
    return Figure(1 / chance, 0 if chance < Fraction(1, 100) else 1)
