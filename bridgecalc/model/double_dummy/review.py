"""Which cards of a played board cost tricks, had everyone seen all four hands."""

from itertools import pairwise
from typing import Any, NamedTuple

from bridgecalc.errors import LimitError
from bridgecalc.model.board.play import TRICK, Play
from bridgecalc.model.cards import Card, Deal, Rank, Seat, Suit
from bridgecalc.model.double_dummy.jobs import Ending, trace_job
from bridgecalc.model.double_dummy.pool import Job, SolverPool
from bridgecalc.model.progress import UNWATCHED, Progress


class Slip(NamedTuple):
    place: int  # how many cards were played before it
    seat: Seat
    card: Card
    cost: int  # in tricks, to its player's side
    best: tuple[Card, ...]  # the cards that would have cost nothing

    @property
    def trick_number(self) -> int:
        return self.place // TRICK + 1


class Review(NamedTuple):
    tricks: tuple[int, ...]  # declarer's before the lead, then after each card up to the 48th
    slips: tuple[Slip, ...]


def review(deal: Deal, play: Play, progress: Progress = UNWATCHED) -> Review:
    """The play has at least one card, and no `x`. The deal must allow it."""
    gone = Ending.of(deal, play).gone
    with SolverPool(progress) as pool:
        [tricks] = _answers(pool, [trace_job(deal, play)])
        costs = {n: abs(b - a) for n, (a, b) in enumerate(pairwise(tricks)) if a != b}
        jobs = [Ending.of(deal, play.first(place)).job("cards") for place in costs]
        slips = (
            Slip(place, play.first(place).turn, gone[place], cost, _best(scores))
            for (place, cost), scores in zip(costs.items(), _answers(pool, jobs), strict=True)
        )
        return Review(tuple(tricks), tuple(slips))


def _answers(pool: SolverPool, jobs: list[Job]) -> list[Any]:
    answers = list(pool.solve(lambda _: jobs))
    if None in answers:
        raise LimitError("The solver gave up on this play: it stopped, or took too long.")
    return answers


def _best(scores: list[list[int]]) -> tuple[Card, ...]:
    most = max(tricks for _, _, tricks in scores)
    cards = (Card(Suit(suit), Rank(rank)) for suit, rank, tricks in scores if tricks == most)
    return tuple(sorted(cards, key=lambda card: (card.suit, -card.rank)))
