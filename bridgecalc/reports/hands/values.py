"""What the tables of a count share: a row for each value, and words for whose it is."""

from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate

from bridgecalc.model.cards import Holder, Seat
from bridgecalc.model.situation import Situation
from bridgecalc.reports.charts import BarChart
from bridgecalc.reports.comparison import Comparison, series_of
from bridgecalc.reports.report import Column, Row, Table


def subject(holder: Holder, given: Situation) -> str:
    """As in "a hand has" or "North-South have"."""
    if not given:
        return "a hand has" if isinstance(holder, Seat) else "a partnership has"
    return f"{holder.word} {'has' if isinstance(holder, Seat) else 'have'}"


def count_title(holder: Holder, given: Situation) -> str:
    """What is counted: whole deals once anything is known, and else sets of 13 or 26 cards."""
    return "Deals" if given else "Hands" if isinstance(holder, Seat) else "Holdings"


def value_table(
    odds: Comparison[int], title: str, unit: str, write: Callable[[int], str] = str
) -> tuple[Table, BarChart | None]:
    """Each possible value: exactly, at most and at least."""
    values, total = sorted(odds.now), odds.now.total
    chances = [odds.chances(value) for value in values]
    running = accumulate(odds.now[value] for value in values)
    rows = tuple(
        Row(
            (
                write(value),
                *cells,
                Fraction(at_most, total),
                Fraction(total - at_most + odds.now[value], total),
                odds.now[value],
            ),
            key=value,
        )
        for value, cells, at_most in zip(values, chances, running, strict=True)
    )
    columns = (
        Column(title, "label"),
        odds.columns[0]._replace(title="Exactly"),
        *odds.columns[1:],
        Column("At most", "at_most"),
        Column("At least", "at_least"),
        Column(unit, "count", summed=True),
    )
    chart = BarChart(title, tuple(map(write, values)), series_of(chances))
    return Table(columns, rows), chart.without_tails().if_telling()
