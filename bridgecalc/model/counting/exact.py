"""Exact sums of products that outgrow float64, without giving up BLAS.

Every number here is a whole number and none is negative. A float64 sum of such products that
comes out below 2**53 was therefore never rounded, in whatever order it was added up.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bridgecalc.model.counting.arrays import Floats, Ints, Step, slices

EXACT_BITS = 53
DIGIT_BITS = 24
_WORD = 2.0**64
_ROWS_AT_ONCE = 128  # keeps the arrays in between small


class Wide(NamedTuple):
    """Integers below 2**96, each kept both modulo 2**64 and roughly.

    Rounding leaves the rough value far nearer than 2**63, so the two fix the integer.
    """

    low: NDArray[np.uint64]
    rough: Floats

    @classmethod
    def zeros(cls, *shape: int) -> "Wide":
        return cls(np.zeros(shape, np.uint64), np.zeros(shape))

    def rows(self, which: Ints | slice) -> "Wide":
        return Wide(self.low[which], self.rough[which])

    def _high(self) -> NDArray[np.uint64]:
        high: NDArray[np.uint64] = np.rint((self.rough - self.low) / _WORD).astype(np.uint64)
        return high

    def integers(self) -> list[int]:
        pairs = zip(self._high().tolist(), self.low.tolist(), strict=True)
        return [high << 64 | low for high, low in pairs]

    def digits(self, step: Step) -> Floats:
        """A matrix's integers in base 2**24, along a new last axis, the lowest digit first."""
        places = _bits(self.rough.max(keepdims=True) * 1.01) // DIGIT_BITS + 1
        digits = np.empty((*self.low.shape, places), np.float32)
        mask, shift = np.uint64((1 << DIGIT_BITS) - 1), np.uint64(DIGIT_BITS)
        for rows in slices(len(digits), _ROWS_AT_ONCE):
            step(0)
            low, high = self.low[rows], self.rows(rows)._high()
            for place in range(places):
                digits[rows, :, place] = (low & mask).view(np.int64)
                low, high = low >> shift | high << np.uint64(64 - DIGIT_BITS), high >> shift
        return digits

    def sums(self, starts: Ints) -> "Wide":
        """The sum of each run that starts at one of these places."""
        return Wide(np.add.reduceat(self.low, starts), np.add.reduceat(self.rough, starts))

    def add_product(self, left: Floats, right: Floats) -> None:
        """Add `left.T @ right`, cutting each into limbs narrow enough for exact products."""
        right_bits = EXACT_BITS if _bits(right.sum(axis=0)) < 42 else DIGIT_BITS
        for right_shift, right_limb in _limbs(right, right_bits):
            room = EXACT_BITS - _bits(right_limb.sum(axis=0))
            for left_shift, left_limb in _limbs(left, room):
                shift = left_shift + right_shift
                for rows in slices(len(self.low), _ROWS_AT_ONCE):
                    part = left_limb[:, rows].T @ right_limb
                    if shift < 64:
                        self.low[rows] += _words(part) << np.uint64(shift)
                    self.rough[rows] += part * 2.0**shift


def product(left: Floats, right: Floats) -> Wide:
    """`left @ right`, whose entries must be below 2**63."""
    rough = left @ right
    low = _words(rough)
    if rough.max(initial=0) >= 2.0**EXACT_BITS:
        rounded = np.flatnonzero(rough.max(axis=0) >= 2.0**EXACT_BITS)
        low[:, rounded] = _words(left) @ _words(right[:, rounded])
    return Wide(low, rough)


def row_products(left: Floats, right: Wide) -> Wide:
    """The dot product of each row of `left` with the same row of `right`."""
    return Wide(np.einsum("ij,ij->i", _words(left), right.low), np.vecdot(left, right.rough))


def _words(values: Floats) -> NDArray[np.uint64]:
    return values.astype(np.int64).view(np.uint64)  # much quicker than a cast to uint64


def _bits(values: Floats) -> int:
    return int(values.max(initial=0)).bit_length()


def _limbs(values: Floats, bits: int) -> Iterator[tuple[int, Floats]]:
    """Pieces of at most so many bits, each with the shift that puts it back in place."""
    shift = 0
    while _bits(values) > bits:
        upper = np.floor(values * 2.0**-bits)
        yield shift, values - upper * 2.0**bits
        values, shift = upper, shift + bits
    yield shift, values
