"""Reading an event. That of an auction is the deals whose hands fit all its calls."""

from typing import NamedTuple

from bridgecalc.errors import MalformedError, blame
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.calls import PASS
from bridgecalc.model.board.meanings import Meaning, Origin, meanings, shown
from bridgecalc.model.board.roles import RolesNamed
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.situation import Situation
from bridgecalc.model.words import listed


class AuctionAsked(NamedTuple):
    """Nothing is set aside in an event: if its calls cannot be true, it has no chance."""

    board: Board

    @property
    def meanings(self) -> tuple[Meaning, ...]:
        return meanings(self.board.auction, self.board.system)

    @property
    def situation(self) -> Situation:
        whole = self.board.before_the_auction.situation & shown(self.meanings)
        return Situation(whole.clauses, whole.links, told=self)

    @property
    def notation(self) -> str:
        return self.board.notation

    @property
    def words(self) -> str:
        auction = self.board.auction
        calls = "–".join(call.symbol for call in auction.calls)
        said = f"{auction.dealer.word} deals and the hands fit {calls}"
        return "; ".join(filter(None, (self.board.before_the_auction.words, said)))

    @property
    def caution(self) -> str:
        """Names the calls, but for passes, that narrow nothing for want of a meaning."""
        unknown = [m for m in self.meanings if m.origin is Origin.NOWHERE and m.call is not PASS]
        if not unknown:
            return ""
        calls = listed(dict.fromkeys(meaning.call.symbol for meaning in unknown))
        return f"No meaning is known for {calls}, so the auction itself is rarer."


def parse_event(text: str, known: Board | None = None) -> Situation:
    """What is `known` gives the system, and says who declarer is."""
    known = known or Board()
    named = RolesNamed(text, known.play)
    with blame("event"), named.placing_errors():
        board = parse_board(named.text, known.system)
        if board.cards or board.glimpses:
            raise MalformedError("The play is not an event. Put it with what is known.")
        if event := AuctionAsked(board).situation if board.auction else board.situation:
            return event
        raise MalformedError("Describe an event, such as N: 15-17 hcp, balanced.")
