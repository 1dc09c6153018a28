"""The line that no other beats, or the best mix when lines beat each other in a circle."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from operator import mul
from typing import NamedTuple

from bridgecalc.model.duels.mixes import best_mix
from bridgecalc.model.duels.stakes import Haul, Stakes, duel
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.suit_play.line import Line
from bridgecalc.model.suit_play.solver import WORK_LIMIT, Solver

MOST_REPLIES = 40


class Champion(NamedTuple):
    """No line gains against these, played in these shares. One alone is unbeaten."""

    shares: dict[Line, Fraction]  # the greatest first
    proved: bool  # if not, the search met its limit, and a line may yet gain

    @property
    def mix(self) -> list[tuple[Haul, Fraction]]:
        return [(line.tricks, share) for line, share in self.shares.items()]


def champion(
    known: Sequence[Line],
    stakes: Stakes,
    progress: Progress = UNWATCHED,
    limit: int = WORK_LIMIT,
    solver: Solver | None = None,
) -> Champion:
    """Starting from some lines, add the best reply to the best of them until none gains.

    It is quicker with the `solver` that found them, if no other thread can be using it.
    """
    problem = known[0].problem
    weights, solver = problem.weights, solver or Solver(problem, progress, limit)
    lines = {line.tricks: line for line in reversed(known)}
    pool = {line.tricks: line.goals for line in known}
    for goals in pool.values():
        solver.know(goals)
    replies = 0
    while True:
        progress.step(1 - 2 / (replies + 2))
        mix = best_of(list(pool), weights, stakes)
        goals, proved = solver.best(
            values_against(mix, weights, stakes, max(map(len, problem.combination)))
        )
        goals = solver.improved(goals)
        reply = solver.tricks(goals)
        gains = duel(reply, mix, weights, stakes).net > 0
        replies += 1
        if not gains or replies == MOST_REPLIES or solver.work > 2 * limit:
            break
        pool[reply] = goals
    mix.sort(key=lambda pair: -pair[1])
    shares = {lines.get(haul) or solver.line(pool[haul]): share for haul, share in mix}
    return Champion(shares, proved and not gains)


def best_of(
    hauls: list[Haul], weights: Sequence[int], stakes: Stakes
) -> list[tuple[Haul, Fraction]]:
    """One line if any is unbeaten by the rest, and of several such the one with most tricks."""
    gains = [
        [duel(ours, [(theirs, Fraction(1))], weights, stakes).net for theirs in hauls]
        for ours in hauls
    ]
    if unbeaten := [haul for haul, row in zip(hauls, gains, strict=True) if min(row) >= 0]:
        return [(max(unbeaten, key=lambda haul: sum(map(mul, haul, weights))), Fraction(1))]
    return [(haul, share) for haul, share in zip(hauls, best_mix(gains), strict=True) if share]


def values_against(
    mix: list[tuple[Haul, Fraction]], weights: Sequence[int], stakes: Stakes, most: int
) -> list[int]:
    """What each trick in each layout adds to a line's result against the mix."""
    scale = lcm(*(share.denominator for _, share in mix))
    whole = [(haul, int(share * scale)) for haul, share in mix]
    steps = {
        (ours, theirs): stakes.swing(ours, theirs) - stakes.swing(ours - 1, theirs)
        for ours in range(1, most + 1)
        for theirs in range(most + 1)
    }
    return [
        weight * sum(share * steps[tricks, haul[layout]] for haul, share in whole)
        for tricks in range(1, most + 1)
        for layout, weight in enumerate(weights)
    ]
