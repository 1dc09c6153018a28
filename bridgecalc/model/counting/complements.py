"""A short cut for a holder whose points decide which shapes he may have, as in the rule of 20.

The work grows with the shapes that a profile allows. One that allows most is counted as any shape
less the others, and all those with any shape make a single profile. A term and its denial then
have the same profiles but one, so seats that differ only in that share their counts.
"""

from functools import reduce
from operator import or_

from bridgecalc.model.cards import Holder, Suit
from bridgecalc.model.counting import axes
from bridgecalc.model.counting.axes import POINTS, SHAPE
from bridgecalc.model.counting.formulas import size_of
from bridgecalc.model.counting.profiles import Profile, tightened

_FEWEST_PROFILES = 4


def complemented(holder: Holder, options: list[tuple[Profile, int]]) -> list[tuple[Profile, int]]:
    """Weighted profiles with the same sum. Some of the weights may be -1."""
    if len(options) < _FEWEST_PROFILES:
        return options
    size = size_of(holder)
    any_holding, any_shape = (1 << len(axes.HOLDINGS)) - 1, (1 << len(axes.shapes(size))) - 1

    def plain(shapes: int, points: int) -> Profile:
        return tightened((*[any_holding] * len(Suit), shapes, points), size)

    wide = [
        profile
        for profile, weight in options
        if weight == 1
        and 2 * profile[SHAPE].bit_count() > any_shape.bit_count()
        and profile == plain(profile[SHAPE], profile[POINTS])
    ]
    points = [profile[POINTS] for profile in wide]
    if not wide or sum(points) != reduce(or_, points):  # their points must not overlap
        return options
    return [
        (plain(any_shape, sum(points)), 1),
        *((plain(any_shape & ~p[SHAPE], p[POINTS]), -1) for p in wide if p[SHAPE] != any_shape),
        *(option for option in options if option[0] not in wide),
    ]
