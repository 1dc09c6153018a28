"""What declarer holds in several suits, and what he needs from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from bridgecalc.errors import ImpossibleError, LimitError, MalformedError
from bridgecalc.model.cards import HAND_SIZE, Card, Hand, Rank, Side, Suit, ranks_in
from bridgecalc.model.one_suit.combination import Combination, Holding
from bridgecalc.model.several_suits.lies import JointLies
from bridgecalc.model.several_suits.open_trick import OpenTrick
from bridgecalc.model.suit_play.entries import UNLIMITED, Entries
from bridgecalc.model.words import counted

MOST_SUITS = len(Suit) - 1  # one is left to be thrown

Runs: TypeAlias = tuple[Holding, ...]  # of the defenders' cards in a suit, the lowest first
Grain: TypeAlias = tuple[Runs, ...]  # for each suit: how finely declarer tells their cards apart


@dataclass(frozen=True)
class Task:
    """To win `need` tricks in these suits, having lost at most `lose` in them before that."""

    holdings: Mapping[Suit, Combination]
    lies: JointLies
    need: int
    lose: int
    entries: Entries = UNLIMITED
    trick: OpenTrick | None = None  # it counts among those won or lost

    def __post_init__(self) -> None:
        most = most_tricks(self.holdings)
        if self.need < 1:
            raise ImpossibleError("At least one trick must be needed.", field="need")
        if self.need > most:
            raise ImpossibleError(
                f"These suits hold at most {counted(most, 'trick')}, "
                f"so they cannot give {self.need}.",
                field="need",
            )
        if not 0 <= self.lose <= HAND_SIZE - self.need:
            raise ImpossibleError(
                f"A deal has 13 tricks, so with {self.need} needed the number that can be lost "
                f"is from 0 to {HAND_SIZE - self.need}, not {self.lose}.",
                field="lose",
            )
        if not (self.trick or any(map(self.entries.can_lead, Side.NS.seats))):
            raise ImpossibleError(
                "Neither hand can lead: give one of them an entry, or put it on lead.",
                field="north_entries",
            )

    def grain(self, small: Rank = Rank.TWO) -> Grain:
        return tuple(self._runs(suit, small) for suit in self.holdings)

    def _runs(self, suit: Suit, small: Rank) -> Runs:
        """The defenders' cards that declarer need not tell apart.

        Those under `small` are one run, and no card of declarer's under it parts two runs.
        """
        ours = {rank for hand in self.holdings[suit] for rank in hand if rank >= small}
        runs: list[Holding] = []
        for rank in reversed(ranks_in(self.lies.missing, suit)):
            if runs and (rank < small or self._touch(suit, runs[-1][0], rank, ours)):
                runs[-1] = (rank, *runs[-1])
            else:
                runs.append((rank,))
        return tuple(runs)

    def _touch(self, suit: Suit, low: Rank, high: Rank, ours: set[Rank]) -> bool:
        pair = {Card(suit, low), Card(suit, high)}
        parted = any(low < rank < high for rank in ours)
        return not parted and any(pair <= group for group in self.lies.groups)


def most_tricks(holdings: Mapping[Suit, Combination]) -> int:
    return min(HAND_SIZE, sum(max(map(len, combination)) for combination in holdings.values()))


def top_tricks(holdings: Mapping[Suit, Combination], missing: Hand) -> int:
    """The winners that declarer has however the cards lie, if he can reach them."""
    tricks = 0
    for suit, (north, south) in holdings.items():
        theirs, rounds = ranks_in(missing, suit), max(len(north), len(south))
        masters = sum(rank > max(theirs, default=0) for rank in north + south)
        tricks += rounds if masters >= len(theirs) else min(masters, rounds)
    return tricks


def check_suits(suits: int) -> None:
    if not suits:
        raise MalformedError("Give North's and South's cards in two or three suits.", field="suits")
    if suits > MOST_SUITS:
        raise LimitError(
            "The limit is three suits: a player who cannot follow needs a fourth to throw.",
            field="suits",
        )


def check_hands(holdings: Mapping[Suit, Combination]) -> None:
    for place, seat in enumerate(Side.NS.seats):
        cards = sum(len(combination[place]) for combination in holdings.values())
        if cards > HAND_SIZE:
            raise ImpossibleError(
                f"{seat.word} has {cards} cards in these suits, and a hand has 13.", field="suits"
            )
