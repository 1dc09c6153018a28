"""The suit that a player is most likely asking about."""

from functools import cache, lru_cache

from bridgecalc.model.board.board import board_of
from bridgecalc.model.board.play import TRICK
from bridgecalc.model.cards import Holder, Rank, Side, Suit
from bridgecalc.model.measures import Measure
from bridgecalc.model.situation import Range, Situation


@lru_cache(maxsize=8)  # a form asks several times for each edit
def main_suit(given: Situation) -> Suit:
    """The suit that declarer's side has shown most of, and the defenders least.

    The cards played do not sway it, until one side has none of the suit left.
    """
    board = board_of(given)
    hands = board.hands if board.cards else given
    ours = board.play.declarer.side if board.play else Side.NS
    theirs = Side.EW if ours is Side.NS else Side.NS

    @cache
    def shown(side: Side, suit: Suit) -> int:
        holders: list[Holder] = [side, *side.seats]
        terms = (term for holder in holders for term in hands.terms(holder))
        said = sum(
            t.low for t in terms if isinstance(t, Range) and t.measure == Measure.length(suit)
        )
        return max(said, sum(card.suit is suit for card in hands.known_cards(side)))

    def is_alive(suit: Suit) -> bool:
        if not (board.play and board.cards):
            return True
        finished = board.view.evidence.sightings[: len(board.cards) // TRICK * TRICK]
        gone = [each.seat for each in finished if each.card.suit is suit]
        held, seen = shown(ours, suit), sum(seat.side is ours for seat in gone)
        return seen != held and len(gone) - seen < len(Rank) - held

    return max(Suit, key=lambda suit: (is_alive(suit), shown(ours, suit), -shown(theirs, suit)))
