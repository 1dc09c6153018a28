"""The items of a handout as JSON values and back. docs/lessons.md describes the format."""

import json
import zlib
from typing import Any, TypeVar, assert_never

from bridgecalc.errors import MalformedError
from bridgecalc.files import report_codec
from bridgecalc.files.stored import Content
from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.auction_text import parse_auction
from bridgecalc.model.board.play import Play
from bridgecalc.model.card_text import parse_cards, parse_seat, parse_suit
from bridgecalc.model.cards import Seat, Suit
from bridgecalc.model.contracts import parse_contract, parse_vulnerability
from bridgecalc.model.one_suit.text import parse_suit_cards
from bridgecalc.reports.handouts.items import (
    NO_CARDS,
    Asking,
    HandBySuit,
    Item,
    KeptAnswer,
    OwnHeading,
    OwnText,
    Quiz,
    ShownBoard,
    ShownSuit,
    quiz_of,
    size_of,
    with_quiz,
)
from bridgecalc.reports.report import Report

Value = TypeVar("Value")


def checksum(stored: object, *, sort_keys: bool = True) -> int:
    """A damaged digit would otherwise be printed as an exact answer."""
    return zlib.crc32(json.dumps(stored, sort_keys=sort_keys).encode())


def encode_item(item: Item) -> Content:
    quiz = quiz_of(item)
    asked = quiz and {"wording": quiz.wording, "solution": quiz.solution}
    entries = _entries(item) | {"question": asked}
    return {name: value for name, value in entries.items() if value is not None}


def _entries(item: Item) -> Content:
    match item:
        case OwnHeading():
            return {"kind": "heading", "text": item.text, "new_page": item.new_page}
        case OwnText():
            return {"kind": "text", "text": item.text}
        case ShownSuit():
            held = zip(Seat, item.holdings, strict=True)
            return {
                "kind": "suit",
                "suit": None if item.suit is None else item.suit.letter,
                "hands": {seat.letter: str(cards) for seat, cards in held if cards},
                "hidden": "".join(seat.letter for seat in sorted(item.hidden)),
                "caption": item.caption,
            }
        case ShownBoard():
            hands = zip(Seat, item.hands, strict=True)
            return {
                "kind": "board",
                "hands": {s.letter: ".".join(map(str, hand)) for s, hand in hands if size_of(hand)},
                "hidden": "".join(seat.letter for seat in sorted(item.hidden)),
                "dealer": None if item.dealer is None else item.dealer.letter,
                "vulnerable": item.vulnerability and str(item.vulnerability),
                "auction": str(item.auction) if item.auction else None,
                "contract": item.play and str(item.play.contract),
                "declarer": item.play and item.play.declarer.letter,
                "lead": item.lead and str(item.lead),
                "caption": item.caption,
            }
        case KeptAnswer():
            report = report_codec.encode(item.report)["report"]
            return {
                "kind": "answer",
                "shows_question": item.shows_question,
                "shows_table": item.shows_table,
                "shows_chart": item.shows_chart,
                "asking": item.asking and item.asking._asdict(),
                "check": checksum(report),
                "report": report,
            }
    assert_never(item)


def decode_item(stored: Content) -> Item:
    """A ValueError, or the like, means that it is damaged. An InputError says how."""
    if stored["kind"] not in _DECODERS:
        raise MalformedError("It is of no kind that this bridgecalc knows.")
    decode, names = _DECODERS[stored["kind"]]
    for name in stored.keys() - {"tag", "kind", "question", *names.split()}:
        raise MalformedError(f"“{name}” is no part of it.")  # it may have hidden a hand
    item = decode(stored)
    if "question" not in stored:
        return item
    asked = stored["question"]
    return with_quiz(item, Quiz(entry(asked, "wording", ""), entry(asked, "solution", "")))


def entry(stored: Content, name: str, default: Value) -> Value:
    """It must be of the default's type."""
    value = stored.get(name, default)
    if not isinstance(value, type(default)):
        raise TypeError(name)
    return value


def _heading(stored: Content) -> Item:
    return OwnHeading(entry(stored, "text", ""), entry(stored, "new_page", False))


def _text(stored: Content) -> Item:
    return OwnText(entry(stored, "text", ""))


def _hands(stored: Content) -> list[str]:
    hands = stored["hands"]
    if not set(hands) <= {seat.letter for seat in Seat}:
        raise ValueError("not a seat")
    return [entry(hands, seat.letter, "") for seat in Seat]


def _hidden(stored: Content) -> frozenset[Seat]:
    return frozenset(map(parse_seat, entry(stored, "hidden", "")))


def _suit(stored: Content) -> Item:
    return ShownSuit(
        tuple(parse_suit_cards(cards) if cards else None for cards in _hands(stored)),
        parse_suit(stored["suit"]) if "suit" in stored else None,
        _hidden(stored),
        entry(stored, "caption", ""),
    )


def _suits(hand: str) -> HandBySuit:
    if not hand:
        return NO_CARDS
    return tuple(parse_suit_cards(cards) for _, cards in zip(Suit, hand.split("."), strict=True))


def _board(stored: Content) -> Item:
    play = lead = None
    if "contract" in stored:
        play = Play(parse_contract(stored["contract"]), parse_seat(stored["declarer"]))
    if "lead" in stored:
        (lead,) = parse_cards(stored["lead"])
    return ShownBoard(
        tuple(map(_suits, _hands(stored))),
        _hidden(stored),
        parse_seat(stored["dealer"]) if "dealer" in stored else None,
        parse_vulnerability(stored["vulnerable"]) if "vulnerable" in stored else None,
        parse_auction(stored["auction"]) if "auction" in stored else Auction(),
        play,
        lead,
        entry(stored, "caption", ""),
    )


def _answer(stored: Content) -> Item:
    if stored["check"] != checksum(stored["report"]):
        raise MalformedError("Its figures are not those that were saved.")
    return KeptAnswer(
        decode_report(stored["report"]),
        _asking(stored["asking"]) if "asking" in stored else None,
        entry(stored, "shows_question", True),
        entry(stored, "shows_table", True),
        entry(stored, "shows_chart", True),
    )


def decode_report(stored: Content) -> Report:
    report: Report = report_codec.decode({"report": stored})
    return report


def _asking(stored: Any) -> Asking:
    match stored:
        case {"tab": str(tab), "form": dict(form), "known": dict() | None as known, "view": str(v)}:
            return Asking(tab, form, known, v)
    raise ValueError("not how an answer was asked")


_DECODERS = {
    "heading": (_heading, "text new_page"),
    "text": (_text, "text"),
    "suit": (_suit, "hands hidden suit caption"),
    "board": (_board, "hands hidden dealer vulnerable auction contract declarer lead caption"),
    "answer": (_answer, "report check asking shows_question shows_table shows_chart"),
}
