"""The chance of each poker hand, as the best five of up to seven cards.

Only ranks are listed: at most 49,205 ways to share the cards to come among them. Each has a
category and a number of ways to give it suits. Flushes are then moved out, a suit at a time:
seven cards cannot make two flushes, nor a flush together with a full house or four of a kind.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import combinations
from math import comb
from typing import TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from bridgecalc.errors import ImpossibleError, LimitError
from bridgecalc.model.cards import Card, Hand, Rank, Suit
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.draws.draw import check_apart, check_size, deck_without

POKER_HAND = 5
MOST_CARDS = 7

HandCounts: TypeAlias = NDArray[np.int64]

_CHOOSE = np.array([[comb(n, k) for k in range(5)] for n in range(5)], np.int64)
_LADDER = (Rank.ACE, *Rank)  # the ace plays low as well as high
_STRAIGHTS = tuple(_LADDER[low : low + POKER_HAND] for low in range(10))
_STRAIGHT_ROWS = np.array(_STRAIGHTS) - Rank.TWO
# Each with the card above it, if there is one, which would make it a higher straight flush.
_STRAIGHT_FLUSHES = tuple(
    (
        frozenset(Card(suit, rank) for rank in ranks),
        frozenset(Card(suit, rank) for rank in Rank if rank == ranks[-1] + 1),
    )
    for suit in Suit
    for ranks in _STRAIGHTS
)


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")


@dataclass(frozen=True)
class PokerDraw:
    """`to_come` cards join those `held`. `seen` cards, discards among them, cannot come."""

    held: Hand = frozenset()
    seen: Hand = frozenset()
    to_come: int = POKER_HAND

    def __post_init__(self) -> None:
        check_apart(self.held, self.seen)
        check_size(self.to_come, len(self.deck), field="draw")
        if self.size > MOST_CARDS:
            raise LimitError(
                f"{len(self.held)} held and {self.to_come} to come make {self.size} cards. "
                f"A poker hand is the best five of at most {MOST_CARDS}.",
                field="hold" if len(self.held) > MOST_CARDS else "draw",
            )
        if not self.size:
            raise ImpossibleError("There is no hand: hold a card or draw one.", field="draw")

    @cached_property
    def deck(self) -> Hand:
        return deck_without(self.held, self.seen)

    @property
    def size(self) -> int:
        return len(self.held) + self.to_come

    def categories(self) -> Distribution[Category]:
        """The possible draws, by the hand that they make."""
        deck = self.deck
        drawn = _rank_shares(self.to_come)
        left = _by_rank(deck)
        ways = _CHOOSE[left[:, None], drawn].prod(axis=0)
        plain = _category_by_ranks(drawn + _by_rank(self.held)[:, None])
        can_flush = (ways > 0) & (plain < Category.FLUSH.value)
        flushes = np.zeros_like(ways)
        for suit in Suit:
            spare = self.size - POKER_HAND - sum(card.suit != suit for card in self.held)
            if spare >= 0 and can_flush.any():
                in_suit = _by_rank(frozenset(card for card in deck if card.suit == suit))
                flushes[can_flush] += _flush_ways(drawn[:, can_flush], left, in_suit, spare)
        counts = np.zeros(len(Category), np.int64)
        np.add.at(counts, plain, ways - flushes)
        counts[Category.STRAIGHT_FLUSH] = self._straight_flushes()
        counts[Category.FLUSH] = flushes.sum() - counts[Category.STRAIGHT_FLUSH]
        return Distribution(zip(Category, counts.tolist(), strict=True))

    def _straight_flushes(self) -> int:
        ways = 0
        for cards, above in _STRAIGHT_FLUSHES:
            needed = cards - self.held
            if len(needed) <= self.to_come and needed <= self.deck and not above & self.held:
                ways += comb(len(self.deck - needed - above), self.to_come - len(needed))
        return ways


def category_of(cards: Hand) -> Category:
    """What one to seven cards make as they stand."""
    (category,) = PokerDraw(cards, to_come=0).categories()
    return category


def discards(hand: Hand, seen: Hand = frozenset()) -> list[PokerDraw]:
    """Every way to discard from five cards and draw again, if the deck has cards enough."""
    if len(hand) != POKER_HAND:
        raise ImpossibleError(
            f"To rank the discards, hold five cards, not {len(hand)}.", field="hold"
        )
    check_apart(hand, seen)
    return [
        PokerDraw(hand.difference(thrown), seen.union(thrown), number)
        for number in range(min(POKER_HAND, len(deck_without(hand, seen))) + 1)
        for thrown in combinations(sorted(hand, key=lambda card: card.rank), number)
    ]


def _by_rank(cards: Hand) -> HandCounts:
    return np.bincount([card.rank - Rank.TWO for card in cards], minlength=len(Rank))


@lru_cache(maxsize=MOST_CARDS + 1)
def _rank_shares(cards: int) -> NDArray[np.int8]:
    """Every way to share so many cards among the ranks: a column each, a row for each rank."""
    shares = np.zeros((0, 1), np.int8)
    for _ in Rank:
        used = shares.sum(axis=0)
        blocks = [shares[:, used + number <= cards] for number in range(len(Suit) + 1)]
        shares = np.hstack([np.insert(block, 0, n, axis=0) for n, block in enumerate(blocks)])
    return np.ascontiguousarray(shares[:, shares.sum(axis=0) == cards])


def _category_by_ranks(hands: HandCounts) -> HandCounts:
    """The category of each column of rank counts, with suits ignored."""
    pairs, threes, fours = ((hands >= number).sum(axis=0) for number in (2, 3, 4))
    straight = (hands > 0)[_STRAIGHT_ROWS].all(axis=1).any(axis=0)
    categories = np.minimum(pairs, Category.TWO_PAIR.value)
    categories[threes > 0] = Category.THREE_OF_A_KIND
    categories[straight] = Category.STRAIGHT
    categories[(threes > 0) & (pairs > 1)] = Category.FULL_HOUSE
    categories[fours > 0] = Category.FOUR_OF_A_KIND
    return cast(HandCounts, categories)


def _flush_ways(
    drawn: NDArray[np.int8], left: HandCounts, in_suit: HandCounts, spare: int
) -> HandCounts:
    """For each column of `drawn`, the ways to draw it with at most `spare` cards off the suit."""
    ways = np.zeros((spare + 1, drawn.shape[1]), np.int64)  # by the number off the suit so far
    ways[0] = 1
    for numbers, cards, suited in zip(drawn, left.tolist(), in_suit.tolist(), strict=True):
        before, ways = ways, np.zeros(ways.shape, np.int64)
        for off in range(spare + 1):
            choices = [comb(cards - suited, off) * comb(suited, n - off) for n in range(off, 5)]
            ways[off:] += before[: spare + 1 - off] * np.array([0] * off + choices)[numbers]
    return cast(HandCounts, ways.sum(axis=0))
