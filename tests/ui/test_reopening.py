"""An answer in a handout opens again in the window, and goes back changed."""

import json

import pytest

from bridgecalc.files.handouts.codec import encode_item
from bridgecalc.files.handouts.file import HandoutFile
from bridgecalc.model.board.text import parse_board
from bridgecalc.reports.handouts.items import Quiz
from bridgecalc.ui.actions import ADD_TO_HANDOUT, REDO, UNDO
from bridgecalc.ui.printing.handout.asking import ChangingBar, answer_in_view
from bridgecalc.ui.printing.handout.desk import Desk
from bridgecalc.ui.tab_strip import KEYS
from tests.double_dummy import HAS_SOLVER
from tests.release import install
from tests.ui.driving import click, headline, press, settle, toggle, type_into, wait_until
from tests.ui.handouts import add, editor, in_front, pick, stored

WEAK_TWO = "N: 432.AJ93.K32.Q32; S: A5.KT82.AQ54.K54; E: 6 spades"


def reopen(window, row=0):
    dialog = editor(window)
    pick(dialog, row)
    click(dialog.reopen_button)
    return settle(window.tabs.current)


def test_an_answer_is_changed_and_put_back_and_each_is_one_step_of_undo(window):
    window.known.open_board(parse_board("E: 6 spades"))
    odds = window.tabs.open("odds")
    type_into(odds.form.text, "W: has HQ")
    add(window, "odds", "patterns")
    toggle(editor(window).question)
    in_front().reject()
    first = stored(window)
    window.known.open_board(parse_board("N: 20 hcp"))
    type_into(odds.form.text, "S: 0 hcp")

    def shown():
        bar = ChangingBar.of(window)
        return window.tabs.key, str(window.known.situation), odds.form.text.text(), bar.isVisible()

    assert headline(reopen(window)).startswith("West has the heart queen")
    assert shown() == ("odds", "E: 6 spades", "W: has HQ", True)
    window.perform(UNDO)
    assert shown() == ("patterns", "N: 20 hcp", "S: 0 hcp", False)
    window.perform(REDO)
    type_into(odds.form.text, "W: has")
    click(ChangingBar.of(window).put_button)
    assert (window.notice.message.text(), stored(window)) == ("There is no answer yet.", first)
    type_into(odds.form.text, "E: has HQ")
    settle(odds)
    window.activateWindow()
    wait_until(window.isActiveWindow)
    press(window, "Ctrl+Return")
    changed, other = stored(window).items.values()
    assert (changed.report.question, changed.quiz) == ("East has the heart queen", Quiz())
    assert (other.report, shown()[-1]) == (first.reports[1], False)
    click(in_front().undo_button)
    assert stored(window) == first


@pytest.mark.parametrize(
    ("key", "known", "fields", "view"),
    [
        ("splits", "", {"view": "layouts", "missing": "Kxx"}, ""),
        ("splits", WEAK_TWO, {"view": "one"}, ""),
        ("splits", "", {"missing": "Kx", "ticks": [["K|x"], ["Kx|-", "x|K"]]}, ""),
        ("splits", "E: 6 spades", {"missing": "4", "suit": "HEARTS", "insist": True}, ""),
        ("suit-play", "", {"north": "AQx", "south": "xxx", "stepping": True, "played": "27"}, ""),
        ("points", "auction: N 1NT P", {}, ""),
        ("odds", WEAK_TWO, {"view": "deals", "seed": 7, "deals": 2}, ""),
        ("suit-play", "", {"north": "AQx", "south": "Jxx"}, "Lines compared"),
        ("draws", "", {}, ""),
        ("audit", "N: 12 hcp", {"shows_set": True}, ""),
    ],
)
def test_it_opens_on_the_same_answer_whatever_was_there(window, key, known, fields, view):
    tab = window.tabs.open(key)
    fresh = tab.form.as_asked()
    window.known.open_board(parse_board(known))
    tab.form.ask_again(fields)
    settle(tab).answer.turn_to(view)
    window.perform(ADD_TO_HANDOUT)
    assert stored(window).items, (tab.problem.text(), window.notice.message.text())
    window.known.open_board(parse_board("W: 7 clubs"))
    tab.form.ask_again(fresh)
    settle(tab).answer.turn_to("")
    window.tabs.open("deals")
    reopen(window)
    assert answer_in_view(window).report == stored(window).reports[0]
    assert fields.items() <= tab.form.as_asked().items()


def test_the_answer_of_every_tab_can_be_sent_to_a_colleague(window):
    add(window, *(key for key in KEYS if HAS_SOLVER or key != "tricks"))
    assert HandoutFile(Desk.of(window).path).look() == stored(window)
    assert len(stored(window).reports) >= len(KEYS) - 1


def test_an_old_answer_says_that_it_has_no_question(window):
    install(window.settings.folder, "handout")
    dialog = editor(window)
    click(dialog.reopen_button)
    assert dialog.problem.text().startswith("An earlier bridgecalc kept this answer without its")


def test_an_answer_about_files_says_so_and_names_no_folder(window):
    window.tabs.tab("audit").form.restore({"last_folder": "private"})
    add(window, "audit")
    assert "private" not in json.dumps(encode_item(*stored(window).items.values()))
    dialog = editor(window)
    click(dialog.reopen_button)
    assert dialog.problem.text().startswith("This answer is about deal files")
