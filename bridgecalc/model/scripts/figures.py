"""All that a script asks: counted where that can be done, and else estimated."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from bridgecalc.errors import ImpossibleError, LimitError
from bridgecalc.model.estimates import Chance, Estimate, EstimatedMean, Mean
from bridgecalc.model.progress import Progress, Quiet
from bridgecalc.model.scripts.compiling import TOO_MANY_CASES
from bridgecalc.model.scripts.conditions import Cover, condition_of, known_from
from bridgecalc.model.scripts.dealing import NO_DEAL, batches, chance_of
from bridgecalc.model.scripts.evaluating import Evaluator
from bridgecalc.model.scripts.syntax import Average, Script
from bridgecalc.model.scripts.tallying import Tallier, code_of

ENOUGH_KEPT = 10_000  # then a chance is within 2% of itself
MOST_COST = 40_000  # in draws by the engine

_FIRST_LOOK = 2_000
_QUICK_CASES = 100


class Tallied(NamedTuple):
    """Deals by the value of an average's expression, or by the code of a frequency's cell."""

    deals: Counter[int]
    is_exact: bool

    @property
    def mean(self) -> Mean:
        total, trials = sum(value * n for value, n in self.deals.items()), self.deals.total()
        if self.is_exact:
            return Fraction(total, trials)
        squares = sum(value * value * n for value, n in self.deals.items())
        # A test is often scaled to a percentage, and may not yet have been seen to change.
        step = max(1, np.gcd.reduce(list(self.deals)).item()) if any(self.deals) else 100
        return EstimatedMean.of(total, squares, trials, step)

    def chance(self, code: int) -> Chance:
        hits, trials = self.deals[code], self.deals.total()
        return Fraction(hits, trials) if self.is_exact else Estimate.of(hits, trials)


@dataclass(frozen=True)
class Figures:
    chance: Chance
    statistics: tuple[Tallied | None, ...]  # None while nothing is known of one
    obstacle: str = ""  # why the condition cannot be counted
    share: Fraction = Fraction(1)  # of all deals, those that an estimate was drawn from
    is_final: bool = False


def figures_of(
    script: Script, seed: int, progress: Progress, *, first_look: bool = False
) -> Iterator[Figures]:
    """Ever better ones. With `first_look`, a slow count comes after a quick estimate."""
    condition = condition_of(script, progress)
    obstacle, quick = condition.obstacle, condition.quick
    figures = Figures(Fraction(0), (None,) * len(script.statistics))
    if condition.cases is not None:
        if first_look and condition.parts[0].effort > _QUICK_CASES:
            with suppress(ImpossibleError):
                for figures in _sampled(script, quick, seed, Quiet(progress), _FIRST_LOOK):
                    yield figures
        try:
            figures = replace(figures, chance=chance_of(known_from(script), script, progress))
        except LimitError:
            obstacle = TOO_MANY_CASES
        else:
            yield from _counted(script, figures, quick, seed, progress)
            return
    try:
        for figures in _sampled(script, quick, seed, progress, MOST_COST):
            yield replace(figures, obstacle=obstacle)
    except ImpossibleError as error:
        if str(error) != NO_DEAL:
            raise
        obstacle = ""  # the part that can be counted has settled it
    yield replace(figures, obstacle=obstacle, is_final=True)


def _counted(
    script: Script, figures: Figures, parts: tuple[Cover, ...], seed: int, progress: Progress
) -> Iterator[Figures]:
    found = list(figures.statistics)
    if figures.chance and found:
        yield figures
        tallier = Tallier(script, Quiet(progress))
        for place, statistic in enumerate(script.statistics):
            progress.step(place / len(found))
            if deals := tallier.deals_by_value(statistic):
                found[place] = Tallied(deals, is_exact=True)
                yield replace(figures, statistics=tuple(found))
        exact = [each if each and each.is_exact else None for each in found]
        for rough in () if all(exact) else _sampled(script, parts, seed, progress, MOST_COST):
            found = [one or other for one, other in zip(exact, rough.statistics, strict=True)]
            yield replace(figures, statistics=tuple(found))
    yield replace(figures, statistics=tuple(found), is_final=True)


def _sampled(
    script: Script, parts: tuple[Cover, ...], seed: int, progress: Progress, most_cost: int
) -> Iterator[Figures]:
    evaluator = Evaluator(script, np.random.default_rng([abs(seed), 1]))
    found = [Counter[int]() for _ in script.statistics]
    tried = kept = cost = 0
    for batch in batches(script, parts, seed, progress):
        tried, kept, cost = tried + batch.tried, kept + len(batch.kept), cost + batch.cost
        for deals, statistic in zip(found, script.statistics, strict=True):
            progress.step()
            if isinstance(statistic, Average):
                deals.update(evaluator.values(statistic.of, batch.kept).tolist())
                continue
            values = (evaluator.values(each.of, batch.kept).tolist() for each in statistic.scales)
            for cell, n in Counter(zip(*values, strict=True)).items():
                deals[code_of(statistic.scales, cell)] += n
        trials, value, low, high = Estimate.of(kept, tried)
        chance = Estimate(trials, value * batch.share, low * batch.share, high * batch.share)
        tallies = tuple(Tallied(deals.copy(), is_exact=False) if kept else None for deals in found)
        yield Figures(chance, tallies, share=batch.share)
        progress.step(done := min(1, max(kept / ENOUGH_KEPT, cost / most_cost)))
        if done == 1:
            return
