"""Where the single cards of a suit lie."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, product
from math import comb, prod

import numpy as np

from bridgecalc.model.cards import (
    HAND_SIZE,
    POINT_CARDS,
    RANKS_DOWN,
    Card,
    Hand,
    Holder,
    Rank,
    Seat,
    Side,
    Suit,
    ranks_in,
)
from bridgecalc.model.counting import axes, limits
from bridgecalc.model.counting.arrays import Ints
from bridgecalc.model.counting.formulas import formula_of, grid_of, leaves
from bridgecalc.model.counting.grid import sees_ten
from bridgecalc.model.counting.suits import Ranks, spot_groups
from bridgecalc.model.counting.totals import labelled
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.measures import Measure
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import Holds, Range, Situation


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
    for ranks in [(*POINT_CARDS, *spots[:1]), *((rank,) for rank in spots[1:])]:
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
    hands = zip(map(situation.known_cards, Side.NS.seats), (north, south), strict=True)
    if not all(len(hand) == HAND_SIZE and {*ranks_in(hand, suit)} == {*r} for hand, r in hands):
        situation = situation.untold & declarer_holding(suit, north, south)
    groups = missing_groups(situation, suit, {*north, *south})
    named = [frozenset(Card(suit, rank) for rank in group) for group in groups]
    holdings = []
    for held, ways in west_counts(situation, named, progress).items():
        each = ways // prod(map(comb, map(len, groups), held))
        choices = product(*map(combinations, groups, held))
        holdings += [(frozenset(chain(*choice)), each) for choice in choices]
    return Distribution(holdings)


def declarer_holding(suit: Suit, north: Collection[Rank], south: Collection[Rank]) -> Situation:
    """That North and South have exactly these cards in the suit."""
    return Situation(
        (seat, [Holds(cards), Range(Measure.length(suit), len(cards), len(cards))])
        for seat, ranks in ((Seat.NORTH, north), (Seat.SOUTH, south))
        for cards in [frozenset(Card(suit, rank) for rank in ranks)]
    )


def missing_groups(situation: Situation, suit: Suit, placed: Collection[Rank]) -> list[Ranks]:
    """The cards that the situation has not `placed`, in groups that it does not tell apart."""
    every_group = [*((rank,) for rank in POINT_CARDS), *_spot_groups(situation, suit)]
    left = (tuple(rank for rank in group if rank not in placed) for group in every_group)
    return list(filter(None, left))


def west_counts(
    situation: Situation, groups: Sequence[Hand], progress: Progress = UNWATCHED
) -> Distribution[tuple[int, ...]]:
    """The deals by how many cards West has of each group. The groups may be of several suits."""
    sizes = [len(group) + 1 for group in groups]
    if prod(sizes) > limits.MAX_LABELS:
        raise limits.TooManyCards
    strides = [prod(sizes[place + 1 :]) for place in range(len(sizes))]
    deals = labelled(
        situation, _WestCounts(tuple(zip(strides, groups, strict=True))), [Seat.WEST], progress
    )
    return Distribution(
        (tuple(code // stride % size for stride, size in zip(strides, sizes, strict=True)), ways)
        for code, ways in deals.items()
    )


def _spot_groups(situation: Situation, suit: Suit) -> tuple[Ranks, ...]:
    """The spot cards that nothing in the situation tells apart."""
    grid = grid_of(situation)
    said = leaves(formula_of(situation, grid))
    sets = [leaf.members for leaf in said if leaf.axis % axes.AXES == suit]
    groups = (group for pick in situation.picks for group in pick.groups)
    sets += [axes.holdings_with(ranks_in(group, suit), 0) for group in groups]
    if any(sees_ten(((1, measure.worth_in(suit)),)) for measure in grid.measures):
        sets.append(axes.HOLDINGS_WITH[Rank.TEN])
    return spot_groups(sets)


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
    """How many of each group West holds, times the group's stride."""

    groups: tuple[tuple[int, Hand], ...]

    def singled_out(self, suit: Suit) -> Iterable[Ranks]:
        return [tuple(ranks_in(group, suit)) for _, group in self.groups]

    def code(self, suit: Suit, holding: Callable[[Holder], Ints]) -> Ints | int:
        return sum(
            stride * axes.HOLDING_LENGTHS[holding(Seat.WEST) & axes.holding_of(ranks)]
            for stride, group in self.groups
            if (ranks := ranks_in(group, suit))
        )
