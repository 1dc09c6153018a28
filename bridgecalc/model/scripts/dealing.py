"""Dealing from a script: deal from what can be counted, and test the rest."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from bridgecalc.errors import ImpossibleError, LimitError
from bridgecalc.model.audit.packed import PackedDeals, pack, unpack
from bridgecalc.model.cards import Deal
from bridgecalc.model.counting import count, sample
from bridgecalc.model.progress import UNWATCHED, Progress, Quiet
from bridgecalc.model.scripts.conditions import (
    Cover,
    condition_of,
    predealt,
    script_alone,
)
from bridgecalc.model.scripts.evaluating import Evaluator
from bridgecalc.model.scripts.syntax import Script
from bridgecalc.model.simulation import random_deals
from bridgecalc.model.situation import Situation

NO_DEAL = "No deal meets the script’s condition."

_SHUFFLES_PER_DRAW = 150  # the engine draws a deal in the time that so many are shuffled
_DRAWS_PER_CASE = 100  # and counts a case in the time that it draws so many
_PARTS_PER_SHUFFLE = 1_000  # so many parts of a condition take as long as the shuffle
_FIRST_DRAWS = 200
_MOST_DRAWS_AT_ONCE = 8_000
_SHUFFLES_IN_A_BATCH = 50_000
_MOST_DRAWS = 100_000


class Batch(NamedTuple):
    """Each deal tried stands for `share` of all deals, divided by the number tried."""

    share: Fraction
    tried: int
    kept: PackedDeals
    cost: int  # in draws by the engine


def chance_of(part: Situation, script: Script, progress: Progress) -> Fraction:
    """Among the deals that have the cards predealt, as `dealer` would find it."""
    return Fraction(count(part, progress), count(predealt(script), progress))


def batches(
    script: Script,
    parts: Iterable[Cover],
    seed: int,
    progress: Progress,
    wanted: int = _FIRST_DRAWS,
) -> Iterator[Batch]:
    """Endless deals from the first of the parts that can be counted, tested by the whole script.

    Raises ImpossibleError if that part has no deal.
    """
    random = np.random.default_rng(abs(seed))
    evaluator = Evaluator(script, random)
    part, share = next(_countable(script, parts, progress))
    if not share:
        raise ImpossibleError(NO_DEAL)
    draws = min(2 * wanted, _MOST_DRAWS_AT_ONCE)
    size = 1 + len(script.condition.in_order()) // _PARTS_PER_SHUFFLE
    while True:
        progress.step()
        if share * _SHUFFLES_PER_DRAW > 1:
            deals = random_deals(_SHUFFLES_IN_A_BATCH // size**2, random, predealt(script))
            kept = deals[evaluator.kept(deals)]
            yield Batch(Fraction(1), len(deals), kept, len(deals) * size // _SHUFFLES_PER_DRAW)
        else:
            drawn = sample(part, draws, int(random.integers(2**62)), Quiet(progress))
            deals = np.array([list(map(pack, deal)) for deal in drawn], np.uint64)
            yield Batch(share, draws, deals[evaluator.kept(deals)], draws)
            draws = min(3 * draws, _MOST_DRAWS_AT_ONCE)  # each call prepares its cases again


def deal_given(given: Situation, n: int, seed: int, progress: Progress = UNWATCHED) -> list[Deal]:
    """As `sample`; but a script by itself is dealt from the quick way, countable or not."""
    script = script_alone(given)
    return deal_from(script, n, seed, progress) if script else sample(given, n, seed, progress)


def deal_from(script: Script, n: int, seed: int, progress: Progress = UNWATCHED) -> list[Deal]:
    """`n` independent deals that meet the script, each as likely as any other.

    The same seed gives the same deals. Raises ImpossibleError if no deal meets it, and LimitError
    if it cannot be counted and too few turn up.
    """
    found: list[Deal] = []
    parts = condition_of(script, progress).parts
    ladder = list(parts[:-1] or parts)  # the last says nothing, and `batches` shuffles anyway
    fallback = parts[-1]
    while len(found) < n:
        part = ladder.pop() if ladder else fallback
        with suppress(LimitError):
            chance_of(part.situation, script, Quiet(progress))
            fallback = part
        # Counting a narrower part takes time, but then fewer deals are thrown away.
        patience = n + _DRAWS_PER_CASE * ladder[-1].effort if ladder else None
        tries = batches(script, [fallback], seed * len(parts) + len(ladder), progress, n)
        _gather(found, n, tries, patience, progress)
    return found[:n]


def _gather(
    found: list[Deal], n: int, tries: Iterator[Batch], patience: int | None, progress: Progress
) -> None:
    """Add deals until there are `n`, or until the rest look like costing more than `patience`."""
    cost = kept = 0
    for batch in tries:
        found += map(unpack, batch.kept[: n - len(found)].tolist())
        cost, kept = cost + batch.cost, kept + len(batch.kept)
        progress.step(len(found) / n)
        if len(found) == n or (patience and cost * (n - len(found)) > (kept + 2) * patience):
            return
        if not patience and cost > _MOST_DRAWS * max(1, kept // 100):
            raise LimitError(
                f"Only {len(found):,} of the {n:,} deals turned up. The script cannot be counted "
                "whole, and is too rare to be found by trying."
            )


def _countable(
    script: Script, parts: Iterable[Cover], progress: Progress
) -> Iterator[tuple[Situation, Fraction]]:
    for part, _ in parts:
        with suppress(LimitError):
            yield part, chance_of(part, script, Quiet(progress))
