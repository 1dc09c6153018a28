import gc
import weakref
from dataclasses import dataclass, field, replace
from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtWidgets import QApplication

from bridgecalc.model.cards import Seat
from bridgecalc.model.counting import totals
from bridgecalc.model.memory import Memory
from bridgecalc.model.progress import UNWATCHED
from bridgecalc.model.situation import parse_situation
from bridgecalc.reports.report import Question
from bridgecalc.reports.splits.vacant_places import Splits
from bridgecalc.reports.style import Scientific, Style
from bridgecalc.ui import collector
from bridgecalc.ui.runner import work_is_running
from tests.ui.driving import click, describe, headline, press, settle, type_into, wait_until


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


def test_work_that_will_not_stop_does_not_delay_the_next_answer(window, held):
    tab = window.tabs.current
    type_into(tab.form.missing, 4)
    wait_until(lambda: not tab.busy, seconds=10)
    assert headline(tab).startswith("Four cards")
    assert work_is_running()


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


def test_the_panel_and_the_tab_count_a_situation_once(window, monkeypatch):
    tab, release, counted = window.tabs.open("deals"), Event(), []
    headline(tab)
    usual = totals.fewest_cases

    def slowly(situation):
        counted.append(situation)
        release.wait(30)
        return usual(situation)

    monkeypatch.setattr(totals, "_counts", Memory(8))
    monkeypatch.setattr(totals, "fewest_cases", slowly)
    describe(window, Seat.EAST, "6 hearts")
    wait_until(tab.cancel_button.isVisible)
    release.set()
    headline(tab)
    wait_until(lambda: not window.dock.busy)
    assert counted.count(window.known.situation) == 1


class Circle:
    def __init__(self):
        self.itself = self


def assert_garbage_is_collected_on_the_gui_thread():
    threads = []
    for _ in range(2 * collector.WORTH_COLLECTING):
        weakref.finalize(Circle(), lambda: threads.append(current_thread()))
    assert not gc.isenabled()
    wait_until(lambda: threads, seconds=20)
    assert set(threads) == {main_thread()}


def test_the_panel_takes_its_count_from_the_tabs_tally(window, monkeypatch):
    tab = settle(window.tabs.open("points"))
    counted = []
    monkeypatch.setattr(totals, "_counts", Memory(8))
    monkeypatch.setattr(totals, "_shares_of", lambda *asked: counted.append(asked))
    monkeypatch.setattr(totals, "_GLANCE", 0.5)  # however busy the machine, the tab starts first
    lines = []
    window.dock.counted.connect(lines.append)
    window.known.set_situation(parse_situation("E: 13-17 hcp, 6 clubs, 1 heart"))
    wait_until(lambda: not (tab.busy or window.dock.busy))
    assert (lines[-1], counted) == (f"{Style().cell(Scientific(tab.report.total))} deals fit", [])


def test_garbage_is_collected_after_a_busy_dialog_has_gone(window):
    press(window, "Ctrl+R")
    dialog = QApplication.activeModalWidget()
    click(dialog.all_button)
    click(dialog.close_button)
    wait_until(lambda: not work_is_running())
    assert_garbage_is_collected_on_the_gui_thread()


def test_garbage_is_collected_during_long_work(window, held, monkeypatch):
    monkeypatch.setattr(collector, "LONGEST_WAIT", 0.1)
    assert_garbage_is_collected_on_the_gui_thread()
    assert work_is_running()
