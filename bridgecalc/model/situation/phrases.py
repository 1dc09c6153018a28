"""Reading one simple term, in the notation or as a player would say it."""

import re
from collections.abc import Callable

from bridgecalc.model.card_text import RANK_NAMES, SUIT_NAMES, cards_in_word
from bridgecalc.model.cards import HAND_SIZE, Card, Suit
from bridgecalc.model.situation.hand_text import read_hand
from bridgecalc.model.situation.source import END_OF_WORD, Source
from bridgecalc.model.situation.terms import (
    Balance,
    Holds,
    Lacks,
    Measure,
    Not,
    Pattern,
    Range,
    Shape,
    Term,
    any_of,
)

Read = tuple[Term, int]  # a term, and where its text ends

MEASURE_NAMES = (
    dict.fromkeys(("hcp", "hcps", "points", "point", "pts", "pt"), Measure.HCP)
    | dict.fromkeys(("controls", "control"), Measure.CONTROLS)
    | dict.fromkeys(("aces", "ace"), Measure.ACES)
    | dict.fromkeys(("fit", "fits"), Measure.FIT)
    | {name: Measure.length(suit) for name, suit in SUIT_NAMES.items()}
)
_OUT_OF_REACH = 999  # any larger number means the same, and four digits would read as a pattern
_SHORTAGES = {"void": 0, "singleton": 1, "stiff": 1, "doubleton": 2}
_SUIT_GROUPS = {
    "major": (Suit.SPADES, Suit.HEARTS),
    "minor": (Suit.DIAMONDS, Suit.CLUBS),
    "suit": tuple(Suit),
}

_SUIT_WORD = "(?:spade|heart|diamond|club)s?"
_SUIT = f"(?:{_SUIT_WORD}|[shdc♠♥♦♣])"
_MEASURE = "|".join(sorted(MEASURE_NAMES, key=len, reverse=True))
_NUMBER = r"\d++"
_AT_LEAST = "at least|min(?:imum)?|>=|≥"
_AT_MOST = "at most|up to|max(?:imum)?|<=|≤"
_MORE = "more than|over|>"
_FEWER = "(?:fewer|less) than|under|<"
BOUNDS = (
    f"(?:(?P<before>{_AT_LEAST}|{_AT_MOST}|{_MORE}|{_FEWER}|exactly|==?) *+)?(?P<first>{_NUMBER})"
    rf"(?: *+(?P<link>-++|to|or|\.\.) *+(?P<second>{_NUMBER})"
    r"| *+(?P<after>\+|or more|or fewer|or less))?"
)
_CARD = "(?:[shdc]|[♠♥♦♣] ?)(?:10|[2-9tjqka])|(?:10|[2-9tjqka])[shdc♠♥♦♣]"
_RANK_WORD = "ace|king|queen|jack|ten"
_SPELT_CARD = f"(?:{_RANK_WORD}) of {_SUIT_WORD}|{_SUIT_WORD} (?:{_RANK_WORD})"
_CARDS = rf"(?:the ++)?(?P<cards>{_SPELT_CARD}|(?:{_CARD})++)(?![a-z0-9.…])"
_UNMISTAKABLE_CARD = rf"(?=\D){_CARDS}(?= *+(?:$|[,;)\n]|and|or|{_CARD}))"


def read_term(source: Source, at: int) -> Read | None:
    """The simple term that starts here, if one does."""
    verb = source.match(rf"(?:lacks?|lacking|without|missing){END_OF_WORD} *+|no ++(?=\D)", at)
    if verb and (lacked := _lacks(source, verb)):
        return lacked
    if verb := source.match(f"(?:has|have|holds?){END_OF_WORD} *+", at):
        found = _cards(source, verb.end())  # here "5s" is a card, not a length
        return found or _read_phrase(source, verb.end())
    return _read_phrase(source, at)


def _read_phrase(source: Source, at: int) -> Read | None:
    for pattern, build in _PHRASES:
        match = source.match(f"(?:an? ++)?(?:{pattern})(?:(?<=[♠♥♦♣])|{END_OF_WORD})", at)
        if match and (term := build(source, match)):
            return term, match.end()
    return _cards(source, at)


def _cards(source: Source, at: int) -> tuple[Holds, int] | None:
    """A hand, or a list of single cards."""
    hand = read_hand(source, at)
    cards: list[Card] = []
    end = at
    while match := source.match(f" *+{_CARDS}", end):
        cards += _named(match["cards"])
        end = match.end()
    if hand and hand[1] >= end:
        return hand
    return (Holds(frozenset(cards)), end) if cards else None


def _named(text: str) -> list[Card]:
    if cards := cards_in_word(text.replace(" ", "")):
        return cards
    first, *_, last = text.split()
    suit, rank = (first, last) if first in SUIT_NAMES else (last, first)
    return [Card(SUIT_NAMES[suit], RANK_NAMES[rank])]


def _lacks(source: Source, verb: re.Match[str]) -> Read | None:
    found = _cards(source, verb.end())
    if found is None:
        return None
    holds, end = found
    if any(holds.small) or not holds.cards:
        raise source.malformed((verb.start(), end), "must name each card, as in “lacks DA DK”.")
    cards = set(holds.cards)
    # Left alone, the DK of "lacks DA, DK" would be read as a card held.
    while more := source.match(f" *+(?:,? *+and |,)? *+{_UNMISTAKABLE_CARD}", end):
        cards.update(_named(more["cards"]))
        end = more.end()
    if more := source.match(f" *+or ++{_UNMISTAKABLE_CARD}", end):
        raise source.malformed(
            (verb.start(), more.end()),
            "can be read two ways. For neither card, leave out the “or”.",
            f"{source.typed[verb.start() : end]} {source.typed[slice(*more.span('cards'))]}",
        )
    return Lacks(frozenset(cards)), end


def _number(digits: str) -> int:
    return min(int(digits.lstrip("0")[:4] or "0"), _OUT_OF_REACH)


def _range(source: Source, match: re.Match[str], measure: Measure) -> Term:
    first = _number(match["first"])
    word = match["before"] or match["after"] or ""
    if match["before"] and (match["second"] or match["after"]):
        raise source.malformed(match.span(), "gives its range twice. Write 12+ or 12-14.")
    if match["second"]:
        return _between(source, match, measure)
    if re.fullmatch(rf"{_AT_LEAST}|\+|or more", word):
        return Range(measure, first)
    if re.fullmatch(f"{_AT_MOST}|or fewer|or less", word):
        return Range(measure, 0, first)
    if re.fullmatch(_MORE, word):
        return Range(measure, min(first + 1, _OUT_OF_REACH))
    if re.fullmatch(_FEWER, word):
        return Range(measure, 0, first - 1) if first else Not(Range(measure, 0))
    return Range(measure, first, first)


def _between(source: Source, match: re.Match[str], measure: Measure) -> Term:
    low, high = _number(match["first"]), _number(match["second"])
    if match["link"] == "or" and high != low + 1:
        return any_of([Range(measure, low, low), Range(measure, high, high)])
    if low > high:
        span = match.start("first"), match.end("second")
        raise source.malformed(span, "runs backwards: put the lower first.", f"{high}-{low}")
    return Range(measure, low, high)


def _measured(source: Source, match: re.Match[str]) -> Term:
    return _range(source, match, MEASURE_NAMES[match["measure"]])


def _points(source: Source, match: re.Match[str]) -> Term:
    return _range(source, match, Measure.HCP)


def _some_suit(source: Source, match: re.Match[str]) -> Term:
    if not (match["before"] or match["second"] or match["after"]):
        raise source.malformed(
            match.span(),
            "may mean exactly that many cards, or at least. Add “+” or “exactly”.",
            f"{match['first']}+ {match['group']}",
        )
    suits = _SUIT_GROUPS[match["group"]]
    return any_of(_range(source, match, Measure.length(suit)) for suit in suits)


def _none(source: Source, match: re.Match[str]) -> Term:
    return Range(MEASURE_NAMES[match["measure"]], 0, 0)


def _shortage(source: Source, match: re.Match[str]) -> Term:
    length = _SHORTAGES[match["shortage"]]
    suits = [SUIT_NAMES[match["suit"]]] if match["suit"] else list(Suit)
    return any_of(Range(Measure.length(suit), length, length) for suit in suits)


def _balance(source: Source, match: re.Match[str]) -> Term:
    if match["prefix"] == "un":
        return Not(Balance.BALANCED)
    return Balance.SEMIBALANCED if match["prefix"] else Balance.BALANCED


def _lengths(source: Source, match: re.Match[str]) -> Term | None:
    text = match["lengths"]
    lengths = tuple(map(int, text if text.isdigit() else re.findall(r"\d+", text)))
    if sum(lengths) == HAND_SIZE and not ("=" in text and "-" in text):
        return Shape(lengths) if "=" in text else Pattern(lengths)
    if "=" not in text and "-" not in text:
        return None  # they may be small cards
    if sum(lengths) == HAND_SIZE:
        fault = "mixes “-” (suits in any order) with “=” (spades first)."
        raise source.malformed(match.span("lengths"), fault, "=".join(map(str, lengths)))
    raise source.malformed(match.span("lengths"), f"adds up to {sum(lengths)} cards, not 13.")


_SHORTAGE = f"(?P<shortage>{'|'.join(_SHORTAGES)})"
_FILLER = "(?:[ -]*+cards?(?: in)?| ++in)? *+"
_PHRASES: tuple[tuple[str, Callable[[Source, re.Match[str]], Term | None]], ...] = (
    (
        r"(?:any ++)?(?P<lengths>\d\d?(?: *+[-=] *+\d\d?){3}|\d{4}(?! *+[.…])|\d(?: \d){3})"
        r"(?: ++(?:shape|pattern))?",
        _lengths,
    ),
    (f"{BOUNDS}{_FILLER}(?P<measure>{_SUIT_WORD}) ++(?:fit|suit)", _measured),
    (f"{BOUNDS}{_FILLER}(?P<group>major|minor|suit)(?: suit)?", _some_suit),
    (f"{BOUNDS} *+high[ -]card points?", _points),
    (f"{BOUNDS}{_FILLER}(?P<measure>{_MEASURE})", _measured),
    (f"{BOUNDS}(?= ++(?:semi|un)?[ -]?bal)", _points),
    (f"(?P<measure>hcp|points|controls|aces|fit) *+:? *+{BOUNDS}", _measured),
    (rf"(?P<measure>{_SUIT}) *+(?=[<>=≤≥]|\d++\+){BOUNDS}", _measured),
    (f"no ++(?P<measure>hcp|points?|controls?|aces?|{_SUIT_WORD})(?! {_SHORTAGE})", _none),
    (f"(?P<suit>{_SUIT_WORD}) ++{_SHORTAGE}", _shortage),
    (
        f"{_SHORTAGE}(?: ++(?:in ++)?(?P<suit>{_SUIT})(?![a-z0-9])"
        "|(?! *+[a-z0-9.♠♥♦♣])|(?= or | and ))",
        _shortage,
    ),
    ("(?P<prefix>semi|un)?[ -]?bal(?:anced)?(?: ++hand)?", _balance),
)
