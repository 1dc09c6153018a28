"""Several suits, matchpoints and IMPs in the Suit play tab."""

import pytest

from bridgecalc.model.board.text import parse_board
from tests.ui.driving import (
    choose,
    click,
    headline,
    problem,
    settle,
    table_texts,
    toggle,
    type_into,
)

HANDS = "E: AKQ5.54.9876.543; W: 432.AQ.AK5.AK762"


@pytest.fixture
def tab(window):
    window.tabs.open("suit-play")
    return settle(window.tabs.current)


def shown(form):
    return {name for name, field in form._controls.items() if field.isVisibleTo(form)}


def several(tab):
    click(tab.form.several.buttons[True])
    return tab.form.suits


def test_each_mode_shows_only_its_own_fields(tab):
    always = {"several", "west", "east", "few_entries"}
    one = always | {"north", "south", "aim", "dictionary"}
    assert shown(tab.form) == one | {"stepping"}
    choose(tab.form.aim, "IMPs")
    assert shown(tab.form) == one | {"contract", "vulnerable", "needed", "compare", "with"}
    several(tab)
    pairs = {f"{name}_{n}" for name in ("suit", "north", "south") for n in (1, 2)}
    assert shown(tab.form) == always | pairs | {"need", "lose", "suit_3"}


def test_several_suits_open_on_an_answer(tab):
    fields = several(tab)
    assert headline(tab).startswith("Five tricks without losing the lead in 67.76% of deals. Cash")
    assert table_texts(tab)[0][:4] == ["5", "67.76%", "35.53%", "50.00%"]
    assert "no squeezes, ruffs or endplays" in tab.answer.note.text()
    choose(fields.rows[2].suit, "♦ Diamonds")
    assert "Diamonds: Give the cards" in problem(tab)
    type_into(fields.rows[2].north, "AJ")
    type_into(fields.rows[2].south, "Kx")
    assert headline(tab).startswith("Seven tricks")


def test_a_slip_is_marked_in_its_own_suit(tab):
    fields = several(tab)
    type_into(fields.rows[1].north, "Ax")
    assert problem(tab) == "Hearts: The ace is in both hands."
    assert tab.form._marked is fields.rows[1].south
    type_into(fields.rows[1].north, "xx")
    choose(fields.need, "9 tricks")
    assert "at most 6 tricks" in problem(tab) and tab.form._marked is fields.need


def test_several_suits_follow_the_board(tab):
    fields = several(tab)
    tab.form.known.set_board(parse_board(f"{HANDS}; play: 3NT by W, DQ D6 D2 DA S2 S6 SA S7"))
    assert headline(tab).startswith("Four tricks")
    assert fields.rows[0].suit.currentText() == "♠ KQ5 opposite 43"
    assert tab.report.question.startswith("East ♠KQ5 ♥54, West ♠43 ♥AQ, as left at trick 3")
    assert not fields.rows[0].north.isVisible()


def test_several_suits_say_what_to_play_to_a_trick_under_way(tab):
    several(tab)
    tab.form.known.set_board(parse_board(f"{HANDS}; play: 3NT by W, DQ D6 D2 DA S2 S6"))
    assert "Play the spade queen from East, then cash" in headline(tab)
    assert "The trick under way counts" in tab.answer.note.text()


def test_a_state_with_no_mode_is_about_one_suit(tab):
    several(tab)
    saved = tab.form.state()
    tab.form.restore({"north": "AQxxx", "south": "xxxx"})
    assert "finesse the queen" in headline(tab)
    tab.form.restore(saved)
    assert headline(tab).startswith("Five tricks without")


def test_imps_weigh_a_safety_play(tab):
    type_into(tab.form.north, "AQxxx")
    type_into(tab.form.south, "xxxx")
    choose(tab.form.aim, "Matchpoints")
    assert headline(tab) == "At matchpoints, line A is unbeaten: finesse the queen."
    choose(tab.form.aim, "IMPs")
    toggle(tab.form.scoring.vulnerable)
    assert headline(tab).endswith("This safety play is worth its premium.")
    assert "gains 0.746 IMPs a board and loses 0.203" in tab.answer.note.text()
    type_into(tab.form.scoring.contract, "3Z")
    assert "not a contract" in problem(tab)


def test_choosing_two_lines_opens_their_duel(tab):
    choose(tab.form.aim, "Matchpoints")
    settle(tab)
    choose(tab.form.scoring.first, "line B")
    assert headline(tab).startswith("Line B beats line ")
    type_into(tab.form.north, "AKQJ")
    type_into(tab.form.south, "xxx")
    assert tab.form.scoring.first.value is None and settle(tab).report
