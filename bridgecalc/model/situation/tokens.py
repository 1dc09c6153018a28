"""Cutting a situation's text into names of seats, simple terms, and the words between them."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bridgecalc.model.card_text import parse_holder
from bridgecalc.model.cards import Holder
from bridgecalc.model.situation.hand_text import read_labelled_hand
from bridgecalc.model.situation.phrases import read_term
from bridgecalc.model.situation.source import END_OF_WORD, Source
from bridgecalc.model.situation.suggestions import unreadable
from bridgecalc.model.situation.terms import Term


class Kind(Enum):
    HOLDER = auto()
    TERM = auto()
    AND = auto()
    OR = auto()
    NOT = auto()
    NO = auto()
    OPEN = auto()
    CLOSE = auto()
    END = auto()


class Token(NamedTuple):
    kind: Kind
    span: tuple[int, int]
    holder: Holder | None = None
    term: Term | None = None


def _side(first: str, second: str) -> str:
    return f"{first}[ /-]*+{second}|{second}[ /-]*+{first}"


_SPELT = f"{_side('north', 'south')}|{_side('east', 'west')}|north|east|south|west"
_HOLDER = (
    f"({_SPELT}|{_side('n', 's')}|{_side('e', 'w')}|[nesw])"
    "(?: *+:|(?= (?:has|have|holds?|lacks?) ))"
    f"|({_SPELT}){END_OF_WORD}"
)
_JOINS = (
    (rf"[,;&]++|(?:and|with|but){END_OF_WORD}|(?<=[a-z]{{3}})\.(?=\s|$)", Kind.AND),
    (rf"\|++|or{END_OF_WORD}", Kind.OR),
    (r"\(", Kind.OPEN),
    (r"\)", Kind.CLOSE),
)
_DENIALS = (
    (f"!|(?:is ++)?not{END_OF_WORD}", Kind.NOT),
    (f"(?:(?:has|have) ++)?no{END_OF_WORD}", Kind.NO),
)


def tokens(source: Source) -> Iterator[Token]:
    """The tokens in order, and then END for ever."""
    at = 0
    while space := source.match(r"\s*+(?=\S)", at):
        token = _token(source, space.end())
        yield token
        at = token.span[1]
    while True:
        yield Token(Kind.END, (at, at))


def _token(source: Source, at: int) -> Token:
    if hand := read_labelled_hand(source, at):
        return Token(Kind.TERM, (at, hand[1]), term=hand[0])
    if match := source.match(_HOLDER, at):
        return Token(Kind.HOLDER, match.span(), holder=parse_holder(match[1] or match[2]))
    for pattern, kind in _JOINS:
        if match := source.match(pattern, at):
            return Token(kind, match.span())
    if found := read_term(source, at):
        return Token(Kind.TERM, (at, found[1]), term=found[0])
    for pattern, kind in _DENIALS:  # after the terms, for "no aces" is one
        if match := source.match(pattern, at):
            return Token(kind, match.span())
    raise unreadable(source, at)
