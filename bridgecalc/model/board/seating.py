"""Turning the table. One suit is always worked out for North and South against West and East."""

import re
from dataclasses import dataclass
from functools import cached_property

from bridgecalc.model.board.board import Board
from bridgecalc.model.cards import HOLDERS, Holder, Seat, Side
from bridgecalc.model.situation import Situation
from bridgecalc.model.situation.clauses import Denial, Disjoint, Either, Link, Listing

_SEAT = re.compile(r"North|East|South|West|\b[NESW](?= [AKQJT2-9-](?:[,;]|$))")


@dataclass(frozen=True)
class Seating:
    turns: int = 0  # every seat moves so many places clockwise
    other: Seat = Seat.EAST  # once turned, who shares the unseen cards with West

    @classmethod
    def for_declarer(cls, board: Board) -> "Seating":
        """With declarer and dummy as North and South."""
        return cls(-1 if board.play and board.play.declarer.side is Side.EW else 0)

    @classmethod
    def for_viewer(cls, board: Board) -> "Seating":
        """With an unseen hand as West. Only a defender's view differs from declarer's."""
        seen = board.view.whole
        if not board.play or len(seen) != 2 or seen[0].side is seen[1].side:
            return cls.for_declarer(board)
        first, second = board.view.unseen
        turns = Seat.WEST - first
        return cls(turns, cls(turns).turned(second))

    @property
    def pair(self) -> tuple[Seat, Seat]:
        """The real seats that stand as West and East."""
        return self.real(Seat.WEST), self.real(self.other)

    def turned(self, seat: Seat) -> Seat:
        return seat.onward(self.turns)

    def real(self, seat: Seat) -> Seat:
        return seat.onward(-self.turns)

    def situation(self, given: Situation) -> Situation:
        """Turned, but still told as it was."""
        if not self.turns:
            return given
        holders: dict[Holder, Holder] = {
            who: self.turned(who) if isinstance(who, Seat) else self.turned(who.seats[0]).side
            for who in HOLDERS
        }
        return Situation(
            ((holders[who], terms) for who, terms in given.clauses),
            map(self._link, given.links),
            (pick._replace(seat=self.turned(pick.seat)) for pick in given.picks),
            given.told,
        )

    def _link(self, link: Link) -> Link:
        if isinstance(link, Either):
            return Either(tuple(map(self.situation, link.options)))
        if isinstance(link, Disjoint):
            return Disjoint(_Turned(self, link.listing), link.told)
        return Denial(self.situation(link.denied))

    @cached_property
    def _names(self) -> dict[str, str]:
        places = {seat: seat for seat in Seat} | {Seat.EAST: self.other, self.other: Seat.EAST}
        names = {seat.word: self.real(place).word for seat, place in places.items()}
        return names | {name[0]: real[0] for name, real in names.items()}

    def words(self, text: str) -> str:
        """What was said of the turned table, said of the real one."""
        names = self._names
        if self.other is not Seat.EAST:
            text = text.replace("defender", "unseen hand").replace("A unseen", "An unseen")
        return _SEAT.sub(lambda found: names[found[0]], text)


@dataclass(frozen=True)
class _Turned:
    seating: Seating
    listing: Listing

    @property
    def options(self) -> tuple[Situation, ...]:
        return tuple(map(self.seating.situation, self.listing.options))


UNTURNED = Seating()


def hand_on_lead(board: Board) -> Seat | None:
    """Declarer's hand that has just won a trick, as North or South, if the record says so."""
    play = board.play
    if not play or play.is_over or play.trick.cards or board.glimpses:
        return None
    leader = Seating.for_declarer(board).turned(play.turn)
    return leader if leader.side is Side.NS else None
