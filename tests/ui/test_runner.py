from dataclasses import dataclass, field, replace
from threading import Event

import pytest

from bridgecalc.model.progress import UNWATCHED
from bridgecalc.reports.report import Question
from bridgecalc.reports.splits.vacant_places import Splits
from bridgecalc.ui.runner import work_is_running
from tests.ui.driving import click, headline, press, type_into, wait_until


@dataclass(frozen=True)
class Held(Question):
    """Answers only when let go, and is deaf to being cancelled."""

    release: Event = field(default_factory=Event)

    def answer(self, progress=UNWATCHED):
        self.release.wait(30)
        return replace(Splits(2).answer(), headline=("late",))


@pytest.fixture
def held(window, monkeypatch):
    """Typing 9 asks a question that hangs."""
    tab, question = window.tabs.current, Held()
    usual = tab.form.question
    monkeypatch.setattr(
        tab.form, "question", lambda: question if tab.form.missing.text() == "9" else usual()
    )
    headline(tab)
    type_into(tab.form.missing, 9)
    yield question
    question.release.set()


def test_a_slow_answer_greys_the_old_one_and_shows_progress(window, held):
    tab = window.tabs.current
    assert window.report is None
    wait_until(tab.cancel_button.isVisible)
    assert tab.answer.is_grey
    held.release.set()
    assert headline(tab) == "late"
    assert not tab.cancel_button.isVisible()


def test_a_late_answer_never_replaces_a_newer_one(window, held):
    tab, seen = window.tabs.current, []
    tab.settled.connect(lambda: seen.append(tab.answer.headline.text()))
    type_into(tab.form.missing, 4)
    held.release.set()
    assert headline(tab).startswith("Four cards")
    assert "late" not in seen


def test_cancel_then_start_again(window, held):
    tab = window.tabs.current
    press(window, "Esc")
    held.release.set()
    wait_until(lambda: not work_is_running())
    assert (tab.report, tab.answer.is_grey, tab.problem.text()) == (None, True, "Cancelled.")
    click(tab.again_button)
    assert headline(tab) == "late"


def test_closing_does_not_wait(window, held):
    assert window.close()
    assert work_is_running()
