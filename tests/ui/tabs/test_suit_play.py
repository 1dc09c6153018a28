import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bridgecalc.model.board.text import parse_board
from bridgecalc.model.cards import Rank
from bridgecalc.model.situation import parse_situation
from bridgecalc.reports.style import Notation, Style
from tests.ui.driving import (
    choose,
    click,
    headline,
    problem,
    settle,
    table_texts,
    toggle,
    type_into,
    wait_until,
)


@pytest.fixture
def tab(window):
    window.tabs.open("suit-play")
    return settle(window.tabs.current)


def enter(tab, north, south):
    type_into(tab.form.north, north)
    type_into(tab.form.south, south)


def test_a_safety_play_shows_up(tab):
    enter(tab, "AQxxx", "xxxx")
    assert [row[:3] for row in table_texts(tab)[:2]] == [["5", "20.35%", "A"], ["4", "71.78%", "B"]]
    choose(tab.form.aim, "4 tricks")
    assert headline(tab).endswith("cash the ace, then lead low to the queen.")
    assert "unlimited entries" in tab.answer.note.text()


def test_vacant_places_turn_the_drop_into_a_finesse(tab):
    enter(tab, "AKJxx", "xxxx")
    assert "cash the ace and king" in headline(tab)
    type_into(tab.form.vacant.east, 6)
    assert "finesse the jack" in headline(tab)


def test_a_card_in_both_hands_is_named_in_place(tab):
    type_into(tab.form.south, "Axx")
    assert problem(tab) == "The ace is in both hands."
    assert "both hands" in tab.form.south.accessibleDescription()


def test_the_known_hands_supply_the_suit(window, tab):
    hands = "N: 32.AKJ92.K32.432; S: A4.8765.AQ4.AKJ5; E: 7 spades"
    window.known.set_situation(parse_situation(hands))
    assert "finesse the jack" in headline(tab)
    assert not tab.form.north.isVisible()
    choose(tab.form.suit, "♦ K32 opposite AQ4")
    assert table_texts(tab)[0][:2] == ["3", "100%"]
    window.known.clear()
    assert "AJ94" in settle(tab).report.question


def press(tab, keys):
    for key in keys:
        QTest.keyClicks(tab.form.stepper, key)
        settle(tab)


def test_the_diagram_follows_the_holdings(tab):
    enter(tab, "AQ", "K2")
    settle(tab)
    QApplication.processEvents()
    cards = tab.form.diagram.cards
    rows = [cards[rank].y() for rank in (Rank.ACE, Rank.QUEEN, Rank.JACK, Rank.KING, Rank.TWO)]
    assert rows[0] == rows[1] < rows[2] < rows[3] == rows[4]
    type_into(tab.form.south, "A2")
    assert problem(tab) and not tab.form.diagram.isEnabled()


def test_card_by_card(tab):
    enter(tab, "AQx", "xxx")
    choose(tab.form.aim, "2 tricks")
    toggle(tab.form.stepping)
    stepper, cards = tab.form.stepper, tab.form.stepper.diagram.cards
    assert headline(tab) == "Best: North leads the ace, with 50.48% for two tricks."
    assert (cards[Rank.ACE].figure, cards[Rank.QUEEN].figure) == ("50.5%", "0%")
    QTest.keyClick(stepper, Qt.Key.Key_Return)
    assert headline(tab) == "North leads the ace. What does East play?"
    click(cards[Rank.SIX])
    assert headline(tab).startswith("East plays the six. Best: South plays the two")
    assert not cards[Rank.SIX].isVisible()
    press(tab, "27A3k")  # the ace has gone, so it is ignored
    assert headline(tab).startswith("West plays the king. Best: North plays the five")
    QTest.keyClick(stepper, Qt.Key.Key_Backspace)
    assert headline(tab) == "South leads the three. What does West play?"
    press(tab, "8q95t4j")
    assert headline(tab) == "The suit is over: you have taken two tricks."
    click(stepper.restart)
    assert headline(tab).startswith("Best: North leads the ace")


def test_new_holdings_start_the_play_again(tab):
    toggle(tab.form.stepping)
    settle(tab)
    click(tab.form.stepper.diagram.cards[Rank.KING])
    type_into(tab.form.north, "AQJ")
    assert headline(tab).startswith("Best")
    assert not tab.form.stepper.back.isEnabled()


@pytest.mark.parametrize("leave", [True, False])
def test_playing_a_card_never_steals_the_keyboard(tab, leave):
    toggle(tab.form.stepping)
    settle(tab)
    click(tab.form.stepper.diagram.cards[Rank.KING])
    if leave:
        toggle(tab.form.stepping)
    tab.form.north.setFocus()
    tab.form.north.selectAll()
    for key in "AQxxx":
        QTest.keyClicks(QApplication.focusWidget(), key)
        settle(tab)
    assert tab.form.north.text() == "AQxxx"


def test_entries_count_only_while_they_are_shown(tab):
    enter(tab, "AK752", "43")
    entries = tab.form.entries
    assert not entries.north.isVisible()
    toggle(entries.limited)
    choose(entries.north, "0")
    assert "duck a round" in headline(tab) and "One more entry to North" in headline(tab)
    choose(entries.south, "0")
    assert problem(tab).startswith("Neither hand can lead")
    choose(entries.on_lead, "South")
    assert "South on lead" in settle(tab).report.question
    toggle(entries.limited)
    assert "cash the ace and king" in headline(tab)


def test_a_board_says_who_is_on_lead(tab):
    hands = "E: AQ.5432.65432.32; W: 32.AK.AKQJT.AKQJ; play: 3NT by W"
    entries = tab.form.entries
    tab.form.known.set_board(parse_board(f"{hands}, C5 2 6 A"))
    toggle(entries.limited)
    assert settle(tab).report.question.endswith("West on lead")
    assert entries.on_lead.currentText() == "as played"
    tab.form.known.set_board(parse_board(f"{hands}, C5 2 6"))
    assert "on lead" not in settle(tab).report.question
    assert entries.on_lead.currentText() == "neither"


def test_card_by_card_with_entries_needs_no_scrolling(window, tab):
    window.resize(1024, 700)
    toggle(tab.form.entries.limited)
    toggle(tab.form.stepping)
    settle(tab)
    QApplication.processEvents()
    assert tab.verticalScrollBar().maximum() == 0


def test_the_figures_on_the_cards_follow_the_number_switch(window, tab):
    enter(tab, "AQ", "xx")
    choose(tab.form.aim, "2 tricks")
    toggle(tab.form.stepping)
    lead = settle(tab).form.stepper.diagram.cards[Rank.TWO]
    assert lead.figure == "50.0%"
    window.tabs.set_style(Style(Notation.ODDS))
    assert lead.figure == "evens"
    enter(tab, "AQT", "xxx")
    choose(tab.form.aim, "3 tricks")
    settle(tab)
    assert lead.figure == "3.2–1"


def test_lines_compared_has_room_for_its_words(window, tab):
    window.resize(1024, 700)
    enter(tab, "KQ9xx", "xxx")
    settle(tab).answer.turn_to("Lines compared")
    QApplication.processEvents()
    table = tab.answer.table
    assert table.horizontalScrollBar().maximum() == 0
    assert table.rowHeight(0) < table.viewport().height() / 2


def test_a_long_search_can_be_cancelled(tab):
    enter(tab, "KJ975", "4")
    wait_until(lambda: tab.report and tab.cancel_button.isVisible())
    click(tab.cancel_button)
    assert "unfinished" in tab.problem.text()
    assert table_texts(tab)
