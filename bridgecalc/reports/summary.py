"""All that is known in one short sentence, for where the whole has no room."""

from bridgecalc.model.board.board import Board
from bridgecalc.model.board.view import known_hand
from bridgecalc.model.cards import HAND_SIZE, Seat
from bridgecalc.model.situation import Holds, Situation
from bridgecalc.model.situation.captions import caption
from bridgecalc.model.words import capital, listed


def summary(board: Board) -> str:
    """As in "North’s and South’s cards; West: 6 hearts; trick 2: E ♥5.", with the last card."""
    board = board.so_far
    whole = [seat for seat in Seat if known_hand(board.hands, seat).size == HAND_SIZE]
    parts = [board.script.title or "a script"] if board.script else []
    if whole:
        parts.append(listed([f"{seat.word}’s" for seat in whole]) + " cards")
    for who, terms in board.hands.clauses:
        if said := [term for term in terms if not (who in whole and isinstance(term, Holds))]:
            parts.append(f"{who.word}: {caption(said)}")
    parts.append(Situation(links=board.hands.links).words)
    if contract := board.auction.contract:
        parts.append(f"bid to {contract.words}")
    elif board.auction:
        calls = " ".join(call.symbol for call in board.auction.calls)
        parts.append(f"{board.auction.dealer.word} dealt: {calls}")
    if board.play and board.cards:
        tricks = board.play.tricks
        seat, card = list(tricks[-1].by_seat.items())[-1]
        parts.append(f"trick {len(tricks)}: {seat.letter} {card.symbol}")
    parts += map(str, board.glimpses)
    return capital("; ".join(filter(None, parts)) or "nothing yet") + "."
