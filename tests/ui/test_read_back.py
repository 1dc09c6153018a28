"""What is typed is read back in words, completed, and shown in the controls."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bridgecalc.model.board.text import parse_board
from bridgecalc.model.cards import Seat, Side
from bridgecalc.model.situation import parse_situation
from tests.ui.driving import choose, click, describe, headline, problem, settle, toggle, type_into


@pytest.fixture
def editor(window):
    return window.dock.editor


def links(read_back):
    return [link.text() for link in read_back.links if link.isVisible()]


def pick(controls, title):
    controls.menu.aboutToShow.emit()
    next(action for action in controls.menu.actions() if action.text() == title).trigger()


def test_a_holding_is_read_back_with_its_other_reading(window, editor):
    describe(window, Seat.WEST, "Jx spades")
    assert editor.read_back.sentence.text() == "West has ♠Jx or longer."
    assert links(editor.read_back) == ["Or did you mean ♠Jx and exactly two spades?"]
    click(editor.read_back.links[0])
    assert window.known.situation == parse_situation("W: Jx..., 2 spades")


def test_two_readings_are_offered_and_one_is_taken_from_the_keyboard(window, editor):
    describe(window, Seat.NORTH, "12+ hcp, a 5-card major")
    assert "can be read two ways" in problem(window.tabs.current)
    assert links(editor.read_back) == [
        "A major of at least five cards",
        "A major of exactly five cards",
    ]
    toggle(editor.read_back.links[1])
    assert editor.description.text() == "12+ hcp, 5 spades or 5 hearts"


def test_a_foreign_card_is_asked_about_in_the_cards_box(window, editor):
    describe(window, Seat.NORTH)
    editor.cards.setText("♠AK52 ♥AD73 ♦95 ♣984")
    assert links(editor.read_back) == ["The heart queen", "Diamonds"]
    click(editor.read_back.links[0])
    assert window.known.situation == parse_situation("N: AK52.AQ73.95.984")


def test_a_length_that_may_be_a_bid(window, editor):
    describe(window, Seat.EAST, "3H")
    assert editor.read_back.sentence.text() == "East has exactly three hearts."
    assert links(editor.read_back) == ["Or did you mean an opening bid of 3♥?"]
    describe(window, Seat.EAST)
    tab = window.tabs.open("odds")
    type_into(tab.form.text, "E: 3H")
    click(tab.form.read_back.links[0])
    assert tab.form.text.text() == "auction: E 3H"
    assert "3♥" in headline(tab)


@pytest.mark.parametrize("said", ["opened 3D", "3d pre-empt"])
def test_a_bid_in_words_is_one_click_from_its_meaning(window, editor, said):
    describe(window, Seat.WEST, said)
    assert links(editor.read_back) == ["Use the usual meaning of an opening bid of 3♦"]
    click(editor.read_back.links[0])
    assert "seven diamonds" in window.known.situation.words


def test_the_given_line_is_a_sentence(window):
    describe(window, Seat.WEST, "AKJxx spades, 2+ kings")
    assert settle(window.tabs.open("points")).answer.given.text() == (
        "Given: West has ♠AKJxx or longer and at least two kings"
    )


def test_a_half_typed_term_is_completed(window, editor):
    describe(window, Seat.NORTH, "balanced, stopp")
    assert editor.completer.offered[:2] == ["stopper in spades", "stopper in hearts"]
    popup = editor.completer.popup()
    QTest.keyClick(popup, Qt.Key.Key_Down)
    QTest.keyClick(popup, Qt.Key.Key_Return)
    assert editor.description.text() == "balanced, stopper in hearts"
    QTest.keyClicks(editor.description, ", 5S")
    assert editor.completer.offered == []  # it can be read as it is


def test_down_lists_what_could_come_next(window):
    form = window.tabs.open("odds").form
    type_into(form.text, "")
    QTest.keyClick(form.text, Qt.Key.Key_Down)
    assert "any hand: " in form.completer.offered
    QTest.keyClick(form.completer.popup(), Qt.Key.Key_Escape)
    assert (form.completer.offered, form.text.text()) == ([], "")


def test_every_term_of_the_more_menu_reaches_the_text_and_comes_back(window, editor):
    controls = editor.controls
    for holder in (Seat.NORTH, Side.NS):
        describe(window, holder)
        controls.menu.aboutToShow.emit()
        titles = [a.text() for a in controls.menu.actions() if a.parent() is controls.menu]
        for title in filter(None, titles):
            describe(window, holder)
            pick(controls, title)
            if low := getattr(controls.extras.rows[-1], "low", None):
                QTest.keyClick(low, Qt.Key.Key_Down)
            (term,) = window.known.situation.terms(holder)
            type_into(editor.description, editor.description.text())
            assert controls.extras.terms == [term]
        describe(window, holder)


def test_a_row_is_changed_and_removed(window, editor):
    describe(window, Seat.SOUTH, "12+ hcp, 2 quick tricks")
    (row,) = editor.controls.extras.rows
    choose(row.low, "2.5")
    assert editor.description.text() == "12+ hcp, 2.5 quick tricks"
    click(row.flow.itemAt(row.flow.count() - 1).widget())
    assert editor.description.text() == "12+ hcp"


def test_what_is_known_of_several_seats_is_kept_and_undone(launch):
    window = launch()
    describe(window, Seat.NORTH, "balanced")
    pick(window.dock.editor.controls, "Several seats at once")
    type_into(window.dock.across.text, "East or West has a void")
    known = parse_situation("N: balanced; (E: a void) or (W: a void)")
    assert window.known.situation == known
    click(window.dock.clear)
    click(window.dock.undo)
    window.close()
    window = launch()
    assert (window.known.situation, window.dock.across.isVisible()) == (known, True)
    window.known.set_situation(parse_situation("any hand: 4 aces"))
    assert window.dock.across.text.text() == "any hand: 4 aces"
    type_into(window.dock.across.text, "any hand:")
    QTest.keyClicks(window.dock.across.text, " 4 acse")
    assert problem(window.tabs.current).startswith("Several seats: “acse”")


@pytest.mark.parametrize("typed", ["2.5", "2,5", "-3", "1e6", "12x"])
def test_a_number_box_drops_no_key(window, typed):
    tab = window.tabs.open("odds")
    type_into(tab.form.boards, typed)
    assert typed in problem(tab)
    type_into(tab.form.boards, "1e2")
    assert settle(tab).report.table.columns[2].title == "Expected in 100"


def test_a_control_says_why_it_takes_no_fraction(window, editor):
    describe(window, Seat.NORTH)
    type_into(editor.controls.points.low, "2.5")
    assert (editor.problem.text(), editor.description.text()) == (
        "“2.5” is not a whole number.",
        "2+ hcp",
    )
    QTest.keyClick(editor.controls.points.low, Qt.Key.Key_Tab)
    assert (editor.controls.points.low.text(), editor.problem.text()) == ("2", "")


def test_an_event_about_declarer_is_read_back_with_his_seat(window):
    window.known.open_board(parse_board("play: 5D by E"))
    tab = settle(window.tabs.open("odds"))
    type_into(tab.form.text, "declarer has 6 trumps")
    assert headline(settle(tab)).startswith("East has exactly six diamonds in ")
    click(tab.form.read_back.links[0])
    assert tab.form.text.text() == "declarer has 6+ diamonds"
