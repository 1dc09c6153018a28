"""The chances part-way through a suit, given the cards that have been seen."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import factorial, prod
from typing import NamedTuple

from bridgecalc.model.board.choices import CardPlayed, chances_by_class
from bridgecalc.model.board.equals import equals_among
from bridgecalc.model.cards import Card, Hand, Rank, Seat, Side, Suit
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.one_suit.lies import Lies
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.model.suit_play.bounds import goal_values, places
from bridgecalc.model.suit_play.game import Goals
from bridgecalc.model.suit_play.optimum import Optimiser
from bridgecalc.model.suit_play.position import SeatCard, SuitTrick, winner
from bridgecalc.model.suit_play.walk import Walk

_SUIT = Suit.SPADES  # any will do


class Continuation(NamedTuple):
    """The best play after a card."""

    tricks: tuple[int, ...]  # in all, against best defence, in each of the problem's layouts
    results: Distribution[int]
    proved: bool


class Outlook:
    """`aim` is a number of tricks in all, or None for the most on average."""

    def __init__(
        self, walk: Walk, aim: int | None, limit: int, *, falsecards: bool = False
    ) -> None:
        self._position = position = walk.position
        self._strategy = walk.strategy
        self._aim = aim
        self._limit = limit
        self.lies = lies_after(
            position.problem.lies, (*walk.finished, walk.trick), falsecards=falsecards
        )
        self._weights = [0] * len(position.problem.layouts)
        for west, weight in self.lies.holdings():
            self._weights[position.problem.layout_of(west)] += weight
        self._sequels: dict[tuple[Seat, int], Continuation] = {}

    def figure(self, sequel: Continuation) -> Fraction:
        """The chance of the aim, or the average."""
        results = sequel.results
        return results.mean() if self._aim is None else results.between(self._aim, len(Rank))

    def after(self, card: SeatCard | None) -> Continuation:
        """With this card of declarer's next; None if the suit is over."""
        if card is None:
            return self._sequel(0, proved=True)
        key = (card.seat, self._position.card(*card))
        if key not in self._sequels:
            self._sequels[key] = self._search(card)
        return self._sequels[key]

    def _search(self, card: SeatCard) -> Continuation:
        position, search = self._position, self._strategy.search
        turn = position.turn.limited_to(position.any_option(*card))
        optimiser = Optimiser(search, turn, [turn], 0)
        values = self._values(then_average=False)
        goals, proved = optimiser.best(values, self._limit)
        if self._aim is not None:
            goals = optimiser.best(self._values(then_average=True), self._limit // 10).goals
        start = replace(position, turn=turn, goals=goals & position.game.within(position.layouts))
        return self._sequel(self._strategy.declarer.ambition(start), proved)

    def _values(self, then_average: bool) -> list[int]:
        position, game = self._position, self._position.game
        weights = [0] * game.layouts
        for layout in places(position.layouts):
            weights[layout] = self._weights[layout + position.offset]
        totals = range(position.won + 1, position.won + game.tricks + 1)
        return goal_values(weights, self.lies.total, totals, self._aim, then_average)

    def _sequel(self, goals: Goals, proved: bool) -> Continuation:
        position = self._position
        tricks = [position.won] * len(self._weights)
        for place in places(goals):
            tricks[place % position.game.layouts + position.offset] += 1
        return Continuation(
            tuple(tricks), Distribution(zip(tricks, self._weights, strict=True)), proved
        )


def lies_after(lies: Lies, tricks: Sequence[SuitTrick], *, falsecards: bool = False) -> Lies:
    """Each holding as dealt, weighed as on a board by the chance that the defenders played so.

    An honour that fell under declarer's card was forced, unless the other cards prove it was not.
    """
    classes, everything = tuple(map(_cards, equals_among(lies.missing))), _cards(lies.missing)
    seen = list(_defenders_cards(tricks))
    scale = factorial(len(everything))  # so that the weights stay whole

    def weighed(
        holdings: Iterable[frozenset[Rank]], forced: Rank | None
    ) -> dict[frozenset[Rank], Fraction]:
        chances = dict.fromkeys(holdings, Fraction(1))
        for seat in Side.EW.seats:
            ranks = [rank for who, rank, _ in seen if who is seat]
            turns = tuple(
                CardPlayed(Card(_SUIT, rank), True, rank == forced) for rank in ranks if rank
            )
            for west in chances if ranks else ():
                hand = _cards(west) if seat is Seat.WEST else everything - _cards(west)
                can_show_out = None not in ranks or len(hand) == len(turns)
                chances[west] *= prod(
                    chances_by_class(seat, hand, classes, turns), start=Fraction(can_show_out)
                )
        return {west: chance for west, chance in chances.items() if chance}

    chances = weighed((west for west, _ in lies.holdings()), None)
    for drop in (rank for _, rank, fell in seen if fell and not falsecards):
        chances = weighed(chances, drop) or chances
    weights = {west: int(lies.deals(west) * scale * chance) for west, chance in chances.items()}
    return Lies.weighed(
        Cards(lies.missing[::-1]), lambda west: weights.get(frozenset(west.named), 0)
    )


def _defenders_cards(tricks: Sequence[SuitTrick]) -> Iterator[tuple[Seat, Rank | None, bool]]:
    """Each with whether it is an honour that fell under declarer's card."""
    for trick in tricks:
        for place in range(1, len(trick), 2):
            seat, rank = trick[place]
            beaten = winner(trick[: place + 1]).seat.side is Side.NS
            yield seat, rank, beaten and (rank or 0) >= Rank.TEN


def _cards(ranks: Iterable[Rank]) -> Hand:
    return frozenset(Card(_SUIT, rank) for rank in ranks)
