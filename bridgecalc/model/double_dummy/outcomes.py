"""What the solved deals showed, as exact figures if they were all the deals, or else estimates."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from statistics import NormalDist
from typing import TypeAlias

from bridgecalc.model.estimates import Chance, Estimate, EstimatedMean, Mean, wilson_interval

Outcome: TypeAlias = tuple[int, ...]  # one deal's tricks, in each contract or after each card
Payoff: TypeAlias = Callable[[Outcome], int]


@dataclass(frozen=True)
class Outcomes:
    weights: Counter[Outcome] = field(default_factory=Counter)  # in a sample, 1 for each deal
    solved: int = 0
    unsolved: int = 0
    unsolved_weight: int = 0
    is_every_deal: bool = False

    @property
    def is_exact(self) -> bool:
        return self.is_every_deal and not self.unsolved

    def chance(self, holds: Callable[[Outcome], bool]) -> Chance:
        """The interval allows for the unsolved deals having gone either way."""
        hits = sum(weight for outcome, weight in self.weights.items() if holds(outcome))
        value, most = Fraction(hits, self.weights.total()), hits + self.unsolved_weight
        if self.is_exact:
            return value
        if self.is_every_deal:
            return Estimate(self.solved, value, hits / self._whole, most / self._whole)
        low, high = wilson_interval(hits, self._whole)[0], wilson_interval(most, self._whole)[1]
        return Estimate(self.solved, value, low, high)

    def mean(self, value: Payoff, *, step: int, span: int) -> Mean:
        """`step` is what a trick more may change the value by, and `span` what anything may."""
        total, squares = self._sums(value)
        mean = Fraction(total, self.weights.total())
        if self.is_exact:
            return mean
        margin = span * self.unsolved_weight / self._whole
        if not self.is_every_deal:
            margin += EstimatedMean.of(total, squares, self.solved, step).margin
        return EstimatedMean(self.solved, float(mean), margin)

    def total(self, value: Payoff) -> int:
        return self._sums(value)[0]

    def is_surely_positive(self, difference: Payoff, rivals: int = 1) -> bool:
        """Whether its mean is, at 95% confidence shared among so many comparisons.

        Each deal is compared with itself, which settles far more than two intervals would. For
        differences of 1, 0 and −1 this is McNemar's test, and unsolved deals count against it.
        """
        total, squares = self._sums(difference)
        worst = max((abs(difference(outcome)) for outcome in self.weights), default=0)
        total -= worst * self.unsolved_weight
        if self.is_every_deal or total <= 0:
            return total > 0
        return bool(total - 1 > NormalDist().inv_cdf(1 - 0.05 / rivals) * squares**0.5)

    @property
    def _whole(self) -> int:
        return self.weights.total() + self.unsolved_weight

    def _sums(self, value: Payoff) -> tuple[int, int]:
        values = [(value(outcome), weight) for outcome, weight in self.weights.items()]
        return sum(v * weight for v, weight in values), sum(v * v * weight for v, weight in values)
