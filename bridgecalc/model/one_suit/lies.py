"""How likely each lie of a suit's missing cards is. Layouts and splits are projections of it."""

from collections.abc import Callable, Collection, Iterable, Iterator
from math import comb
from typing import NamedTuple

from bridgecalc.model.cards import Rank
from bridgecalc.model.classic.splits import (
    A_PRIORI,
    Split,
    Vacant,
    check_missing,
    check_room,
    ways_for_each,
)
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.one_suit.layouts import Layout, all_layouts
from bridgecalc.model.one_suit.text import Cards


class Lies(NamedTuple):
    """A weight for each holding that West may have, East having the rest of the missing cards.

    The weights are any integers from 0 up, such as numbers of deals. A card that has been played
    is simply not missing.
    """

    missing: tuple[Rank, ...]  # those that are told apart, lowest first
    counts: tuple[int, ...]  # bit i of the index says that West has `missing[i]`; above, his `x`s
    small: int = 0  # how many more are missing, as `x`s

    @classmethod
    def weighed(cls, missing: Cards, weight: Callable[[Cards], int]) -> "Lies":
        """`weight` is given each of West's holdings."""
        ranks = missing.named[::-1]
        named: list[tuple[Rank, ...]] = [()]
        for rank in ranks:
            named += [(rank, *lower) for lower in named]
        wests = (Cards(each, small) for small in range(missing.small + 1) for each in named)
        return cls(ranks, tuple(map(weight, wests)), missing.small)

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def layouts(self) -> Distribution[Layout]:
        layouts = all_layouts(Cards(self.missing[::-1], self.small))
        return Distribution((layout, self.deals(*layout.west)) for layout in layouts)

    @property
    def splits(self) -> Distribution[Split]:
        """West first, from his longest."""
        return self.layouts.grouped(lambda layout: layout.split)

    def holdings(self) -> Iterator[tuple[frozenset[Rank], int]]:
        """West's named cards, with their weight, wherever that is not 0."""
        for bits, weight in enumerate(self.counts):
            if weight:
                yield frozenset(r for bit, r in enumerate(self.missing) if bits >> bit & 1), weight

    def deals(self, west: Iterable[Rank], small: int = 0) -> int:
        named = sum(1 << self.missing.index(rank) for rank in west)
        return self.counts[small << len(self.missing) | named]

    def without(self, gone: Collection[Rank], wests: tuple[Rank, ...]) -> "Lies":
        """Once these cards have been played, of which West had `wests`."""
        missing = Cards(tuple(rank for rank in self.missing[::-1] if rank not in gone))
        return Lies.weighed(missing, lambda west: self.deals(west.named + wests))

    def alike(self, one: Rank, other: Rank) -> bool:
        """Whether nothing that is known tells the two cards apart."""
        first, second = (1 << self.missing.index(rank) for rank in (one, other))
        both = first | second
        return all(
            count == self.counts[west ^ both]
            for west, count in enumerate(self.counts)
            if west & both == first
        )


def vacant_lies(missing: Cards, vacant: Vacant = A_PRIORI, field: str = "missing") -> Lies:
    """Out of all the ways to fill the vacant places. Too few of them are blamed on `field`."""
    size = missing.size
    check_room(size, vacant, field)
    each = [ways_for_each(Split(west, size - west), vacant) for west in range(size + 1)]
    return Lies.weighed(missing, lambda west: comb(missing.small, west.small) * each[west.size])


def suit_splits(missing: int, vacant: Vacant = A_PRIORI) -> Distribution[Split]:
    """The classic table, in which every missing card is an `x`."""
    check_missing(missing)
    return vacant_lies(Cards(small=missing), vacant).splits
