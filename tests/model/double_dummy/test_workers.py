"""Freak deals, crashes and cancels: nothing stalls, and nothing is left behind."""

import os
import subprocess
import sys
import tempfile
import time
from threading import Timer

import pytest

from bridgecalc.model.board.text import parse_given
from bridgecalc.model.double_dummy import library, pool, worker
from bridgecalc.model.double_dummy.dealing import named_cards
from bridgecalc.model.double_dummy.jobs import Ending, table_job
from bridgecalc.model.double_dummy.library import NoSolverError
from bridgecalc.model.double_dummy.pool import SolverPool
from bridgecalc.model.progress import UNWATCHED, Cancelled, Progress
from tests.double_dummy import FREAK, forget_answers, needs_solver, random_play

pytestmark = needs_solver
SLOW = table_job(named_cards(parse_given(FREAK)))
QUICK = [Ending.of(*random_play(seed, 28)).job("tricks") for seed in range(6)]
REFUSED = b'["tricks",[1,1,1,1],4,0,[]]\n'  # every hand has the spade two
FATAL = b'["no such question"]\n'


@pytest.fixture(autouse=True)
def started(monkeypatch, tmp_path):
    """The processes that were started. All must have ended, and left no file."""
    processes, start = [], subprocess.Popen

    def watched(*arguments, **options):
        processes.append(start(*arguments, **options))
        return processes[-1]

    forget_answers()
    monkeypatch.setenv("BRIDGECALC_WORKERS", "1")
    monkeypatch.setattr(subprocess, "Popen", watched)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    yield processes
    assert [each for each in processes if each.returncode is None] == []
    assert list(tmp_path.iterdir()) == []


def solved(jobs, progress=UNWATCHED, patience=None):
    with SolverPool(progress, patience) as solvers:
        return list(solvers.solve(lambda _: jobs))


def test_answers_come_in_order_on_any_number_of_workers_and_are_remembered(started, monkeypatch):
    alone = solved(QUICK * 2)
    assert None not in alone and alone[:6] == alone[6:] and len(set(alone)) > 1
    assert (solved(QUICK), len(started)) == (alone[:6], 1)
    forget_answers()
    monkeypatch.setenv("BRIDGECALC_WORKERS", "3")
    assert (solved(QUICK), len(started)) == (alone[:6], 4)


def test_more_jobs_than_are_made_ahead(monkeypatch):
    monkeypatch.setattr(pool, "_AHEAD", 4)
    assert solved(QUICK * 5) == solved(QUICK) * 5


@pytest.mark.parametrize(("bad", "workers"), [(REFUSED, 1), (FATAL, 3)])
def test_a_refusal_or_a_crash_loses_only_its_own_answer(started, bad, workers):
    first, lost, last = solved([QUICK[0], bad, QUICK[1]])
    assert (lost, None in (first, last), len(started)) == (None, False, workers)


def test_a_worker_that_is_killed_from_outside_loses_nothing(started):
    with SolverPool(UNWATCHED) as solvers:
        list(solvers.solve(lambda _: QUICK[:1]))
        started[0].kill()
        assert None not in solvers.solve(lambda _: QUICK)


def test_a_freak_deal_is_given_up(started):
    lost, after = solved([SLOW, QUICK[0]], patience=2)
    assert (lost, after is None, len(started)) == (None, False, 2)


def test_cancelling_ends_a_solve():
    progress = Progress()
    Timer(0.3, progress.cancel).start()
    with pytest.raises(Cancelled):
        solved([SLOW], progress)


def test_a_fault_in_making_the_jobs_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        solved(QUICK[1 // n] for n in (1, 0))


def test_a_worker_ends_by_itself_when_its_parent_is_killed(tmp_path):
    """The worker inherits a pipe of this test's, which closes only when it ends."""
    script = (
        "import subprocess; subprocess.DEVNULL = None\n"
        "from bridgecalc.model.double_dummy.worker import Worker\n"
        f"worker = Worker(); worker.ask({QUICK[0]!r}); print(flush=True); worker.ask({SLOW!r})"
    )
    folders = dict.fromkeys(("TMPDIR", "TEMP"), str(tmp_path))
    environment = os.environ | folders | {"PYTHONPATH": str(worker._ROOT)}
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script], env=environment, **pipes) as parent:
        assert parent.stdout.readline()
        time.sleep(0.2)
        parent.kill()
        assert parent.communicate(timeout=15)[1] == b""


def test_a_library_that_will_not_load_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(worker, "library", lambda: tmp_path / "absent-dds")
    with pytest.raises(NoSolverError, match=r"will not start: .*absent-dds"):
        solved(QUICK)


def test_without_the_package_it_says_what_to_do(monkeypatch):
    monkeypatch.setattr(library, "find_spec", lambda _: None)
    with pytest.raises(NoSolverError, match="pip install"):
        solved(QUICK)
