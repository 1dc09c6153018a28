"""The holdings that the dictionary tries, made by rule."""

from collections.abc import Iterator
from itertools import combinations, groupby, product
from typing import NamedTuple

from bridgecalc.model.cards import RANKS_DOWN, Rank
from bridgecalc.model.one_suit.combination import Combination, Holding
from bridgecalc.model.one_suit.text import Cards

PICTURES = (Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK)
MOST_PICTURES_MISSING = 2  # or else all but the ace

_TEN = ((), (Rank.TEN,))
_NINE = (*_TEN, (Rank.NINE,), (Rank.TEN, Rank.NINE))
_EIGHT = (*_NINE, (Rank.NINE, Rank.EIGHT), (Rank.TEN, Rank.NINE, Rank.EIGHT))
# For each pair of lengths, the spots that one hand may have. The commonest suits go deepest.
SPOTS: dict[tuple[int, int], tuple[Holding, ...]] = {
    (3, 2): _TEN,
    (3, 3): _NINE,
    (4, 2): _TEN,
    (5, 1): _TEN,
    (4, 3): _EIGHT,
    (5, 2): _TEN,
    (6, 1): _TEN,
    (4, 4): _NINE,
    (5, 3): _NINE,
    (6, 2): _TEN,
    (5, 4): _EIGHT,
    (6, 3): _TEN,
    (5, 5): _TEN,
    (6, 4): _TEN,
    (6, 5): _TEN,
}


class Headword(NamedTuple):
    """Two holdings as a book writes them, with an `x` for each small card."""

    north: Cards
    south: Cards

    def __str__(self) -> str:
        return f"{self.north} opposite {self.south}"

    @property
    def named(self) -> Holding:
        return self.north.named + self.south.named

    @property
    def named_spots(self) -> list[Rank]:
        return sorted((rank for rank in self.named if rank not in PICTURES), reverse=True)

    @property
    def small(self) -> int:
        return self.north.small + self.south.small

    @property
    def spots(self) -> list[Rank]:
        """The cards that an `x` could be, lowest first."""
        return [rank for rank in Rank if rank not in PICTURES + self.named]

    def filled(self, highest: Rank | None = None) -> Combination:
        """With the best spots up to `highest`, or else with the lowest, as Suit play reads it."""
        spots = self.spots
        end = self.small if highest is None else spots.index(highest) + 1
        spare = reversed(spots[:end])
        north, south = (
            tuple(sorted([*hand.named, *(next(spare) for _ in range(hand.small))], reverse=True))
            for hand in self
        )
        return Combination(north, south)

    def upright(self) -> "Headword":
        """The longer hand North, or of two alike the stronger."""
        return Headword(*sorted(self, key=lambda hand: (hand.size, hand.named), reverse=True))

    def exchanges(self) -> list["Headword"]:
        """Itself and the others that differ only in which hand has which of touching cards.

        With entries to spare, they are one problem. The highest cards are North's in the first.
        """
        named, (north, south) = self.named, self
        sequences = [tuple(run) for ours, run in groupby(RANKS_DOWN, named.__contains__) if ours]
        shares = (combinations(run, len({*run} & {*north.named})) for run in sequences)
        found = set()
        for share in product(*shares):
            upper = tuple(rank for run in share for rank in run)
            lower = tuple(rank for rank in RANKS_DOWN if rank in named and rank not in upper)
            found.add(Headword(Cards(upper, north.small), Cards(lower, south.small)).upright())
        return sorted(found, reverse=True)

    def weaker(self) -> Iterator["Headword"]:
        """With one named spot as an `x`, or the nine for the ten."""
        for hand, other in (self, self[::-1]):
            for spot in hand.named:
                if spot in PICTURES:
                    continue
                rest = tuple(rank for rank in hand.named if rank != spot)
                yield Headword(Cards(rest, hand.small + 1), other).upright()
                if spot is Rank.TEN and Rank.NINE not in self.named:
                    lowered = tuple(sorted([*rest, Rank.NINE], reverse=True))
                    yield Headword(Cards(lowered, hand.small), other).upright()


class Family(NamedTuple):
    """The holdings that lack the same pictures and have the same lengths."""

    missing: Holding
    lengths: tuple[int, int]  # North's, which is the longer, and South's

    @classmethod
    def of(cls, headword: Headword) -> "Family":
        north, south = headword.upright()
        missing = tuple(rank for rank in PICTURES if rank not in headword.named)
        return cls(missing, (north.size, south.size))

    @property
    def held(self) -> int:
        return sum(self.lengths)

    def headwords(self) -> list[Headword]:
        """Every usual way to divide the pictures, with one hand's spots; the strongest first."""
        pictures = [rank for rank in PICTURES if rank not in self.missing]
        found = set()
        for places, spots, holder in product(
            product((0, 1), repeat=len(pictures)), SPOTS[self.lengths], (0, 1)
        ):
            placed = [*zip(pictures, places, strict=True), *((spot, holder) for spot in spots)]
            hands = (tuple(rank for rank, place in placed if place == hand) for hand in (0, 1))
            north, south = (
                Cards(named, length - len(named))
                for named, length in zip(hands, self.lengths, strict=True)
            )
            if min(north.small, south.small) >= 0 and _is_usual(Headword(north, south)):
                found.add(Headword(north, south).upright())
        return sorted(found, reverse=True)


def _is_usual(headword: Headword) -> bool:
    north, south = headword
    return (
        headword.small <= len(headword.spots)
        and (south.small > 0 or (south.size > 2 and Rank.NINE not in south.named))
        and all(hand.named[0] in PICTURES for hand in headword if Rank.NINE in hand.named)
        and (Rank.EIGHT not in headword.named or (Rank.EIGHT in north.named and not north.small))
    )


# In the order of the defenders' points, as the books have it.
MISSING = tuple(
    sorted(
        (
            *(c for size in range(MOST_PICTURES_MISSING + 1) for c in combinations(PICTURES, size)),
            PICTURES[1:],
        ),
        key=lambda cards: sum(rank.hcp for rank in cards),
    )
)
FAMILIES = tuple(
    Family(missing, lengths)
    for missing in MISSING
    for lengths in SPOTS
    if len(missing) + sum(lengths) <= len(Rank)
)
