"""The distinct boards found in some files, where each came from, and what could not be read."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bridgecalc.model.audit.packed import WHOLE_DECK, PackedDeals, fair_deals, unpack, unturned
from bridgecalc.model.cards import Deal, Seat

PASTED = "Pasted text"


class DealOrigin(NamedTuple):
    name: str  # of a file, or of pasted text
    unit: str = "line"  # what a place in it counts: "record" for a dealing machine's file
    document: int = 0  # its index among those read

    def place(self, number: int) -> str:
        return f"{self.unit} {number:,}" if number else ""

    def at(self, number: int) -> str:
        return f"{self.name}, {self.place(number)}" if number else self.name


class Problem(NamedTuple):
    origin: DealOrigin
    place: int  # 0 for the file as a whole
    cause: str

    def __str__(self) -> str:
        return f"{self.origin.at(self.place)}: {self.cause}"


class Entry(NamedTuple):
    """A deal at one place in a file."""

    deal: Deal  # hands are short or empty where the file gave no more
    number: int | None
    origin: DealOrigin
    place: int

    @property
    def where(self) -> str:
        return self.origin.at(self.place)


# For each deal: its origin's index, its place, and its number or 0.
DealLabels: TypeAlias = NDArray[np.uint32]


class Repeats(NamedTuple):
    """The deals that had been met before, in any rotation."""

    hands: PackedDeals = np.zeros((0, len(Seat)), np.uint64)
    labels: DealLabels = np.zeros((0, 3), np.uint32)
    after: NDArray[np.uint32] = np.zeros(0, np.uint32)  # how many distinct boards came before each


@dataclass(frozen=True, eq=False)
class Boards:
    hands: PackedDeals
    labels: DealLabels
    origins: tuple[DealOrigin, ...]  # those that held a board
    repeated: Repeats = field(default_factory=Repeats)
    problems: tuple[Problem, ...] = ()  # the first of them, if there are very many
    problem_count: int = 0

    def __len__(self) -> int:
        return len(self.hands)

    def __getitem__(self, index: int) -> Entry:
        return self._entry(self.hands[index], self.labels[index])

    @property
    def repeats(self) -> int:
        return len(self.repeated.hands)

    def entries(self) -> list[Entry]:
        """In the order read, repeats and all."""
        hands, labels, _ = self.repeated
        after = self.repeated.after.astype(np.intp)
        every = np.insert(self.hands, after, hands, 0), np.insert(self.labels, after, labels, 0)
        return list(map(self._entry, *every))

    def entries_of(self, index: int, most: int) -> list[Entry]:
        """A board and its repeats, which are mostly the tables that played it."""
        key = unturned(self.hands[index : index + 1])[0]
        rows = np.flatnonzero(self._repeat_keys[:, 0] == key[0])
        rows = rows[(self._repeat_keys[rows] == key).all(axis=1)][: most - 1]
        hands, labels, _ = self.repeated
        return [self[index], *map(self._entry, hands[rows], labels[rows])]

    @cached_property
    def _repeat_keys(self) -> PackedDeals:
        return unturned(self.repeated.hands)

    def _entry(self, hands: PackedDeals, label: DealLabels) -> Entry:
        origin, place, number = label.tolist()
        return Entry(unpack(hands.tolist()), number or None, self.origins[origin], place)

    def complete(self) -> PackedDeals:
        """The deals with all 52 cards, which alone can be audited."""
        whole = self.hands.sum(axis=1) == WHOLE_DECK
        return self.hands if whole.all() else self.hands[whole]


def example_boards(count: int = 500, seed: int = 1) -> Boards:
    """Fairly dealt boards, numbered from 1."""
    labels = np.zeros((count, 3), np.uint32)
    labels[:, 2] = np.arange(1, count + 1)
    return Boards(fair_deals(count, np.random.default_rng(seed)), labels, (DealOrigin("Example"),))
