"""Solving many positions at once, one worker a core, with the answers in the order asked."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from threading import Condition, Thread
from typing import Any, Self, TypeAlias

from bridgecalc.model.double_dummy.worker import EndedError, Worker
from bridgecalc.model.memory import Memory
from bridgecalc.model.progress import Progress

Job: TypeAlias = bytes  # see jobs.py

MOST_WORKERS = 16
PATIENCE = 20.0  # seconds for one job, after which it is left unsolved
_AHEAD = 2000  # jobs made before their turn
_GLANCE = 0.02  # seconds between looks at the Progress and the clock
_REMEMBERED = 50_000  # answers, so that asking for more deals does not start afresh

_memory: Memory[Any] = Memory(_REMEMBERED)


def worker_count() -> int:
    """One a core, unless BRIDGECALC_WORKERS asks for another number."""
    asked = os.environ.get("BRIDGECALC_WORKERS", "")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(MOST_WORKERS, int(asked) if asked.isdecimal() else cores or 1))


class SolverPool:
    """Workers start when first needed, and have ended by the end of the `with` block.

    One thread makes the jobs and one tends each worker, so that none waits on the caller.
    """

    def __init__(self, progress: Progress, patience: float | None = None) -> None:
        self._progress = progress
        self._patience = patience or PATIENCE
        self._making = Progress()  # cancelled on closing
        self._size = worker_count()
        self._changed = Condition()  # guards all that follows
        self._waiting: deque[Job] = deque()
        self._begun: set[Job] = set()
        self._answers: dict[Job, Any] = {}
        self._deadlines: dict[Worker, float] = {}
        self._tenders: list[Thread] = []
        self._failure: Exception | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._changed:
            self._making.cancel()
            for worker in self._deadlines:
                worker.kill()
            self._changed.notify_all()
        for tender in self._tenders:
            tender.join()

    def solve(self, jobs: Callable[[Progress], Iterable[Job]]) -> Iterator[Any]:
        """Each job's answer, or None for one that could not be solved. `jobs` runs on a thread."""
        asked: deque[Job | None] = deque()
        Thread(target=self._make, args=(jobs, asked), daemon=True).start()
        while True:
            with self._changed:
                self._look()
                while not asked or not (asked[0] is None or asked[0] in self._answers):
                    self._changed.wait(_GLANCE)
                    self._look()
                job = asked.popleft()
                if len(asked) == _AHEAD // 2:
                    self._changed.notify_all()
            if job is None:
                return
            yield self._answers[job]

    def _look(self) -> None:
        self._progress.step()
        if self._failure:
            raise self._failure
        for worker, deadline in self._deadlines.items():
            if time.monotonic() > deadline:
                worker.kill()

    def _make(self, jobs: Callable[[Progress], Iterable[Job]], asked: deque[Job | None]) -> None:
        try:
            for job in jobs(self._making):
                with self._changed:
                    if len(asked) >= _AHEAD:
                        self._wait_until(lambda: len(asked) <= _AHEAD // 2)
                    self._making.step()
                    self._begin(job)
                    asked.append(job)
            with self._changed:
                asked.append(None)
                self._changed.notify_all()
        except Exception as error:
            self._failure = error

    def _begin(self, job: Job) -> None:
        if job in self._answers or job in self._begun:
            return
        if (answer := _memory.get(job)) is not None:
            self._answers[job] = answer
            return
        self._begun.add(job)
        self._waiting.append(job)
        if len(self._tenders) < min(self._size, len(self._begun)):
            self._tenders.append(Thread(target=self._tend, daemon=True))
            self._tenders[-1].start()
        self._changed.notify_all()

    def _wait_until(self, ready: Callable[[], object]) -> None:
        self._changed.wait_for(lambda: self._making.cancelled or ready())
        self._making.step()

    def _tend(self) -> None:
        """A job that crashes its worker has one more try, in case it was not to blame."""
        retry = None
        try:
            while True:
                worker = Worker()
                try:
                    retry = self._use(worker, retry)
                finally:
                    worker.close()
                self._making.step()
        except Exception as error:
            self._failure = error

    def _use(self, worker: Worker, retry: Job | None) -> Job | None:
        """Give it jobs until it ends. Returns the last, if that is to be tried again."""
        while True:
            with self._changed:
                self._wait_until(lambda: retry or self._waiting)  # noqa: B023 - called at once
                job = retry or self._waiting.popleft()
                deadline = self._deadlines[worker] = time.monotonic() + self._patience
            try:
                self._record(job, worker.ask(job))
            except EndedError:
                is_hopeless = retry or time.monotonic() > deadline
                if is_hopeless:
                    self._record(job, None)
                return None if is_hopeless else job
            finally:
                with self._changed:
                    del self._deadlines[worker]
            retry = None

    def _record(self, job: Job, answer: Any) -> None:
        if answer is not None:
            _memory.keep(job, answer)
        with self._changed:
            self._answers[job] = answer
            self._begun.discard(job)
            self._changed.notify_all()
