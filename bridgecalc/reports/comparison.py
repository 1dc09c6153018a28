"""A distribution for what is known, with the a priori one beside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic

from bridgecalc.model.distribution import Distribution, Group, Outcome
from bridgecalc.reports.charts import Series
from bridgecalc.reports.report import Column

CHANCE = Column("Chance", "probability", summed=True)
DEALS_COLUMN = Column("Deals", "count", summed=True)
PRIOR = Column("A priori", "a_priori", summed=True)


@dataclass(frozen=True)
class Comparison(Generic[Outcome]):
    now: Distribution[Outcome]
    prior: Distribution[Outcome] | None = None  # None while nothing is known

    def grouped(self, key: Callable[[Outcome], Group]) -> "Comparison[Group]":
        return Comparison(self.now.grouped(key), self.prior.grouped(key) if self.prior else None)

    @property
    def columns(self) -> tuple[Column, ...]:
        return (CHANCE, PRIOR) if self.prior else (CHANCE,)

    def chances(self, outcome: Outcome) -> tuple[Fraction, ...]:
        """A cell for each of `columns`."""
        return tuple(each.probability(outcome) for each in (self.now, self.prior) if each)

    def chances_that(self, test: Callable[[Outcome], bool]) -> tuple[Fraction, ...]:
        return tuple(each.probability_that(test) for each in (self.now, self.prior) if each)


def series_of(
    chances: Sequence[Sequence[Fraction]], named: Sequence[Column] = (CHANCE, PRIOR)
) -> tuple[Series, ...]:
    """Bars from rows of `Comparison.chances`. Those compared are left out if they are the same."""
    columns = zip(named, zip(*chances, strict=True), strict=False)
    series = tuple(Series(column.title, values) for column, values in columns)
    return (*series[:1], *(each for each in series[1:] if each.values != series[0].values))
