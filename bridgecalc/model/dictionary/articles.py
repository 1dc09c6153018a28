"""An entry of the dictionary, here an *article*, since an entry is also a way to reach a hand."""

from bisect import bisect_left
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from bridgecalc.model.cards import Rank
from bridgecalc.model.dictionary.holdings import Family, Headword
from bridgecalc.model.duels.stakes import Matchpoints
from bridgecalc.model.duels.unbeaten import Champion, champion
from bridgecalc.model.one_suit.combination import Combination
from bridgecalc.model.one_suit.lies import vacant_lies
from bridgecalc.model.progress import UNWATCHED, Progress, Quiet
from bridgecalc.model.suit_play.bounds import worth
from bridgecalc.model.suit_play.problem import SuitProblem
from bridgecalc.model.suit_play.solver import WORK_LIMIT, Solution, Solver


class Article(NamedTuple):
    headword: Headword
    solution: Solution  # with the lowest spots
    highest: Rank | None  # the figures hold if no `x` is above this; None if there is no `x`
    matchpoints: Champion
    merged: tuple[Headword, ...] = ()  # the other holdings tried that have these figures


class _Figures(NamedTuple):
    chances: dict[int, Fraction]
    average: Fraction


class _Solved:
    """A holding's best play, with its lowest spots."""

    def __init__(self, headword: Headword, progress: Progress, limit: int) -> None:
        self.headword = headword
        self._progress, self._limit = Quiet(progress), limit
        self._solver = self._new_solver(_problem(headword.filled()))
        self._solution = _solution(self._solver)
        self.figures = _proved_figures(self._solution)

    def article(self) -> Article:
        return Article(self.headword, self._solution, self._highest(), self._champion())

    def _new_solver(self, problem: SuitProblem) -> Solver:
        return Solver(problem, self._progress, self._limit)

    def _highest(self) -> Rank | None:
        """A higher spot never hurts. So if the best spots up to some card add nothing, none do."""
        if not self.headword.small:
            return None
        lowest, *higher = self.headword.spots[self.headword.small - 1 :]
        return [lowest, *higher][bisect_left(higher, True, key=self._may_gain_from)]

    def _may_gain_from(self, highest: Rank) -> bool:
        if self.figures is None:
            return True
        chances, average = self.figures
        problem = _problem(self.headword.filled(highest))
        solver = self._new_solver(problem)
        for tricks, chance in solver.solve_targets():
            if chance > chances.get(tricks, 0):
                return True
            if chances.get(tricks - 1) == 1:
                break
        if average < sum(chances.values()):  # or else no line's average can be more
            values = problem.weights * max(map(len, problem.combination))
            if worth(solver.best(values).goals, values) > average * problem.lies.total:
                return True
        return solver.work > self._limit  # and so may have been cut short

    def _champion(self) -> Champion:
        lines, stakes = self._solution.lines, Matchpoints()
        best = champion(lines, stakes, self._progress, self._limit, self._solver)
        if list(best.shares) == lines[:1]:
            return best
        # Several answers may be as good. Going about it as Suit play does finds the same one.
        solver = self._new_solver(self._solution.problem)
        rivals = solver.rivals(_solution(solver))
        return champion([*lines, *rivals], stakes, self._progress, self._limit)


def _problem(combination: Combination) -> SuitProblem:
    return SuitProblem(combination, vacant_lies(combination.missing))


def _solution(solver: Solver) -> Solution:
    for _ in solver.solve_targets():
        pass
    return solver.finish()


def _proved_figures(solution: Solution) -> _Figures | None:
    assert solution.average
    if not all(best.proved for best in (solution.average, *solution.targets.values())):
        return None
    chances = {tricks: line.chance(tricks) for tricks, (line, _) in solution.targets.items()}
    return _Figures(chances, solution.average.line.results.mean())


def article_on(
    headword: Headword, progress: Progress = UNWATCHED, limit: int = WORK_LIMIT
) -> Article:
    """For any holding, whether or not the dictionary has it."""
    return _Solved(headword, progress, limit).article()


def articles_of(
    family: Family, progress: Progress = UNWATCHED, limit: int = WORK_LIMIT
) -> list[Article]:
    """One for each holding that has a trick in doubt, and whose named spots all matter."""
    figures: dict[Headword, _Figures | None] = {}
    homes: dict[Headword, Headword] = {}  # the article that gives each holding's figures
    articles: dict[Headword, Article] = {}
    for headword in sorted(family.headwords(), key=lambda each: each.named_spots):
        solved = None
        if headword not in figures:
            solved = _Solved(headword, progress, limit)
            figures |= dict.fromkeys(headword.exchanges(), solved.figures)
        own = figures[headword]
        level = (each for each in headword.weaker() if own and figures.get(each) == own)
        alike = (each for each in headword.exchanges() if each in articles)
        home = next((homes[each] for each in chain(level, alike) if each in homes), headword)
        homes[headword] = home
        if home == headword and (own is None or min(own.chances.values(), default=1) < 1):
            articles[headword] = (solved or _Solved(headword, progress, limit)).article()
    return [
        article._replace(merged=tuple(h for h, home in homes.items() if h != home == headword))
        for headword, article in sorted(articles.items(), reverse=True)
    ]
