"""From goals that can be met, to the natural line that meets them."""

from collections.abc import Iterable, Sequence

from bridgecalc.model.cards import Seat
from bridgecalc.model.suit_play.bounds import places
from bridgecalc.model.suit_play.declarer import Declarer, Plan
from bridgecalc.model.suit_play.follower import suffices
from bridgecalc.model.suit_play.game import Goals
from bridgecalc.model.suit_play.line import Line
from bridgecalc.model.suit_play.mender import Mender
from bridgecalc.model.suit_play.optimum import Optimiser
from bridgecalc.model.suit_play.outline import Round
from bridgecalc.model.suit_play.outliner import Outliner
from bridgecalc.model.suit_play.position import Position
from bridgecalc.model.suit_play.search import Search
from bridgecalc.model.suit_play.technique import FINESSES
from bridgecalc.model.suit_play.trials import PlayTrials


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

    def line(
        self, start: Position, targets: Iterable[int], plan: Plan, *, mend: bool = True
    ) -> Line:
        """`start` is bound to the plan, and promises all that it can.

        To `mend` the words is to look for others, if some defence would defeat them.
        """
        goals, aims = start.goals, frozenset(targets)
        wanted = self.start.promising(goals & sum(map(start.game.taking, aims)))
        outline = self.outline(start, aims, plan)
        two_way = self._is_two_way(wanted.goals, outline, aims)
        thorough = (
            outline if outline.is_whole and suffices(self.declarer, wanted, outline) else None
        )
        if mend and not thorough:
            thorough = self._mended(wanted, outline, aims, plan)
        if thorough and not (
            outline.is_whole and outline.told().items() <= thorough.plan().items()
        ):
            outline = thorough
        plan = {**outline.plan(), **(thorough.plan() if thorough else {}), **plan}
        tricks = self.tricks(goals)
        return Line(start.problem, goals, tricks, aims, outline, thorough, plan, two_way)

    def _mended(
        self, wanted: Position, outline: Round, targets: Iterable[int], plan: Plan
    ) -> Round | None:
        if any(branch.practical for branch in outline.branches):
            return None
        outliner = Outliner(self.declarer, wanted, targets)
        trials = PlayTrials(
            self.declarer, outliner, outline.told(), wanted.stake(wanted.goals) or 1
        )
        for may_change in (False, True):
            mended = Mender(trials, wanted, may_change=may_change).outline(plan.get(()))
            if mended and suffices(self.declarer, wanted, mended):
                return mended
        return None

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
