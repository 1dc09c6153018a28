"""What is the best way to play this suit?"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bridgecalc.errors import MalformedError
from bridgecalc.model.cards import Side, Suit, ranks_in
from bridgecalc.model.classic.splits import A_PRIORI, Vacant
from bridgecalc.model.one_suit.known import known_holding, known_lies
from bridgecalc.model.one_suit.lies import vacant_lies
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.model.progress import Progress
from bridgecalc.model.situation import NOTHING_KNOWN, Situation
from bridgecalc.model.suit_play.combination import parse_combination
from bridgecalc.model.suit_play.problem import Problem
from bridgecalc.model.suit_play.solver import WORK_LIMIT, Solution, Solver
from bridgecalc.reports.report import Report, StagedQuestion
from bridgecalc.reports.splits.vacant_places import places_in_words
from bridgecalc.reports.suit_play.views import Views

QUICK = 4_000  # steps of search; an answer that needs no more is shown all at once

# A new aim, or a card played, should not search again.
_recent: deque[tuple["SuitPlay", Solution]] = deque(maxlen=8)


@dataclass(frozen=True)
class SuitPlay(StagedQuestion):
    """With a `suit`, the layouts are weighed by `given`, which may also supply the holdings."""

    north: str = ""
    south: str = ""
    vacant: Vacant = A_PRIORI
    suit: Suit | None = None
    given: Situation = NOTHING_KNOWN
    aim: int | None = None  # the tricks that the headline is about; None for the most on average
    limit: int = WORK_LIMIT

    def stages(self, progress: Progress) -> Iterator[Report]:
        for solution in self.solutions(progress):
            views = self.views(solution)
            related = (views.lines(), views.layouts()) if solution.average else ()
            yield replace(views.chances(), related=related)

    def solutions(self, progress: Progress) -> Iterator[Solution]:
        """Ever more of the targets, ending with the whole solution."""
        aimless = replace(self, aim=None)
        solution = next((found for asked, found in tuple(_recent) if asked == aimless), None)
        if solution is None:
            solver = Solver(self._problem(progress), progress, self.limit)
            for _, chance in solver.solve_targets():
                if chance and solver.work > QUICK:
                    yield solver.so_far()
            solution = solver.finish()
            _recent.append((aimless, solution))
        yield solution

    def views(self, solution: Solution) -> Views:
        north, south = map(Cards, solution.problem.combination)
        asked = f"North {north}, South {south}"
        if self.suit is None:
            return Views(solution, f"{asked}; {places_in_words(self.vacant)}", "", self.aim)
        return Views(solution, f"{asked} in {self.suit.plural}", str(self.given), self.aim)

    def _problem(self, progress: Progress) -> Problem:
        if self.suit is None:
            combination = parse_combination(self.north, self.south)
            return Problem(combination, vacant_lies(combination.missing, self.vacant))
        texts = [self.north, self.south]
        for place, seat in enumerate(Side.NS.seats):
            if not texts[place].strip():
                holding = known_holding(self.given, seat, self.suit)
                if holding is None:
                    raise MalformedError(
                        f"Give {seat.word}'s {self.suit.plural}, or - for a void: what is known "
                        "does not spell them out.",
                        field=seat.word.lower(),
                    )
                texts[place] = str(holding)
        theirs = ranks_in(self.given.known_cards(Side.EW), self.suit)
        combination = parse_combination(texts[0], texts[1], theirs)
        return Problem(combination, known_lies(self.given, self.suit, combination, progress))
