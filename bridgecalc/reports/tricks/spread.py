"""How many tricks declarer takes, as a table and as a chart."""

from collections.abc import Sequence

from bridgecalc.model.double_dummy.prospects import Prospect
from bridgecalc.reports.charts import NO_ROW, BarChart, Series
from bridgecalc.reports.report import Column, Row, Table


def spread_table(prospects: Sequence[Prospect]) -> Table:
    """The first contract's columns, then one for each other strain or declarer."""
    (name, first), *others = _distinct(prospects).items()
    columns = (
        Column("Tricks", "label"),
        Column(name if others else "Exactly", "probability", summed=True),
        Column("Or more", "at_least"),
        *(Column(title, summed=True) for title, _ in others),
    )
    taken = _taken(prospects)
    rows = tuple(
        Row((str(n), first.exactly(n), first.at_least(n), *(p.exactly(n) for _, p in others)))
        for n in taken
    )
    making = tuple(row for row, n in enumerate(taken) if n >= first.play.contract.tricks)
    return Table(columns, rows, making)


def spread_chart(prospects: Sequence[Prospect], *, rows: bool) -> BarChart | None:
    """`rows` says whether it stands beside `spread_table`."""
    taken = _taken(prospects)
    series = (
        Series(name, tuple(map(p.exactly, taken))) for name, p in _distinct(prospects).items()
    )
    return BarChart(
        "Declarer’s tricks",
        tuple(map(str, taken)),
        tuple(series),
        rows=None if rows else (NO_ROW,) * len(taken),
    ).if_telling()


def _distinct(prospects: Sequence[Prospect]) -> dict[str, Prospect]:
    found: dict[str, Prospect] = {}
    for each in prospects:
        found.setdefault(f"{each.play.contract.strain.symbol} by {each.play.declarer.letter}", each)
    return found


def _taken(prospects: Sequence[Prospect]) -> range:
    return range(min(p.taken.start for p in prospects), max(p.taken.stop for p in prospects))
