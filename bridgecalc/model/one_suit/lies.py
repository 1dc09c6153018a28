"""How likely each lie of a suit's missing cards is."""

from collections.abc import Iterable
from typing import NamedTuple

from bridgecalc.model.cards import Rank
from bridgecalc.model.classic.splits import A_PRIORI, Split, Vacant, check_room, ways_for_each


class Lies(NamedTuple):
    """The number of deals for each set of the missing cards that West may hold."""

    missing: tuple[Rank, ...]  # lowest first
    counts: tuple[int, ...]  # bit i of the index says that West has `missing[i]`

    @property
    def total(self) -> int:
        return sum(self.counts)

    def deals(self, west: Iterable[Rank]) -> int:
        return self.counts[sum(1 << self.missing.index(rank) for rank in west)]

    def alike(self, one: Rank, other: Rank) -> bool:
        """Whether nothing that is known tells the two cards apart."""
        first, second = (1 << self.missing.index(rank) for rank in (one, other))
        both = first | second
        return all(
            count == self.counts[west ^ both]
            for west, count in enumerate(self.counts)
            if west & both == first
        )


def vacant_lies(missing: Iterable[Rank], vacant: Vacant = A_PRIORI) -> Lies:
    ranks = tuple(sorted(missing))
    size = len(ranks)
    check_room(size, vacant, "west")
    each = [ways_for_each(Split(west, size - west), vacant) for west in range(size + 1)]
    return Lies(ranks, tuple(each[west.bit_count()] for west in range(1 << size)))
