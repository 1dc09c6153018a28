"""Reading cards, suits and seats as people type them."""

import re

from bridgecalc.errors import ImpossibleError, MalformedError
from bridgecalc.model.cards import HOLDERS, Card, Holder, Rank, Seat, Suit

DASHES = "-‐‑‒–—―−"

SUIT_MARKS = {
    mark: suit
    for suit, outline in zip(Suit, "♤♡♢♧", strict=True)
    for mark in (suit.letter.lower(), suit.symbol, outline)
}
SUIT_NAMES = SUIT_MARKS | {name: suit for suit in Suit for name in (suit.singular, suit.plural)}
RANK_MARKS = {rank.letter.lower(): rank for rank in Rank} | {"10": Rank.TEN}
# Dame, Bube, roi, valet and heer: French, German and Dutch cards.
FOREIGN_CARDS = {"d": Rank.QUEEN, "b": Rank.JACK, "r": Rank.KING, "v": Rank.JACK, "h": Rank.KING}
RANK_NAMES = RANK_MARKS | {name: rank for rank in Rank for name in (rank.word, rank.plural)}
HOLDER_NAMES = {
    name.lower().replace("-", ""): holder
    for holder in HOLDERS
    for name in (holder.letter, holder.letter[::-1], holder.word)
}

_SUIT = f"[{''.join(SUIT_MARKS)}]\ufe0f?"  # phones add U+FE0F to draw a suit as an emoji
_RANK = "(?:10|[2-9tjqka])"
_CARD = re.compile(f"({_SUIT})({_RANK})|({_RANK})({_SUIT})")
_HAND = r"[\w-]{0,13}(?:\.[\w-]{0,13}){3}"
_HANDS = rf"(?:{_HAND}(?:[ :+]|%20|\s+[esw] )){{2}}{_HAND}"
_DEAL = rf"(?i)\[deal\s|md(?:\||%7c)|handviewer|[?&][nesw]=s|{_HANDS}"


def looks_like_a_deal(text: str) -> bool:
    """Whether it is worth giving to the readers of deal files and links."""
    return re.search(_DEAL, text) is not None


def parse_suit(text: str) -> Suit:
    suit = SUIT_NAMES.get(text.strip().lower().rstrip("\ufe0f"))
    if suit is None:
        raise MalformedError(f"“{text}” is not a suit. Use spades, hearts, diamonds or clubs.")
    return suit


def parse_holder(text: str) -> Holder:
    """A seat (`N`, `north`) or a side (`NS`, `North-South`)."""
    holder = HOLDER_NAMES.get(re.sub(rf"[{DASHES}/\s]", "", text.lower()))
    if holder is None:
        raise MalformedError(f"“{text}” is not a seat or a side. Use N, E, S, W, NS or EW.")
    return holder


def parse_seat(text: str) -> Seat:
    holder = parse_holder(text)
    if not isinstance(holder, Seat):
        raise MalformedError(f"This is counted for one hand, not {holder.word}. Use N, E, S or W.")
    return holder


def cards_in_word(word: str) -> list[Card] | None:
    """The cards of `SA`, `♥10`, `As` or `AsKh`; None if the word is anything else."""
    matches = list(_CARD.finditer(word.lower()))
    if not matches or sum(len(match[0]) for match in matches) != len(word):
        return None
    return [Card(SUIT_MARKS[(m[1] or m[4])[0]], RANK_MARKS[m[2] or m[3]]) for m in matches]


def parse_cards(text: str) -> tuple[Card, ...]:
    """Distinct cards, set apart by spaces or commas."""
    cards: list[Card] = []
    for word in re.finditer(r"[^\s,]+", text):
        found = cards_in_word(word[0])
        if found is None:
            raise MalformedError(
                f"“{word[0]}” is not a card. Give a suit (S, H, D, C) and a rank "
                "(A, K, Q, J, 10 to 2), such as SA or Kh.",
                span=word.span(),
            )
        for card in found:
            if card in cards:
                raise ImpossibleError(f"The {card.words} is given twice.", span=word.span())
            cards.append(card)
    return tuple(cards)


def squeezed(text: str) -> str:
    """In lower case, with no spaces or dashes."""
    return re.sub(rf"[{DASHES}\s\ufe0f]", "", text.lower())
