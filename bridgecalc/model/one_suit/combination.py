"""Declarer's two holdings in a suit."""

from collections.abc import Collection
from typing import NamedTuple

from bridgecalc.errors import ImpossibleError, MalformedError, blame
from bridgecalc.model.cards import Rank, Seat, Side
from bridgecalc.model.one_suit.text import Cards, parse_suit_cards
from bridgecalc.model.words import listed

Holding = tuple[Rank, ...]  # highest first


class Combination(NamedTuple):
    north: Holding
    south: Holding

    def __str__(self) -> str:
        return f"{Cards(self.north)} opposite {Cards(self.south)}"

    @property
    def missing(self) -> Cards:
        """The defenders' cards, if none has been played."""
        return Cards(tuple(rank for rank in reversed(Rank) if rank not in self.north + self.south))


class Begun(NamedTuple):
    """A first trick that is under way. Its cards still count as held."""

    leader: Seat
    lead: Rank
    second: tuple[Rank | None, ...] = ()  # second hand's card, once played; None is a discard


class TrickSoFar(NamedTuple):
    """The cards on the table, whoever led. None is a card of another suit."""

    leader: Seat
    cards: tuple[Rank | None, ...]
    is_ruffed: bool = False

    def seat(self, place: int) -> Seat:
        return self.leader.onward(place)

    @property
    def turn(self) -> Seat:
        return self.seat(len(self.cards))

    @property
    def played(self) -> dict[Seat, Rank | None]:
        return {self.seat(place): card for place, card in enumerate(self.cards)}

    @property
    def begun(self) -> Begun | None:
        """None if no line starts from here."""
        lead, *others = self.cards
        if self.leader.side is Side.EW or len(others) > 1 or self.is_ruffed or lead is None:
            return None
        return Begun(self.leader, lead, tuple(others))

    @property
    def words(self) -> str:
        ruff = "ruff" if self.cards.count(None) == 1 else "card"
        other = ruff if self.is_ruffed else "discard"
        return listed(f"{s.word}’s {r.word if r else other}" for s, r in self.played.items())


def parse_combination(north: str, south: str, theirs: Collection[Rank] = ()) -> Combination:
    """Each `x` is the lowest card not yet named, here or among `theirs`.

    Errors blame the field `north` or `south`.
    """
    with blame("north"):
        upper = parse_suit_cards(north)
    with blame("south"):
        lower = parse_suit_cards(south)
    return _combine(upper, lower, theirs)


def _combine(north: Cards, south: Cards, theirs: Collection[Rank]) -> Combination:
    for rank in north.named:
        if rank in south.named:
            raise ImpossibleError(f"The {rank.word} is in both hands.", field="south")
    size = north.size + south.size
    if size > len(Rank):
        raise ImpossibleError(
            f"North and South have {size} cards between them, and a suit has 13.", field="south"
        )
    if not size:
        raise MalformedError(
            "Give the cards of North and South, such as AJ9x and Kxx.", field="north"
        )
    unnamed = (rank for rank in Rank if rank not in north.named + south.named)
    spare = iter(sorted(unnamed, key=lambda rank: rank in theirs))

    def filled(cards: Cards) -> Holding:
        return tuple(sorted([*cards.named, *(next(spare) for _ in range(cards.small))])[::-1])

    lower = filled(south)
    return Combination(filled(north), lower)
