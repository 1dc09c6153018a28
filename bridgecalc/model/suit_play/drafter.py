"""From goals that can be met, to the natural line that meets them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bridgecalc.model.cards import Seat
from bridgecalc.model.suit_play.bounds import places
from bridgecalc.model.suit_play.declarer import Declarer, Plan
from bridgecalc.model.suit_play.follower import suffices
from bridgecalc.model.suit_play.game import Goals
from bridgecalc.model.suit_play.line import Line
from bridgecalc.model.suit_play.optimum import Optimiser
from bridgecalc.model.suit_play.outline import Round
from bridgecalc.model.suit_play.outliner import Outliner
from bridgecalc.model.suit_play.position import Position
from bridgecalc.model.suit_play.search import Search
from bridgecalc.model.suit_play.technique import FINESSES

MOST_WARY_RUNS = 3  # with more runs missing, the answers to falsecards seldom fit in words


class Drafter:
    """A *plan* here is a few plays that the line is bound to. `work` limits each small search."""

    def __init__(self, search: Search, start: Position, work: int) -> None:
        self._search = search
        self._work = work
        self.start = start
        self.declarer = Declarer(search)
        self.possible = start.game.within(start.layouts)

    def tricks(self, goals: Goals) -> tuple[int, ...]:
        layouts = self.start.game.layouts
        tricks = [0] * layouts
        for place in places(goals):
            tricks[place % layouts] += 1
        return tuple(tricks)

    def bound(self, plan: Plan, goals: Goals = 0) -> Position:
        return self.declarer.committed(self.start.promising(goals & self.possible), plan)

    def polished(self, start: Position, values: Sequence[int]) -> Position:
        """With the most valuable goals that a short search finds, starting from those promised."""
        first = self._search.attempt(start.turn, start.goals)
        optimiser = Optimiser(self._search, start.turn, [start.turn], first)
        start = start.promising(optimiser.best(values, self._work).goals & self.possible)
        return start.promising(self.declarer.ambition(start))

    def outline(self, start: Position, targets: Iterable[int], plan: Plan) -> Round:
        play = plan.get(()) or self.declarer.natural_play(start, start.goals)
        return Outliner(self.declarer, start, targets).round([start], play)

    def line(self, start: Position, targets: Iterable[int], plan: Plan) -> Line:
        """`start` is bound to the plan, and promises all that it can."""
        goals, aims = start.goals, frozenset(targets)
        wanted = self.start.promising(goals & sum(map(start.game.taking, aims)))
        outline = self.outline(start, aims, plan)
        thorough = self._thorough(start, wanted, outline, aims)
        plan = {**outline.plan(), **plan}
        two_way = self._is_two_way(wanted.goals, outline, aims)
        tricks = self.tricks(goals)
        return Line(start.problem, goals, tricks, aims, outline, thorough, plan, two_way)

    def _thorough(
        self, start: Position, wanted: Position, outline: Round, targets: Iterable[int]
    ) -> Round | None:
        if not outline.is_whole:
            return None
        if suffices(self.declarer, wanted, outline):
            return outline
        if len(start.problem.runs) > MOST_WARY_RUNS:
            return None
        wary = self.outline(replace(start, wary=True), targets, {(): outline.play})
        return wary if wary.is_whole and suffices(self.declarer, wanted, wary) else None

    def _is_two_way(self, goals: Goals, outline: Round, targets: Iterable[int]) -> bool:
        """Whether a finesse through the other defender gives the mirror image of the goals."""
        layouts, weights = self.start.game.layouts, self.start.problem.weights
        leaders = _finesse_leaders(outline)
        # The last layout is the mirror image of the first.
        if not leaders or weights != weights[::-1]:
            return False
        mirrored = sum(1 << place + layouts - 1 - 2 * (place % layouts) for place in places(goals))
        if mirrored == goals or self._search.attempt(self.start.turn, mirrored) < 0:
            return False
        mirror = self.outline(self.start.promising(mirrored), targets, {})
        return any(seat.partner in leaders for seat in _finesse_leaders(mirror))


def _finesse_leaders(outline: Round) -> set[Seat]:
    return {each.play.seat for each in outline.rounds() if each.technique in FINESSES}
