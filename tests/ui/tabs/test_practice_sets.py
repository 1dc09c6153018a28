import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bridgecalc.files.deals.questions import OpenDeals
from bridgecalc.files.deals.records.questions import OpenRecords
from bridgecalc.files.writers.lin import handviewer_link
from bridgecalc.model.cards import Seat
from bridgecalc.ui.answer.deals import DealsView
from bridgecalc.ui.printing.practice_set import SetDialog
from tests import pdf
from tests.double_dummy import needs_solver
from tests.ui.driving import (
    choose,
    click,
    describe,
    headline,
    press,
    problem,
    settle,
    toggle,
    type_into,
    wait_until,
    will_name,
)


@pytest.fixture
def tab(window):
    tab = window.tabs.open("audit")
    choose(tab.form.view, "A practice set")
    type_into(tab.form.practice.boards, 6)
    describe(window, Seat.SOUTH, "20 hcp")
    return settle(tab)


def deals(tab):
    headline(tab)
    return tab.report.deals


def points(tab, seat):
    return [sum(card.rank.hcp for card in deal[seat]) for deal in deals(tab)]


def undo(window):
    window.activateWindow()  # offscreen, the list of completions leaves it inactive
    wait_until(lambda: QApplication.activeWindow() is window)
    press(window, "Ctrl+Z")


def test_a_set_follows_known_until_it_is_worked_on(window, tab):
    assert points(tab, Seat.SOUTH) == [20] * 6
    first = deals(tab)
    QTest.keyClick(tab.findChild(DealsView), Qt.Key.Key_Right)
    assert tab.form.practice.another_button.text().endswith("board 2")
    click(tab.form.practice.another_button)
    second = deals(tab)
    assert [n for n in range(6) if first[n] != second[n]] == [1]
    describe(window, Seat.SOUTH, "3 hcp")
    assert deals(tab) == second
    click(tab.form.new_button)
    assert points(tab, Seat.SOUTH) == [3] * 6
    undo(window)
    assert deals(tab) == second


def test_undo_brings_back_a_board_that_was_thrown_out(window, tab):
    first = deals(tab)
    click(tab.form.practice.another_button)
    second = deals(tab)
    undo(window)
    assert deals(tab) == first != second
    press(window, "Ctrl+Shift+Z")
    assert deals(tab) == second


def test_undo_from_elsewhere_shows_the_set_that_it_changes(window, tab):
    first = deals(tab)
    click(tab.form.practice.another_button)
    choose(tab.form.view, "The audit")
    window.tabs.open("deals").answer.table.setFocus()
    undo(window)
    assert window.tabs.current is tab
    assert deals(tab) == first


def test_typing_a_longer_count_loses_no_board(tab):
    first = deals(tab)
    type_into(tab.form.practice.boards, 0)
    assert problem(tab) == "Ask for at least one board."
    assert not tab.form.practice.another_button.isEnabled()
    type_into(tab.form.practice.boards, 12)
    type_into(tab.form.practice.first, 5)
    assert headline(tab) == "Boards 5 to 16."
    assert deals(tab)[:6] == first


def test_a_mix_is_made_and_outlives_a_restart(launch, window, tab):
    form = tab.form.practice
    click(form.keep_button)
    click(form.add_button)
    assert "has this situation already" in form.status.text()
    describe(window, Seat.SOUTH)
    describe(window, Seat.WEST, "3 hcp")
    click(form.add_button)
    type_into(form.rows.rows[1].share, 2)
    choose(form.rows.rows[1].student, "West")
    choose(form.turn, "To North")
    toggle(form.shuffle)
    assert points(tab, Seat.NORTH) == [20, 20, 3, 3, 3, 3]
    boards = tab.report.boards
    window.close()
    again = settle(launch().tabs.current)
    assert again.report.boards == boards
    click(again.form.practice.rows.rows[0].remove_button)
    assert points(again, Seat.NORTH) == [3] * 6


def test_a_set_from_a_newer_release_is_not_written_over(tab):
    form, newer = tab.form.practice, {"version": 2}
    form.restore({"kept": True, "set": newer})
    assert "could not be read" in form.status.text()
    assert len(deals(tab)) == 6
    assert form.state()["set"] == newer
    assert form.state()["kept"]


def test_saving_keeps_the_set_and_says_what_a_machine_is_not_told(window, tab, tmp_path):
    choose(tab.form.practice.dealer, "West")
    boards = settle(tab).report.boards
    for name in ("set.lin", "set.dup"):
        will_name(tmp_path / name)
        click(settle(tab).form.save_button)
        records = OpenRecords(OpenDeals([tmp_path / name])).every()
        assert [record.deal for record in records] == [board.deal for board in boards]
    assert "holds no dealer" in window.notice.message.text()
    describe(window, Seat.SOUTH, "3 hcp")
    assert settle(tab).report.boards == boards
    click(tab.form.practice.link_button)
    assert QApplication.clipboard().text() == handviewer_link(boards[0])


def test_boards_are_saved_in_the_format_last_used(tab, tmp_path):
    for name in ("first", "second.lin", "third"):
        will_name(tmp_path / name)
        click(settle(tab).form.save_button)
    assert all((tmp_path / name).exists() for name in ("first.pbn", "second.lin", "third.lin"))


def printed(dialog, path):
    will_name(path)
    click(dialog.pdf_button)
    return [
        "".join(word.text for word in page).replace("\u2009", "") for page in pdf.page_words(path)
    ]


def test_hand_records_and_a_sheet_for_each_seat(window, tab, tmp_path):
    describe(window, Seat.SOUTH, cards="AKQJT9.AK.AK.432")
    choose(tab.form.practice.vulnerable, "EW")
    click(settle(tab).form.print_button)
    dialog = window.findChild(SetDialog)
    type_into(dialog.title, "Slams")
    [page] = printed(dialog, tmp_path / "records.pdf")
    assert [page.count(text) for text in ("Board", "EWvul", "DealerE", "AKQJ109")] == [6, 6, 2, 6]
    assert "South" not in page  # nothing gives the lesson away
    choose(dialog.pages, "A sheet for each seat")
    pages = printed(dialog, tmp_path / "seats.pdf")
    assert [page.partition(":Slams")[0] for page in pages] == [seat.word for seat in Seat]
    assert [page.count("AKQJ109") for page in pages] == [0, 0, 6, 0]
    assert [page.count("♠") for page in pages] == [6] * 4


@needs_solver
def test_makeable_contracts_are_printed_on_request(window, tab, tmp_path):
    describe(window, Seat.SOUTH, cards="AKQJT98765432...")
    type_into(tab.form.practice.boards, 1)
    click(settle(tab).form.print_button)
    dialog = window.findChild(SetDialog)
    toggle(dialog.makeable)
    wait_until(dialog.pdf_button.isEnabled)
    assert "Par:" in printed(dialog, tmp_path / "records.pdf")[0]


def test_the_key_for_the_table_goes_to_the_boards(tab, window):
    before = deals(tab)
    window.activateWindow()
    wait_until(lambda: QApplication.activeWindow() is window)
    for keys in ("Ctrl+T", "Right", "Alt+A"):
        press(window, keys)
    wait_until(lambda: deals(tab) != before)
    assert [n for n, deal in enumerate(deals(tab)) if deal != before[n]] == [1]
