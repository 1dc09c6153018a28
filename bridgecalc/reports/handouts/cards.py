"""The cards of a diagram: from the notation and from a board, and back to text."""

from contextlib import suppress

from bridgecalc.errors import InputError
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.view import known_hand
from bridgecalc.model.cards import DECK, HAND_SIZE, Card, Seat, Suit, ranks_in
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.model.situation import Holds, parse_hand
from bridgecalc.reports.handouts.items import NO_CARDS, HandBySuit, ShownBoard, size_of


def suits_of(hand: Holds) -> HandBySuit:
    return tuple(Cards(tuple(ranks_in(hand.cards, suit)), hand.small[suit]) for suit in Suit)


def read_suits(text: str) -> HandBySuit:
    """A hand as people type it, or nothing. Raises as `parse_hand` does."""
    return suits_of(parse_hand(text)) if text.strip() else NO_CARDS


def write_suits(hand: HandBySuit) -> str:
    """As in "♠AK52 ♥- ♦Jxx ♣T9", which `read_suits` reads back."""
    return " ".join(f"{suit.symbol}{hand[suit]}" for suit in Suit) if size_of(hand) else ""


def fourth_hand(hands: tuple[HandBySuit, ...]) -> tuple[Seat, HandBySuit] | None:
    """The one empty seat and its cards, if the other three have 39 different named cards."""
    empty = [seat for seat in Seat if not size_of(hands[seat])]
    named = {Card(suit, rank) for hand in hands for suit in Suit for rank in hand[suit].named}
    if len(empty) != 1 or len(named) != 3 * HAND_SIZE:
        return None
    return empty[0], suits_of(Holds(frozenset(DECK) - named))


def shown_board(board: Board) -> ShownBoard | None:
    """As its viewer sees it, with the rest of the deal hidden. None if it has nothing to show."""
    seen = [known_hand(board.hands, seat) for seat in Seat]
    dealt = [Holds(hand) for hand in board.deal] if board.deal else seen
    lead = board.cards[0] if board.cards else None
    with suppress(InputError):
        return ShownBoard(
            tuple(suits_of(dealt[seat] if dealt[seat].size else seen[seat]) for seat in Seat),
            frozenset(seat for seat in Seat if dealt[seat].size and not seen[seat].size),
            board.auction.dealer if board.auction else None,
            board.vulnerability,
            board.auction,
            board.play and board.play.first(0),
            lead if isinstance(lead, Card) else None,
        )
    return None
