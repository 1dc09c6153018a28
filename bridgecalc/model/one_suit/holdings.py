"""The cards of one suit that a situation spells out."""

from bridgecalc.errors import MalformedError
from bridgecalc.model.cards import HAND_SIZE, HONOURS, Rank, Seat, Suit, ranks_in
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.model.situation import Holds, Range, Situation


def known_holding(situation: Situation, seat: Seat, suit: Suit) -> Cards | None:
    """The seat's whole holding in the suit; None unless the situation spells it out."""
    cards, terms = situation.known_cards(seat), situation.terms(seat)
    named = tuple(ranks_in(cards, suit))
    lengths = [t.high for t in terms if isinstance(t, Range) and t.measure.length_of is suit]
    if len(cards) == HAND_SIZE or len(named) in lengths:
        return Cards(named)
    for term in terms:
        if isinstance(term, Holds):
            size = len(ranks_in(term.cards, suit)) + term.small[suit]
            if (term.size == HAND_SIZE or size in lengths) and size >= len(named):
                return Cards(named, size - len(named))
    return None


def missing_cards(situation: Situation, suit: Suit, other: Seat = Seat.EAST) -> Cards:
    """The honours that North and South lack, and an `x` for each spot card.

    Or what the two hands lack that are neither West nor `other`.
    """
    seen = (seat for seat in Seat if seat not in (Seat.WEST, other))
    north, south = (known_holding(situation, seat, suit) for seat in seen)
    if north is None or south is None:
        raise MalformedError(
            f"Give the missing cards, such as QJxx: North-South's {suit.plural} are not all known."
        )
    honours = tuple(rank for rank in HONOURS if rank not in north.named + south.named)
    return Cards(honours, max(0, len(Rank) - north.size - south.size - len(honours)))
