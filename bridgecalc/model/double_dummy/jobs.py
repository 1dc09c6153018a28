"""What a worker can be asked. Every deal is checked here, as a bad one can end the solver."""

import json
from typing import NamedTuple

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.audit.packed import pack
from bridgecalc.model.board.play import Play, is_honour
from bridgecalc.model.cards import Card, Deal, Hand, Seat, is_whole
from bridgecalc.model.contracts import Strain
from bridgecalc.model.double_dummy.pool import Job

_NOTRUMP = 4
_NONE_NAMED: Deal = (frozenset(),) * len(Seat)


class Ending(NamedTuple):
    """A deal, part of the way through its play."""

    play: Play
    hands: Deal  # the cards left
    gone: tuple[Card, ...]  # in the order played

    @classmethod
    def of(cls, deal: Deal, play: Play, named: Deal = _NONE_NAMED) -> "Ending":
        """An `x` is its player's lowest small card: if he has one, one that is not in `named`."""
        _check(deal)
        spare = [set(hand).difference(play.cards) for hand in deal]
        gone = []
        for trick in play.tricks:
            for seat, card in trick.by_seat.items():
                if not isinstance(card, Card):
                    small = (c for c in spare[seat] if c.suit is card.suit and not is_honour(c))
                    card = min(small, key=lambda each: (each in named[seat], each))
                    spare[seat].remove(card)
                elif card not in deal[seat]:
                    raise ImpossibleError(f"{seat.word} does not hold the {card.words}.")
                gone.append(card)
        return cls(play, tuple(map(frozenset, spare)), tuple(gone))

    @property
    def legal(self) -> Hand:
        hand, led = self.hands[self.play.turn], self.play.trick.led
        return frozenset(card for card in hand if card.suit is led) or hand

    def job(self, question: str, *more: int) -> Job:
        """For `Dds.reaches`, `tricks` or `cards`."""
        trick = self.play.trick
        on_table = self.gone[len(self.gone) - len(trick.cards) :]
        trumps = numbered(self.play.contract.strain)
        return _job(question, self.hands, trumps, trick.leader, on_table, *more)


def table_job(deal: Deal) -> Job:
    _check(deal)
    return _job("table", deal)


def trace_job(deal: Deal, play: Play) -> Job:
    gone = Ending.of(deal, play).gone
    return _job("trace", deal, numbered(play.contract.strain), play.tricks[0].leader, gone)


def numbered(strain: Strain) -> int:
    return _NOTRUMP if strain.trumps is None else strain.trumps


def _check(deal: Deal) -> None:
    if not is_whole(deal):
        raise ImpossibleError("The solver needs four hands of 13 cards, with no card twice.")


def _job(question: str, hands: Deal, *arguments: object) -> Job:
    parts = [question, list(map(pack, hands)), *arguments]
    return json.dumps(parts, separators=(",", ":")).encode() + b"\n"
