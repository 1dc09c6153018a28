from fractions import Fraction

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bridgecalc.files.presets import examples
from bridgecalc.model.cards import Seat, Side, Suit
from bridgecalc.model.situation import fits
from bridgecalc.ui.known.builder import ANY, EVERY, EventBuilder
from tests.situations import TWO_HANDS
from tests.ui.driving import (
    choose,
    click,
    describe,
    headline,
    problem,
    settle,
    table_texts,
    type_into,
    will_name,
)


@pytest.fixture
def tab(window):
    return window.tabs.open("odds")


def test_it_opens_on_an_answer(tab):
    assert headline(tab).startswith("North has 15–17 points and a balanced hand in 4.87%")
    assert table_texts(tab)[0][1:4] == ["4.87%", "1.17", "69.79%"]


@pytest.mark.parametrize("example", examples(), ids=lambda example: example.name)
def test_each_example_answers(tab, example):
    tab.form.examples[example.name].trigger()
    assert len(table_texts(tab)) == len(example.events)
    assert bool(tab.report.given) == bool(example.given)


def test_an_event_is_built_without_the_notation(tab):
    type_into(tab.form.text, "")
    click(tab.form.build)
    builder = tab.form.findChild(EventBuilder)
    click(builder.holder.buttons[Side.NS])
    type_into(builder.editor.controls.lengths[Suit.SPADES].low, 8)
    assert headline(tab).startswith("North-South have at least eight spades in 26.15%")


def test_events_are_added_chosen_removed_and_remembered(launch):
    window = launch()
    tab = window.tabs.open("odds")
    for text in ("N: 22+ hcp", "N: 0 hcp"):
        click(tab.form.more)
        type_into(tab.form.text, text)
    choose(tab.form.which, "2 of 3")
    assert headline(tab).startswith("North has at least 22 points")
    click(tab.form.remove)
    window.close()
    assert [row[0] for row in table_texts(launch().tabs.current)] == [
        "North has 15–17 points and a balanced hand",
        "North has no points",
    ]


def test_a_slip_gets_a_suggestion(tab):
    type_into(tab.form.text, "N: balnced")
    assert "balnced" in problem(tab)
    click(tab.form.suggestion)
    assert "47.60%" in headline(tab)


def test_example_deals_fit_and_are_saved(window, tab, tmp_path):
    tab.form.examples["Aces for a slam"].trigger()
    click(tab.form.view.buttons["deals"])
    assert headline(tab) == "Eight random deals that fit."
    assert all(fits(deal, window.known.situation) for deal in tab.report.deals)
    will_name(tmp_path / "slams")
    click(tab.form.save)
    assert (tmp_path / "slams.pbn").read_text().count("[Deal ") == 8


def test_the_check_button(tab):
    click(tab.form.view.buttons["check"])
    assert headline(tab).endswith("The exact 4.87% is inside their interval.")


def test_an_examples_name_goes_when_its_event_is_changed(tab):
    tab.form.examples["Who has the queen?"].trigger()
    assert table_texts(tab)[0][:3] == ["West has the ♥Q", "60.45%", "50.00%"]
    type_into(tab.form.text, "W: has CA")
    assert headline(tab).startswith("West has the club ace")


def test_examples_do_not_lose_the_users_own_work(window, tab):
    describe(window, Seat.EAST, "6 hearts")
    type_into(tab.form.text, "W: 0 hearts")
    for name in ("Who has the queen?", "Opening bids"):
        tab.form.examples[name].trigger()
    click(tab.form.back)
    assert (tab.form.text.text(), settle(tab).report.given) == ("W: 0 hearts", "E: 6 hearts")


def test_choosing_a_row_chooses_its_event(tab):
    tab.form.examples["Opening bids"].trigger()
    headline(tab)
    table = tab.answer.table
    place = table.visualRect(table.model().index(2, 0)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert headline(tab).startswith("“1NT” comes up in 4.87%")


def test_a_finesse_has_no_a_priori_odds_and_no_run_of_boards(window, tab):
    window.known.set_situation(TWO_HANDS)
    type_into(tab.form.text, "W: has HQ")
    assert table_texts(tab) == [["West has the heart queen", "50.00%", "5,200,300"]]
    assert tab.report.chart is None
    assert not tab.form.boards.isVisible()


def test_a_second_chance_is_built_without_typing_words(window, tab):
    window.known.set_situation(TWO_HANDS)
    type_into(tab.form.text, "E: has HQ")
    click(tab.form.otherwise)
    builder = tab.form.findChild(EventBuilder)
    click(builder.holder.buttons[Seat.WEST])
    diamonds = builder.editor.controls.lengths[Suit.DIAMONDS]
    type_into(diamonds.low, 3)
    type_into(diamonds.high, 3)
    assert tab.form.text.text() == "(E: has HQ) or (W: 3 diamonds)"
    assert headline(tab) == (
        "Either East has the heart queen, or West has exactly three diamonds, in 67.76% of deals "
        "(2.10 to 1 on). The first chance is 50.00%, and the second adds 17.76%."
    )
    (each,) = tab.report.related
    assert each.table.rows[1].cells[1:] == (
        Fraction(286, 805),
        Fraction(143, 805),
        Fraction(1091, 1610),
    )
    click(builder.remove)
    assert tab.form.text.text() == "E: has HQ"


@pytest.mark.parametrize(("who", "words"), [(ANY, "Some hand"), (EVERY, "Every hand")])
def test_the_builder_speaks_of_any_hand_and_every_hand(tab, who, words):
    type_into(tab.form.text, "")
    click(tab.form.build)
    builder = tab.form.findChild(EventBuilder)
    click(builder.holder.buttons[who])
    choose(builder.editor.controls.balance, "Balanced")
    assert headline(tab).startswith(f"{words} has a balanced hand in")
    builder.close()
    click(tab.form.build)
    assert (builder.holder.value, builder.editor.description.text()) == (who, "balanced")
