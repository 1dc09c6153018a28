"""Putting one question to many deals, with the outcomes so far as they come."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, Protocol

from bridgecalc.errors import LimitError
from bridgecalc.model.cards import Deal
from bridgecalc.model.counting import count, require_possible
from bridgecalc.model.double_dummy.dealing import drawn, every_deal
from bridgecalc.model.double_dummy.library import library
from bridgecalc.model.double_dummy.outcomes import Outcome, Outcomes
from bridgecalc.model.double_dummy.pool import Job, SolverPool
from bridgecalc.model.progress import Progress
from bridgecalc.model.sample_size import check_sample_size
from bridgecalc.model.situation import Situation
from bridgecalc.model.words import counted

MOST_SOLVED_WHOLE = 20_000
_FIRST_GLIMPSE = 10  # deals
_BETWEEN_GLIMPSES = 0.4  # seconds: any sooner and the figures could not be read
_SHARE_MET = 0.63  # of n deals, by a sample of n
_HOPELESS = 6  # deals unsolved, before any is solved


class Enquiry(Protocol):
    """What is asked of each deal."""

    def jobs(self, deal: Deal) -> Sequence[Job]: ...

    def outcome(self, deal: Deal, answers: Sequence[Any]) -> Outcome: ...


def survey(
    situation: Situation, enquiry: Enquiry, deals: int, seed: int, progress: Progress
) -> Iterator[Outcomes]:
    """Ever more outcomes. If no more than `deals` fit, the last is of every one of them.

    Deals are taken in the order drawn, never as they are solved: the quick ones are a biased lot.
    """
    check_sample_size(deals)
    library()
    require_possible(situation, progress)
    fitting = count(situation.unweighed, progress)
    is_few = fitting <= min(deals, MOST_SOLVED_WHOLE)
    with SolverPool(progress) as pool:
        if not is_few:
            yield from _sampled(pool, situation, enquiry, deals, seed, progress.step)
            return
        # A sample gives something to watch meanwhile, and no deal is solved twice.
        start = _SHARE_MET if fitting > 5 * _FIRST_GLIMPSE else 0
        if start:
            yield from _sampled(
                pool, situation, enquiry, fitting, seed, lambda done: progress.step(start * done)
            )
        weights, tally = every_deal(situation, progress), _Tally()
        for deal, outcome in _solved(pool, enquiry, lambda _: weights):
            tally.add(outcome, weights[deal])
            progress.step(start + (1 - start) * tally.seen / len(weights))
        yield tally.outcomes(is_every_deal=True)


def _sampled(
    pool: SolverPool,
    situation: Situation,
    enquiry: Enquiry,
    deals: int,
    seed: int,
    step: Callable[[float], None],
) -> Iterator[Outcomes]:
    tally, due = _Tally(), time.monotonic() + _BETWEEN_GLIMPSES / 2
    for _, outcome in _solved(pool, enquiry, partial(drawn, situation, deals, seed)):
        tally.add(outcome, 1)
        step(tally.seen / deals)
        # A handful of deals says little, so those are shown only to one who has been kept waiting.
        wait = 0 if tally.solved >= _FIRST_GLIMPSE else _BETWEEN_GLIMPSES
        if tally.solved > 1 and tally.seen < deals and time.monotonic() > due + wait:
            yield tally.outcomes(is_every_deal=False)
            due = time.monotonic() + _BETWEEN_GLIMPSES
    yield tally.outcomes(is_every_deal=False)


def _solved(
    pool: SolverPool, enquiry: Enquiry, deals: Callable[[Progress], Iterable[Deal]]
) -> Iterator[tuple[Deal, Outcome | None]]:
    asked: deque[tuple[Deal, int]] = deque()

    def jobs(progress: Progress) -> Iterator[Job]:
        for deal in deals(progress):
            its_jobs = enquiry.jobs(deal)
            asked.append((deal, len(its_jobs)))
            yield from its_jobs

    answers = pool.solve(jobs)
    for first in answers:
        deal, size = asked.popleft()
        its_answers = [first, *islice(answers, size - 1)]
        yield deal, None if None in its_answers else enquiry.outcome(deal, its_answers)


class _Tally:
    def __init__(self) -> None:
        self._weights: Counter[Outcome] = Counter()
        self.seen = self.solved = self._unsolved_weight = 0

    def add(self, outcome: Outcome | None, weight: int) -> None:
        self.seen += 1
        if outcome is not None:
            self.solved += 1
            self._weights[outcome] += weight
        else:
            self._unsolved_weight += weight
        if self.seen == _HOPELESS:
            self._require_some()

    def outcomes(self, *, is_every_deal: bool) -> Outcomes:
        self._require_some()
        unsolved = self.seen - self.solved
        weights = self._weights.copy()
        return Outcomes(weights, self.solved, unsolved, self._unsolved_weight, is_every_deal)

    def _require_some(self) -> None:
        if not self.solved:
            raise LimitError(
                f"The solver tried {counted(self.seen, 'deal')} and solved none. It gives up on a "
                "deal that stops it or takes too long, as hands with several voids can."
            )
