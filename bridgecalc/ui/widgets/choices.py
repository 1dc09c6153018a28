"""Lists that several forms choose from."""

from collections.abc import Iterable

from bridgecalc.model.cards import Holder, Seat, Side, Suit

SUITS = {suit: f"{suit.symbol} {suit.plural}" for suit in Suit}
_ANYONE: dict[Holder, str] = {Seat.NORTH: "one hand", Side.NS: "a partnership"}


def holder_choices(holders: Iterable[Holder], named: bool) -> dict[Holder, str]:
    """While nothing is known, one seat is like any other."""
    if named:
        return {holder: holder.word for holder in holders}
    return {holder: _ANYONE[holder] for holder in holders if holder in _ANYONE}
