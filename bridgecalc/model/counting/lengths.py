"""The shape factor: which lengths in two suits go with which in the other two."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bridgecalc.model.cards import Holder, Suit
from bridgecalc.model.counting import axes
from bridgecalc.model.counting.arrays import (
    Floats,
    Ints,
    Step,
    row_classes,
    run_starts,
    slices,
)
from bridgecalc.model.counting.cases import Case
from bridgecalc.model.counting.folding import stands_for
from bridgecalc.model.counting.formulas import size_of
from bridgecalc.model.counting.honours import Columns, Half

Times: TypeAlias = NDArray[np.uint8]  # 0 where shapes do not fit; else 1, or more if folded

LABEL_BASE = axes.SUIT_SIZE + 1
_LENGTHS = np.arange(LABEL_BASE)
_TOTALS = np.add.outer(_LENGTHS, _LENGTHS).ravel()
_TOTAL_BASE = 2 * axes.SUIT_SIZE + 1
_BLOCK_BASE = 2 * _TOTAL_BASE
_GROUPS_IN_A_CHUNK = 320
_GROUPS_IN_A_BATCH = 32
_NARROW_GRID = 300  # cells; below this the calls cost more than the arithmetic


@dataclass(frozen=True)
class LengthLabel:
    """Up to four lengths to tally deals by: as digits, the first lowest, or just the longest."""

    watched: tuple[tuple[Holder, Suit], ...] = ()
    longest: bool = False

    @property
    def combine(self) -> np.ufunc:
        return np.maximum if self.longest else np.add

    def code(self, case: Case, suit: Suit, lengths: Ints) -> Ints:
        code = np.zeros(len(lengths), np.int64)
        for digit, (holder, watched_suit) in enumerate(self.watched):
            if watched_suit is suit:
                scale = 1 if self.longest else LABEL_BASE**digit
                code += scale * case.company.total(lengths, holder)
        return code


class _Needs(NamedTuple):
    """One holder's shapes, as a table of its two lengths in each half."""

    fitting: Times
    classes: tuple[Ints, Ints]  # for each half: alike if they add up alike and fit alike; else -1


@lru_cache(maxsize=128)
def _needs(size: int, shapes: int, order: tuple[Suit, ...], is_folded: bool) -> _Needs:
    allowed = axes.shapes_among(size, shapes)
    times = [stands_for(shape) for shape in allowed.tolist()] if is_folded else 1
    a, b, c, d = allowed.T[list(order)]
    fitting = np.zeros((len(_TOTALS), len(_TOTALS)), np.uint8)
    fitting[a * LABEL_BASE + b, c * LABEL_BASE + d] = times
    return _Needs(fitting, (_by_total(row_classes(fitting)), _by_total(row_classes(fitting.T))))


def _by_total(classes: Ints) -> Ints:
    """Number the classes afresh for each total length, to keep the numbers small."""
    live = np.flatnonzero(classes >= 0)
    present = np.zeros((_TOTAL_BASE, len(classes)), np.bool_)
    present[_TOTALS[live], classes[live]] = True
    return np.where(classes >= 0, present.cumsum(axis=1)[_TOTALS, classes] - 1, -1)


class _Pairs(NamedTuple):
    """The pairs of rows of two suits' tables that every holder's shapes allow."""

    rows: tuple[Ints, Ints]
    blocks: Ints  # what each pool holds in the first half, as one number

    @classmethod
    def of(cls, case: Case, half: Half, classes: list[Ints], is_second: bool) -> "_Pairs":
        one, other = (suit.lengths for suit in half)
        live = np.ones((len(one), len(other)), np.bool_)
        for holder, numbers in zip(case.company.holders, classes, strict=True):
            row, column = (case.company.total(lengths, holder) for lengths in (one, other))
            live &= (numbers >= 0).reshape(LABEL_BASE, -1).take(column, axis=1).take(row, axis=0)
        i, j = np.divmod(np.flatnonzero(live), len(other))

        # A pair that gives a pool too many cards gets a block that no pair of the other half has.
        pools = case.company.pools[:-1]  # the last has what is left
        digits = _BLOCK_BASE ** np.arange(len(pools))
        held = (one[:, :-1] @ digits)[i] + (other[:, :-1] @ digits)[j]
        whole = np.array([axes.SUIT_SIZE * len(pool) for pool in pools]) @ digits
        return cls((i, j), whole - held if is_second else held)

    def meeting(self, opposite: "_Pairs") -> "_Pairs":
        """Those whose block the other half has too."""
        kept = np.flatnonzero(np.isin(self.blocks, opposite.blocks, kind="table"))
        return _Pairs((self.rows[0][kept], self.rows[1][kept]), self.blocks[kept])


class LengthHalf:
    """Pairs of rows of two suits' tables, sorted into groups.

    A block has the pairs that give each pool the same number of cards. Within it, a class has
    those that leave every holder the same needs, and a group those with the same label too.
    """

    def __init__(
        self, case: Case, half: Half, classes: list[Ints], pairs: _Pairs, labels: Ints
    ) -> None:
        self.suits = half
        one, other = half
        company = case.company
        i, j = pairs.rows
        places = [
            (company.total(one.lengths, holder) * LABEL_BASE)[i]
            + company.total(other.lengths, holder)[j]
            for holder in company.holders
        ]
        scale = label_count = int(labels.max(initial=0)) + 1
        keys = labels.copy()
        for numbers, place in zip(classes, places, strict=True):
            if numbers.max() > 0:
                keys += (numbers * scale)[place]
                scale *= int(numbers.max()) + 1
        keys += pairs.blocks * scale
        order = np.argsort(keys)
        keys = keys[order]
        self.rows = i[order], j[order]  # [suit][pair]

        starts = run_starts(keys)
        self.bounds = np.append(starts, len(keys))  # of each group's pairs
        self.block = keys[starts] // scale  # [group]
        self.needs, self.label = np.divmod(keys[starts], label_count)
        self.places = [place[order[starts]] for place in places]

    def ways(self, groups: slice, columns: Columns) -> Floats:
        """[group, column]: the ways to place the two suits' spot cards."""
        one, other = (suit.by_length for suit in self.suits)
        starts = self.bounds[groups]
        sizes = self.bounds[groups.start + 1 : groups.stop + 1] - starts
        ways = np.empty((len(sizes), len(columns)))
        by_size = np.argsort(sizes)
        # Groups of much the same size are padded to one size, and multiplied in a single call.
        narrow = one.shape[1] * other.shape[1] < _NARROW_GRID
        for part in slices(len(sizes), _GROUPS_IN_A_BATCH * (4 if narrow else 1)):
            batch = by_size[part]
            steps = np.arange(sizes[batch[-1]])
            pairs = starts[batch, None] + steps
            rows = np.where(steps < sizes[batch, None], self.rows[0].take(pairs, mode="clip"), -1)
            left = one.take(rows, axis=0)
            right = other.take(self.rows[1].take(pairs, mode="clip"), axis=0)
            grid = (left.transpose(0, 2, 1) @ right).reshape(len(batch), -1)
            ways[batch] = grid.take(columns.cells, axis=1) + grid.take(columns.mirrors, axis=1)
        return ways


class Chunk(NamedTuple):
    """The groups of some whole blocks, few enough to be worked on at once."""

    factor: "ShapeFactor"
    firsts: slice
    seconds: slice


class ShapeFactor:
    """Both halves, and which of their groups go together."""

    def __init__(
        self,
        case: Case,
        halves: tuple[Half, Half],
        order: tuple[Suit, ...],
        label: LengthLabel,
        step: Step,
        folded: int | None = None,
    ) -> None:
        """`folded` is the place of a seat whose majors are to be his longest suits."""
        needs = [
            _needs(size_of(holder), case.profiles[place][axes.SHAPE], order, place == folded)
            for place, holder in enumerate(case.company.holders)
        ]
        self._fitting = [each.fitting for each in needs]
        classes = [[each.classes[side] for each in needs] for side in (0, 1)]
        pairs = [_Pairs.of(case, halves[side], classes[side], side == 1) for side in (0, 1)]
        sides = []
        for side, (one, other) in enumerate(halves):
            step(0)
            met = pairs[side].meeting(pairs[1 - side])
            labels = label.combine(
                label.code(case, order[2 * side], one.lengths)[met.rows[0]],
                label.code(case, order[2 * side + 1], other.lengths)[met.rows[1]],
            )
            sides.append(LengthHalf(case, (one, other), classes[side], met, labels))
        self.first, self.second = sides

    def chunks(self) -> Iterator[Chunk]:
        blocks = np.unique(self.first.block)
        if not len(blocks):
            return
        edges = np.append(blocks, blocks[-1] + 1)
        firsts, seconds = (np.searchsorted(half.block, edges) for half in (self.first, self.second))
        cuts = run_starts((firsts + seconds)[:-1] // (2 * _GROUPS_IN_A_CHUNK)).tolist()
        for start, stop in pairwise([*cuts, len(blocks)]):
            yield Chunk(
                self, slice(firsts[start], firsts[stop]), slice(seconds[start], seconds[stop])
            )

    def go_together(self, firsts: Ints, seconds: slice) -> Times:
        together = np.ones((len(firsts), seconds.stop - seconds.start), np.uint8)
        for fits, one, other in zip(
            self._fitting, self.first.places, self.second.places, strict=True
        ):
            together *= fits.take(other[seconds], axis=1)[one[firsts]]
        return together
