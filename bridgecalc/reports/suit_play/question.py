"""What is the best way to play this suit?"""

from collections import deque
from collections.abc import Generator, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.one_suit.combination import Combination, TrickSoFar
from bridgecalc.model.one_suit.lies import Lies
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.suit_play.entries import UNLIMITED, Entries
from bridgecalc.model.suit_play.problem import SuitProblem
from bridgecalc.model.suit_play.solver import WORK_LIMIT, Solution, Solver
from bridgecalc.model.suit_play.under_way import UnderWay
from bridgecalc.model.suit_play.walk import follow
from bridgecalc.reports.report import Question, Report
from bridgecalc.reports.splits.basis import NOTHING_ELSE, Basis, both_hands
from bridgecalc.reports.suit_play.assumptions import entries_in_words
from bridgecalc.reports.suit_play.compared import layouts_compared, lines_compared
from bridgecalc.reports.suit_play.short_way import assumed, check_settled, moment
from bridgecalc.reports.suit_play.under_way import CardNow
from bridgecalc.reports.suit_play.views import SuitReport, Views

if TYPE_CHECKING:
    from bridgecalc.model.one_suit.short_way import FilledIn

QUICK = 100  # steps of search; an answer that needs more is shown before its rivals are found
SLOW = 6_000  # and one that needs so many, a number of tricks at a time

# A new aim, or a card played, should not search again.
_recent: deque[tuple[object, Solution]] = deque(maxlen=16)
_last: dict[Hashable, Solver] = {}  # a card in another suit changes only the weights


def _recalled(key: object) -> Solution | None:
    return next((found for asked, found in tuple(_recent) if asked == key), None)


@dataclass(frozen=True)
class SuitPlay(Question):
    north: str = ""
    south: str = ""
    basis: Basis = NOTHING_ELSE
    aim: int | None = None  # the tricks that the headline is about; None for the most on average
    limit: int = WORK_LIMIT
    entries: Entries = UNLIMITED
    compared: bool = True  # with the rival lines and the layouts, as related reports

    def stages(self, progress: Progress) -> Iterator[Report]:
        if report := self._card_now(progress):
            yield report
        else:
            yield from map(self._report, self.solutions(progress))

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        return self._card_now(progress) or self._report(self.solution(progress))

    def _card_now(self, progress: Progress) -> Report | None:
        under_way = self.under_way(progress)
        return self.card_now(under_way, progress) if under_way else None

    def under_way(self, progress: Progress) -> UnderWay | None:
        """None but in the middle of a trick from which no line starts."""
        trick = self.trick
        if trick is None or trick.begun:
            return None
        return UnderWay(*self._cards(progress), self.entries, trick, self.limit)

    def card_now(self, under_way: UnderWay, progress: Progress) -> SuitReport:
        asked = self.asked(under_way.problem)
        report = CardNow(under_way, self.aim, progress).report(asked, self.basis.given_text)
        return replace(report, headline=(*report.headline, *self.provisos))

    @cached_property
    def _told(self) -> "FilledIn | None":
        return self.basis.told(self.north, self.south)

    @property
    def trick(self) -> TrickSoFar | None:
        """The cards on the table, if a trick in this suit is under way."""
        return self._told.ways[0].trick if self._told else self.basis.trick

    @property
    def provisos(self) -> list[str]:
        """Sentences to end a headline with."""
        return list(filter(None, [assumed(self._told) if self._told else "", self.basis.caution]))

    def _cards(self, progress: Progress) -> tuple[Combination, Lies]:
        if not self._told:
            return self.basis.holdings(self.north, self.south, progress)
        lies = self._told.lies(progress)
        check_settled(self._told, lies, self.entries, progress)
        return self._told.ways[0].left, lies

    def solution(self, progress: Progress) -> Solution:
        *_, solution = self.solutions(progress, drafts=False)
        return solution

    def solutions(self, progress: Progress, drafts: bool = True) -> Iterator[Solution]:
        """Ever more of the targets, ending with the whole solution."""
        aimless = replace(self, aim=None)
        if solution := _recalled(aimless):
            yield solution
            return
        problem = self.problem(progress)
        # A card from a hand in view, in another suit, changes the question but not the problem.
        terms = (
            problem.combination,
            problem.lies,
            problem.begun,
            replace(aimless, basis=NOTHING_ELSE),
        )
        solution = _recalled(terms)
        if solution is None:
            # Taken out while in use, as two threads may not share a search.
            earlier = (
                _last.pop((problem.cards, self.limit), None) if self.basis.is_in_play else None
            )
            solver = Solver(problem, progress, self.limit, earlier)
            try:
                solution = yield from self._solved(solver, drafts)
            finally:
                if self.basis.is_in_play:
                    _last.clear()
                    _last[problem.cards, self.limit] = solver
        _recent.extend(((terms, solution), (aimless, solution)))
        yield solution

    def _solved(self, solver: Solver, drafts: bool) -> Generator[Solution, None, Solution]:
        for _, chance in solver.solve_targets():
            if drafts and chance and solver.work > SLOW:
                yield solver.so_far()
        solution = solver.finish()
        has_more = solution.problem.short_hands or (self.compared and not solver.knows_rivals)
        if drafts and has_more and solver.work > QUICK:
            yield solution
        solution = replace(solution, one_more_entry=solver.one_more_entry())
        return replace(solution, rivals=solver.rivals(solution)) if self.compared else solution

    def _report(self, solution: Solution) -> Report:
        views = self.views(solution)
        compared = solution.average and self.compared
        related = (lines_compared(views), layouts_compared(views)) if compared else ()
        report = views.chances()
        headline = (*report.headline, *filter(None, [_next_card(views)]), *self.provisos)
        return replace(report, headline=headline, related=related)

    def views(self, solution: Solution) -> Views:
        return Views(solution, self.asked(solution.problem), self.basis.given_text, self.aim)

    def asked(self, problem: SuitProblem) -> str:
        """For a Report's `question`."""
        cards = self.basis.describe_holdings(problem.combination)
        if self._told:
            cards = f"{self.basis.describe(both_hands(problem.combination))}{moment(self._told)}"
        return cards if self.entries == UNLIMITED else f"{cards}; {entries_in_words(self.entries)}"

    def problem(self, progress: Progress) -> SuitProblem:
        """Raises ImpossibleError at a point of a trick from which no line starts."""
        cards, trick = self._cards(progress), self.trick
        if trick and not trick.begun:
            raise ImpossibleError(
                "A round is under way. Finish the trick, or step back.", field="suit"
            )
        return SuitProblem(*cards, self.entries, trick.begun if trick else None)


def _next_card(views: Views) -> str:
    """With two cards on the table, the whole question is which card to play to them."""
    line = views.chosen.line if views.chosen else None
    begun = line.problem.begun if line else None
    if not (line and begun and begun.second):
        return ""
    walk = follow(line).past_the_table()
    card = walk.line_card if len(walk.played) == 2 else None
    return f" Now play {card.seat.word}’s {card.rank.word}." if card and card.rank else ""


@dataclass(frozen=True)
class LinesCompared(Question):
    play: SuitPlay

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        solution = replace(self.play, compared=True).solution(progress)
        return lines_compared(self.play.views(solution))
