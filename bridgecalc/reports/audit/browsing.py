"""A page of boards as diagrams, each showing no more than one player saw."""

from collections.abc import Sequence
from typing import NamedTuple

from bridgecalc.model.audit.boards import Boards
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.record import Record
from bridgecalc.model.cards import Deal, Seat, write_hand
from bridgecalc.model.words import counted
from bridgecalc.reports.audit.boards import describe, problems_view
from bridgecalc.reports.report import Column, Report, Row, Table

PAGE = 120  # boards shown at a time


class Viewpoint(NamedTuple):
    seat: Seat | None = None  # None for declarer, wherever he sits
    with_dummy: bool = True

    def viewer(self, record: Record) -> Seat:
        return record.chief if self.seat is None else self.seat

    def declares(self, record: Record) -> bool:
        """Where there is no dummy to see, he is taken for declarer."""
        return self.with_dummy and record.is_just_dealt

    def board(self, record: Record) -> Board:
        """As it stood when dummy went down, or just before."""
        if self.declares(record):
            return record.declared_by(self.viewer(record))
        return record.seen_by(self.viewer(record), cards=int(self.with_dummy))

    def hands(self, record: Record) -> Deal:
        """Those that he cannot see are empty. A hand record has nothing to give away."""
        seen = {self.viewer(record), record.play.dummy if record.play and self.with_dummy else None}
        return tuple(
            record.deal[seat] if seat in seen or record.is_just_dealt else frozenset()
            for seat in Seat
        )


def page_report(
    boards: Boards, first: int, page: Sequence[Record], viewpoint: Viewpoint | None
) -> Report:
    """`page` has a record of each board, from the one with the index `first`."""
    titles = tuple(_title(record, place) for place, record in enumerate(page, first + 1))
    deals = tuple(viewpoint.hands(record) if viewpoint else record.deal for record in page)
    rows = tuple(
        Row((title, *(write_hand(hand) if hand else "" for hand in deal), record.where))
        for title, deal, record in zip(titles, deals, page, strict=True)
    )
    part = f"Boards {first + 1:,} to {first + len(page):,} of {len(boards):,}."
    return Report(
        title="Boards",
        question=describe(boards),
        headline=(part if len(boards) > PAGE else f"{counted(len(boards), 'board')} to study.",),
        table=Table(tuple(map(Column, ("Board", *(seat.word for seat in Seat), "From"))), rows),
        deals=deals,
        deal_titles=titles,
        own_words=(describe(boards),),
        related=(problems_view(boards),) if boards.problems else (),
    )


def _title(record: Record, place: int) -> str:
    name = f"Board {record.number}" if record.number else f"Deal {place}"
    outcome = record.outcome.replace(" ", "\N{NO-BREAK SPACE}")
    return name if record.is_just_dealt else f"{name}: {outcome}"
