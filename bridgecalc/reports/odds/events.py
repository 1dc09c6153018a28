"""What is the chance of this, given what is known?"""

from dataclasses import dataclass
from fractions import Fraction
from math import isqrt
from typing import NamedTuple

from bridgecalc.errors import LimitError, blame
from bridgecalc.model.board.board import Board, board_of
from bridgecalc.model.board.events import AuctionAsked
from bridgecalc.model.board.view import known_hand
from bridgecalc.model.cards import HAND_SIZE, Seat
from bridgecalc.model.classic.boards import at_least, check_boards, exactly
from bridgecalc.model.counting import count
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import NOTHING_KNOWN, Holds, Situation
from bridgecalc.model.words import capital, counted, plural
from bridgecalc.reports.charts import NO_ROW, BarChart, Series
from bridgecalc.reports.comparison import CHANCE, DEALS_COLUMN, PRIOR, series_of
from bridgecalc.reports.known import counted_working, deals_that_fit
from bridgecalc.reports.odds.second_chance import Chances
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.style import Cell, Expected, Prose, how_often

CARDS_ALONE = Column("Cards alone")
LONGEST_SPOKEN = 140  # characters of an event that a headline can carry


class Event(NamedTuple):
    situation: Situation
    name: str = ""

    @property
    def label(self) -> str:
        """In the notation, for scripts."""
        return self.name or str(self.situation)

    @property
    def auction(self) -> AuctionAsked | None:
        told = self.situation.told
        return told if isinstance(told, AuctionAsked) else None

    @property
    def words(self) -> str:
        return self.name or capital(self.situation.words_joined)

    def happens(self, chance: Fraction) -> Prose:
        words = self.words + "," * self.words.startswith("Either")
        if self.name:
            words = f"“{self.name}” comes up"
        elif len(words) > LONGEST_SPOKEN:
            words = "That comes up"
        return (words, " ", *how_often(chance))


def is_one_deal(board: Board) -> bool:
    """Whether a whole hand is in view. That deal has no a priori odds, and will not come again."""
    return any(known_hand(board.hands, seat).size == HAND_SIZE for seat in Seat)


@dataclass(frozen=True)
class Odds(Question):
    events: tuple[Event, ...]
    given: Situation = NOTHING_KNOWN
    boards: int = 24
    times: int = 1
    chosen: int = 0  # the event that the headline is about
    note: str = ""
    for_scripts: bool = False  # labels in the notation, and the same columns whatever is known

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        recurs = self.for_scripts or not is_one_deal(board_of(self.given))
        if recurs:
            check_boards(self.boards, self.times)
        total = deals_that_fit(self.given, progress)
        seen = self._cards_alone(total, progress)
        before = self._without_the_rest(seen, progress) if seen or (self.given and recurs) else []
        compared = [CHANCE, CARDS_ALONE if seen else PRIOR] if before else [CHANCE]
        rows, chances = [], []
        for done, event in enumerate(self.events):
            progress.step(done / len(self.events))
            with blame("event"):
                deals = count(self.given & event.situation, progress)
            chance = Fraction(deals, total)
            chances.append([chance, *before[done : done + 1]])
            label = event.label if self.for_scripts else event.words
            in_a_run = self._in_a_run(chance) if recurs else ()
            cells: tuple[Cell, ...] = (label, *chances[-1], *in_a_run, deals)
            rows.append(Row(cells, None, {"label": event.label}))
        run = (Column(f"Expected in {self.boards}"), Column(f"{self.times}+ in {self.boards}"))
        columns = (Column("Event", "label"), *compared, *(run if recurs else ()), DEALS_COLUMN)
        event, chance = self.events[self.chosen], chances[self.chosen][0]
        with blame("event"):
            parts = Chances.of(event.situation, self.given, total, progress)
        caution = event.auction and event.auction.caution
        more = parts.sentence if parts else (caution,) if caution else ()
        if len(rows) > 1:
            labels = tuple(row.label for row in rows)
            chart = BarChart("", labels, series_of(chances, compared)).if_telling()
        elif parts:
            chart = parts.chart(has_rows=False).if_telling()
        else:
            chart = self._run_chart(chance, progress) if recurs and 0 < chance < 1 else None
        working = self._working(event, chance, total)
        return Report(
            title="Odds",
            question=event.words if len(rows) == 1 else counted(len(rows), "event"),
            headline=(*event.happens(chance), ". " if more else ".", *more),
            table=Table(columns, tuple(rows), (self.chosen,)),
            chart=chart,
            working=(*working, *(self._run_working(chance) if recurs else ())),
            note=self.note,
            given=str(self.given),
            total=total,
            own_words=tuple(each.name for each in self.events if each.name),
            related=(parts.report(event.words, self.given),) if parts else (),
        )

    def _without_the_rest(self, seen: Situation, progress: Progress) -> list[Fraction]:
        """Each event's chance given only the cards seen; none, if that is too much to count."""
        total = count(seen, progress)
        try:
            return [Fraction(count(seen & e.situation, progress), total) for e in self.events]
        except LimitError:
            return []

    def _in_a_run(self, chance: Fraction) -> tuple[Expected, Fraction]:
        return Expected(chance * self.boards), at_least(self.times, self.boards, chance)

    def _cards_alone(self, total: int, progress: Progress) -> Situation:
        """The cards seen, without the descriptions; nothing, if those add nothing."""
        hands = {seat: board_of(self.given).hands.known_cards(seat) for seat in Seat}
        seen = Situation((seat, [Holds(cards)]) for seat, cards in hands.items() if cards)
        return NOTHING_KNOWN if count(seen, progress) == total else seen

    def _run_chart(self, chance: Fraction, progress: Progress) -> BarChart:
        """The likely numbers of times in the run, with those that are enough picked out."""
        mean = self.boards * chance
        reach = min(20, 3 + isqrt(int(12 * mean * (1 - chance))))
        likely = range(max(0, int(mean) - reach), min(self.boards, int(mean) + reach) + 1)
        values = []
        for times in likely:
            progress.step()
            values.append(exactly(times, self.boards, chance))
        return BarChart(
            f"Times in {counted(self.boards, 'board')}",
            tuple(map(str, likely)),
            (Series("Chance", tuple(values)),),
            rows=tuple(0 if times >= self.times else NO_ROW for times in likely),
        )

    def _working(self, event: Event, chance: Fraction, total: int) -> tuple[Prose, ...]:
        calls = board_of(self.given).meanings + (event.auction.meanings if event.auction else ())
        return (
            *((f"{meaning.sentence}.",) for meaning in calls),
            *counted_working(event.situation.words_joined, int(chance * total), total),
        )

    def _run_working(self, chance: Fraction) -> tuple[Prose, ...]:
        boards = self.boards
        return (
            (
                f"Expected in {boards} such {plural(boards, 'board')}: {boards} × p = ",
                Expected(boards * chance),
                ".",
            ),
            (
                f"At least {self.times} in {boards}: the sum of C({boards},k) × pᵏ × "
                f"(1 − p)^({boards} − k) from k = {self.times} up.",
            ),
        )
