"""Which suit first?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from bridgecalc.errors import ImpossibleError, InputError
from bridgecalc.model.board.board import board_of
from bridgecalc.model.cards import Card, Suit
from bridgecalc.model.classic.splits import A_PRIORI, Vacant
from bridgecalc.model.one_suit.combination import Combination, parse_combination
from bridgecalc.model.one_suit.left import CardsLeft
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.model.progress import Progress
from bridgecalc.model.several_suits.lies import JointLies, vacant_joint_lies
from bridgecalc.model.several_suits.open_trick import OpenTrick
from bridgecalc.model.several_suits.solver import WORK_LIMIT, alone, orders
from bridgecalc.model.several_suits.task import (
    Task,
    check_hands,
    check_suits,
    most_tricks,
    top_tricks,
)
from bridgecalc.model.situation import Situation
from bridgecalc.model.suit_play.entries import UNLIMITED, Entries
from bridgecalc.reports.report import Report, StagedQuestion
from bridgecalc.reports.several_suits.narrative import Narrative
from bridgecalc.reports.several_suits.views import chance_report, goal_in_words
from bridgecalc.reports.splits.choice import basis_for
from bridgecalc.reports.splits.vacant_places import places_in_words
from bridgecalc.reports.suit_play.assumptions import entries_in_words


class Typed(NamedTuple):
    """Declarer's cards in a suit. Those left blank are taken from what is known."""

    suit: Suit
    north: str = ""
    south: str = ""


@dataclass(frozen=True)
class SeveralSuits(StagedQuestion):
    """Errors in the nth suit blame the fields `suit_n`, `north_n` and `south_n`, from 1."""

    typed: tuple[Typed, ...]
    need: int | None = None  # None: one more than the top tricks
    lose: int = 0
    entries: Entries = UNLIMITED
    vacant: Vacant = A_PRIORI
    given: Situation | None = None  # if there is one, it weighs the layouts instead
    limit: int = WORK_LIMIT

    def stages(self, progress: Progress) -> Iterator[Report]:
        task = self.task(progress)
        question, given = self._describe(task), str(self.given or "")
        suits = task.holdings if len(task.holdings) > 1 and not task.trick else ()
        each_alone = {suit: alone(task, suit, progress, self.limit) for suit in suits}
        bases = [basis_for(self.vacant, self.given, suit) for suit in task.holdings]
        cautions = (*(each.caution for each in bases), *(each.reminder for each in bases))
        caution, story = dict.fromkeys(filter(None, cautions)), None
        for order in orders(task, progress, self.limit):
            if story is None or story.order[:2] != order[:2]:
                story = Narrative(order)
            report = chance_report(story, order.proved, each_alone, question, given)
            yield replace(report, headline=(*report.headline, *caution))

    def task(self, progress: Progress) -> Task:
        check_suits(len(self.typed))
        holdings: dict[Suit, Combination] = {}
        trick = None
        for number, typed in enumerate(self.typed, 1):
            if typed.suit in holdings:
                raise ImpossibleError(
                    f"{typed.suit.plural.title()} are given twice.", field=f"suit_{number}"
                )
            try:
                holdings[typed.suit] = self._combination(typed)
                if so_far := CardsLeft(self.given, typed.suit).trick if self.given else None:
                    trick = OpenTrick.of(typed.suit, so_far, holdings[typed.suit])
            except InputError as error:
                if typed.suit.singular not in str(error):
                    error.args = (f"{typed.suit.plural.title()}: {error}",)
                error.field = f"{error.field or 'north'}_{number}"
                raise
        check_hands(holdings)
        lies, need = self._lies(holdings, progress), self.need
        if need is None:
            need = min(top_tricks(holdings, lies.missing) + 1, most_tricks(holdings))
        return Task(holdings, lies, need, self.lose, self.entries, trick)

    def _combination(self, typed: Typed) -> Combination:
        if self.given is None:
            return parse_combination(typed.north, typed.south)
        from bridgecalc.reports.splits.known_suit import KnownSuit  # it brings in the engine

        return KnownSuit(self.given, typed.suit).combination(typed.north, typed.south)

    def _lies(self, holdings: dict[Suit, Combination], progress: Progress) -> JointLies:
        if self.given is None:
            missing = (
                frozenset(Card(suit, rank) for rank in combination.missing.named)
                for suit, combination in holdings.items()
            )
            return vacant_joint_lies(list(missing), self.vacant)
        from bridgecalc.model.several_suits.known import known_joint_lies

        return known_joint_lies(self.given, holdings, progress)

    def _describe(self, task: Task) -> str:
        north, south = (
            " ".join(f"{suit.symbol}{Cards(both[place])}" for suit, both in task.holdings.items())
            for place in range(2)
        )
        parts = [f"North {north}, South {south}{self._when()}", goal_in_words(task)]
        parts += [f"this trick counts, with {task.trick.so_far.words} played"] if task.trick else []
        parts += [entries_in_words(self.entries)] * (self.entries != UNLIMITED)
        parts += [places_in_words(self.vacant)] * (self.given is None)
        return "; ".join(parts)

    def _when(self) -> str:
        play = board_of(self.given).play if self.given else None
        return f", as left at trick {play.trick_number}" if play and play.cards else ""
