"""The ways that named missing cards can lie, and what the cards played say about them."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations
from math import comb, factorial, perm, prod
from operator import mul
from typing import NamedTuple

from bridgecalc.errors import ImpossibleError, blame
from bridgecalc.model.board.choices import CardPlayed, chances_by_class
from bridgecalc.model.board.equals import equals_among, touching_runs
from bridgecalc.model.board.play import Played, Small
from bridgecalc.model.cards import Card, Hand, Rank, Seat, Suit
from bridgecalc.model.classic.splits import (
    Split,
)
from bridgecalc.model.one_suit.text import Cards

EVENLY = Fraction(1, 2)
_SUIT = Suit.SPADES


class Layout(NamedTuple):
    west: Cards
    east: Cards

    def __str__(self) -> str:
        return f"{self.west}|{self.east}"

    @property
    def combinations(self) -> int:
        return comb(self.west.small + self.east.small, self.west.small)

    @property
    def split(self) -> Split:
        return Split(self.west.size, self.east.size)


NOTHING_PLAYED = Layout(Cards(), Cards())


def all_layouts(missing: Cards) -> list[Layout]:
    """From West's longest holding, and within a length from his strongest."""
    layouts = []
    for size in range(len(missing.named) + 1):
        for west in combinations(missing.named, size):
            east = tuple(rank for rank in missing.named if rank not in west)
            layouts += [
                Layout(Cards(west, small), Cards(east, missing.small - small))
                for small in range(missing.small + 1)
            ]
    return sorted(layouts, key=lambda each: (each.west.size, each.west.named), reverse=True)


class Defence:
    """How the defenders follow suit: with their lowest cards, choosing among equals.

    Touching cards are equals, and so are small cards: the `x`s, or if there are none, the spot
    cards that touch no honour. Holding two equal honours, a defender picks the one that was seen
    `share` of the time; with more to choose from, every other choice keeps the same odds to it.
    """

    def __init__(self, missing: Cards, share: Fraction = EVENLY) -> None:
        self._missing = missing
        self._share = share
        spots, *self.equals = equals_among(missing.named)  # the equals are not small
        if missing.small:  # then a spot card was named because it matters
            self.equals[:0], spots = touching_runs(spots), ()
        self._spots = set(spots)
        self._classes = (_named(spots) | _unnamed(missing.small), *map(_named, self.equals))

    def understood(self, played: Layout) -> Layout:
        """The cards played, with a spot card that was not named read as an `x`.

        Raises ImpossibleError, blaming `west_played` or `east_played`, for cards that are not out.
        """
        with blame("west_played"):
            west = self._among_missing(played.west, Cards(), Seat.WEST)
        with blame("east_played"):
            for rank in set(played.west.named) & set(played.east.named):
                raise ImpossibleError(f"West and East cannot both play the {rank.word}.")
            return Layout(west, self._among_missing(played.east, west, Seat.EAST))

    def likelihood(self, layout: Layout, played: Layout) -> Fraction:
        """The chance that defenders with these cards would have played those."""
        return self.follows(layout.west, played.west) * self.follows(layout.east, played.east)

    def follows(self, held: Cards, played: Cards) -> Fraction:
        """The board's chance of those cards, each forced, in any order that goes up."""
        named = sorted(_named(played.named))
        cards: list[Played] = [*[Small(_SUIT)] * played.small, *named]
        turns = tuple(CardPlayed(card, is_weighed=True, is_forced=True) for card in cards)
        hand = _named(held.named) | _unnamed(held.small)
        low, *high = chances_by_class(Seat.WEST, hand, self._classes, turns)
        small = self._small(played)
        orders = (factorial(len(equals.intersection(named))) for equals in self._classes[1:])
        shared = map(self._with_share, map(mul, high, orders))
        return prod(shared, start=low * perm(small, small - played.small))

    def _with_share(self, even: Fraction) -> Fraction:
        """The odds on a choice, times those of the share."""
        if even in (0, 1):
            return even
        seen = self._share * even
        return seen / (seen + (1 - self._share) * (1 - even))

    def _small(self, cards: Cards) -> int:
        return cards.small + sum(rank in self._spots for rank in cards.named)

    def _among_missing(self, played: Cards, before: Cards, seat: Seat) -> Cards:
        missing = self._missing
        named = tuple(rank for rank in played.named if rank in missing.named)
        for rank in played.named:
            if rank not in named and (rank > Rank.NINE or not missing.small):
                raise ImpossibleError(
                    f"{seat.word} cannot play the {rank.word}: the missing cards are {missing}."
                )
        cards = Cards(named, played.size - len(named))
        if self._small(cards) + self._small(before) > self._small(missing):
            raise ImpossibleError(
                f"More small cards have been played ({self._small(cards) + self._small(before)}) "
                f"than are missing ({self._small(missing)})."
            )
        return cards


def _named(ranks: Iterable[Rank]) -> Hand:
    return frozenset(Card(_SUIT, rank) for rank in ranks)


def _unnamed(small: int) -> Hand:
    """Cards of another suit stand for the `x`s, so that they are never a card that was named."""
    return frozenset(Card(Suit.CLUBS, rank) for rank in list(Rank)[:small])
