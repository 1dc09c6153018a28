"""The best that can be done in a suit, with no thought yet of how to say it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from bridgecalc.model.suit_play.bounds import goal_values, worth
from bridgecalc.model.suit_play.entries import UNLIMITED, Entries
from bridgecalc.model.suit_play.entry_game import EntryGame
from bridgecalc.model.suit_play.game import Goals, SuitTurn
from bridgecalc.model.suit_play.optimum import Optimiser, Optimum
from bridgecalc.model.suit_play.position import Position
from bridgecalc.model.suit_play.search import Search
from bridgecalc.model.suit_play.technique import natural_plays


class Prospects(NamedTuple):
    chances: dict[int, Fraction]  # of each number of tricks that can be made, the most first
    average: Fraction
    proved: bool


class BestFigures:
    def __init__(
        self, search: Search, start: Position, limit: int, eased: "BestFigures | None" = None
    ) -> None:
        """`eased` is the same suit with unlimited entries, whose figures nothing can pass."""
        self._search = search
        self._start = start
        self._limit = limit
        self._weights, self._total = start.problem.weights, start.problem.lies.total
        self._optimiser = Optimiser(search, start.turn, self._leads(), start.turn.sure)
        self._found: list[Goals] = []
        self._solved: dict[int, Optimum] = {}
        self._eased = eased
        if start.turn.leads and not eased:
            self._eased = BestFigures(search, _with_entries(start, UNLIMITED), limit)

    @property
    def targets(self) -> dict[int, Optimum]:
        """The numbers of tricks solved so far, but for those that are proved hopeless."""
        return {n: best for n, best in self._solved.items() if best.goals or not best.proved}

    def best(self, values: Sequence[int], ceiling: int | None = None) -> Optimum:
        optimum = self._optimiser.best(values, self._limit, ceiling)
        self._found.append(optimum.goals)
        return optimum

    def know(self, achieved: Goals) -> None:
        self._optimiser.know(achieved)

    def chance(self, target: int) -> Fraction:
        if target not in self._solved:
            game = self._start.game
            ceiling = None
            if self._eased:
                self._eased.chance(target)
                ceiling = self._match(self._eased._solved[target], self.values(target))
            goals, proved = self.best(self.values(target), ceiling)
            goals &= game.within(self._start.layouts) & game.taking(target)
            self._solved[target] = Optimum(goals, proved)
        return Fraction(self._start.stake(self._solved[target].goals), self._total)

    def average(self) -> Optimum:
        """The mean is the sum of the chances, so it is at most the sum of the best ones."""
        solved = self._solved.values()
        known = len(solved) == self._start.game.tricks and all(best.proved for best in solved)
        ceiling = sum(self._start.stake(best.goals) for best in solved)
        return self.best(self.values(None), ceiling if known else None)

    def prospects(self) -> Prospects:
        chances = {n: self.chance(n) for n in range(self._start.game.tricks, 0, -1)}
        goals, proved = self.average()
        return Prospects(
            {target: chance for target, chance in chances.items() if chance},
            Fraction(worth(goals, self.values(None)), self._total),
            proved and all(best.proved for best in self._solved.values()),
        )

    def with_entries(self, entries: Entries) -> "BestFigures":
        """For a suit that is short of entries, with more of them. What is known carries over."""
        start = _with_entries(self._start, entries)
        figures = BestFigures(self._search, start, self._limit, self._eased)
        for goals in self._found:
            figures.know(goals)
        return figures

    def values(self, target: int | None, then_average: bool = False) -> list[int]:
        totals = range(1, self._start.game.tricks + 1)
        return goal_values(self._weights, self._total, totals, target, then_average)

    def _match(self, eased: Optimum, values: Sequence[int]) -> int | None:
        """Try the goals that unlimited entries meet. Returns their value, if it is a ceiling."""
        if (achieved := self._search.attempt(self._start.turn, eased.goals)) >= 0:
            self._optimiser.know(achieved)
        return worth(eased.goals, values) if eased.proved else None

    def _leads(self) -> Iterator[SuitTurn]:
        """The first turn once for each lead, with no choice but that, the most natural first."""
        start = self._start
        cards = ((play.seat, play.cards(start)[0]) for play in natural_plays(start))
        for option in dict.fromkeys(start.option(seat, rank) for seat, rank in cards):
            assert option is not None
            yield start.turn.limited_to(option)


def _with_entries(start: Position, entries: Entries) -> Position:
    assert isinstance(start.game, EntryGame)
    game = start.game.with_entries(entries)
    return replace(start, game=game, turn=game.start, entries=entries)
