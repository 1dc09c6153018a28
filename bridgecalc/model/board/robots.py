"""The explanations that BBO's robots give of their calls."""

import re

from bridgecalc.model.board.systems import Agreement
from bridgecalc.model.card_text import parse_suit
from bridgecalc.model.cards import Seat
from bridgecalc.model.situation import parse_terms, terms_in_words

_ROBOTIC = re.compile(r" --(?: |$)|![SHDC]\b|total points")
# Their total points count shortage, and ours length, so only lengths and HCP are taken.
_PART = re.compile(r"([0-9]{1,2})(\+|-|-[0-9]{1,2})? ?(?:!([SHDC])|HCP)")


def explained(note: str) -> Agreement | None:
    """Read `Major suit opening -- 5+ !H; 11-21 HCP; 12-22 total points`. None for free text."""
    name, _, details = f"{note} ".rpartition(" -- ")
    if not _ROBOTIC.search(note) or re.search(r"\bor\b", details, re.IGNORECASE):
        return None
    parts = filter(None, (_PART.fullmatch(part.strip()) for part in details.split(";")))
    try:
        terms = parse_terms(", ".join(map(_in_notation, parts)), Seat.NORTH)
    except ValueError:  # such as a range that runs backwards
        return None
    return Agreement(name.strip(), terms, terms_in_words(terms) if terms else "")


def _in_notation(part: re.Match[str]) -> str:
    number, bound, suit = part.groups("")
    amount = f"0-{number}" if bound == "-" else number + bound
    return f"{amount} {parse_suit(suit).plural if suit else 'hcp'}"
