"""Reading the cards of one suit: `AJ9x`, `A J 10 2`, `♥Kxx`, `-`."""

import re
from typing import NamedTuple

from bridgecalc.errors import ImpossibleError, MalformedError
from bridgecalc.model.card_text import DASHES, RANK_MARKS, SUIT_MARKS
from bridgecalc.model.cards import Rank, write_ranks

_VOID = re.compile(rf"\s*(?:[{DASHES}]*|void|none)\s*", re.IGNORECASE)
_SUIT_MARK = re.compile(rf"\s*[{''.join(SUIT_MARKS)}]\ufe0f?:?", re.IGNORECASE)
_CARD = re.compile(r"10|[^\s,]")


class Cards(NamedTuple):
    """Some cards of one suit: those that are named, highest first, and a number of `x`s."""

    named: tuple[Rank, ...] = ()
    small: int = 0

    def __str__(self) -> str:
        return write_ranks(self.named) + "x" * self.small or "-"

    @property
    def size(self) -> int:
        return len(self.named) + self.small


def parse_suit_cards(text: str) -> Cards:
    """Raises MalformedError, or ImpossibleError for a card given twice or more than 13 cards."""
    start = mark.end() if (mark := _SUIT_MARK.match(text)) else 0
    if _VOID.fullmatch(text, start):
        return Cards()
    named: list[Rank] = []
    small = 0
    for found in _CARD.finditer(text, start):
        rank = RANK_MARKS.get(found[0].lower())
        if found[0] in "xX×":
            small += 1
        elif rank is None:
            raise MalformedError(
                f"“{found[0]}” is not a card. Use A, K, Q, J, 10 to 2, and x for a small card.",
                span=found.span(),
            )
        elif rank in named:
            raise ImpossibleError(f"The {rank.word} is given twice.", span=found.span())
        else:
            named.append(rank)
    cards = Cards(tuple(sorted(named, reverse=True)), small)
    if cards.size > len(Rank):
        raise ImpossibleError(f"That is {cards.size} cards, and a suit has 13.")
    return cards
