"""Bulky cases are counted two at a time."""

from threading import Barrier, get_ident

import pytest

from bridgecalc.errors import LimitError
from bridgecalc.model.counting import lanes
from bridgecalc.model.counting.cases import cases
from bridgecalc.model.progress import Cancelled, Progress
from bridgecalc.model.situation import parse_situation

BULKY = cases(parse_situation("N: 15+ hcp or 6+ spades; E: 12+ hcp or 7+ clubs; S: balanced"))


@pytest.fixture(autouse=True)
def two_lanes(monkeypatch):
    monkeypatch.setattr(lanes, "LANES", 2)


def test_two_run_at_once_and_the_results_keep_their_order():
    both, progress = Barrier(2, timeout=30), Progress()

    def work(case, step):
        both.wait()
        return case

    assert len(BULKY) == 4
    assert lanes.each_case(BULKY, work, progress) == list(BULKY)
    assert 0 < progress.done <= 1


def test_light_cases_stay_on_the_callers_thread():
    light = cases(parse_situation("N: 15+ hcp or 6+ spades"))
    assert lanes.each_case(light, lambda *_: get_ident(), Progress()) == [get_ident()] * 2


def test_a_refusal_stops_the_other_lane():
    def work(case, step):
        if case == next(iter(BULKY)):
            raise LimitError("Too many.")
        while True:
            step(0)

    with pytest.raises(LimitError):
        lanes.each_case(BULKY, work, Progress())


def test_cancelling_stops_both():
    progress = Progress()

    def work(case, step):
        progress.cancel()
        while True:
            step(0)

    with pytest.raises(Cancelled):
        lanes.each_case(BULKY, work, progress)
