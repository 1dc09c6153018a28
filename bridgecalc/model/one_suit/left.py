"""What is left of one suit on a board, with declarer's side as North and South."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.board.board import Board, board_of
from bridgecalc.model.board.glimpses import Sighting
from bridgecalc.model.board.placing import placed
from bridgecalc.model.board.play import Small
from bridgecalc.model.board.seating import Seating
from bridgecalc.model.cards import Card, Rank, Seat, Suit, ranks_in
from bridgecalc.model.one_suit.combination import Combination, Holding, TrickSoFar
from bridgecalc.model.one_suit.holdings import known_holding
from bridgecalc.model.one_suit.lies import Lies
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.model.situation import Situation


@dataclass(frozen=True)
class CardsLeft:
    """After the record. `RoundsTold` carries on from there with what is told the short way."""

    given: Situation
    suit: Suit

    @cached_property
    def _board(self) -> Board:
        return board_of(self.given)

    @cached_property
    def seating(self) -> Seating:
        return Seating.for_declarer(self._board)

    @cached_property
    def situation(self) -> Situation:
        """Turned, and with each `x` that has gone from this suit named."""
        return self.situation_for([self.suit])

    def situation_for(self, suits: Collection[Suit]) -> Situation:
        """The same, for several suits at once."""
        is_vague = any(c.suit in suits and not isinstance(c, Card) for c in self._board.cards)
        return self.seating.situation(self._board.naming(*suits) if is_vague else self.given)

    @cached_property
    def _record(self) -> tuple[Sighting, ...]:
        """With each `x` of this suit named."""
        view, cards = self._board.view, self._board.cards
        evidence = placed(view).named(self.suit) if Small(self.suit) in cards else view.evidence
        return evidence.sightings[: len(cards)]

    @property
    def _on_the_table(self) -> int:
        """The cards of a trick under way in this suit, which do not count as gone."""
        play = self._board.play
        return len(play.trick.cards) if play and play.trick.led is self.suit else 0

    @cached_property
    def trick(self) -> TrickSoFar | None:
        """The one that is under way in this suit, if one is."""
        board, cards = self._board, self._on_the_table
        if not (cards and board.play):
            return None
        seen = self._record[-cards:]
        ranks = (
            c.rank if isinstance(c, Card) and c.suit is self.suit else None for _, c, *_ in seen
        )
        is_ruffed = board.play.trick.best.suit is not self.suit
        return TrickSoFar(self.seating.turned(seen[0].seat), tuple(ranks), is_ruffed)

    def unfinished(self) -> ImpossibleError:
        return ImpossibleError(
            f"A round of {self.suit.plural} is under way. Finish the trick, or step back.",
            field="suit",
        )

    @cached_property
    def gone(self) -> dict[Seat, Holding]:
        board = self._board
        if not (board.play and board.cards):
            return dict.fromkeys(Seat, ())
        gone: dict[Seat, list[Rank]] = {seat: [] for seat in Seat}
        for seen in self._record[: len(board.cards) - self._on_the_table]:
            if seen.card.suit is self.suit and isinstance(seen.card, Card):
                gone[seen.seat].append(seen.card.rank)
        return {self.seating.turned(s): tuple(sorted(gone[s], reverse=True)) for s in Seat}

    @property
    def all_gone(self) -> Holding:
        return tuple(rank for ranks in self.gone.values() for rank in ranks)

    def holding(self, seat: Seat) -> Cards | None:
        """None unless it is spelt out."""
        real = self.seating.real(seat)
        dealt = known_holding(self.given, real, self.suit)
        if dealt is None or not self.all_gone:
            return dealt
        held = ranks_in(placed(self._board.view).held[real], self.suit)
        return Cards(tuple(rank for rank in held if rank not in self.gone[seat]))

    def as_dealt(self, left: Combination) -> Combination:
        north, south = left.north + self.gone[Seat.NORTH], left.south + self.gone[Seat.SOUTH]
        return Combination(tuple(sorted(north)[::-1]), tuple(sorted(south)[::-1]))

    def lies(self, dealt: Lies) -> Lies:
        """From how the defenders' cards were dealt."""
        return dealt.without(self.all_gone, self.gone[Seat.WEST])
