"""A draw from a deck, and what is wanted of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import comb
from typing import NamedTuple

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.cards import DECK, Card, Hand

FULL_DECK = frozenset(DECK)


class Quota(NamedTuple):
    """How many are wanted. A `high` of None sets no upper limit."""

    low: int
    high: int | None

    def allows(self, number: int) -> bool:
        return self.low <= number and (self.high is None or number <= self.high)

    def capped(self, most: int) -> int:
        """The largest number allowed, when no more than `most` can be had."""
        return most if self.high is None else min(most, self.high)


class Want(NamedTuple):
    """So many cards from a group."""

    quota: Quota
    group: Hand


@dataclass(frozen=True)
class Draw:
    """`size` cards from `deck`, to meet every one of `wants`."""

    size: int
    wants: tuple[Want, ...]
    deck: Hand = FULL_DECK

    def __post_init__(self) -> None:
        check_size(self.size, len(self.deck), field="size")

    @property
    def total(self) -> int:
        return comb(len(self.deck), self.size)


def deck_without(*gone: Iterable[Card]) -> Hand:
    return FULL_DECK.difference(*gone)


def check_size(size: int, remaining: int, *, field: str) -> None:
    if size < 0:
        raise ImpossibleError("The number of cards drawn cannot be negative.", field=field)
    if size > remaining:
        left = {0: "none remain", 1: "only 1 remains"}.get(remaining, f"only {remaining} remain")
        raise ImpossibleError(f"You cannot draw {size:,}: {left} in the deck.", field=field)


def check_apart(some: Hand, others: Hand, *, field: str = "seen") -> None:
    if twice := some & others:
        raise ImpossibleError(f"The {min(twice).words} is given twice.", field=field)
