"""Hands as deal files write them, read straight into bits, and what may be wrong with them."""

import re
from collections.abc import Iterable, Sequence, Sized
from functools import lru_cache

from bridgecalc.errors import ImpossibleError, MalformedError
from bridgecalc.model.audit.packed import BITS, WHOLE_DECK
from bridgecalc.model.card_text import RANK_MARKS, SUIT_MARKS
from bridgecalc.model.cards import HAND_SIZE, Card, Seat, Suit
from bridgecalc.model.words import printable

LONGEST_QUOTE = 30
LONGEST_HAND = 100  # characters; this keeps the cache of holdings small

_SUIT_MARK = re.compile(f"([{''.join(SUIT_MARKS)}])")
_NO_CARD = "-x+ \t\n"  # voids, unnamed cards and spacing


def quoted(text: str) -> str:
    """A short, printable piece of a file, for a message."""
    shown = printable(" ".join(text.split())[:LONGEST_QUOTE])
    return f"“{shown}{'…' * (len(text) > LONGEST_QUOTE)}”"


def read_hand(text: str) -> int:
    """`akq2.k73.j52.q84` or `sakq2hk73dj52cq84`, in lower case. `-` or nothing is unknown."""
    if len(text) > LONGEST_HAND:
        raise MalformedError(f"{quoted(text.upper())} is too long for a hand.")
    pieces = _SUIT_MARK.split(text)
    if len(pieces) > 1 and not pieces[0].strip():
        return join_cards(
            _holding(SUIT_MARKS[mark], ranks.strip(".:"))
            for mark, ranks in zip(pieces[1::2], pieces[2::2], strict=True)
        )
    holdings = text.split(".")
    if holdings[3:] == ["", ""]:  # some programs give a club void a dot of its own
        holdings.pop()
    if len(holdings) == len(Suit):
        spades, hearts, diamonds, clubs = holdings
        return (
            _holding(0, spades) | _holding(1, hearts) | _holding(2, diamonds) | _holding(3, clubs)
        )
    if text.strip(_NO_CARD + "?"):
        raise MalformedError(f"{quoted(text.upper())} is not a hand of four suits.")
    return 0


@lru_cache(maxsize=1 << 16)
def _holding(suit: int, ranks: str) -> int:
    marks = [mark for mark in ranks.replace("10", "t") if mark not in _NO_CARD]
    for mark in marks:
        if mark not in RANK_MARKS:
            raise MalformedError(
                f"{quoted(mark.upper())} in {quoted(ranks.upper())} is not a rank."
            )
    return join_cards(BITS[Card(Suit(suit), RANK_MARKS[mark])] for mark in marks)


def check_four(hands: Sized) -> None:
    if len(hands) != len(Seat):
        raise MalformedError(f"The deal should have 4 hands, and has {len(hands)}.")


def join_cards(parts: Iterable[int], fault: str = "is given twice") -> int:
    """The cards of all the parts. Raises ImpossibleError if two parts share one."""
    whole = 0
    for part in parts:
        if shared := whole & part:
            card = next(card for card, bit in BITS.items() if shared & bit)
            raise ImpossibleError(f"The {card.words} {fault}.")
        whole |= part
    return whole


def settle(hands: Sequence[int]) -> Sequence[int]:
    """Check four hands against each other, and give an empty one what three full ones leave."""
    dealt = join_cards(hands, "is in two hands")
    sizes = [hand.bit_count() for hand in hands]
    if (most := max(sizes)) > HAND_SIZE:
        raise ImpossibleError(f"{Seat(sizes.index(most)).word} has {most} cards.")
    if 0 in sizes and sizes.count(HAND_SIZE) == 3:
        return [hand or WHOLE_DECK ^ dealt for hand in hands]
    return hands
