import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from bridgecalc.files.situations import Saved, SavedSituations
from bridgecalc.finding import topics
from bridgecalc.model.board.text import parse_board
from bridgecalc.reports.report import Question
from bridgecalc.ui.find.bar import EXAMPLES, FindBar
from bridgecalc.ui.tabs.suit_play.dictionary.browser import DictionaryBrowser
from tests.ui.driving import click, headline, press, problem, settle, type_into, wait_until

TWO_HANDS = "N: 432.AJ93.K32.Q32; S: A5.KT82.AQ54.K54"
LINK = "https://www.bridgebase.com/tools/handviewer.html?" + (
    "s=sakq2hk73dj52cq84&n=sjt9haq2dak3ca532&w=s876hjt9dqt9ckjt9&d=s&a=1np6nppp"
)


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr("bridgecalc.ui.find.bar.PAUSE_MS", 1)


def ask(window, text, then=""):
    press(window, "Ctrl+L")
    QTest.keyClicks(QApplication.focusWidget(), text)
    bar = window.findChild(FindBar)
    wait_until(lambda: not bar.busy)
    assert bar.box.hasFocus()
    for keys in then.split():
        press(window, keys)
        wait_until(lambda: not bar.busy)
    return bar


def test_how_five_split_takes_two_keystrokes_whatever_was_left_on_screen(launch):
    window = launch()
    window.tabs.open("splits").form.restore({"missing": "QJx", "west": 6, "directed": True})
    window.tabs.open("points")
    window.known.open_board(parse_board("N: AKQ2.K73.J52.Q84; S: JT9.AQ2.AK3.A532"))
    window.close()
    window = launch()
    ask(window, "5")
    assert headline(window.tabs.current).startswith("Five cards split 3-2 in 67.83%")
    window.close()
    assert len(launch().known.record.view.whole) == 2


@pytest.mark.parametrize(
    ("text", "tab", "answer"),
    [
        ("Qxxx", "splits", "20.35%"),
        ("AJ9x Kxx for 3", "suit-play", "84.72%"),
        ("4432", "patterns", "21.55%"),
        ("15-17", "points", "15 to 17 points in 10.10%"),
        ("2.5 quick tricks", "points", "2.5 quick tricks"),
        ("1NT P 2C", "odds", "1NT"),
        ("West has the heart queen", "odds", "25.00%"),
        ("yarborough", "draws", "1,827 to 1"),
        ("restricted choice", "splits", "64.71%"),
        ("AKQ2.K73.J52.Q84", "points", "North"),
    ],
)
def test_it_goes_to_the_answer(window, text, tab, answer):
    bar = ask(window, text, "Return")
    assert (window.tabs.key, bar.isVisible()) == (tab, False)
    assert answer in headline(window.tabs.current)
    assert window.tabs.current.isAncestorOf(QApplication.focusWidget())


def test_every_topic_sets_fields_that_its_form_has(window):
    for topic in (*topics._VIEWS, *topics._examples()):
        lookup = topic.finding
        form = window.tabs.tab(lookup.tab).form  # out of sight, so nothing is counted
        form.restore(lookup.fields)
        form.arrange()
        assert isinstance(form.question(), Question)
        state = form.state() | {"example": getattr(form, "example", None) and form.example.value}
        if lookup.tab == "audit":
            state["view"] = form.view.value
        assert {name: state[name] for name in lookup.fields} == lookup.fields, lookup.words


def test_down_tries_the_next_reading_and_escape_takes_all_back(window):
    tab = window.tabs.open("splits")
    type_into(tab.form.missing, "QJxx")
    tab.form.ticked(settle(tab).report, 1, 1)
    before = settle(tab).report
    ask(window, "5", "Down")
    assert "5 points" in headline(window.tabs.current)
    press(window, "Esc")
    assert window.tabs.current is tab
    assert settle(tab).report == before
    assert tab.form.missing.hasFocus()
    assert not window.known.history.can_undo


@pytest.mark.parametrize("text", ["AQ2 543", "Kxx", "N: 2 aces", "4", "AKQ2.K73.J52.Q84"])
def test_what_it_replaces_is_one_step_of_undo(window, text):
    window.known.restore({"N": ["432.AJ93.K32.Q32", "bal"], "S": ["A5.K1082.AQ54.K54", ""]})
    window.tabs.open("odds").form.restore({"events": [["Mine", "W: has HQ"], ["", "E: 5S"]]})
    parts = [window.known, *(window.tabs.open(key).form for key in ("odds", "suit-play", "splits"))]
    window.tabs.open("points")
    parts.append(window.tabs.current.form)
    settle(window.tabs.current)
    before = [part.state() for part in parts]
    ask(window, text, "Return")
    settle(window.tabs.current)
    assert [part.state() for part in parts] != before
    press(window, "Ctrl+Z")
    assert [part.state() for part in parts] == before
    assert not window.known.history.can_undo


def test_a_number_that_what_is_known_forbids_is_not_corrected_in_silence(window):
    window.known.open_board(parse_board("NS: 9 spades"))
    ask(window, "5")
    assert "never 5" in problem(window.tabs.current)


def test_nothing_found_is_said_and_leaves_no_answer_to_an_earlier_key(window):
    bar = ask(window, "4432")
    QTest.keyClicks(bar.box, "zz")
    wait_until(lambda: not bar.busy)
    press(window, "Return")
    assert bar.complaint.isVisible()
    assert bar.complaint.text().startswith("Nothing found")
    assert window.tabs.key == "splits"


def test_by_mouse_alone(window):
    [button] = [b for b in window.findChildren(QToolButton) if b.accessibleName() == "Find"]
    click(button)
    bar = window.findChild(FindBar)
    for row in (list(EXAMPLES).index("Qxxx"), 0):
        place = bar.readings.visualItemRect(bar.readings.item(row)).center()
        QTest.mouseClick(bar.readings.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert "Qx" in headline(window.tabs.current)
    assert not bar.isVisible()


def test_a_click_elsewhere_or_a_command_keeps_the_answer(window):
    bar = ask(window, "4432")
    window.tabs.current.answer.table.setFocus()
    assert (window.tabs.key, bar.isVisible()) == ("patterns", False)
    ask(window, "15-17", "F2")
    assert "one deal in 9.90" in headline(window.tabs.current)
    assert not bar.isVisible()


def test_the_undo_button_takes_back_a_reading_that_is_still_being_tried(window):
    ask(window, "4")
    undo = window.dock.undo
    place = undo.mapTo(window, undo.rect().center())
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    wait_until(window.findChild(FindBar).isHidden)
    assert headline(window.tabs.current).startswith("Five cards")


def test_a_command_waits_for_enter(window):
    ask(window, "larger")
    assert window.zoom == 100
    press(window, "Return")
    assert window.zoom > 100


def test_the_dictionary_is_found_by_name(window):
    ask(window, "dictionary", "Return")
    [browser] = window.findChildren(DictionaryBrowser)
    assert browser.isVisible()
    browser.close()


def test_a_pasted_link_and_a_saved_name_open(window):
    SavedSituations(window.settings.folder).save("Tuesday", Saved(TWO_HANDS, "splits", None, None))
    ask(window, "tuesday", "Return")
    assert str(window.known.record) == TWO_HANDS
    QApplication.clipboard().setText(LINK)
    ask(window, "", "Ctrl+V Return")
    assert window.known.record.play.contract.words == "6NT"
    press(window, "Ctrl+Z")
    assert str(window.known.record) == TWO_HANDS


def test_start_up_loads_none_of_it():
    code = "import sys, bridgecalc.ui.window; print([m for m in sys.modules if '.find' in m])"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert printed.stdout.strip() == b"[]"
