"""Counting without cards: C(n, k), and a draw from any population."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from math import comb

from bridgecalc.model.distribution import Distribution
from bridgecalc.model.draws.draw import Quota
from bridgecalc.model.draws.population import choose, hypergeometric
from bridgecalc.model.draws.text import write_quota
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import capital, plural
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.draws.phrases import (
    COLUMNS,
    LONGEST_COUNT,
    choices,
    falling,
    product,
    quota_words,
    readable,
    summed,
)
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.style import Figure, Prose, how_often

MOST_TERMS = 4
MOST_BARS = 53  # room for every number of cards
LEAST_BAR = 10_000  # in a longer spread, what is this many times rarer than the peak is a far tail
NEIGHBOURS = 13


@dataclass(frozen=True)
class PopulationDraw(Question):
    """`drawn` of `items` things, of which `wanted` are wanted."""

    items: int
    wanted: int
    drawn: int
    quota: Quota

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        return self.report("wanted items")

    @cached_property
    def spread(self) -> Distribution[int]:
        return hypergeometric(self.items, self.wanted, self.drawn)

    def ways(self) -> int:
        return sum(ways for number, ways in self.spread.items() if self.quota.allows(number))

    def report(self, name: str) -> Report:
        """`name` is what the wanted items are called."""
        spread = self.spread
        hits = [number for number in spread if self.quota.allows(number)]
        count = self.ways()
        chance = Fraction(count, spread.total)
        others = self.items - self.wanted
        terms = [product(((self.wanted, n), (others, self.drawn - n))) for n in hits[:MOST_TERMS]]
        added = f"{summed(terms, complete=len(hits) <= MOST_TERMS)} = " if hits else ""
        table, chart = _table_and_chart(spread, self.quota, name)
        aim = f"{quota_words(self.quota)} of the {name}"
        return Report(
            title="Population",
            question=f"Draw {self.drawn:,} from {self.items:,}, with {self.wanted:,} wanted.",
            headline=(f"You get {aim} ", *how_often(chance, "draw"), "."),
            table=table,
            chart=chart,
            working=(
                ("With N items, M wanted and k drawn, x wanted come in C(M,x) × C(N−M,k−x) ways.",),
                ("All draws: ", *choices(self.items, self.drawn), "."),
                (f"Those that succeed: {added}", readable(count), "."),
                ("Chance: ", readable(count), " ÷ ", readable(spread.total), " = ", chance, "."),
                ("On average a draw holds k × M ÷ N = ", Figure(spread.mean()), f" {name}."),
            ),
            note="Nothing drawn is put back.",
            total=spread.total,
        )


@dataclass(frozen=True)
class Binomial(Question):
    """C(n, k), among its neighbours in Pascal's triangle."""

    n: int
    k: int

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        n, k = self.n, self.k
        ways = choose(n, k)
        centre = min(n, k)
        near = range(max(0, centre - NEIGHBOURS), min(n, centre + NEIGHBOURS) + 1)
        counts = [comb(n, number) for number in near]
        rows = (
            Row((str(j), readable(c), Fraction(1, c)), None)
            for j, c in zip(near, counts, strict=True)
        )
        return Report(
            title="Combinations",
            question=f"In how many ways can {k:,} be chosen from {n:,}?",
            headline=(
                *(f"C({n},{k}) = ", readable(ways)),
                f": the {plural(ways, 'way')} to choose {k:,} from {n:,}.",
            ),
            table=Table(
                (
                    Column("k"),
                    Column(f"C({n},k)", "count"),
                    Column("Chance of each", "probability"),
                ),
                tuple(rows),
                (near.index(k),) if ways else (),
            ),
            chart=BarChart(
                "k",
                tuple(map(str, near)),
                (Series(f"C({n},k)", tuple(counts)),),
                "Ways",
                chances=False,
                log=max(counts) > 1000,
            ),
            working=self._working(ways),
        )

    def _working(self, ways: int) -> tuple[Prose, ...]:
        n, k = self.n, self.k
        if not ways:
            return ((f"There is no way to choose {k:,} from only {n:,}.",),)
        fewer = min(k, n - k)
        lines: list[Prose] = [("C(n,k) = n! ÷ (k! × (n−k)!).",)]
        if fewer < k:
            lines.append((f"Choosing {k:,} is the same as leaving out {fewer:,}.",))
        lines.append(
            (
                f"Pick {fewer:,} in order, then divide by the orders that they can come in: "
                f"({falling(n, fewer)}) ÷ ({falling(fewer, fewer)}) = ",
                *(readable(ways), "."),
            )
        )
        if ways >= LONGEST_COUNT:
            lines.append((f"In full: {ways:,}.".replace(",", " "),))  # spaces let the line wrap
        return tuple(lines)


def _table_and_chart(spread: Distribution[int], quota: Quota, name: str) -> tuple[Table, BarChart]:
    """How many of a group are drawn, with the numbers that meet the quota selected."""
    least = max(spread.values()) // LEAST_BAR if len(spread) > MOST_BARS else 0
    rows: list[Row] = []
    bars: dict[int, Fraction] = {}
    selected, at_least = [], spread.total
    # A number in a far tail has no key of its own, so it shares a row with its neighbours.
    runs = groupby(spread, lambda n: (quota.allows(n), n if spread[n] > least else None))
    for place, ((allowed, own), run) in enumerate(runs):
        numbers = list(run)
        ways = sum(spread[number] for number in numbers)
        chance = Fraction(ways, spread.total)
        label = write_quota(Quota(numbers[0], numbers[-1]))
        rows.append(Row((label, readable(ways), chance, Fraction(at_least, spread.total))))
        at_least -= ways
        if allowed:
            selected.append(place)
        if own is not None:
            bars[place] = chance
    ways_column = COLUMNS[0]._replace(summed=spread.total < LONGEST_COUNT)
    columns = (Column("Drawn"), ways_column, COLUMNS[1], Column("Or more", "at_least"))
    return Table(columns, tuple(rows), tuple(selected)), BarChart(
        f"{capital(name)} drawn",
        tuple(rows[place].label for place in bars),
        (Series("Chance", tuple(bars.values())),),
        rows=tuple(bars),
    )
