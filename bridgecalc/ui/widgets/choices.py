"""Choices that several forms offer."""

from collections.abc import Sequence

from bridgecalc.model.cards import HAND_SIZE, HOLDERS, Holder, Seat, Side, Suit
from bridgecalc.ui.known.drafts import owners
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.widgets.fields import ChoiceField

SUITS = {suit: f"{suit.symbol} {suit.plural}" for suit in Suit}
_ANYONE: dict[Holder, str] = {Seat.NORTH: "one hand", Side.NS: "a partnership"}


class HolderField(ChoiceField[Holder]):
    """Whose hand a question is about."""

    def __init__(self) -> None:
        super().__init__({holder: holder.word for holder in HOLDERS})
        self._seen: set[Seat] = set()

    def follow(self, known: Known, holders: Sequence[Holder]) -> None:
        """Offer these, and move on from a hand as soon as all its cards are known."""
        if known.is_blank:  # one seat is like any other
            self.offer({holder: _ANYONE[holder] for holder in holders if holder in _ANYONE})
        else:
            self.offer({holder: holder.word for holder in holders})
        held = list(owners(known.drafts).values())
        before, self._seen = self._seen, {seat for seat in Seat if held.count(seat) == HAND_SIZE}
        if isinstance(self.value, Seat) and self.value in self._seen - before:
            unseen = (
                seat for seat in (self.value.partner, *reversed(Seat)) if seat not in self._seen
            )
            self.choose(next(unseen, self.value))
