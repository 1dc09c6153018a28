"""What a script says, once it has been read."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from bridgecalc.model.cards import Card, Hand, Seat, Suit
from bridgecalc.model.contracts import Contract, Vulnerability
from bridgecalc.model.measures import Lengths

Worths: TypeAlias = tuple[int, ...]  # of each rank, from the ace down


class Feature(NamedTuple):
    """A function that adds up over a hand's suits, such as `hcp`. A length is `cards`."""

    name: str
    seat: Seat
    suit: Suit | None


class HasCard(NamedTuple):
    seat: Seat
    card: Card


class HasShape(NamedTuple):
    seat: Seat
    shapes: frozenset[Lengths]


class Score(NamedTuple):
    """Its operand is the tricks."""

    contract: Contract
    vulnerable: bool


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Expression:
    """Names let one expression be part of many, so walk it with `in_order`, never as a tree."""

    what: int | str | Feature | HasCard | HasShape | Score  # a str is an operator or a function
    operands: tuple["Expression", ...] = ()
    line: int = 0

    def in_order(self, among: Container["Expression"] | None = None) -> list["Expression"]:
        """Each of its parts once, after that part's operands."""
        done: dict[Expression, None] = {}
        waiting = [self]
        while waiting:
            operands = (each for each in waiting[-1].operands if among is None or each in among)
            if missing := [each for each in operands if each not in done]:
                waiting += reversed(missing)
            else:
                done[waiting.pop()] = None
        return list(done)

    def conjuncts(self) -> Iterator["Expression"]:
        """What `and` joins at the top, from left to right."""
        waiting, seen = [self], set()
        while waiting:
            if (part := waiting.pop()) not in seen:
                seen.add(part)
                if part.what == "and":
                    waiting += reversed(part.operands)
                else:
                    yield part


class Average(NamedTuple):
    label: str
    of: Expression


class Bins(NamedTuple):
    """Values outside it are counted together, as one below `low` or one above `high`."""

    label: str
    of: Expression
    low: int
    high: int


class Frequency(NamedTuple):
    label: str
    scales: tuple[Bins, ...]  # one, or two for a two-way table


@dataclass(frozen=True, kw_only=True)
class Script:
    """Two are equal if their text and title are."""

    text: str = field(repr=False)
    title: str
    condition: Expression = field(compare=False)
    predeal: tuple[Hand, ...] = field(compare=False, repr=False)  # by seat
    worths: Mapping[str, Worths] = field(compare=False, repr=False)  # by function
    statistics: tuple[Average | Frequency, ...] = field(compare=False, repr=False)
    dealer: Seat | None = field(compare=False)
    vulnerability: Vulnerability | None = field(compare=False)
    produce: int | None = field(compare=False)
    warnings: tuple[str, ...] = field(compare=False)

    @property
    def words(self) -> str:
        return f"the script “{self.title}”" if self.title else "the script"
