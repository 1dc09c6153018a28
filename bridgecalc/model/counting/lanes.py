"""Working through a situation's cases, two at a time if they are bulky."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bridgecalc.model.counting.arrays import Step
from bridgecalc.model.counting.cases import Case, Cases
from bridgecalc.model.progress import Progress

Result = TypeVar("Result")

LANES = min(2, os.cpu_count() or 1)  # each needs a case's memory
_BULKY = 4  # pools. With fewer, the time goes in Python, where threads only take turns


def each_case(
    split: Cases, work: Callable[[Case, Step], Result], progress: Progress
) -> list[Result]:
    """The results, in order. An error in one case stops the others, and the earliest is raised."""
    shares, done, wanted = dict.fromkeys(split, 0.0), 0.0, Progress()

    def run(case: Case) -> Result:
        def step(share: float) -> None:
            nonlocal done
            wanted.step()
            done += share - shares[case]
            shares[case] = share
            progress.step(done / len(split))

        result = work(case, step)
        step(1)
        return result

    if LANES == 1 or sum(map(_is_bulky, split)) < LANES:
        return list(map(run, split))
    with ThreadPoolExecutor(LANES) as lanes:
        try:
            return list(lanes.map(run, split))
        finally:
            wanted.cancel()


def _is_bulky(case: Case) -> bool:
    return case.seen is None and len(case.company.pools) >= _BULKY
