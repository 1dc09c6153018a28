import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bridgecalc.model.cards import Rank
from bridgecalc.model.situation import parse_situation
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


def test_card_by_card(tab):
    enter(tab, "AQx", "xxx")
    toggle(tab.form.stepping)
    stepper = tab.form.stepper
    assert headline(tab) == "North leads the ace. What does East play?"
    click(stepper.cards[Rank.SIX])
    assert headline(tab) == "South plays the two. What does West play?"
    assert not stepper.cards[Rank.SIX].isVisible()
    for key in "7Ak":  # the ace is declarer's, so it is ignored
        QTest.keyClicks(stepper, key)
        settle(tab)
    assert headline(tab) == "North plays the five. What does East play?"
    QTest.keyClick(stepper, Qt.Key.Key_Backspace)
    assert headline(tab).endswith("South leads the three. What does West play?")
    for key in "89tj":
        QTest.keyClicks(stepper, key)
        settle(tab)
    assert headline(tab) == "The suit is over: line A has taken two tricks."
    click(stepper.restart)
    assert headline(tab).startswith("North leads the ace")


def test_new_holdings_start_the_play_again(tab):
    toggle(tab.form.stepping)
    settle(tab)
    click(tab.form.stepper.cards[Rank.QUEEN])
    type_into(tab.form.north, "AQJ")
    assert "leads" in headline(tab)
    assert not tab.form.stepper.back.isEnabled()


def test_a_long_search_can_be_cancelled(tab):
    enter(tab, "KJ975", "4")
    wait_until(lambda: tab.report and tab.cancel_button.isVisible())
    click(tab.cancel_button)
    assert "unfinished" in tab.problem.text()
    assert table_texts(tab)
