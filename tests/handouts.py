"""Made-up handouts."""

from bridgecalc.model.board.auction_text import parse_auction
from bridgecalc.model.cards import Card, Rank, Seat, Suit
from bridgecalc.model.contracts import Vulnerability
from bridgecalc.model.one_suit.text import parse_suit_cards
from bridgecalc.reports.handouts.cards import read_suits
from bridgecalc.reports.handouts.handout import Handout
from bridgecalc.reports.handouts.items import (
    KeptAnswer,
    OwnText,
    ShownBoard,
    ShownSuit,
)
from bridgecalc.reports.report import Report

DEAL = ("KJ62.86.AQ42.J75", "4.AQJT92.765.843", "AT953.74.KJ3.KQ6", "Q87.K53.T98.AT92")
AUCTION = parse_auction('E 2H! "weak" 2S P 4S AP')
BOARD = ShownBoard(
    tuple(map(read_suits, DEAL)),
    frozenset({Seat.EAST, Seat.WEST}),
    Seat.EAST,
    Vulnerability.NONE,
    AUCTION,
    AUCTION.play,
    Card(Suit.HEARTS, Rank.THREE),
    "Board 1",
)
SUIT = ShownSuit(
    (*map(parse_suit_cards, ("AJTx", "-", "Kxx")), None), Suit.SPADES, frozenset({Seat.EAST})
)


def handout_of(*items, title="", name="Made up"):
    kept = (KeptAnswer(item) if isinstance(item, Report) else item for item in items)
    return Handout(name, title, {str(place): item for place, item in enumerate(kept)})


def lettered(letters, title=""):
    """An item for each letter. A capital is that item, edited."""
    return Handout("Letters", title, {letter.lower(): OwnText(letter) for letter in letters})


def letters_of(handout):
    return "".join(item.text for item in handout.items.values())
