"""Outcomes and the exact number of ways that each can happen."""

from collections.abc import Callable, Hashable, ItemsView, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import TypeVar

Outcome = TypeVar("Outcome", bound=Hashable)
Group = TypeVar("Group", bound=Hashable)


class Distribution(Mapping[Outcome, int]):
    """An immutable mapping from each possible outcome to its count, in the order given.

    Counts given for the same outcome are added, and outcomes that cannot happen are dropped.
    """

    __slots__ = ("_counts", "_total")

    def __init__(self, counts: Mapping[Outcome, int] | Iterable[tuple[Outcome, int]]) -> None:
        merged: dict[Outcome, int] = {}
        for outcome, count in counts.items() if isinstance(counts, Mapping) else counts:
            if count:
                merged[outcome] = merged.get(outcome, 0) + count
        self._counts = merged
        self._total = sum(merged.values())

    def __getitem__(self, outcome: Outcome) -> int:
        return self._counts[outcome]

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def items(self) -> ItemsView[Outcome, int]:
        return self._counts.items()

    def __repr__(self) -> str:
        return f"Distribution({self._counts})"

    @property
    def total(self) -> int:
        return self._total

    def probability(self, outcome: Outcome) -> Fraction:
        return Fraction(self._counts.get(outcome, 0), self._total)

    def probability_that(self, test: Callable[[Outcome], bool]) -> Fraction:
        return Fraction(sum(n for outcome, n in self._counts.items() if test(outcome)), self._total)

    def grouped(self, key: Callable[[Outcome], Group]) -> "Distribution[Group]":
        """The distribution of `key(outcome)`."""
        return Distribution((key(outcome), n) for outcome, n in self._counts.items())

    def commonest_first(self) -> list[Outcome]:
        return sorted(self._counts, key=self._counts.__getitem__, reverse=True)

    def between(self: "Distribution[int]", low: int, high: int) -> Fraction:
        """The chance of a value from `low` to `high`, both included."""
        return self.probability_that(lambda value: low <= value <= high)

    def mean(self: "Distribution[int]") -> Fraction:
        return Fraction(sum(value * n for value, n in self._counts.items()), self._total)

    def variance(self: "Distribution[int]") -> Fraction:
        squares = sum(value * value * n for value, n in self._counts.items())
        return Fraction(squares, self._total) - self.mean() ** 2
