"""Rounds of a suit that were told of the short way, with the cards that went unsaid filled in.

A defender of whom nothing is said followed low. Declarer cashed a winner and followed low, or,
when a defender put up an honour, either won it cheaply or ducked.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.board.board import Board, board_of
from bridgecalc.model.board.evidence import Evidence
from bridgecalc.model.board.glimpses import Manner, Sighting
from bridgecalc.model.board.placing import placed
from bridgecalc.model.board.play import Small, is_honour
from bridgecalc.model.board.seating import Seating
from bridgecalc.model.cards import Card, Rank, Seat, Side
from bridgecalc.model.counting.places import declarer_holding
from bridgecalc.model.one_suit.combination import Combination, TrickSoFar
from bridgecalc.model.one_suit.known import lies_against
from bridgecalc.model.one_suit.left import CardsLeft
from bridgecalc.model.one_suit.lies import Lies
from bridgecalc.model.progress import Progress
from bridgecalc.model.words import ORDINALS, listed

OurCards = dict[Seat, Rank]  # on one round, of the hands that could follow


class Way(NamedTuple):
    """One way that declarer may have played."""

    left: Combination
    rounds: tuple[OurCards, ...] = ()  # his cards on those that are over
    trick: TrickSoFar | None = None


class RoundsTold:
    """Those after the record, if there is one. Seats are turned, as in `CardsLeft`."""

    def __init__(self, left: CardsLeft) -> None:
        self.left, self._board = left, board_of(left.given)
        self.suit = left.suit
        self.told = self._followed(self._board.view.evidence)

    def _seen(self, evidence: Evidence) -> Iterator[tuple[Seat, Sighting]]:
        for seen in evidence.sightings[len(self._board.cards) :]:
            if seen.card.suit is self.suit:
                yield self.left.seating.turned(seen.seat), seen

    def _followed(self, evidence: Evidence) -> dict[Seat, list[Sighting]]:
        seen = [each for each in self._seen(evidence) if each[1].manner is not Manner.DISCARDED]
        return {seat: [card for who, card in seen if who is seat] for seat in Seat}

    @cached_property
    def _lasts(self) -> dict[Seat, int]:
        """For each seat that shows out, how many of these rounds it can follow to."""
        evidence, turned = self._board.view.evidence, self.left.seating.turned
        return {
            turned(seat): length - len(evidence.cards(seat, suit)) + len(self.told[turned(seat)])
            for seat, suit, length in evidence.show_outs
            if suit is self.suit
        }

    @cached_property
    def begun(self) -> int:
        """How many rounds there were, the last of which may be under way."""
        before, turned = Evidence.of(self._board.play).show_outs, self.left.seating.turned
        new = (out for out in self._board.view.evidence.show_outs if out not in before)
        shown_out = (self._lasts[turned(out.seat)] + 1 for out in new if out.suit is self.suit)
        return max(0, *map(len, self.told.values()), *shown_out)

    @property
    def finished(self) -> int:
        return self.begun - bool(self.on_the_table)

    def __bool__(self) -> bool:
        return bool(self.begun or any(self._seen(self._board.view.evidence)))

    @cached_property
    def on_the_table(self) -> list[Seat]:
        """Who has played to a last round that is not over, from its leader.

        It is not if its lead was told, or if one defender has played low once more than the other.
        """
        last = {s: cards[-1] for s, cards in self.told.items() if len(cards) == self.begun > 0}
        played = {*last, *(seat for seat, n in self._lasts.items() if n == self.begun - 1)}
        leader = next((seat for seat in last if last[seat].manner is Manner.LED), None)
        for seat in Side.EW.seats if leader is None else ():
            is_ahead = seat in last and 0 < len(self.told[seat.partner]) == self.begun - 1
            if is_ahead and seat.partner not in played and not is_honour(last[seat].card):
                leader = seat.onward(-1)
        if leader is None:
            return []
        order = [leader.onward(place) for place in range(len(Seat))]
        return [] if order[-1] in played else order[: 1 + max(map(order.index, played))]

    def _rounds_of(self, seat: Seat) -> int:
        return min(self.finished + (seat in self.on_the_table), self._lasts.get(seat, len(Rank)))

    @property
    def assumed_low(self) -> list[Seat]:
        """The defenders who are taken to have followed low."""
        return [seat for seat in Side.EW.seats if len(self.told[seat]) < self._rounds_of(seat)]

    def filled_in(self, before: Combination) -> "FilledIn":
        """`before` is what declarer held when these rounds began."""
        left, board = self.left, self._board
        if left.trick:
            raise left.unfinished()
        held = Seating(-left.seating.turns).situation(
            declarer_holding(self.suit, *left.as_dealt(before))
        )
        lows = (
            Sighting(left.seating.real(seat), Small(self.suit))
            for seat in self.assumed_low
            for _ in range(self._rounds_of(seat) - len(self.told[seat]))
        )
        whole = replace(board, hands=board.hands & held, glimpses=(*board.glimpses, *lows))
        try:
            named = placed(whole.view).named(self.suit)
        except ImpossibleError as error:
            if not self.assumed_low:
                error.field = "given"
                raise
            who = listed(seat.word for seat in self.assumed_low)
            raise ImpossibleError(
                f"Say which {self.suit.plural} {who} played: they cannot all have been small.",
                field="given",
            ) from error
        discards = [(s, seen) for s, seen in self._seen(named) if seen.manner is Manner.DISCARDED]
        return FilledIn(self, before, whole, self._followed(named), _ranks(discards))


def _rank(seen: Sighting) -> Rank:
    assert isinstance(seen.card, Card)
    return seen.card.rank


def _ranks(cards: list[tuple[Seat, Sighting]]) -> dict[Rank, Seat]:
    return {_rank(seen): seat for seat, seen in cards}


class FilledIn:
    """The rounds told, on a `board` in which every card of the defenders' has its name."""

    def __init__(
        self,
        rounds: RoundsTold,
        before: Combination,
        board: Board,
        played: dict[Seat, list[Sighting]],
        discards: dict[Rank, Seat],
    ) -> None:
        self.rounds = rounds
        self._before, self._board, self._played = before, board, played
        self._discards = discards

    def lies(self, progress: Progress) -> Lies:
        """Of the defenders' cards that are left, however declarer played."""
        left, suit = self.rounds.left, self.rounds.suit
        situation = left.seating.situation(self._board.naming(suit))
        dealt = lies_against(situation, suit, left.as_dealt(self._before), progress)
        gone = self._gone(self.rounds.finished)
        west = (rank for rank, seat in gone.items() if seat is Seat.WEST)
        return left.lies(dealt).without(gone, tuple(west))

    def _gone(self, rounds: int) -> dict[Rank, Seat]:
        """The defenders' cards after so many rounds, and any discards."""
        seen = [(seat, each) for seat in Side.EW.seats for each in self._played[seat][:rounds]]
        return _ranks(seen) | self._discards

    @cached_property
    def ways(self) -> list[Way]:
        """Each leaves other cards. Raises ImpossibleError if none can be assumed."""
        ways = [Way(_less(self._before, list(self._discards)))]
        for number in range(self.rounds.finished):
            later: dict[Combination, Way] = {}
            for way in ways:
                for cards in self._plays(number, way.left):
                    left = _less(way.left, list(cards.values()))
                    later.setdefault(left, Way(left, (*way.rounds, cards)))
            if not later:
                raise self._unsaid(number, ways[0].left)
            ways = list(later.values())
        return [way._replace(trick=self._trick(way.left)) for way in ways]

    def _round(self, number: int) -> dict[Seat, Sighting]:
        return {seat: seen[number] for seat, seen in self._played.items() if number < len(seen)}

    def _plays(self, number: int, left: Combination) -> list[OurCards]:
        hands, seen = _hands(left), self._round(number)
        said = {seat: _rank(seen[seat]) for seat in Side.NS.seats if seat in seen}
        for winner in filter(None, (each.under for each in seen.values())):
            said |= {seat: winner for seat in hands if winner in hands[seat]}
            if winner not in said.values():
                return []
        if any(rank not in hands.get(seat, ()) for seat, rank in said.items()):
            return []
        theirs = [each for seat, each in seen.items() if seat.side is Side.EW]
        top = max(map(_rank, theirs), default=0)
        low = {seat: hand[-1] for seat, hand in hands.items()} | said
        free = {seat: hand for seat, hand in hands.items() if seat not in said}
        gone = {
            *self._before.north,
            *self._before.south,
            *self.rounds.left.all_gone,
            *self._gone(number),
        }
        master = max({*Rank} - gone, default=0)
        if not free or max(said.values(), default=0) > max(top, min(master, Rank.NINE)):
            return [low]
        if top >= Rank.TEN and all(each.manner is not Manner.DROPPED for each in theirs):
            wins = {seat: [rank for rank in hand if rank > top] for seat, hand in free.items()}
            return [*(low | {seat: ranks[-1]} for seat, ranks in wins.items() if ranks), low]
        # As a player would, the short hand's winner first.
        able = sorted(free, key=lambda seat: (len(free[seat]), -free[seat][0]))
        return [low | {seat: free[seat][0]} for seat in able if free[seat][0] > master]

    def _trick(self, left: Combination) -> TrickSoFar | None:
        seats, hands = self.rounds.on_the_table, _hands(left)
        cards: OurCards = {seat: hand[-1] for seat, hand in hands.items()}
        cards |= {seat: _rank(seen) for seat, seen in self._round(self.rounds.finished).items()}
        return TrickSoFar(seats[0], tuple(map(cards.get, seats))) if seats else None

    def _unsaid(self, number: int, left: Combination) -> ImpossibleError:
        suit = self.rounds.suit
        message = f"Say what declarer played to the {ORDINALS[number]} round of {suit.plural}"
        for seat, hand in list(_hands(left).items())[:1]:
            example = Sighting(seat, Card(suit, hand[0]), round=number + 1 if number else None)
            message += f", as in “{example}”"
        return ImpossibleError(f"{message}.", field="given")


def _hands(left: Combination) -> dict[Seat, tuple[Rank, ...]]:
    return {seat: hand for seat, hand in zip(Side.NS.seats, left, strict=True) if hand}


def _less(left: Combination, ranks: list[Rank]) -> Combination:
    return Combination(*(tuple(rank for rank in hand if rank not in ranks) for hand in left))
