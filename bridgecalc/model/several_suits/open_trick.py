"""A trick that is under way when the question is asked.

The game takes a trick in the order declarer, defender, declarer, defender. One that a defender led
is the same trick with its fourth card known beforehand. The cards on the table still count as held.
"""

from typing import NamedTuple

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.cards import Seat, Side, Suit
from bridgecalc.model.one_suit.combination import Combination, TrickSoFar


class OpenTrick(NamedTuple):
    suit: Suit
    so_far: TrickSoFar
    first: Seat  # the hand of declarer's that the game takes to lead

    @classmethod
    def of(cls, suit: Suit, so_far: TrickSoFar, cards: Combination) -> "OpenTrick":
        """Raises ImpossibleError if no line in these suits can start from it."""
        first = so_far.leader if so_far.leader.side is Side.NS else so_far.seat(1)
        if not cards[first is Seat.SOUTH] and so_far.turn is first.partner:
            first = first.partner  # both defenders have played, so their order does not matter
        if so_far.is_ruffed:
            cause = f"This {suit.singular} trick has been ruffed"
        elif not cards[first is Seat.SOUTH]:
            cause = f"{first.word} has no {suit.singular} to play to this trick"
        else:
            return cls(suit, so_far, first)
        raise ImpossibleError(
            f"{cause}. Enter the rest of its cards, or step back to before its lead.", field="suit"
        )

    def seat(self, place: int) -> Seat:
        """In the game's order."""
        return self.first.onward(place)
