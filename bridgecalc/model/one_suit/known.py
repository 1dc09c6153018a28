"""How one suit lies, counted in the whole deals that fit a situation."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from bridgecalc.errors import ImpossibleError, blame
from bridgecalc.model import counting
from bridgecalc.model.cards import (
    HONOURS,
    Card,
    Holder,
    Rank,
    Seat,
    Side,
    Suit,
)
from bridgecalc.model.classic.splits import check_missing
from bridgecalc.model.counting import axes, require_possible, west_holdings
from bridgecalc.model.counting.arrays import Ints
from bridgecalc.model.counting.totals import labelled
from bridgecalc.model.measures import Measure
from bridgecalc.model.one_suit.combination import Combination
from bridgecalc.model.one_suit.lies import Lies
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import Holds, Lacks, Range, Situation, Term


def known_lies(
    situation: Situation, suit: Suit, missing: Cards, progress: Progress = UNWATCHED
) -> Lies:
    """The deals that fit the situation, and in which the defenders have just these cards."""
    check_missing(missing.size)
    unnamed = frozenset(Card(suit, rank) for rank in HONOURS if rank not in missing.named)
    terms: list[Term] = [
        Holds(frozenset(Card(suit, rank) for rank in missing.named)),
        Range(Measure.length(suit), missing.size, missing.size),
        *([Lacks(unnamed)] if unnamed else []),
    ]
    label = _WestLayout(suit, missing.named)
    deals = labelled(situation & Situation([(Side.EW, terms)]), label, [Seat.WEST], progress)
    if not deals:
        raise misfit(situation, f"East and West just {missing} in {suit.plural}", progress)
    return Lies.weighed(missing, lambda west: deals[label.of(west)])


def unseen_lies(situation: Situation, suit: Suit, missing: Cards, progress: Progress) -> Lies:
    """With two whole hands known, of any seats, West has some of these cards and no others."""
    label = _WestLayout(suit, missing.named)
    with blame("given"):
        require_possible(situation, progress)
    deals = labelled(situation, label, [Seat.WEST], progress)
    return Lies.weighed(missing, lambda west: deals[label.of(west)])


def lies_by_length(
    situation: Situation, suit: Suit, progress: Progress = UNWATCHED, other: Seat = Seat.EAST
) -> list[Lies]:
    """For each number that may be missing, how so many `x`s lie."""
    deals = counting.tally(situation, counting.SuitLengths(suit, other=other), progress)
    if not deals:
        with blame("given"):
            require_possible(situation, progress)
    return [
        Lies((), tuple(deals.get((west, size - west), 0) for west in range(size + 1)), size)
        for size in sorted({sum(lengths) for lengths in deals})
    ]


def lies_against(
    situation: Situation, suit: Suit, combination: Combination, progress: Progress = UNWATCHED
) -> Lies:
    """The deals that fit the situation, and in which declarer has just these cards."""
    holdings = west_holdings(situation, suit, *combination, progress)
    if not holdings:
        north, south = map(Cards, combination)
        with blame("north"):
            raise misfit(situation, f"North {north} and South {south} in {suit.plural}", progress)
    return Lies.weighed(combination.missing, lambda west: holdings.get(frozenset(west.named), 0))


def misfit(situation: Situation, cards: str, progress: Progress) -> ImpossibleError:
    """Raises the situation's own fault, if it has one."""
    with blame("given"):
        require_possible(situation, progress)
    return ImpossibleError(f"No deal that fits what is known gives {cards}.")


@dataclass(frozen=True)
class _WestLayout:
    """Labels a deal by the named cards that West holds, above four bits for his length."""

    suit: Suit
    named: tuple[Rank, ...]

    def of(self, west: Cards) -> int:
        return axes.holding_of(west.named) << 4 | west.size

    def singled_out(self, suit: Suit) -> Iterable[tuple[Rank, ...]]:
        return [(rank,) for rank in self.named if suit is self.suit]

    def code(self, suit: Suit, holding: Callable[[Holder], Ints]) -> Ints | int:
        if suit is not self.suit:
            return 0
        west = holding(Seat.WEST).astype(np.int64)
        return (west & axes.holding_of(self.named)) << 4 | axes.HOLDING_LENGTHS[west]
