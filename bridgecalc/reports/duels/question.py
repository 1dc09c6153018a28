"""Which line is best at this form of scoring?"""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.board.board import Board
from bridgecalc.model.cards import Side
from bridgecalc.model.contracts import Contract
from bridgecalc.model.duels.cards import card_duels
from bridgecalc.model.duels.stakes import Imps, Matchpoints, Stakes
from bridgecalc.model.duels.unbeaten import Champion, champion
from bridgecalc.model.progress import Progress
from bridgecalc.model.suit_play.problem import SuitProblem
from bridgecalc.model.suit_play.solver import Solution
from bridgecalc.model.suit_play.under_way import UnderWay
from bridgecalc.model.words import counted
from bridgecalc.reports.duels.cards import cards_compared
from bridgecalc.reports.duels.views import Contest
from bridgecalc.reports.report import Report, StagedQuestion
from bridgecalc.reports.suit_play.compared import layouts_compared
from bridgecalc.reports.suit_play.question import SuitPlay

NO_CHOICE = " Declarer has no card to choose now, so the scoring changes nothing yet."

# Comparing another two lines should not search again.
_recent: deque[tuple[tuple[Solution, Stakes], Champion]] = deque(maxlen=8)


class Showing(Enum):
    """Which report comes first."""

    STANDINGS = auto()
    HEAD_TO_HEAD = auto()
    CHANCES = auto()


@dataclass(frozen=True)
class ScoredPlay(StagedQuestion):
    play: SuitPlay
    contract: Contract | None = None  # for IMPs; None for matchpoints
    need: int | None = None  # if None at IMPs, the most that can be taken half of the time
    vulnerable: bool = False
    pair: tuple[str | None, str | None] = (None, None)  # the lines to compare, by their letters
    showing: Showing = Showing.STANDINGS

    def stages(self, progress: Progress) -> Iterator[Report]:
        play = replace(self.play, aim=None, compared=True)
        if under_way := play.under_way(progress):
            yield self._card_now(play, under_way, progress)
            return
        solution = play.solution(progress)
        assert solution.average
        best_chances = {
            target: line.chance(target) for target, (line, _) in solution.targets.items()
        }
        need = self._need(solution.problem, best_chances)
        stakes = self._stakes(need)
        known = [*solution.lines, *solution.rivals]
        recent = (b for (s, asked), b in tuple(_recent) if s is solution and asked == stakes)
        if (best := next(recent, None)) is None:
            best = champion(known, stakes, progress, play.limit)
            _recent.append(((solution, stakes), best))
        new = (line for line in best.shares if line not in known)
        views = play.views(replace(solution, rivals=(*solution.rivals, *new)))
        contest = Contest(views, best, stakes, need)
        reports = {
            Showing.STANDINGS: contest.standings(),
            Showing.HEAD_TO_HEAD: contest.head_to_head(*self.pair),
            Showing.CHANCES: contest.chances(),
        }
        first = reports.pop(self.showing)
        if chances := reports.get(Showing.CHANCES):
            # Under its usual title, the window would stay on it.
            reports[Showing.CHANCES] = replace(chances, title="Chances")
        headline = (*first.headline, *play.provisos)
        yield replace(
            first, headline=headline, related=(*reports.values(), layouts_compared(views))
        )

    def _card_now(self, play: SuitPlay, under_way: UnderWay, progress: Progress) -> Report:
        report, cards = play.card_now(under_way, progress), under_way.prospects(progress)
        if None in cards:
            return replace(report, headline=(*report.headline, NO_CHOICE))
        targets = sorted({n for each in cards.values() for n in each.chances}, reverse=True)
        chances = {
            n: max(each.chances.get(n, Fraction(0)) for each in cards.values()) for n in targets
        }
        need = self._need(under_way.problem, chances)
        stakes = self._stakes(need)
        found = card_duels(under_way, stakes, progress)
        compared = cards_compared(report, under_way.trick.turn, found, stakes, need)
        return replace(compared, headline=(*compared.headline, *play.provisos))

    def _stakes(self, need: int | None) -> Stakes:
        if self.contract and need is not None:
            return Imps(self.contract, need, self.vulnerable)
        return Matchpoints()

    def _need(self, problem: SuitProblem, chances: Mapping[int, Fraction]) -> int | None:
        """`chances` are the best for each number of tricks, the most first."""
        most = max(map(len, problem.combination))
        if self.need is None:
            likely = (target for target, chance in chances.items() if 2 * chance >= 1)
            return min(next(likely, 1), self.contract.tricks) if self.contract else None
        if not 1 <= self.need <= most:
            raise ImpossibleError(
                f"The suit holds at most {counted(most, 'trick')}, so from 1 to {most} can be "
                f"needed, not {self.need}.",
                field="needed",
            )
        return self.need


def contract_of(board: Board) -> Contract | None:
    return board.play.contract if board.play else None


def is_vulnerable(board: Board) -> bool | None:
    """Declarer's side; None if the board does not say."""
    if board.vulnerability is None:
        return None
    return board.vulnerability.includes(board.play.declarer if board.play else Side.NS)
