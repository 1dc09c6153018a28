import re

from bridgecalc.files.deals import Pasted
from bridgecalc.files.report_codec import decode, encode
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.cards import Seat
from bridgecalc.model.double_dummy import library
from bridgecalc.paper.documents import answer_document
from bridgecalc.paper.options import PageOptions
from bridgecalc.ui.runner import work_is_running
from tests.double_dummy import ENDING, FINESSE, FREAK, needs_solver
from tests.pages import assert_tidy, text_boxes
from tests.ui.driving import (
    click,
    describe,
    headline,
    press,
    problem,
    settle,
    table_texts,
    toggle,
    type_into,
    wait_until,
)

pytestmark = needs_solver
PBN = '[Board "2"]\n[Deal "N:K84.Q63.AJ52.T73 T5.KT952.T96.J84 AQJ962.A4.K3.962 73.J87.Q874.AKQ5"]'


def open_on(window, text):
    window.known.open_board(parse_board(text))
    return settle(window.tabs.open("tricks"))


def show(tab, view):
    click(tab.form.view.buttons[view])
    return headline(tab)


def test_each_view_opens_on_an_example_that_leaves_known_alone(window):
    tab = window.tabs.open("tricks")
    assert headline(tab).startswith("3NT by South makes in an estimated")
    rows = {row[0]: row[1:] for row in table_texts(tab)}
    assert rows["Break-even, IMPs"] == ["", "45.45%"] and "±" in rows["IMPs against 1NT"][1]
    assert "sees all the cards" in tab.answer.note.text() and "12 deals" in tab.answer.note.text()
    assert "One card cost" in show(tab, "deal")
    assert window.known.is_blank
    click(tab.form.take)
    settle(tab)
    assert window.known.record.cards and not tab.form.take.isVisible()
    press(window, "Ctrl+Z")
    assert window.known.is_blank


def test_it_follows_the_board(window):
    tab = open_on(window, FINESSE)
    assert headline(tab).startswith("4♠ by South makes")
    show(tab, "leads")
    assert sorted(row[0] for row in table_texts(tab)) == ["♦5", "♦A", "♦J"]
    window.known.go_to(window.known.record.steps - 1)
    assert problem(tab).startswith("West is to play, so give West’s 13 cards")


def test_a_files_hidden_hands_are_used_only_while_they_fit_what_is_known(window):
    window.tabs.tab("audit").form.open([Pasted.text(PBN)])
    tab = window.tabs.open("tricks")
    assert show(tab, "deal").startswith("Par is NS")
    describe(window, Seat.WEST, "7 clubs")
    assert "needs all four hands" in problem(tab)


def test_more_deals_end_in_an_exact_answer(window):
    tab = open_on(window, ENDING)
    for deals in (12, 24, 48):
        assert f"from a sample of {deals}." in headline(tab)
        click(tab.form.more)
    assert "estimated" not in headline(tab) and not tab.form.more.isEnabled()
    assert "Exact: all 70 deals" in tab.answer.note.text()


def test_stopping_keeps_the_estimate_so_far(window):
    tab = open_on(window, FINESSE)
    tab.form.deals.setValue(100_000)
    wait_until(lambda: tab.report and tab.cancel_button.isVisible())
    first = tab.report.extras["deals"]
    wait_until(lambda: tab.report.extras["deals"] > first)
    click(tab.cancel_button)
    wait_until(lambda: not work_is_running())
    assert "from a sample of" in headline(tab) and tab.again_button.isVisible()


def test_the_keyboard_stops_and_goes_on_without_losing_its_place(window):
    tab = open_on(window, FINESSE)
    type_into(tab.form.deals, 100_000)
    wait_until(lambda: tab.report and tab.cancel_button.isVisible())
    tab.cancel_button.setFocus()
    press(window, "Space")
    assert not tab.busy and tab.again_button.hasFocus()
    press(window, "Space")
    assert tab.busy and tab.form.isAncestorOf(window.focusWidget())


def test_the_count_of_rival_leads_does_not_run_on_from_the_size_of_the_sample(window):
    tab = open_on(window, "W: KJ752.Q83.94.J62; auction: S 1NT AP")
    type_into(tab.form.deals, 3)
    assert re.search(r"\. [A-Z][a-z]+ other cards cannot yet be told", headline(tab))


def test_a_freak_deal_can_be_left(window):
    tab = open_on(window, FINESSE)
    window.known.open_board(parse_board(FREAK))
    click(tab.form.view.buttons["deal"])
    wait_until(tab.cancel_button.isVisible)
    press(window, "Esc")
    wait_until(lambda: not work_is_running(), seconds=10)
    assert problem(tab) == "Cancelled."


def test_a_bad_contract_is_marked(window):
    tab = open_on(window, FINESSE)
    type_into(tab.form.contracts, "4S, 9S")
    assert "“9S” is not a contract" in problem(tab)
    type_into(tab.form.contracts, "4S or 3 spades doubled by south")
    assert "Against 3♠ doubled" in headline(tab)


def test_without_the_solver_it_says_what_to_do(window, monkeypatch):
    monkeypatch.setattr(library, "find_spec", lambda _: None)
    assert "pip install" in problem(window.tabs.open("tricks"))
    assert headline(window.tabs.open("odds"))


def test_boards_show_their_tables_on_screen_and_on_paper(window):
    tab = window.tabs.open("audit")
    tab.form.open([Pasted.text(PBN)])
    assert not settle(tab).report.deal_tables
    toggle(tab.form.makeable)
    report = settle(tab).report
    [table] = report.deal_tables
    assert (table.lines[1], table.caption) == (list("N–1143"), "Par: NS +620 (4♠ by NS)")
    assert tab.form.send_button.isEnabled() and not tab.answer.grab().isNull()
    assert decode(encode(report)).deal_tables == (table,)
    document = answer_document([report], PageOptions())
    assert_tidy(document)
    assert any(text.startswith("Par: NS +620") for text, *_ in text_boxes(document.pages[0]))
