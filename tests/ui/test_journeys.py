"""Whole visits to the window, as a player makes them."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bridgecalc.model.cards import Seat
from bridgecalc.ui.find.bar import FindBar
from tests.double_dummy import needs_solver
from tests.ui.driving import choose, click, describe, headline, press, type_into, wait_until

LINK = (
    "https://www.bridgebase.com/tools/handviewer.html?n=sajt32hk32dq32c32&s=sk987haq4dak4c654"
    "&w=sq54hjt9dj98cakq7&d=s&v=n&b=7&a=1np2hp2sp3np4sppp"
    "&p=ckc2c8c4cac3c9c5hjh2h5hasks4s2s6s7s5sjd5"
)


def keys(window, *strokes):
    """A shortcut is pressed and anything else is typed, wherever the focus is."""
    for stroke in strokes:
        window.activateWindow()  # with no screen, a list of terms that has closed keeps it
        wait_until(window.isActiveWindow)
        if stroke.startswith(("Ctrl+", "Return", "Right", "Down", "F7", "F8", "F11")):
            press(window, stroke)
        else:
            QTest.keyClicks(QApplication.focusWidget(), stroke)
        QApplication.processEvents()


@pytest.mark.parametrize("zoom", [100, 200])
def test_at_the_table_by_keyboard(window, zoom):
    window.set_zoom(zoom)
    keys(window, "Ctrl+1", "6")
    assert headline(window.tabs.current).startswith("Six cards split")
    keys(window, "Ctrl+Shift+N", "K1062.863.Q74.AJ5", "Ctrl+Shift+S", "A9853.74.AK3.Q62")
    keys(window, "Ctrl+Shift+E", "7 hearts", "Ctrl+Shift+Y", "4s", "Return")
    keys(window, "hk 3 2 4 d2 4 9 a sa 4 2 j s3 7", "Ctrl+6")
    assert "finesse" in headline(window.tabs.current).lower()


@needs_solver
def test_in_defence_tricks_opens_on_the_leads(window):
    keys(window, "Ctrl+Shift+W", "QJT93.K74.A52.84", "Ctrl+Shift+B", "s 1nt p 3nt ap", "Ctrl+7")
    form = window.tabs.current.form
    assert form.view.value == "leads"
    keys(window, "Right")
    assert form.view.value == "deal"


def test_the_mouse_alone_gives_a_contract(window):
    click(window.dock.pages.buttons["Play"])
    click(window.dock.editors["Play"].pick)
    click(QApplication.activePopupWidget().keys["3NT"])
    assert str(window.known.board) == "play: 3NT by S"


def test_a_click_on_a_seat_is_enough_to_start_typing_its_cards(window):
    click(window.dock.compass.tiles[Seat.WEST])
    keys(window, "AK...")
    assert window.known.drafts[Seat.WEST].cards == "AK..."


def paste_board(window, cards):
    QApplication.clipboard().setText(LINK)
    keys(window, "Ctrl+V", *["F8"] * (cards - 1))


def find(window, text):
    keys(window, "Ctrl+L", text)
    wait_until(lambda: not window.findChild(FindBar).busy)
    keys(window, "Return")
    return window.tabs.current


@needs_solver
def test_whether_game_was_worth_bidding_is_not_judged_by_the_play(window):
    paste_board(window, 20)
    tab = find(window, "Was game worth bidding?")
    assert "Against 3♠" in headline(tab)
    assert "CK" not in tab.report.given
    assert "The cards played are left out" in tab.answer.note.text()
    type_into(tab.form.contracts, "4S")
    headline(tab)
    assert "The play goes on after 20 cards" in tab.answer.note.text()
    keys(window, "F11")
    assert window.cover.showing.poster.caveat.startswith("Double dummy")


def test_a_board_is_saved_with_no_typing_and_found_by_the_arrows(launch):
    window = launch()
    paste_board(window, 18)
    for _ in range(2):
        keys(window, "Ctrl+S")
        press(QApplication.activeModalWidget().name, "Return")
        keys(window, "F7")
    keys(window, "Ctrl+Shift+L")
    window.close()
    window = launch()
    keys(window, "Ctrl+I")
    dialog = QApplication.activeModalWidget()
    wait_until(dialog.isActiveWindow)
    press(dialog, "Down")
    assert dialog.names.currentItem().text() == "Board 7, 4♠ by South, trick 5 (2)"
    press(dialog, "Return")
    assert len(window.known.board.so_far.cards) == 17


def test_a_defender_whose_length_is_known_leaves_nothing_to_type(window):
    describe(window, Seat.WEST, cards="QJT93.K74.A52.84")
    tab = window.tabs.current
    # East has four of the other 11 clubs in C(11,4) C(28,9) / C(39,13) of deals.
    assert headline(tab) == "West has two clubs. East most often has four, in 28.06% of deals."
    assert not tab.form.missing.isVisible()
    describe(window, Seat.WEST, "7 diamonds")
    assert headline(tab).startswith("Five spades split 3-2")
    choose(tab.form.suit, "♦ diamonds")
    assert headline(tab).startswith("West has seven diamonds. East most often has two")


def test_the_full_screen_has_only_what_decides_the_play(window):
    paste_board(window, 18)
    keys(window, "Ctrl+6", "F11")
    headline(window.tabs.current)
    poster = window.cover.showing.poster
    assert poster.question.endswith("South’s cards; bid to 4♠; trick 5: W ♠5")
    assert poster.grid[1:] == (("4", "59.85%"), ("3", "100%"))
    assert not poster.footnote


def test_a_length_is_not_written_like_a_bid_nor_a_vast_count_in_full(window):
    window.set_zoom(200)
    keys(window, "Ctrl+Shift+W", "3 diamonds", "Ctrl+1")
    assert window.dock.sentence.text() == "West: 3 diamonds."
    wait_until(lambda: window.status.text() == "1.54 × 10²⁸ deals fit", 5)


def test_the_play_begins_with_no_scrolling_and_a_pre_empt_stays_in_view(window):
    window.resize(1024, 670)  # under a title bar
    keys(window, "Ctrl+Shift+N", "AJT32.K32.Q32.32", "Ctrl+Shift+S", "K987.AQ4.AK4.654")
    keys(window, "Ctrl+Shift+W", "5-10 hcp, 7 diamonds", "Ctrl+Shift+Y", "4s", "Return")
    QTest.qWait(20)
    assert not window.dock.area.verticalScrollBar().maximum()
    keys(window, "ck 2 8 4")
    QTest.qWait(20)
    assert not window.dock.area.verticalScrollBar().maximum()
    west = window.dock.compass.tiles[Seat.WEST]
    assert west.height() > 7 * west.fontMetrics().height()  # the name, four suits and two lines


def test_at_large_text_the_mouse_steps_with_the_answer_in_view(window):
    window.set_zoom(200)
    assert not window.dock.forward.isVisible()
    paste_board(window, 17)
    before = headline(window.tabs.current)
    click(window.dock.forward)
    assert window.tabs.isVisible()
    assert headline(window.tabs.current).startswith("Four spades split 2-2 in 59.85%")
    assert window.dock.sentence.text().endswith("trick 5: W ♠5.")
    click(window.dock.back)
    assert headline(window.tabs.current) == before


def test_at_large_text_each_menu_is_one_column(window):
    window.set_zoom(200)
    for title in window.menuBar().actions():
        menu = title.menu()
        assert sum(menu.actionGeometry(each).height() for each in menu.actions()) < 700, (
            title.text()
        )


def test_clearing_a_played_board_makes_ready_for_the_next_hands(window):
    paste_board(window, 1)
    click(window.dock.clear)
    assert window.dock.editor.cards.isVisible()
