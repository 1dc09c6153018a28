"""An auction: who made which call, what may come next, and the contract reached."""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.board.calls import DOUBLE, PASS, REDOUBLE, Bid, Call
from bridgecalc.model.board.play import Play
from bridgecalc.model.cards import Seat
from bridgecalc.model.contracts import Contract, Doubling


class Turn(NamedTuple):
    """A call, with whatever was said about it."""

    call: Call
    note: str = ""  # a file's explanation
    alerted: bool = False
    typed: str = ""  # the user's own meaning for it, in the notation
    off: bool = False  # whether it is taken to say nothing

    def __str__(self) -> str:
        note = self.note and json.dumps(self.note, ensure_ascii=False)
        meaning = ": ".join(filter(None, ("off" * self.off, self.typed)))
        parts = f"{self.call}{'!' * self.alerted}", note, meaning and f"{{{meaning}}}"
        return " ".join(filter(None, parts))


@dataclass(frozen=True, slots=True)
class Auction:
    """Build it with `after`, which keeps it legal. False until a call is made."""

    dealer: Seat = Seat.NORTH
    turns: tuple[Turn, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.turns)

    def __str__(self) -> str:
        """The canonical text, as in `N 1NT P 2C`, which parses back to an equal auction."""
        return " ".join((self.dealer.letter, *map(str, self.turns)))

    @property
    def calls(self) -> tuple[Call, ...]:
        return tuple(turn.call for turn in self.turns)

    def seat(self, index: int) -> Seat:
        """Who makes the call at this place, counted from 0."""
        return self.dealer.onward(index)

    @property
    def to_call(self) -> Seat:
        return self.seat(len(self.turns))

    @property
    def last_bid(self) -> Bid | None:
        return next((turn.call for turn in self.turns[::-1] if isinstance(turn.call, Bid)), None)

    @property
    def is_over(self) -> bool:
        return len(self.turns) > 3 and all(turn.call is PASS for turn in self.turns[-3:])

    @property
    def contract(self) -> Contract | None:
        """None while the auction goes on, and if it is passed out."""
        bid = self.last_bid
        if bid is None or not self.is_over:
            return None
        return Contract(*bid, Doubling(sum(call is not PASS for call in self._since(bid))))

    @property
    def declarer(self) -> Seat | None:
        """Of the side that won the contract, the first to name its strain."""
        if (contract := self.contract) is None:
            return None
        bids = [(self.seat(n), call) for n, call in enumerate(self.calls) if isinstance(call, Bid)]
        winners = bids[-1][0].side
        return next(s for s, bid in bids if s.side is winners and bid.strain is contract.strain)

    @property
    def play(self) -> Play | None:
        """The contract and its declarer, before the opening lead."""
        contract, declarer = self.contract, self.declarer
        return None if contract is None or declarer is None else Play(contract, declarer)

    def objection(self, call: Call) -> str | None:
        """Why `call` is illegal now, or None if it is legal."""
        bid = self.last_bid
        if self.is_over:
            return "the auction has already ended"
        if isinstance(call, Bid):
            return None if bid is None or call > bid else f"it is an insufficient bid after {bid}"
        if call is PASS:
            return None
        return "nobody has bid yet" if bid is None else self._objection_to_doubling(call, bid)

    def after(self, call: Call, note: str = "", *, alerted: bool = False) -> "Auction":
        """With one more call. Raises ImpossibleError if it is illegal."""
        if objection := self.objection(call):
            raise ImpossibleError(f"Call {len(self.turns) + 1}, {call}, is illegal: {objection}.")
        return Auction(self.dealer, (*self.turns, Turn(call, note, alerted)))

    def all_pass(self) -> "Auction":
        return self if self.is_over else self.after(PASS).all_pass()

    def first(self, calls: int) -> "Auction":
        """As it stood after so many calls."""
        return Auction(self.dealer, self.turns[:calls])

    def amended(
        self,
        index: int,
        *,
        note: str | None = None,
        typed: str | None = None,
        off: bool | None = None,
    ) -> "Auction":
        """With something else said about one call. What is not given stays."""
        turns = list(self.turns)
        old = turns[index]
        turns[index] = old._replace(
            note=old.note if note is None else note,
            typed=old.typed if typed is None else " ".join(typed.split()),
            off=old.off if off is None else off,
        )
        return replace(self, turns=tuple(turns))

    def _since(self, bid: Bid) -> tuple[Call, ...]:
        calls = self.calls
        return calls[calls.index(bid) + 1 :]

    def _objection_to_doubling(self, call: Call, bid: Bid) -> str | None:
        since = self._since(bid)
        bidding_side = len(since) % 2 == 1
        if REDOUBLE in since:
            return f"{bid} is already redoubled"
        if call is DOUBLE and DOUBLE in since:
            return f"{bid} is already doubled"
        if call is DOUBLE:
            return f"{bid} was bid by the doubler's own side" if bidding_side else None
        if DOUBLE not in since:
            return f"{bid} has not been doubled"
        return None if bidding_side else f"only the side that bid {bid} may redouble"
