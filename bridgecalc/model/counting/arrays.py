"""Small tools for the engine's arrays."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

Flags: TypeAlias = NDArray[np.bool_]
Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]  # whole numbers, small enough to be exact
Step: TypeAlias = Callable[[float], None]  # reports the share done; may raise Cancelled


def to_bits(flags: Flags) -> int:
    """A set as one integer, which is hashable and quick to intersect."""
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def to_flags(bits: int, size: int) -> Flags:
    packed = np.frombuffer(bits.to_bytes((size + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").view(np.bool_)


def row_classes(matrix: NDArray[Any]) -> Ints:
    """A number for each row, the same for equal rows, and -1 for a row of zeros."""
    numbers: dict[bytes, int] = {}
    classes = np.full(len(matrix), -1)
    for row in np.flatnonzero(matrix.any(axis=1)).tolist():
        classes[row] = numbers.setdefault(matrix[row].tobytes(), len(numbers))
    return classes


def run_starts(values: Ints) -> Ints:
    """Where each run of equal values starts."""
    return np.flatnonzero(np.diff(values, prepend=values[:1] - 1))


def ranked(values: Ints) -> tuple[Ints, Ints]:
    """The distinct values in order, and the place of each value among them. For small values."""
    present = np.bincount(values.ravel()) > 0
    return np.flatnonzero(present), (np.cumsum(present) - 1)[values]


def slices(length: int, size: int) -> Iterator[slice]:
    return (slice(start, min(start + size, length)) for start in range(0, length, size))


class SparseMatrix:
    """A matrix of few entries, kept as bands of rows with only the columns that each uses."""

    _BAND = 16

    def __init__(self, height: int, rows: Ints, columns: Ints, values: Floats) -> None:
        """`rows` must be in order. Values given for the same cell are added."""
        self._height = height
        self._bands = []
        for band in slices(height, self._BAND):
            entries = slice(*np.searchsorted(rows, (band.start, band.stop)))
            used, place = ranked(columns[entries])
            shape = band.stop - band.start, len(used)
            cells = (rows[entries] - band.start) * len(used) + place
            dense = np.bincount(cells, values[entries], shape[0] * shape[1]).reshape(shape)
            self._bands.append((band, used, dense.astype(values.dtype)))
        self._dtype = values.dtype

    def times(
        self, rows_of: Callable[[Ints], NDArray[Any]], width: int, order: Literal["C", "F"] = "C"
    ) -> Floats:
        """The product with a matrix that gives its rows on request."""
        product = np.empty((self._height, width), self._dtype, order)
        for band, used, dense in self._bands:
            product[band] = dense @ rows_of(used).astype(self._dtype, copy=False)
        return product
