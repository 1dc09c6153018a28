"""One suit, as a situation has it: declarer's holdings, and the weight of each layout."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from bridgecalc.errors import ImpossibleError, MalformedError, blame
from bridgecalc.model.cards import (
    HAND_SIZE,
    RANKS_DOWN,
    Card,
    Holder,
    Rank,
    Seat,
    Side,
    Suit,
    ranks_in,
)
from bridgecalc.model.classic.splits import check_missing
from bridgecalc.model.counting import axes, require_possible, west_holdings
from bridgecalc.model.counting.arrays import Ints
from bridgecalc.model.counting.totals import labelled
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.one_suit.layouts import Layout, all_layouts
from bridgecalc.model.one_suit.lies import Lies
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import Holds, Lacks, Measure, Range, Situation, Term
from bridgecalc.model.suit_play.combination import Combination

_HONOURS = RANKS_DOWN[:5]


def known_holding(situation: Situation, seat: Seat, suit: Suit) -> Cards | None:
    """The seat's whole holding in the suit; None unless the situation spells it out."""
    cards, terms = situation.known_cards(seat), situation.terms(seat)
    named = tuple(ranks_in(cards, suit))
    lengths = [t.high for t in terms if isinstance(t, Range) and t.measure.suit is suit]
    if len(cards) == HAND_SIZE or len(named) in lengths:
        return Cards(named)
    for term in terms:
        if isinstance(term, Holds):
            size = len(ranks_in(term.cards, suit)) + term.small[suit]
            if (term.size == HAND_SIZE or size in lengths) and size >= len(named):
                return Cards(named, size - len(named))
    return None


def missing_cards(situation: Situation, suit: Suit) -> Cards:
    """The honours that North and South lack, and an `x` for each spot card."""
    north, south = (known_holding(situation, seat, suit) for seat in Side.NS.seats)
    if north is None or south is None:
        raise MalformedError(
            f"Give the missing cards, such as QJxx: North-South's {suit.plural} are not all known."
        )
    honours = tuple(rank for rank in _HONOURS if rank not in north.named + south.named)
    return Cards(honours, max(0, len(Rank) - north.size - south.size - len(honours)))


def known_layouts(
    situation: Situation, suit: Suit, missing: Cards, progress: Progress = UNWATCHED
) -> Distribution[Layout]:
    """The deals that fit the situation, and in which the defenders have just these cards."""
    check_missing(missing.size)
    unnamed = frozenset(Card(suit, rank) for rank in _HONOURS if rank not in missing.named)
    terms: list[Term] = [
        Holds(frozenset(Card(suit, rank) for rank in missing.named)),
        Range(Measure.length(suit), missing.size, missing.size),
        *([Lacks(unnamed)] if unnamed else []),
    ]
    label = _WestLayout(suit, missing.named)
    deals = labelled(situation & Situation([(Side.EW, terms)]), label, [Seat.WEST], progress)
    if not deals:
        raise _misfit(situation, f"East and West just {missing} in {suit.plural}", progress)
    return Distribution((each, deals[label.of(each.west)]) for each in all_layouts(missing))


def known_lies(
    situation: Situation, suit: Suit, combination: Combination, progress: Progress = UNWATCHED
) -> Lies:
    holdings = west_holdings(situation, suit, *combination, progress)
    if not holdings:
        north, south = map(Cards, combination)
        with blame("north"):
            raise _misfit(situation, f"North {north} and South {south} in {suit.plural}", progress)
    missing = combination.missing[::-1]
    counts = [0] * (1 << len(missing))
    for west, deals in holdings.items():
        counts[sum(1 << missing.index(rank) for rank in west)] = deals
    return Lies(missing, tuple(counts))


def _misfit(situation: Situation, cards: str, progress: Progress) -> ImpossibleError:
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
