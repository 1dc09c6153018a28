"""What a set of complete deals holds, and each total in it beside its fair law."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bridgecalc.model.audit.laws import divisions, points_law, shape_law
from bridgecalc.model.audit.packed import DECK_BITS, PackedDeals, pack
from bridgecalc.model.audit.totals import AuditedSum
from bridgecalc.model.cards import DECK, HAND_SIZE, POINT_CARDS, Card, Holder, Rank, Seat, Suit
from bridgecalc.model.classic.points import point_counts
from bridgecalc.model.classic.splits import Split
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.draws.yarborough import Yarborough
from bridgecalc.model.measures import HCP, Lengths
from bridgecalc.model.progress import UNWATCHED, Progress

BATCH = 20_000  # deals counted at a time
MOST_POINTS = 37

_SUITS = np.array([pack(card for card in DECK if card.suit is suit) for suit in Suit], np.uint64)
_POINT_CARDS = np.array(
    [pack(Card(suit, rank) for suit in Suit) for rank in POINT_CARDS], np.uint64
)
_TENS_AND_ABOVE = np.uint64(pack(card for card in DECK if card.rank >= Rank.TEN))
_DIVISIONS = tuple(np.array(list(divisions(HAND_SIZE))).T[:3])  # where a Census counts each
_BIT_PLACES = np.bitwise_count(DECK_BITS - 1)
_ONE_CARD = Distribution({0: 3, 1: 1})


class Census:
    def __init__(self, deals: PackedDeals, progress: Progress = UNWATCHED) -> None:
        self.deals = len(deals)
        self.cards = np.zeros((len(Seat), len(DECK)), np.int64)  # how often each seat has each
        self._points = np.zeros((len(Seat), MOST_POINTS + 1), np.int64)
        # Indexed by the first three of four lengths, which settle the fourth.
        self._hands = np.zeros((HAND_SIZE + 1,) * 3, np.int64)
        self._suits = np.zeros_like(self._hands)
        self._yarboroughs = np.zeros(len(Seat), np.int64)
        for start in range(0, self.deals, BATCH):
            progress.step()
            self._count(deals[start : start + BATCH])

    def _count(self, deals: PackedDeals) -> None:
        lengths = np.bitwise_count(deals[..., None] & _SUITS)  # [deal, seat, suit]
        np.add.at(self._hands, tuple(lengths[:, :, suit] for suit in range(3)), 1)
        np.add.at(self._suits, tuple(lengths[:, seat, :] for seat in range(3)), 1)
        points = np.bitwise_count(deals[..., None] & _POINT_CARDS) @ [
            rank.hcp for rank in POINT_CARDS
        ]
        np.add.at(self._points, (np.arange(len(Seat)), points), 1)
        held = np.unpackbits(deals.astype("<u8")[..., None].view(np.uint8), 2, bitorder="little")
        self.cards += held.sum(axis=0, dtype=np.int64)[:, _BIT_PLACES]
        self._yarboroughs += np.count_nonzero(deals & _TENS_AND_ABOVE == 0, axis=0)

    def points(self, holder: Holder) -> AuditedSum:
        seen = self._points[list(holder.seats)].sum(axis=0) @ np.arange(MOST_POINTS + 1)
        law = point_counts(HCP, HAND_SIZE * len(holder.seats))
        return AuditedSum(int(seen), self.deals, law)

    def mean_points(self, holder: Holder) -> Fraction:
        return Fraction(self.points(holder).seen, self.deals)

    def by_points(self, score: Callable[[int], int]) -> AuditedSum:
        """A score for each hand's high-card points, summed over all hands."""
        hands = self._points.sum(axis=0).tolist()
        seen = sum(score(points) * count for points, count in enumerate(hands))
        return AuditedSum(seen, self.deals, points_law(score))

    def by_shape(self, score: Callable[[Lengths], int]) -> AuditedSum:
        """A score for each hand's shape, summed over all hands."""
        return self._by_lengths(self._hands, map(score, divisions(HAND_SIZE)))

    def by_split(self, score: Callable[[Split], int]) -> AuditedSum:
        """A score for how a side's cards in a suit divide, summed over both sides and all suits."""
        side = cache(lambda one, other: score(Split(one, other).seen(directed=False)))
        scores = (side(n, s) + side(e, w) for n, e, s, w in divisions(HAND_SIZE))
        return self._by_lengths(self._suits, scores)

    def yarboroughs(self, seat: Seat | None = None) -> AuditedSum:
        """At one seat, or at all four."""
        if seat is None:
            return AuditedSum(int(self._yarboroughs.sum()), self.deals, Yarborough().holders())
        law = Yarborough().highest_card().grouped(lambda rank: int(rank < Rank.TEN))
        return AuditedSum(int(self._yarboroughs[seat]), self.deals, law)

    def holding(self, seat: Seat, card: Card) -> AuditedSum:
        return AuditedSum(int(self.cards[seat, DECK.index(card)]), self.deals, _ONE_CARD)

    def _by_lengths(self, counts: NDArray[np.int64], scores: Iterable[int]) -> AuditedSum:
        each = tuple(map(int, scores))
        seen = counts[_DIVISIONS] @ each
        return AuditedSum(int(seen), self.deals, shape_law(each))
