"""Whole distributions in a situation, each from one pass."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Protocol, TypeVar

import numpy as np

from bridgecalc.errors import LimitError
from bridgecalc.model.cards import Holder, Seat, Suit
from bridgecalc.model.classic.points import losers
from bridgecalc.model.counting import axes
from bridgecalc.model.counting.arrays import Ints
from bridgecalc.model.counting.lengths import LABEL_BASE, LengthLabel
from bridgecalc.model.counting.suits import Ranks
from bridgecalc.model.counting.totals import count, labelled
from bridgecalc.model.distribution import Distribution, Outcome
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import Measure, Situation

Value_co = TypeVar("Value_co", covariant=True)

_LOSER_BASE = 13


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
    """A seat's or a side's points, controls, aces or length in a suit; or its longest suit."""

    holder: Holder
    measure: Measure

    def counts(self, situation: Situation, progress: Progress) -> list[tuple[int, int]]:
        label: LengthLabel | _Worth
        if self.measure is Measure.FIT:
            label = LengthLabel(tuple((self.holder, suit) for suit in Suit), longest=True)
        elif self.measure.suit is not None:
            label = LengthLabel(((self.holder, self.measure.suit),))
        else:
            label = _Worth(self.holder, self.measure)
        return sorted(labelled(situation, label, [self.holder], progress).items())


@dataclass(frozen=True)
class HandShape:
    """A seat's spades, hearts, diamonds and clubs."""

    seat: Seat

    def counts(self, situation: Situation, progress: Progress) -> list[tuple[tuple[int, ...], int]]:
        return _lengths(situation, [(self.seat, suit) for suit in Suit], progress)


@dataclass(frozen=True)
class Split:
    """West's and East's lengths in a suit: (3, 2). With a second suit, its two follow."""

    suit: Suit
    second: Suit | None = None

    def counts(self, situation: Situation, progress: Progress) -> list[tuple[tuple[int, ...], int]]:
        suits = [suit for suit in (self.suit, self.second) if suit is not None]
        defenders = Seat.WEST, Seat.EAST
        return _lengths(situation, [(seat, suit) for suit in suits for seat in defenders], progress)


@dataclass(frozen=True)
class PointsAndLosers:
    """A seat's (high-card points, losers), by the usual rule or the `raw` one."""

    seat: Seat
    raw: bool = False

    def counts(self, situation: Situation, progress: Progress) -> list[tuple[tuple[int, int], int]]:
        count(situation, progress)  # a limit met here is the situation's, not the losers'
        try:
            deals = labelled(situation, _Losers(self.seat, self.raw), [self.seat], progress)
        except LimitError as error:
            raise LimitError(
                "Losers are not available with this much said of the other hands. "
                "Describe fewer seats, or give only their known cards."
            ) from error
        return sorted((divmod(code, _LOSER_BASE), ways) for code, ways in deals.items())


def _lengths(
    situation: Situation, watched: list[tuple[Seat, Suit]], progress: Progress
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
    holder: Holder
    measure: Measure

    def singled_out(self, suit: Suit) -> Iterable[Ranks]:
        return ()

    def code(self, suit: Suit, holding: Callable[[Holder], Ints]) -> Ints:
        return axes.worth(self.measure)[holding(self.holder)]


@dataclass(frozen=True)
class _Losers:
    seat: Seat
    raw: bool

    def singled_out(self, suit: Suit) -> Iterable[Ranks]:
        return ()

    def code(self, suit: Suit, holding: Callable[[Holder], Ints]) -> Ints:
        return _points_and_losers(self.raw)[holding(self.seat)]


@cache
def _points_and_losers(raw: bool) -> Ints:
    """The code of every holding. Only its honours and its length matter."""
    spots = axes.SUIT_SIZE - 4
    lost = np.array(
        [
            [losers(axes.ranks_of(honours << spots | (1 << n) - 1), raw) for n in range(spots + 1)]
            for honours in range(16)
        ]
    )
    spot_counts = axes.HOLDING_LENGTHS[axes.HOLDINGS & (1 << spots) - 1]
    codes: Ints = axes.worth(Measure.HCP) * _LOSER_BASE + lost[axes.HOLDINGS >> spots, spot_counts]
    return codes
