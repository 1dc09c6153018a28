"""What is typed to search the dictionary: `AJ9x Kxx`, `missing Q`, `9 cards`, `5-3`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from bridgecalc.errors import ImpossibleError, MalformedError
from bridgecalc.model.cards import Rank
from bridgecalc.model.dictionary.holdings import FAMILIES, PICTURES, Family, Headword
from bridgecalc.model.one_suit.combination import Holding, parse_combination
from bridgecalc.model.one_suit.text import Cards, parse_suit_cards
from bridgecalc.model.words import spelled

HINT = "Type cards such as AJ9x Kxx, or missing Q, 9 cards, 5-3 or matchpoints."
LONGEST = 100  # letters

_COUNTS = {text: n for n in range(len(Rank) + 1) for text in (str(n), spelled(n))}
_COUNT = rf"\b({'|'.join(_COUNTS)})\b"
_LETTERS = {rank.word: rank.letter for rank in Rank if rank >= Rank.NINE}
_CARD = rf"(?:(?:the |an? )?(?:{'|'.join(_LETTERS)})|(?:the )?(?:10|[akqjt]))\b"
_CARDS = rf"\b({_CARD}(?:(?: and | or |[ -]){_CARD})*|(?:the )?[akqjt][akqjt\dx]+\b|nothing|none)"
_NO_CARD = re.compile(rf"-|\b(?:the|and|or|nothing|none|an?(?= (?:{'|'.join(_LETTERS)})))\b")
_WITHOUT = r"\b(?:missing|without|lacking|no) "
_BETWEEN_HANDS = re.compile(r"\b(?:opposite|opp|facing|and|vs?)\b\.?|/|(?<=\w) ?[-–—] ?(?=\w)")


@dataclass(frozen=True)
class HoldingSearch:
    """Whatever is not given may be anything."""

    missing: Holding | None = None  # all the pictures that are missing, and any spots asked for
    held: int | None = None
    lengths: tuple[int, int] | None = None
    hand: Cards | None = None  # how either hand begins
    cards: Headword | None = None  # both hands
    matchpoints: bool = False  # only those with a line of their own there

    def families(self) -> Iterator[Family]:
        pictures = tuple(rank for rank in self.missing or () if rank in PICTURES)
        return (
            family
            for family in FAMILIES
            if (self.missing is None or family.missing == pictures)
            and self.held in (None, family.held)
            and self.lengths in (None, family.lengths)
            and (self.cards is None or family == Family.of(self.cards))
            and any(map(self.fits, family.headwords()))
        )

    def fits(self, headword: Headword) -> bool:
        """For a holding in one of the `families`."""
        begins = _plain(self.hand) if self.hand else ""
        return not {*headword.named} & {*(self.missing or ())} and any(
            _plain(hand).startswith(begins) for hand in headword
        )


def _plain(hand: Cards) -> str:
    return re.sub("[2-8]", "x", str(hand))


def read_lookup(text: str) -> HoldingSearch:
    """Raises an InputError."""
    if len(text) > LONGEST:
        raise MalformedError(f"That is too long. {HINT}")
    lookup, rest = HoldingSearch(), " ".join(text.lower().replace(",", " ").split())
    for pattern, meaning in _PHRASES:
        while found := re.search(pattern, rest):
            lookup = meaning(lookup, *found.groups())
            rest = f"{rest[: found.start()]} {rest[found.end() :]}"
            rest = " ".join(rest.split())
    return _with_hands(lookup, re.sub(r"^(?:(?:and|with|in|at)\b ?)+", "", rest))


def _holding(lookup: HoldingSearch, held: int) -> HoldingSearch:
    if lookup.held not in (None, held):
        raise ImpossibleError(f"That is both {lookup.held} cards and {held}. Give one number.")
    return replace(lookup, held=held)


def _held(lookup: HoldingSearch, count: str) -> HoldingSearch:
    return _holding(lookup, _COUNTS[count])


def _out(lookup: HoldingSearch, count: str) -> HoldingSearch:
    return _holding(lookup, len(Rank) - _COUNTS[count])


def _divided(lookup: HoldingSearch, one: str, other: str) -> HoldingSearch:
    short, long = sorted((int(one), int(other)))
    if lookup.lengths not in (None, (long, short)):
        raise ImpossibleError("Give one pair of lengths, such as 5-3.")
    return replace(_holding(lookup, long + short), lengths=(long, short))


def _missing(lookup: HoldingSearch, text: str) -> HoldingSearch:
    words = _NO_CARD.sub(" ", text).split()
    cards = parse_suit_cards("".join(_LETTERS.get(word, word) for word in words))
    if cards.small:  # as in Qxxx, which is all that the defenders have
        lookup = _holding(lookup, len(Rank) - cards.size)
    return replace(lookup, missing=tuple(sorted({*cards.named, *(lookup.missing or ())})[::-1]))


_PHRASES: tuple[tuple[str, Callable[..., HoldingSearch]], ...] = (
    (r"\b(?:match ?points?|mps?|pairs)\b", lambda lookup: replace(lookup, matchpoints=True)),
    (r"\b(\d) ?[-–] ?(\d)\b(?: fit\b)?", _divided),
    (rf"\bmissing {_COUNT} cards?\b", _out),
    (rf"{_COUNT} cards? (?:out\b|missing$)", _out),
    (rf"{_COUNT}[ -]?(?:cards?(?: fit)?|trumps|fit)\b", _held),
    (_WITHOUT + _CARDS, _missing),
    (_CARDS + r" missing\b", _missing),
    (r"^([5-9]|1[01])$", _held),
)


def _with_hands(lookup: HoldingSearch, text: str) -> HoldingSearch:
    parts = [part for part in _BETWEEN_HANDS.split(text) if part.strip()]
    if len(parts) == 1 and not _BETWEEN_HANDS.search(text):
        parts = text.split()
    refusal = MalformedError(f"“{text}” was not understood. {HINT}")
    try:
        hands = [parse_suit_cards(part) for part in parts]
    except MalformedError as error:
        raise refusal from error
    if len(hands) > 2:
        raise refusal
    if len(hands) < 2:
        return replace(lookup, hand=hands[0] if hands else None)
    north, south = parse_combination(parts[0], parts[1])
    cards = Headword(*hands)
    if cards.small > len(cards.spots):  # so many that an `x` is a picture
        cards = Headword(Cards(north), Cards(south))
    return replace(lookup, cards=cards)
