"""The words for numbers and suits that the readers and the wording share."""

from bridgecalc.model.cards import HAND_SIZE, Suit
from bridgecalc.model.words import spelled

OUT_OF_REACH = 999  # any larger number means the same, and four digits would read as a pattern
SUIT_GROUPS = {
    "suit": tuple(Suit),
    "major": (Suit.SPADES, Suit.HEARTS),
    "minor": (Suit.DIAMONDS, Suit.CLUBS),
}
_SPELT = {spelled(count): count for count in range(1, HAND_SIZE + 1)}

NUMBER = rf"(?:\d++|(?:{'|'.join(_SPELT)})(?![a-z]))"
SUIT_WORD = "(?:spade|heart|diamond|club)s?"
END_OF_TERM = r"(?= *+(?:$|[,;&)\n]|(?:and|or|with|but)\b))"


def number(text: str) -> int:
    """The value of what NUMBER matched."""
    return _SPELT.get(text) or min(int(text.lstrip("0")[:4] or "0"), OUT_OF_REACH)
