"""What is asked of an item that is set as a question, and how an item reads in a list."""

from typing import assert_never

from bridgecalc.model.cards import Seat
from bridgecalc.model.words import counted, listed
from bridgecalc.reports.handouts.items import (
    Item,
    KeptAnswer,
    OwnHeading,
    OwnText,
    ShownBoard,
    ShownSuit,
    size_of,
)
from bridgecalc.reports.report import Report
from bridgecalc.reports.style import Style

_HOW_TO_PLAY = "How do you play this suit, and what is your chance?"
_LIKELIEST = "Which is the likeliest, and how likely is it?"
_CHANCE = "What is the chance?"
# By an answer's title. None of these says anything that depends on the answer.
_ASKED = {
    "Suit splits": "How likely is each split?",
    "Card layouts": "What is the likeliest layout, and how likely is it?",
    "Who holds each card": "Who is likelier to hold the top card, and how likely?",
    "Suit play": _HOW_TO_PLAY,
    "Lines compared": "Which line is best, and by how much?",
    "Card by card": "Which card comes next?",
    "Several suits": "In what order do you play the suits, and what is your chance?",
    "Matchpoints": "How do you play this suit at matchpoints?",
    "IMPs": "How do you play this suit at IMPs?",
    "Hand patterns": _LIKELIEST,
    "Suit length": _LIKELIEST,
    "Total trumps": _LIKELIEST,
    "Point counts": "How likely are the different counts?",
    "Odds": _CHANCE,
    "Draw": _CHANCE,
    "Poker": _CHANCE,
    "Population": _CHANCE,
    "Yarborough": _CHANCE,
    "Discards": "Which cards do you throw?",
    "Contracts": "How often does the contract make?",
    "Opening leads": "What do you lead?",
    "Card to play": "Which card do you play?",
    "Example deals": "What might the deal look like?",
}


def usual_wording(item: Item) -> str:
    """What is asked if the teacher does not say."""
    match item:
        case KeptAnswer(report) if tricks := _tricks_needed(report):
            return f"How do you play this suit for {tricks}, and what is your chance?"
        case KeptAnswer():
            return _ASKED.get(item.report.title, "Work this out.")
        case ShownSuit():
            return "How do you play this suit?"
        case ShownBoard():
            if item.play is None:
                return "What do you bid?"
            is_on_lead = not item.lead and _shown(item) == [item.play.turn]
            return "What do you lead?" if is_on_lead else "Plan the play."
    return ""


def _tricks_needed(report: Report) -> str:
    """The best line depends on the target, so a question must give it."""
    table = report.table
    if report.title != "Suit play" or len(table.selected) != 1:
        return ""
    tricks = table.rows[table.selected[0]].label  # a kept answer stores no keys
    return counted(int(tricks), "trick") if tricks.isdecimal() else ""


def kind_in_words(item: Item) -> str:
    if isinstance(item, KeptAnswer):
        return item.report.title
    kinds = {OwnHeading: "Heading", OwnText: "Text", ShownSuit: "Suit", ShownBoard: "Board"}
    return kinds[type(item)]


def gist(item: Item, style: Style) -> str:
    """Enough to know the item by."""
    match item:
        case OwnHeading() | OwnText():
            return item.text
        case ShownSuit():
            held = zip(Seat, item.holdings, strict=True)
            return item.caption or ", ".join(
                f"{s.word} {style.ten.cards(str(cards))}" for s, cards in held if cards
            )
        case ShownBoard():
            seats = listed(seat.word for seat in _shown(item)) if _shown(item) else "An auction"
            return item.caption or (item.play.contract_words if item.play else seats)
        case KeptAnswer(report):
            deals = len(report.deals)
            return counted(deals, "deal") if deals else style.prose(report.headline)
    assert_never(item)


def _shown(board: ShownBoard) -> list[Seat]:
    return [seat for seat in Seat if size_of(board.hands[seat]) and seat not in board.hidden]
