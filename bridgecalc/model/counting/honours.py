"""The points factor: which honours in two suits go with which in the other two."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from bridgecalc.model.counting import axes, limits
from bridgecalc.model.counting.arrays import (
    Flags,
    Floats,
    Ints,
    SparseMatrix,
    Step,
    ranked,
    row_classes,
    run_starts,
)
from bridgecalc.model.counting.cases import Case
from bridgecalc.model.counting.suits import SuitTable

Half: TypeAlias = tuple[SuitTable, SuitTable]

_FLOAT32_EXACT = 1 << 24


@dataclass(frozen=True)
class Columns:
    """Pairs of kinds, one from each suit of a half, as cells of their padded grid.

    Points do not care which suit is which, so a pair shares its column with its mirror image.
    """

    cells: Ints
    mirrors: Ints  # a cell of zeros where there is none

    def __len__(self) -> int:
        return len(self.cells)

    def only(self, kept: Ints) -> "Columns":
        return Columns(self.cells[kept], self.mirrors[kept])


class HonourHalf:
    """The ways that two suits' honours give each state, for each column.

    States that leave every holder the same needs from the other half are made one.
    """

    def __init__(self, half: Half, classes: list[Ints], places: list[Ints]) -> None:
        """`places[holder]` has its points for each pair of suit states; `classes` their needs."""
        one, other = half
        key, live = np.zeros_like(places[0]), np.ones(places[0].shape, np.bool_)
        for needs, place in zip(classes, places, strict=True):
            live &= needs[place] >= 0
            if key.max() >> 40:  # number the keys afresh, before they can overflow
                key = np.unique(key, return_inverse=True)[1].reshape(key.shape)
            key = key * (needs.max() + 1) + needs[place]
        _, examples, states = np.unique(key[live], return_index=True, return_inverse=True)
        self.state_count = len(examples)
        self.places = [place[live][examples] for place in places]  # [holder][state]
        self.state_of = np.full(key.shape, -1)  # [one suit's state, the other's]
        self.state_of[live] = states

        columns = _columns(half)
        width = other.by_length.shape[1]
        column_of = np.full(one.by_length.shape[1] * width, -1)
        column_of[columns.cells] = np.arange(len(columns))
        (kind, state), (other_kind, other_state) = np.nonzero(one.states), np.nonzero(other.states)
        column = column_of[kind[:, None] * width + other_kind]
        joint = self.state_of[state][:, other_state]
        i, j = np.nonzero((column >= 0) & (joint >= 0))
        order = np.argsort(column[i, j].astype(np.int16), kind="stable")
        i, j = i[order], j[order]

        # The entries of a sparse matrix, in order of column.
        used, self.column = ranked(column[i, j])
        self.columns = columns.only(used)
        self.state = joint[i, j]
        self.ways = one.states[kind, state][i] * other.states[other_kind, other_state][j]
        self.label = one.values[state, -1][i] + other.values[other_state, -1][j]

    def matrix(self, dtype: type[np.float32] | type[np.float64]) -> SparseMatrix:
        return SparseMatrix(len(self.columns), self.column, self.state, self.ways.astype(dtype))

    def entries(self, start: int, stop: int) -> slice:
        """Those of the columns from `start` up to `stop`."""
        return slice(*np.searchsorted(self.column, (start, stop)))


class PointsFactor:
    """Both halves, and which of their states go together."""

    def __init__(self, case: Case, halves: tuple[Half, Half]) -> None:
        for one, other in halves:
            if one.states.sum() * other.states.sum() > limits.MAX_HONOUR_PAIRS:
                raise limits.TooManyCards
        fitting, places = [], []
        for holder, points in enumerate(case.sets_on(axes.POINTS)):
            (first, first_place), (second, second_place) = (
                ranked(one.values[:, holder, None] + other.values[:, holder])
                for one, other in halves
            )
            fitting.append(case.company.grid.flags(points)[first[:, None] + second])
            places.append((first_place, second_place))
        self.first = HonourHalf(
            halves[0], [row_classes(f) for f in fitting], [p[0] for p in places]
        )
        if all(one is other for one, other in zip(*halves, strict=True)):
            self.second = self.first
        else:
            self.second = HonourHalf(
                halves[1], [row_classes(f.T) for f in fitting], [p[1] for p in places]
            )
        columns = len(self.first.columns), len(self.second.columns)
        reach = max(columns) * max(self.first.state_count, self.second.state_count)
        if columns[0] * columns[1] > limits.MAX_CELLS or reach > limits.MAX_REACH:
            raise limits.TooManyCards
        self._fitting = fitting
        self._packed = [
            np.packbits(fits[:, place], axis=1)
            for fits, place in zip(fitting, self.second.places, strict=True)
        ]

    def _partners(self, states: Ints) -> Flags:
        """[state given, every state of the second half]: whether the two go together."""
        rows = (
            bits[place[states]] for bits, place in zip(self._packed, self.first.places, strict=True)
        )
        packed = np.bitwise_and.reduce(list(rows))
        return np.unpackbits(packed, axis=1, count=self.second.state_count).view(np.bool_)

    def go_together(self, firsts: Ints, seconds: Ints) -> Flags:
        together = np.ones((len(firsts), len(seconds)), np.bool_)
        for fits, one, other in zip(
            self._fitting, self.first.places, self.second.places, strict=True
        ):
            together &= fits.take(other[seconds], axis=1).take(one[firsts], axis=0)
        return together

    def ways(self, step: Step) -> Floats:
        """[second column, first column]: the ways to name the honours so that the points fit."""
        most = [np.bincount(h.column, h.ways).max(initial=0) for h in (self.first, self.second)]
        dtype = np.float32 if most[0] * most[1] < _FLOAT32_EXACT else np.float64

        def partners(states: Ints) -> Flags:
            step(0)
            return self._partners(states)

        matrices = {half: half.matrix(dtype) for half in {self.first, self.second}}
        reach = matrices[self.first].times(partners, self.second.state_count, order="F")

        def reach_of(states: Ints) -> Floats:
            step(0)
            return reach.T[states]

        ways = matrices[self.second].times(reach_of, len(reach))
        return ways.astype(np.float64, copy=False)


def _columns(half: Half) -> Columns:
    numbers: dict[tuple[bytes, bytes], int] = {}
    one, other = (
        np.array([numbers.setdefault(key, len(numbers)) for key in _kind_keys(suit)])
        for suit in half
    )
    pair = (np.minimum.outer(one, other) * len(numbers) + np.maximum.outer(one, other)).ravel()
    order = np.argsort(pair, kind="stable")
    starts = run_starts(pair[order])
    if len(starts) > limits.MAX_COLUMNS:
        raise limits.TooManyCards
    firsts, lasts = order[starts], order[np.append(starts[1:], len(order)) - 1]

    # Columns with the same points on average use much the same states, so keep them together.
    i, j = np.divmod(firsts, len(other))
    averages = [suit.states @ suit.values / suit.states.sum(axis=1, keepdims=True) for suit in half]
    alike = np.lexsort(np.rint(averages[0][i] + averages[1][j]).T[::-1])
    padded = np.arange(len(pair)) + np.arange(len(pair)) // len(other)
    mirrors = np.where(lasts > firsts, padded[lasts], len(other))
    return Columns(padded[firsts], mirrors).only(alike)


def _kind_keys(suit: SuitTable) -> Iterator[tuple[bytes, bytes]]:
    """For each kind, its states and their ways, in a form that can be compared across suits."""
    for ways in suit.states:
        used = ways.nonzero()
        yield suit.values[used].tobytes(), ways[used].tobytes()
