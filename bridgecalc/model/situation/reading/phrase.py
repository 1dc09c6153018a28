"""What the grammar hands to the parser: who is spoken of, and what is said."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from bridgecalc.model.cards import Holder, Suit
from bridgecalc.model.situation.terms import Term


class Bound(Enum):
    """What a word such as "over" does to a number."""

    AT_LEAST = auto()
    AT_MOST = auto()
    MORE = auto()
    FEWER = auto()
    EXACTLY = auto()
    BETTER = auto()  # more, but for losers


class How(Enum):
    """Of how many of a subject's holders the terms are true."""

    EACH = auto()
    SOME = auto()
    NONE = auto()


class Subject(NamedTuple):
    holders: tuple[Holder, ...]
    how: How = How.EACH
    so_many: frozenset[int] = frozenset()  # for How.SOME, if not just one or more
    listed: bool = False  # as in "North and South", which may be each or the two together


class About(Enum):
    """Whom the wording of a phrase suits."""

    ANYONE = auto()
    ONE_HAND = auto()  # "a singleton"
    EACH_HAND = auto()  # "three spades each"
    A_SIDE = auto()  # "25 points between them"


class Phrase(NamedTuple):
    readings: tuple[Term, ...]  # the likeliest first
    asks: bool = False  # none is likely enough to be taken unasked
    or_more: Term | None = None  # with its plain number taken as the least
    names_a_suit: bool = False  # as "a four-card major" does: to deny that denies longer ones too
    about: About = About.ANYONE

    @property
    def term(self) -> Term:
        return self.readings[0]


class Statement(NamedTuple):
    """A whole clause that ends with its subject: "the king of hearts is with East"."""

    subject: Subject
    phrase: Phrase


class OfThatSuit(NamedTuple):
    """Cards of the suit last named, as in "West has the spade king and East has the queen"."""

    said_of: Callable[[Suit], Phrase]


def as_phrase(said: Phrase | Term) -> Phrase:
    return said if isinstance(said, Phrase) else Phrase((said,))


def distinct(readings: tuple[Term, ...]) -> tuple[Term, ...]:
    return readings if len(readings) == 1 else tuple(dict.fromkeys(readings))  # hashing is slow


def likeliest(*readings: Term) -> Phrase:
    return Phrase(distinct(readings))


def question(*readings: Term) -> Phrase:
    return likeliest(*readings)._replace(asks=True)
