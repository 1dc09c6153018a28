"""The Play editor, worked as a player does."""

from random import Random
from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bridgecalc.model.board.board import Board
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.card_text import parse_cards
from bridgecalc.model.cards import Seat
from bridgecalc.ui.known.saving import SavedDialog
from tests.plays import NINE_TRUMPS, bid_board, random_board
from tests.ui.driving import (
    choose,
    click,
    describe,
    headline,
    press,
    problem,
    table_texts,
    type_into,
    wait_until,
)

CARDS = "h5 2 6 a sk 4 2 5 s7 6"


@pytest.fixture
def editor(window):
    window.known.open_board(parse_board(NINE_TRUMPS))
    click(window.dock.pages.buttons["Play"])
    editor = window.dock.editors["Play"]
    type_into(editor.contract, "4s")
    return editor


def play(editor, text):
    for card in parse_cards(text):
        place = editor.cards.places[card].center().toPoint()
        QTest.mouseClick(editor.cards, Qt.MouseButton.LeftButton, pos=place)


def pick(editor, action):
    menu = editor.options.menu()
    menu.popup(editor.mapToGlobal(editor.rect().center()))
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())


def queen(window):
    tab = window.tabs.open("splits")
    choose(tab.form.view, "Who holds each card")
    return headline(tab)


def told(window, seat):
    return window.dock.compass.tiles[seat].accessibleDescription()


def test_typed_cards_give_the_odds_at_that_moment(window, editor):
    type_into(editor.text, CARDS)
    assert queen(window) == "East holds the spade queen in 52.21% of deals."
    assert editor.text.text() == CARDS
    assert editor.turn.text() == "4♠: North plays. N-S 2, E-W 0"
    assert told(window, Seat.WEST) == "played S6 S4 H5"
    assert (
        window.dock.compass.trick.accessibleDescription() == "South: spade seven, West: spade six"
    )


def test_clicked_cards_are_written_down_and_a_revoke_is_refused(window, editor):
    play(editor, "H5 S2")
    assert "must follow suit" in editor.problem.text()
    play(editor, "H2 H6 HA")
    assert (editor.text.text(), editor.problem.text()) == ("H5 H2 H6 HA", "")
    click(window.dock.undo)
    assert editor.text.text() == "H5 H2 H6"


def test_a_slip_greys_the_answer_and_outlives_a_restart(launch, window, editor):
    type_into(editor.text, "h5 2 h5")
    assert "West has already played the heart five, at trick 1" in problem(window.tabs.current)
    window.close()
    again = launch()
    press(again, "Ctrl+Shift+Y")
    assert again.dock.editors["Play"].text.text() == "h5 2 h5"
    QTest.keyClick(again.dock.editors["Play"].text, Qt.Key.Key_Backspace)
    QTest.keyClicks(again.dock.editors["Play"].text, "6")
    assert headline(again.tabs.current)
    assert again.known.board.cards == parse_cards("H5 H2 H6")


def test_a_bad_contract_greys_the_answer_and_keeps_the_cards(window, editor):
    type_into(editor.text, "h5 2")
    pick(editor, editor.options.contract)
    type_into(editor.contract, "9S")
    assert "the level runs from 1 to 7" in problem(window.tabs.current)
    type_into(editor.contract, "3n")
    assert str(window.known.board).endswith("play: 3NT by S, H5 H2")


def test_cards_that_wait_for_a_hand_or_an_auction_are_read_when_it_comes(window):
    window.known.open_board(parse_board(NINE_TRUMPS))
    press(window, "Ctrl+Shift+Y")
    type_into(window.dock.editors["Play"].text, "h5 j")
    assert "Give the contract" in problem(window.tabs.current)
    click(window.dock.pages.buttons["Auction"])
    type_into(window.dock.editors["Auction"].line, "S 4S AP")
    assert "North does not hold the heart jack" in problem(window.tabs.current)
    describe(window, Seat.NORTH, cards="AJT32.KJ2.Q32.32")
    assert window.known.board.cards == parse_cards("H5 HJ")


def test_stepping_keeps_the_record_until_another_card_is_played(window, editor):
    type_into(editor.text, CARDS)
    choose(editor.tricks, "Trick 2")
    assert editor.text.text() == "H5 H2 H6 HA"
    press(window, "F8")
    play(editor, "S4")
    click(editor.back)
    assert (editor.text.text(), len(window.known.board.cards)) == ("H5 H2 H6 HA, SK", 10)
    play(editor, "SQ")
    assert len(window.known.board.cards) == 6
    click(window.dock.undo)
    assert len(window.known.board.cards) == 10


def test_another_declarer_cannot_have_had_the_same_play(window, editor):
    type_into(editor.text, "h5 2")
    pick(editor, editor.options.contract)
    choose(editor.declarer, "West")
    assert "North does not hold the heart five" in problem(window.tabs.current)
    choose(editor.declarer, "South")
    assert headline(window.tabs.current)
    assert window.known.board.cards == parse_cards("H5 H2")


def test_the_short_way_needs_no_contract_and_falsecards_soften_it(window):
    window.known.open_board(parse_board("N: AT32.K432.Q32.32; S: K987.AQ5.AK4.A54"))
    press(window, "Ctrl+Shift+Y")
    editor = window.dock.editors["Play"]
    type_into(editor.text, "East dropped the SJ; West followed to one spade")
    assert queen(window).startswith("West holds the spade queen in 62.50%")
    pick(editor, editor.options.falsecards)
    assert not headline(window.tabs.current).startswith("West holds the spade queen in 62.50%")


def test_cards_put_in_a_hand_can_be_marked_as_played(window):
    window.known.open_board(parse_board("N: K1062.863.Q74.AJ5; S: A9853.74.AK3.Q62"))
    assert not window.dock.played.isVisible()
    describe(window, Seat.WEST, cards="SJ")
    describe(window, Seat.EAST, cards="S74")
    click(window.dock.played.button)
    assert table_texts(window.tabs.open("suit-play"))[0][:2] == ["4", "64.71%"]
    assert not window.dock.played.isVisible()


def test_the_actual_hands_are_hidden_until_asked_for_and_change_no_answer(window):
    board = bid_board("N P 1S P 2S P 4S AP", 2).after_cards(5)
    window.known.open_board(board)
    editor, tab = window.dock.editors["Play"], window.tabs.current
    answer, hidden = headline(tab), window.dock.compass.tiles[Seat.SOUTH].grab().toImage()
    assert len(editor.text.text().split()) == 5
    pick(editor, editor.reveal)
    assert window.dock.compass.tiles[Seat.SOUTH].grab().toImage() != hidden
    assert headline(tab) == answer
    pick(editor, editor.options.viewers[Seat.SOUTH])
    assert window.known.board.hands.seen_seats == (Seat.SOUTH, Seat.WEST)
    choose(tab.form.view, "Who holds each card")
    assert headline(tab)
    assert [column.title for column in tab.report.table.columns[1:3]] == ["North", "East"]
    window.known.open_board(random_board(Random(1), 9))
    assert not editor.reveal.isChecked()


def test_the_chart_names_the_card_that_moved_it(window, editor):
    type_into(editor.text, "ck 2 h5 ca sk 4 2 5 s7 6")
    tab = window.tabs.current
    choose(tab.form.view, "Step by step")
    assert "in 20.00% of deals. The biggest move: East’s ♥5 at trick 1" in headline(tab)
    assert [row[0] for row in table_texts(tab)] == ["The hands", "Trick 1", "Trick 2", "Trick 3"]
    choose(tab.form.hope, "Spades break 2-2")
    assert headline(tab).startswith("Spades break 2-2 in 80.00%")
    odds = window.tabs.open("odds")
    type_into(odds.form.text, "E: has SQ")
    click(odds.form.view.buttons["story"])
    assert table_texts(odds)[-1][1] == "80.00%"


def test_a_board_is_saved_whole_by_name(launch, window):
    board = bid_board("E 2H 2S 3H 4S AP", 4).after_cards(17)
    window.known.open_board(board)
    press(window, "Ctrl+S")
    wait_until(lambda: window.findChild(SavedDialog))
    type_into(window.findChild(SavedDialog).name, "Board 4")
    click(window.findChild(SavedDialog).go)
    window.close()
    again = launch()
    assert again.known.board == board
    click(again.dock.clear)
    click(again.dock.open)
    click(again.findChild(SavedDialog).go)
    assert (again.known.board, again.dock.pages.value) == (board, "Play")


def test_the_window_does_not_wait_while_a_board_is_worked_out(window, editor, monkeypatch):
    go, work_out = Event(), Board.worked_out

    def held_up(board, progress):
        assert go.is_set() or current_thread() is not main_thread()
        go.wait(30)
        return work_out(board, progress)

    tab = window.tabs.current
    before = headline(tab)
    monkeypatch.setattr(Board, "worked_out", held_up)
    play(editor, "S4")
    assert tab.busy
    assert tab.report is None
    assert tab.answer.is_grey
    go.set()
    assert headline(tab) != before
    wait_until(lambda: not window.dock.busy)


def test_a_restart_opens_on_the_play(launch, window, editor):
    type_into(editor.text, "h5 2")
    window.close()
    assert launch().dock.editors["Play"].text.isVisible()
