"""A combination and the lies of the missing cards, put in the terms of the game."""

from collections.abc import Hashable, Iterable
from itertools import accumulate
from math import comb, prod
from operator import mul

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.cards import Rank, Seat, Side
from bridgecalc.model.one_suit.combination import Begun, Combination, Holding
from bridgecalc.model.one_suit.lies import Lies
from bridgecalc.model.suit_play.bounds import worth
from bridgecalc.model.suit_play.entries import UNLIMITED, Entries
from bridgecalc.model.suit_play.entry_game import PLACE_BITS, EntryGame
from bridgecalc.model.suit_play.game import NO_CARD, Game, Levels, RunCounts, west_holdings


class SuitProblem:
    def __init__(
        self,
        combination: Combination,
        lies: Lies,
        entries: Entries = UNLIMITED,
        begun: Begun | None = None,
    ) -> None:
        """Any card that is in neither `combination` nor `lies` went to an earlier trick."""
        if begun and entries != UNLIMITED:
            entries = entries._replace(on_lead=begun.leader)
        hands = zip(Side.NS.seats, combination, strict=True)
        if not any(cards and entries.can_lead(seat) for seat, cards in hands):
            raise ImpossibleError(
                "Neither hand can lead the suit. Give an entry to a hand that holds it, or put "
                "that hand on lead.",
                field="north_entries" if combination.north else "south_entries",
            )
        self.combination = combination
        self.lies = lies
        self.entries = entries
        self.begun = begun
        self.runs = _runs(combination, lies)  # the lowest run first
        self._run_of = {rank: place for place, run in enumerate(self.runs) for rank in run}
        self._strides = list(accumulate((len(run) + 1 for run in self.runs), mul, initial=1))
        self.honours_stride = self._strides[sum(run[-1] < Rank.TEN for run in self.runs)]
        self.layouts: list[RunCounts] = west_holdings(tuple(map(len, self.runs)))
        self.weights = [
            prod(comb(len(run), held) for run, held in zip(self.runs, west, strict=True))
            * lies.deals(
                rank for run, held in zip(self.runs, west, strict=True) for rank in run[:held]
            )
            for west in self.layouts
        ]
        self._weighed: dict[int, int] = {}

    @property
    def short_hands(self) -> list[Seat]:
        """Those that have fewer entries than cards."""
        hands = zip(Side.NS.seats, self.combination, strict=True)
        return [seat for seat, cards in hands if self.entries.of(seat) < len(cards)]

    @property
    def cards(self) -> Hashable:
        """All that its game depends on: the weights make no difference to what can be done."""
        return self.combination, self.runs, self.entries, self.begun

    def new_game(self) -> Game:
        game = self._whole_game()
        if self.begun:
            leader, lead, seconds = self.begun
            north = leader is Seat.NORTH
            hand = self.combination.north if north else self.combination.south
            runs = (NO_CARD if rank is None else self.run_of(rank) for rank in seconds)
            game.begin(north, hand[::-1].index(lead), next(runs, None))
        return game

    def _whole_game(self) -> Game:
        runs = tuple(map(len, self.runs))
        if self.short_hands:
            north, south = map(self._heights, self.combination)
            return EntryGame(north, south, runs, self.entries)
        north, south = map(self._levels, self.combination)
        return Game(north, south, runs)

    def weight(self, layouts: int) -> int:
        """Of a set of layouts, which has a bit for each."""
        weight = self._weighed.get(layouts)
        if weight is None:
            weight = self._weighed[layouts] = worth(layouts, self.weights)
        return weight

    def run_of(self, rank: Rank) -> int:
        return self._run_of[rank]

    def layout_of(self, west: Iterable[Rank]) -> int:
        """The number of the layout in which West was dealt these cards."""
        return sum(self._strides[self._run_of[rank]] for rank in west)

    def _levels(self, holding: Holding) -> Levels:
        return tuple(sum(run[0] < rank for run in self.runs) for rank in reversed(holding))

    def _heights(self, holding: Holding) -> Levels:
        cards = zip(self._levels(holding), reversed(holding), strict=True)
        return tuple(level << PLACE_BITS | rank for level, rank in cards)


def _runs(combination: Combination, lies: Lies) -> tuple[Holding, ...]:
    """Touching cards make a run, unless what is known of the defenders tells them apart."""
    ours = combination.north + combination.south
    runs: list[Holding] = []
    for rank in lies.missing:
        below = runs[-1][0] if runs else None
        if below and not any(below < card < rank for card in ours) and lies.alike(below, rank):
            runs[-1] = (rank, *runs[-1])
        else:
            runs.append((rank,))
    return tuple(runs)
