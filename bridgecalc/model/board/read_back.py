"""What a typed text was understood to say, and what else it may have meant."""

import re
from contextlib import suppress

from bridgecalc.errors import InputError, Reading
from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.calls import parse_call
from bridgecalc.model.board.meanings import meanings
from bridgecalc.model.board.systems import STANDARD_AMERICAN, System
from bridgecalc.model.card_text import parse_seat
from bridgecalc.model.cards import Holder, Seat
from bridgecalc.model.situation import understand, write_terms

_BID = "(?P<bid>[1-7] ?[shdc♠♥♦♣])\ufe0f?"
_OPENED = r"(?:open(?:s|ed|ing)?|bids?|weak|pre-?empt(?:s|ed)?)"
_CLAUSE = (
    rf"(?i)(?:^|[;\n]) *(?P<clause>(?P<seat>[nesw]|north|east|south|west) *: *{_BID}) *(?=$|[;\n])"
)


def other_readings(
    text: str, holder: Holder | None = None, system: System = STANDARD_AMERICAN
) -> list[Reading]:
    """The likeliest first: a length that may be a bid, and then the latest typed."""
    found = bid_readings(text, holder, system)
    with suppress(InputError):  # the clauses of an auction or of the play have none
        found += reversed(understand(text, holder).others)
    return found


def bid_readings(
    text: str, holder: Holder | None = None, system: System = STANDARD_AMERICAN
) -> list[Reading]:
    """`E: 3H` is three hearts, but may have meant that East opened 3♥."""
    if holder is None:
        clauses = list(re.finditer(_CLAUSE, text))
        if len(clauses) != 1 or "auction" in text.lower():
            return []
        seat, call = parse_seat(clauses[0]["seat"]), parse_call(_tidy(clauses[0]["bid"]))
        words = f"{seat.word} opened {call.symbol}"
        return [Reading(clauses[0].span("clause"), f"auction: {seat.letter} {call}", words)]
    typed = re.fullmatch(rf"(?i)\s*(?:{_OPENED} +)?{_BID}(?: +{_OPENED})?\s*", text)
    if typed is None or not isinstance(holder, Seat):
        return []
    (opening,) = meanings(Auction(holder).after(parse_call(_tidy(typed["bid"]))), system)
    words = f"an opening bid of {opening.call.symbol}"
    return [Reading((0, len(text)), write_terms(opening.terms), words)] if opening.terms else []


def _tidy(bid: str) -> str:
    return bid.replace(" ", "")
