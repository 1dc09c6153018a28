"""Who holds each card of a suit that has not been seen?"""

from dataclasses import dataclass
from fractions import Fraction

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.board.board import board_of
from bridgecalc.model.board.seating import Seating
from bridgecalc.model.cards import Card, Seat, Suit
from bridgecalc.model.counting import card_places
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import Situation
from bridgecalc.model.words import listed
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.known import counted_working, deals_that_fit
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.style import Often


@dataclass(frozen=True)
class WhoHolds(Question):
    suit: Suit
    given: Situation

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        pair = self._pair
        places = self._places(pair, progress)
        others = (s for s in Seat if s not in pair and any(s in each for each in places.values()))
        seats = [*pair, *others]
        columns = (
            Column("Card", "label"),
            *(Column(seat.word, seat.word.lower()) for seat in seats),
            Column("A priori, each hand", "a_priori"),
        )
        rows = tuple(
            Row((card.symbol, *map(where.probability, seats), Fraction(1, len(seats))), None)
            for card, where in places.items()
        )
        top = next((card for card, where in places.items() if len(where) > 1), next(iter(places)))
        holder = max(seats, key=places[top].probability)
        holding = f"{holder.word} holds the {top.words}"
        series = (
            Series(seat.word, tuple(where.probability(seat) for where in places.values()))
            for seat in seats
        )
        return Report(
            title="Who holds each card",
            question=f"The unseen {self.suit.plural}",
            headline=(f"{holding} ", Often(places[top].probability(holder)), "."),
            table=Table(columns, rows, (list(places).index(top),)),
            chart=BarChart(
                "Card", tuple(card.symbol for card in places), tuple(series)
            ).if_telling(),
            working=counted_working(holding, places[top][holder], places[top].total),
            given=str(self.given),
            total=places[top].total,
        )

    @property
    def _pair(self) -> tuple[Seat, ...]:
        """The two hands that are not seen, or else the defenders."""
        board = board_of(self.given)
        if len(board.view.whole) == 2:
            return tuple(sorted(board.view.unseen, key=lambda seat: seat is not Seat.WEST))
        return Seating.for_declarer(board).pair

    def _places(self, pair: tuple[Seat, ...], progress: Progress) -> dict[Card, Distribution[Seat]]:
        deals_that_fit(self.given, progress)
        board = board_of(self.given)
        out = {
            Card(self.suit, rank): seats
            for rank, seats in card_places(self.given, self.suit, progress).items()
            if not seats.keys().isdisjoint(pair)
        }
        gone = frozenset().union(*map(board.view.evidence.named, Seat))
        if left := {card: seats for card, seats in out.items() if card not in gone}:
            return left
        who = listed(seat.word for seat in pair)
        raise ImpossibleError(
            f"{who} have no {self.suit.plural}{' left' * bool(out)}.", field="suit"
        )
