"""How many deals there are when small cards are not told apart."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from bridgecalc.model.classic.patterns import suit_permutations


@cache
def distinct_deals(small: int, suit_size: int = 13) -> int:
    """The deals, if the lowest `small` cards of each suit are all alike.

    The majors give the four seats some lengths, and the minors must give them the rest.
    """
    suit = _suit_layouts(small, suit_size)

    def two_suits(north: int, east: int, south: int) -> int:
        # At most 4^26 in all, so int64 holds it.
        first = suit[: north + 1, : east + 1, : south + 1]
        return int((first * first[::-1, ::-1, ::-1]).sum())

    return sum(
        suit_permutations(lengths)
        * two_suits(*lengths[:3])
        * two_suits(*(suit_size - length for length in lengths[:3]))
        for lengths in combinations_with_replacement(range(suit_size + 1), 4)
        if sum(lengths) == 2 * suit_size
    )


def _suit_layouts(small: int, suit_size: int) -> NDArray[np.int64]:
    """The layouts of one suit, by North's, East's and South's length. West has the rest."""
    lengths = np.indices((suit_size + 1,) * 3).sum(axis=0)
    layouts: NDArray[np.int64] = (lengths <= small).astype(np.int64)
    for _ in range(suit_size - small):
        before = layouts.copy()
        layouts[1:, :, :] += before[:-1, :, :]
        layouts[:, 1:, :] += before[:, :-1, :]
        layouts[:, :, 1:] += before[:, :, :-1]
    return layouts
