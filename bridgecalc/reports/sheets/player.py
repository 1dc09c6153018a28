"""Whom the sheets are for: his hand and his system."""

from typing import NamedTuple

from bridgecalc.errors import MalformedError
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.systems import STANDARD_AMERICAN, System
from bridgecalc.model.board.view import known_hand
from bridgecalc.model.cards import HAND_SIZE, Seat
from bridgecalc.model.situation import Holds, parse_hand
from bridgecalc.model.words import counted

EXAMPLE_HAND = "AQ752.K84.K93.72"


class Player(NamedTuple):
    hand: Holds | None = None  # all 13 cards; None for the example
    system: System = STANDARD_AMERICAN


ANYONE = Player()


def parse_own_hand(text: str) -> Holds | None:
    """None for a blank. Raises an InputError unless it is 13 cards."""
    if not text.strip():
        return None
    hand = parse_hand(text)
    if hand.size < HAND_SIZE:
        raise MalformedError(
            f"That is {counted(hand.size, 'card')}, and your hand has {HAND_SIZE}. "
            "Write x for a small card."
        )
    return hand


def own_hand(board: Board) -> Holds | None:
    """The whole hand that is likeliest to be the player's: the viewer's, or one not dummy's."""
    dummy = board.play.dummy if board.play else None
    seats = sorted(Seat, key=lambda s: (s is not board.viewer, s is dummy, s is not Seat.SOUTH))
    hands = (known_hand(board.hands, seat) for seat in seats)
    return next((hand for hand in hands if hand.size == HAND_SIZE), None)
