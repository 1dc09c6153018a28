"""Work off the GUI thread, where the newest request always wins."""

import time
from collections.abc import Callable, Iterable
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from bridgecalc.heap import hand_back_memory
from bridgecalc.model.progress import Cancelled, Progress

FRAME = 0.012  # seconds: an answer this quick is waited for, so that it shows in the same repaint
SLOW = 0.1
POLL_MS = 10
EAGER_POLL_MS = 2  # until the work is slow

StagedWork = Callable[[Progress], Iterable[object]]


class _Job(Thread):
    """Never touches Qt: the Runner comes and looks."""

    def __init__(self, work: StagedWork) -> None:
        super().__init__(daemon=True)
        self.progress = Progress()
        self.results: list[object] = []
        self.error: Exception | None = None
        self._began = time.monotonic()
        self._work = work

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    def run(self) -> None:
        try:
            self.progress.step()
            for result in self._work(self.progress):
                self.results.append(result)
                self.progress.step()
        except Cancelled:
            pass
        except Exception as error:
            self.error = error
        if self.seconds > SLOW:
            hand_back_memory()


_jobs: set[_Job] = set()  # held here, so that what a job refers to is let go on the GUI thread


def _forget_ended_jobs() -> None:
    _jobs.difference_update([job for job in _jobs if not job.is_alive()])


def work_is_running() -> bool:
    _forget_ended_jobs()
    return bool(_jobs)


def cancel_all_work() -> None:
    for job in _jobs:
        job.progress.cancel()


class Runner(QObject):
    """Runs the newest piece of work. What it supersedes is cancelled, and never waited for."""

    produced = Signal(object)
    failed = Signal(object)
    waiting = Signal(float, object)  # seconds so far, and the share done or None
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: _Job | None = None
        self._was_slow = False  # then the next will be too, and waiting would only delay typing
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)

    @property
    def busy(self) -> bool:
        return self._job is not None and not self._job.progress.cancelled

    def start(self, work: StagedWork, patience: float = FRAME) -> None:
        self.cancel()
        self._job = _Job(work)
        self._job.start()
        _forget_ended_jobs()
        _jobs.add(self._job)
        self._job.join(0 if self._was_slow else patience)
        self._timer.start(EAGER_POLL_MS)
        self._look()

    def cancel(self) -> None:
        if self._job:
            self._job.progress.cancel()

    def _look(self) -> None:
        job = self._job
        if job is None:
            return
        over = not job.is_alive()
        if over or job.seconds > SLOW:
            self._was_slow = job.seconds > SLOW
            self._timer.setInterval(POLL_MS)
        if over:
            self._job = None
            self._timer.stop()
        if not job.progress.cancelled:
            self._pass_on(job, over)

    def _pass_on(self, job: _Job, over: bool) -> None:
        if ready := len(job.results):
            newest = job.results[ready - 1]
            del job.results[:ready]
            self.produced.emit(newest)
        if not over:
            self.waiting.emit(job.seconds, job.progress.done)
        elif self._job is None:  # unless a listener has just started something newer
            self.ended.emit()
            if job.error:
                self.failed.emit(job.error)
