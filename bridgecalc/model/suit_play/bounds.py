"""What a list of conflicts must cost, when a goal has to be given up from each of them.

A goal is known here by the place of its bit, since powers of two make poor dictionary keys.
"""

from collections.abc import Sequence
from functools import lru_cache

from bridgecalc.model.suit_play.game import Goals
from bridgecalc.model.suit_play.search import each


@lru_cache(maxsize=8192)
def places(goals: Goals) -> tuple[int, ...]:
    return tuple([goal.bit_length() - 1 for goal in each(goals)])


def worth(goals: Goals, values: Sequence[int]) -> int:
    return sum([values[place] for place in places(goals)])


def goal_values(
    weights: Sequence[int], deals: int, totals: range, target: int | None, then_average: bool
) -> list[int]:
    """The worth of each goal, for a number of tricks or, with None, for the average.

    `totals` are the tricks in all that the blocks of goals stand for. With `then_average`, the
    least of the target's goals outweighs all of the others, whose `weights` come to `deals`.
    """
    prime = deals * len(totals) if then_average else 1
    others = then_average or target is None
    return [weight * (prime if n == target else others) for n in totals for weight in weights]


def too_dear(conflicts: Sequence[Goals], values: Sequence[int], margin: int) -> Goals | None:
    """The goals that cannot be given up for less than the margin; None if the conflicts cost that.

    Each conflict costs at least its cheapest goal, less what earlier conflicts were charged.
    """
    left = list(values)
    spent = involved = 0
    for conflict in conflicts:
        involved |= conflict
        if conflict & spent:
            continue
        members = places(conflict)
        cost = min([left[place] for place in members])
        margin -= cost
        if margin <= 0:
            return None
        for place in members:
            left[place] -= cost
            if not left[place]:
                spent |= 1 << place
    return sum([1 << place for place in places(involved) if left[place] >= margin])


def pivot(conflicts: Sequence[Goals], values: Sequence[int]) -> Goals:
    """A dear goal in many small conflicts, since deciding it settles the most."""
    scores: dict[int, int] = {}
    for conflict in conflicts:
        members = places(conflict)
        score = 1 + 3600 // len(members) ** 2
        for place in members:
            scores[place] = scores.get(place, 0) + score
    return 1 << max(scores, key=lambda place: scores[place] * values[place])
