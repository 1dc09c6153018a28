"""The best chance of each number of tricks, the most tricks on average, and their lines."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from bridgecalc.model.cards import Seat
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.suit_play.bounds import worth
from bridgecalc.model.suit_play.declarer import Plan
from bridgecalc.model.suit_play.drafter import Drafter
from bridgecalc.model.suit_play.figures import BestFigures, Prospects
from bridgecalc.model.suit_play.game import Game, Goals
from bridgecalc.model.suit_play.line import Line
from bridgecalc.model.suit_play.optimum import Optimum
from bridgecalc.model.suit_play.position import Position
from bridgecalc.model.suit_play.problem import SuitProblem
from bridgecalc.model.suit_play.rivals import practical_plan, rivals_of
from bridgecalc.model.suit_play.search import Search

WORK_LIMIT = 700_000  # steps of search for each number of tricks, and for the average
POLISH_SHARE = 70  # a safety play gets this fraction of the limit to look for overtricks


class Best(NamedTuple):
    line: Line
    proved: bool  # if not, the search met its limit, and a better line may exist


@dataclass(frozen=True)
class Solution:
    problem: SuitProblem
    targets: dict[int, Best]  # the most tricks first; those that cannot be made are left out
    average: Best | None = None  # None until the search is over
    rivals: tuple[Line, ...] = ()
    one_more_entry: Mapping[Seat, Prospects] = field(default_factory=dict)

    @property
    def lines(self) -> list[Line]:
        """Those that are best for something, the line for the average first."""
        bests = (self.average, *self.targets.values())
        return list(dict.fromkeys(best.line for best in bests if best))


def solve(
    problem: SuitProblem, progress: Progress = UNWATCHED, limit: int = WORK_LIMIT
) -> Solution:
    solver = Solver(problem, progress, limit)
    for _ in solver.solve_targets():
        pass
    return solver.finish()


class Solver:
    """Call `solve_targets`, then `finish`. `so_far` may be asked between the targets.

    `best`, `improved`, `tricks` and `line` serve any other way of valuing the tricks.
    """

    def __init__(
        self,
        problem: SuitProblem,
        progress: Progress,
        limit: int = WORK_LIMIT,
        earlier: "Solver | None" = None,
    ) -> None:
        """`earlier` had the same `cards` with other weights, and is not to be used again.

        What it proved stands, and so do its lines for as long as they are best.
        """
        self._problem = problem
        self._progress = progress
        self._game: Game = earlier._game if earlier else problem.new_game()
        self._search = Search(self._game, progress)
        self._start = Position.start(problem, self._game, 0)
        self._figures = BestFigures(self._search, self._start, limit)
        self._drafter = Drafter(self._search, self._start, limit // POLISH_SHARE)
        self._every_target = range(1, self._game.tricks + 1)
        self._drafts: dict[int, Line] = {}
        self._lines: list[Line] = earlier._carried_to(problem, earlier._lines) if earlier else []
        self._rivals: list[Line] | None = None
        if earlier and self._lines and earlier._rivals is not None:
            self._rivals = earlier._carried_to(problem, earlier._rivals)
        for line in self._lines:
            self._figures.know(line.goals)

    def _carried_to(self, problem: SuitProblem, lines: list[Line]) -> list[Line]:
        """None of them, if the words of any would depend on the weights."""
        is_alike = list(map(bool, problem.weights)) == list(map(bool, self._problem.weights))
        if not is_alike or any(practical_plan(line.outline) for line in self._lines):
            return []
        is_even = problem.weights == problem.weights[::-1]
        return [replace(line, problem=problem, two_way=line.two_way and is_even) for line in lines]

    @property
    def work(self) -> int:
        return self._search.work

    @property
    def knows_rivals(self) -> bool:
        return self._rivals is not None

    def solve_targets(self) -> Iterator[tuple[int, Fraction]]:
        """Each number of tricks with its chance, the most first."""
        for done, target in enumerate(reversed(self._every_target)):
            self._progress.step(done / (self._game.tricks + 1))
            yield target, self._figures.chance(target)

    def so_far(self) -> Solution:
        """The targets solved, with lines that may yet be changed for others as good."""
        targets = self._figures.targets
        for target in targets:
            if target not in self._drafts:
                self._drafts[target] = self._line_for(target, self._drafts.values())
        bests = {t: Best(self._drafts[t], proved) for t, (_, proved) in targets.items()}
        return Solution(self._problem, bests)

    def finish(self) -> Solution:
        self._progress.step(self._game.tricks / (self._game.tricks + 1))
        goals, proved = self._figures.average()
        values = self._figures.values(None)
        kept = (
            line for line in self._lines[:1] if worth(line.goals, values) >= worth(goals, values)
        )
        line = next(kept, None) or self._sensible(self.line(goals), values)
        solution = Solution(self._problem, {}, Best(line, proved))
        for target, (_, proved) in self._figures.targets.items():
            lines = (*solution.lines, *(each for each in self._lines[1:] if target in each.targets))
            solution.targets[target] = Best(self._line_for(target, lines), proved)
        if solution.lines != self._lines:
            self._lines, self._rivals = solution.lines, None
        return solution

    def rivals(self, solution: Solution) -> tuple[Line, ...]:
        """The natural lines that a finished solution has beaten."""
        if self._rivals is None:
            self._rivals = rivals_of(solution.lines, self._drafter, self._figures.values(None))
        return tuple(self._rivals)

    def one_more_entry(self) -> dict[Seat, Prospects]:
        """What each hand that is short of entries would make of another. Ask after `finish`."""
        return {
            seat: self._figures.with_entries(self._problem.entries.changed(seat, 1)).prospects()
            for seat in self._problem.short_hands
        }

    def best(self, values: Sequence[int]) -> Optimum:
        """The most valuable goals that one line can meet.

        `values[(tricks - 1) * layouts + layout]` is what that trick adds in that layout, from 0 up.
        """
        return self._figures.best(values)

    def know(self, achieved: Goals) -> None:
        """Take note of goals that some line meets, so that `best` has only to beat them."""
        self._figures.know(achieved)

    def improved(self, goals: Goals) -> Goals:
        """The goals, with whatever more a line that meets them can take for nothing."""
        return self._drafter.declarer.ambition(self._drafter.bound({}, goals))

    def tricks(self, goals: Goals) -> tuple[int, ...]:
        """What goals that have been `improved` come to in each layout."""
        return self._drafter.tricks(goals)

    def line(self, goals: Goals) -> Line:
        """The most natural line that meets goals which can be met."""
        start = self._start.promising(self.improved(goals))
        return self._drafter.line(start, self._every_target, {})

    def _sensible(self, line: Line, values: Sequence[int]) -> Line:
        """A tie against best defence goes to the line that does better against plain defence."""
        if plan := practical_plan(line.outline):
            start = self._drafter.polished(self._drafter.bound(plan), values)
            if worth(start.goals, values) >= worth(line.goals, values):
                return self._drafter.line(start, line.targets, plan)
        return line

    def _line_for(self, target: int, lines: Iterable[Line]) -> Line:
        """One of the lines if it is as good as any, since fewer lines are easier to compare."""
        goals, enough = self._figures.targets[target].goals, self._figures.chance(target)
        good = (line for line in lines if line.chance(target) >= enough)
        return next(good, None) or self._safety_play(goals, target)

    def _safety_play(self, goals: Goals, target: int) -> Line:
        """The most natural start that meets the goals, and then as many tricks as may be."""
        drafter, start = self._drafter, self._start.promising(goals)
        values = self._figures.values(target, then_average=True)

        def bound_to(plan: Plan) -> Line:
            polished = drafter.polished(drafter.bound(plan, goals), values)
            return drafter.line(polished, self._purposes(polished.goals, target), plan)

        line = bound_to({(): drafter.declarer.natural_play(start, goals)})
        if any(each.idle for each in line.outline.rounds()):
            # The finesse is there for some other number of tricks, and would only mislead.
            line = bound_to(drafter.outline(start, [target], {}).plan())
        return self._sensible(line, values)

    def _purposes(self, goals: Goals, target: int) -> set[int]:
        """A safety play is for its target, and for any other in doubt for which it is best."""
        taking, total = self._game.taking, self._problem.lies.total
        weight = self._start.stake
        return {target} | {
            other
            for other, (best, _) in self._figures.targets.items()
            if weight(best) <= weight(goals & taking(other)) < total
        }
