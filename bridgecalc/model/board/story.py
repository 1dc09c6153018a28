"""One chance, after each call and each card of a board."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from bridgecalc.model.board.board import Board
from bridgecalc.model.board.calls import Call
from bridgecalc.model.board.glimpses import Glimpse
from bridgecalc.model.board.play import Played
from bridgecalc.model.cards import HAND_SIZE, Seat
from bridgecalc.model.counting import count, require_possible
from bridgecalc.model.memory import Memory
from bridgecalc.model.progress import Progress
from bridgecalc.model.situation import Situation

_chances: Memory[Fraction] = Memory(256)  # one more card should not mean counting the others again


class Moment(NamedTuple):
    seat: Seat
    deed: Call | Played | Glimpse
    trick: int | None  # None for a call or a glimpse
    before: Fraction
    after: Fraction

    @property
    def move(self) -> Fraction:
        return abs(self.after - self.before)

    @property
    def settles(self) -> bool:
        return self.after in (0, 1) and self.move > 0


def story(board: Board, event: Situation, progress: Progress) -> tuple[Fraction, list[Moment]]:
    """The chance from the hands alone, and what each call and card then made of it.

    The hands in view count from the start, so that each move is the work of its own call or card.
    """
    steps = list(_steps(board.so_far))
    start = before = _chance(board.before_the_auction, event, progress)
    moments = []
    for done, (seat, deed, trick, then) in enumerate(steps):
        progress.step(done / len(steps))
        is_news = trick is None or len(board.hands.known_cards(seat)) < HAND_SIZE
        after = _chance(then, event, progress) if is_news else before
        moments.append(Moment(seat, deed, trick, before, after))
        before = after
    return start, moments


def _steps(board: Board) -> Iterator[tuple[Seat, Call | Played | Glimpse, int | None, Board]]:
    record = replace(board, glimpses=())
    for place, call in enumerate(board.auction.calls):
        yield board.auction.seat(place), call, None, record.at(place + 1)
    cards = 0
    for number, trick in enumerate(board.play.tricks if board.play else (), 1):
        for seat, card in trick.by_seat.items():
            cards += 1
            yield seat, card, number, record.after_cards(cards)
    for place, glimpse in enumerate(board.glimpses, 1):
        yield glimpse.seat, glimpse, None, replace(board, glimpses=board.glimpses[:place])


def _chance(board: Board, event: Situation, progress: Progress) -> Fraction:
    def work() -> Fraction:
        given = board.worked_out(progress)
        return Fraction(count(given & event, progress), require_possible(given, progress))

    return _chances.recall((board.so_far, event), work)
