"""Whole distributions in a situation, each from one pass."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from operator import mul
from typing import Protocol, TypeVar

from bridgecalc.errors import LimitError
from bridgecalc.model.cards import Holder, Rank, Seat, Suit
from bridgecalc.model.classic.patterns import patterns
from bridgecalc.model.counting.arrays import Ints
from bridgecalc.model.counting.grid import Scaled, sees_ten, summed
from bridgecalc.model.counting.lengths import LABEL_BASE, LengthLabel
from bridgecalc.model.counting.suits import Ranks
from bridgecalc.model.counting.totals import check_limits, labelled
from bridgecalc.model.distribution import Distribution, Outcome
from bridgecalc.model.measures import FIT, HCP, Count, Measure
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import Pattern, Situation, any_of
from bridgecalc.model.words import capital

Value_co = TypeVar("Value_co", covariant=True)


class Quantity(Protocol[Value_co]):
    """Something that has a value in every deal."""

    def counts(self, situation: Situation, progress: Progress) -> Iterable[tuple[Value_co, int]]:
        """Each value, in order, with the deals that have it."""


def tally(
    situation: Situation, quantity: Quantity[Outcome], progress: Progress = UNWATCHED
) -> Distribution[Outcome]:
    """The deals that fit, by the value of a quantity, lowest first. Empty if none fits."""
    return Distribution(quantity.counts(situation, progress))


@dataclass(frozen=True)
class Total:
    """A measure of a seat or a side, in its steps."""

    holder: Holder
    measure: Measure

    def counts(self, situation: Situation, progress: Progress) -> list[tuple[int, int]]:
        holder, measure = self.holder, self.measure
        if measure == FIT:
            label = LengthLabel(tuple((holder, suit) for suit in Suit), longest=True)
        elif measure.length_of is not None:
            label = LengthLabel(((holder, measure.length_of),))
        else:
            return sorted(self._by_cards(situation, progress).items())
        return sorted(labelled(situation, label, [holder], progress).items())

    def _by_cards(self, situation: Situation, progress: Progress) -> Counter[int]:
        bonus, cards = self.measure.count.definition.bonus, (self.measure.without_bonus,)
        if bonus is None:
            return _measured(situation, _Worth(self.holder, cards), progress)
        deals: Counter[int] = Counter()
        for earned, alike in groupby(sorted(patterns(), key=bonus), bonus):
            shaped = situation & Situation([(self.holder, [any_of(map(Pattern, alike))])])
            found = _measured(shaped, _Worth(self.holder, cards), progress)
            deals.update({value + earned: ways for value, ways in found.items()})
        return deals


@dataclass(frozen=True)
class HandShape:
    """A seat's, or a side's, spades, hearts, diamonds and clubs."""

    holder: Holder

    def counts(self, situation: Situation, progress: Progress) -> list[tuple[tuple[int, ...], int]]:
        return _lengths(situation, [(self.holder, suit) for suit in Suit], progress)


@dataclass(frozen=True)
class SuitLengths:
    """West's and East's lengths in a suit: (3, 2). With a second suit, its two follow."""

    suit: Suit
    second: Suit | None = None
    other: Seat = Seat.EAST  # in East's place

    def counts(self, situation: Situation, progress: Progress) -> list[tuple[tuple[int, ...], int]]:
        suits = [suit for suit in (self.suit, self.second) if suit is not None]
        pair = Seat.WEST, self.other
        return _lengths(situation, [(seat, suit) for suit in suits for seat in pair], progress)


@dataclass(frozen=True)
class PointsAndLosers:
    """A seat's (high-card points, losers), by the usual rule or the raw one."""

    seat: Seat
    rule: Count = Count.LOSERS

    def counts(self, situation: Situation, progress: Progress) -> list[tuple[tuple[int, int], int]]:
        losers = Measure(self.rule)
        deals = _measured(situation, _Worth(self.seat, (losers, HCP)), progress)
        return sorted((divmod(code, losers.most + 1), ways) for code, ways in deals.items())


def _measured(situation: Situation, label: "_Worth", progress: Progress) -> Counter[int]:
    tied_to = None if all(each.is_shared_out for each in label.measures) else label.holder
    try:
        return labelled(situation, label, [label.holder], progress, tied_to)
    except LimitError as error:
        check_limits(situation, progress)  # a limit met here is the situation's, not the measure's
        raise LimitError(
            f"{capital(label.measures[0].noun())} are not available with this much said of the "
            "other hands. Describe fewer seats, or give only their known cards."
        ) from error


def _lengths(
    situation: Situation, watched: Sequence[tuple[Holder, Suit]], progress: Progress
) -> list[tuple[tuple[int, ...], int]]:
    seats = {seat for seat, _ in watched}
    deals = labelled(situation, LengthLabel(tuple(watched)), seats, progress)
    scales = [LABEL_BASE**digit for digit in range(len(watched))]
    return sorted(
        (tuple(code // scale % LABEL_BASE for scale in scales), ways)
        for code, ways in deals.items()
    )


@dataclass(frozen=True)
class _Worth:
    """Some measures of one holder's cards, the first as the lowest digit."""

    holder: Holder
    measures: tuple[Measure, ...]

    def _scaled(self, suit: Suit) -> Scaled:
        strides = accumulate((measure.most + 1 for measure in self.measures), mul, initial=1)
        return tuple(zip(strides, (each.worth_in(suit) for each in self.measures), strict=False))

    def singled_out(self, suit: Suit) -> Iterable[Ranks]:
        return [(Rank.TEN,)] if sees_ten(self._scaled(suit)) else []

    def code(self, suit: Suit, holding: Callable[[Holder], Ints]) -> Ints:
        return summed(self._scaled(suit))[holding(self.holder)]
