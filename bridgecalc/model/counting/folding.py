"""A short cut for a case that treats the four suits alike.

Only deals in which one seat's two longest suits are the majors need be counted. Any of six pairs of
suits could have been his longest, so each stands for six deals, or fewer where his lengths tie.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb

from bridgecalc.model.cards import Seat, Suit
from bridgecalc.model.counting import axes
from bridgecalc.model.counting.axes import POINTS, SHAPE
from bridgecalc.model.counting.cases import Case
from bridgecalc.model.counting.formulas import size_of

_SHUFFLES = ((1, 0, 2, 3), (1, 2, 3, 0))  # these two make up every order of the suits


def folding_place(case: Case) -> int | None:
    """The place of the seat whose shapes are folded, if the case can be."""
    holders, shapes = case.company.holders, case.sets_on(SHAPE)
    if len(case.company.pools) < len(Seat) or not _suits_are_alike(case):
        return None
    seats = (place for place, holder in enumerate(holders) if isinstance(holder, Seat))
    return min(seats, key=lambda place: shapes[place].bit_count())


def stands_for(shape: Sequence[int]) -> int:
    """The deals that one with this shape counts for: none, unless the majors are longest."""
    second = min(shape[:2])
    pairs = comb(shape.count(second), shape[:2].count(second))  # that tie for the longest two
    return comb(len(Suit), 2) // pairs if second >= max(shape[2:]) else 0


def _suits_are_alike(case: Case) -> bool:
    grid = case.company.grid
    return all(
        len({(profile[suit], grid.scaled(profile[POINTS], suit)) for suit in Suit}) == 1
        and _any_order(size_of(holder), profile[SHAPE])
        for holder, profile in zip(case.company.holders, case.profiles, strict=True)
    )


@lru_cache(maxsize=64)
def _any_order(size: int, shapes: int) -> bool:
    allowed = axes.shapes_among(size, shapes)
    return all(axes.are_among(size, shapes, allowed[:, order]).all() for order in _SHUFFLES)
