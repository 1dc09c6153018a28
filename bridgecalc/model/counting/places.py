"""Where the single cards of a suit lie."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from itertools import chain, combinations, product
from math import comb, prod

import numpy as np

from bridgecalc.model.cards import RANKS_DOWN, Card, Holder, Rank, Seat, Suit
from bridgecalc.model.classic.points import HONOURS
from bridgecalc.model.counting import axes
from bridgecalc.model.counting.arrays import Ints
from bridgecalc.model.counting.cases import size_of
from bridgecalc.model.counting.profiles import profiles
from bridgecalc.model.counting.suits import Ranks, spot_groups
from bridgecalc.model.counting.totals import labelled
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import Holds, Measure, Range, Situation


def card_places(
    situation: Situation, suit: Suit, progress: Progress = UNWATCHED
) -> dict[Rank, Distribution[Seat]]:
    """For each card of the suit, from the ace down, the deals in which each seat holds it."""
    known = {
        card.rank: seat
        for seat in Seat
        for card in situation.known_cards(seat)
        if card.suit is suit
    }
    # One spot card stands for its group. A pass takes one of them, and the first the honours too.
    stand_in = {rank: group[0] for group in _spot_groups(situation, suit) for rank in group}
    spots = sorted(set(stand_in.values()) - set(known))
    places: dict[Rank, Counter[Seat]] = {}
    for ranks in [(*HONOURS, *spots[:1]), *((rank,) for rank in spots[1:])]:
        deals = labelled(situation, _Owners(suit, ranks), (), progress)
        for digit, rank in enumerate(ranks):
            by_pool = Distribution((code >> 4 * digit & 15, ways) for code, ways in deals.items())
            places[rank] = Counter()
            for pool, ways in by_pool.items():
                seats = [seat for seat in Seat if pool >> seat & 1]
                places[rank].update(dict.fromkeys(seats, ways // len(seats)))
    total = places[Rank.ACE].total()
    for rank, seat in known.items():
        places[rank] = Counter({seat: total})
    return {
        rank: Distribution(sorted(places[stand_in.get(rank, rank)].items())) for rank in RANKS_DOWN
    }


def west_holdings(
    situation: Situation,
    suit: Suit,
    north: Collection[Rank],
    south: Collection[Rank],
    progress: Progress = UNWATCHED,
) -> Distribution[frozenset[Rank]]:
    """The deals in which West has each holding, and East the rest of the missing cards.

    North and South hold exactly the cards given. Empty if no such deal fits the situation.
    """
    for seat, ranks in ((Seat.NORTH, north), (Seat.SOUTH, south)):
        cards = Holds(frozenset(Card(suit, rank) for rank in ranks))
        situation &= Situation(
            [(seat, [cards, Range(Measure.length(suit), len(ranks), len(ranks))])]
        )
    every_group = [*((rank,) for rank in HONOURS), *_spot_groups(situation, suit)]
    groups = tuple(group for group in every_group if group[0] not in {*north, *south})
    holdings = []
    for code, ways in labelled(situation, _WestCounts(suit, groups), [Seat.WEST], progress).items():
        held = []
        for group in reversed(groups):
            code, cards_held = divmod(code, len(group) + 1)
            held.append((group, cards_held))
        each = ways // prod(comb(len(group), n) for group, n in held)
        choices = product(*(combinations(group, n) for group, n in held))
        holdings += [(frozenset(chain(*choice)), each) for choice in choices]
    return Distribution(holdings)


def _spot_groups(situation: Situation, suit: Suit) -> tuple[Ranks, ...]:
    return spot_groups(
        profile[suit]
        for holder, terms in situation.clauses
        for profile in profiles(terms, size_of(holder))
    )


@dataclass(frozen=True)
class _Owners:
    """Four bits for each card: the seats of the pool that holds it."""

    suit: Suit
    ranks: Ranks

    def singled_out(self, suit: Suit) -> Iterable[Ranks]:
        return [(rank,) for rank in self.ranks if suit is self.suit]

    def code(self, suit: Suit, holding: Callable[[Holder], Ints]) -> Ints | int:
        if suit is not self.suit:
            return 0
        bits = sum(
            (axes.HOLDINGS >> (rank - Rank.TWO) & 1) << 4 * digit
            for digit, rank in enumerate(self.ranks)
        )
        return sum(np.take(bits, holding(seat)) << int(seat) for seat in Seat)


@dataclass(frozen=True)
class _WestCounts:
    """How many of each group West holds, the first group as the highest digit."""

    suit: Suit
    groups: tuple[Ranks, ...]

    def singled_out(self, suit: Suit) -> Iterable[Ranks]:
        return self.groups if suit is self.suit else ()

    def code(self, suit: Suit, holding: Callable[[Holder], Ints]) -> Ints | int:
        code: Ints | int = 0
        for group in self.singled_out(suit):
            held = axes.HOLDING_LENGTHS[holding(Seat.WEST) & axes.holding_of(group)]
            code = code * (len(group) + 1) + held
        return code
