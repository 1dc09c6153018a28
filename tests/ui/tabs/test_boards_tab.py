from pathlib import Path
from threading import Event

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPoint, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from bridgecalc.files.deals import questions
from bridgecalc.model.audit.packed import fair_deals, unpack
from bridgecalc.model.cards import Seat
from bridgecalc.ui.answer.deals import DealsView
from bridgecalc.ui.known.play.editor import PlayEditor
from tests import records
from tests.dealers import as_lin, as_link, written
from tests.ui.driving import (
    choose,
    click,
    headline,
    press,
    problem,
    table_texts,
    toggle,
    type_into,
    wait_until,
)

# The newer way to make a drag event is not in every PySide6 that bridgecalc runs on.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")

DEALS = fair_deals(130, np.random.default_rng(2))
PLAYED = [records.random_table(seed, 52, deal_seed=seed // 2) for seed in range(4)]


@pytest.fixture
def season(tmp_path):
    folder = tmp_path / "season"
    folder.mkdir()
    (folder / "may.pbn").write_text(written(DEALS[:100]))
    (folder / "june.lin").write_text(written(DEALS[99:], as_lin) + "md|1SAA|")
    return folder


def drop(window, *paths):
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = (Qt.DropAction.CopyAction, content, Qt.MouseButton.LeftButton)
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(500, 300), *how, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(window, event)
        assert event.isAccepted()
    return window.tabs.current


def paste(window, text):
    QApplication.clipboard().setText(text)
    press(window, "Ctrl+Shift+V")
    return window.tabs.current


def known_hands(window):
    return [window.known.situation.known_cards(seat) for seat in Seat]


def test_it_opens_on_a_labelled_example(window):
    tab = window.tabs.open("audit")
    assert headline(tab).startswith("Example. These 500 deals")
    assert "No file is open" in tab.form.status.text()


def test_a_dropped_folder_is_audited_and_its_problems_are_listed(window, season):
    tab = drop(window, season)
    assert headline(tab) == "These 130 deals are consistent with fair dealing."
    assert tab.form.status.text() == (
        "130 boards from june.lin and may.pbn. 1 repeat dropped. 1 problem found."
    )
    tab.answer.views.setCurrentIndex(tab.answer.views.count() - 1)
    assert table_texts(tab) == [["june.lin", "line 32", "The spade ace is given twice."]]


def test_files_replace_those_open_unless_they_are_added(window, season):
    drop(window, season / "may.pbn")
    tab = drop(window, season / "june.lin")
    assert "31 deals" in headline(tab)
    toggle(tab.form.keep)
    assert "130 deals" in headline(drop(window, season / "may.pbn"))
    click(tab.form.close_button)
    assert headline(tab).startswith("Example.")


@pytest.mark.parametrize(
    ("keys", "name", "deals"), [("Ctrl+O", "may.pbn", 100), ("Ctrl+Shift+O", "", 130)]
)
def test_the_file_menu_opens_files_and_folders(window, season, keys, name, deals):
    press(window, keys)
    dialog = window.findChild(QFileDialog)
    box = dialog.findChild(QLineEdit, "fileNameEdit")
    box.setText(str(season / name))
    dialog.accept()
    assert f"These {deals} deals" in headline(window.tabs.current)


def test_a_hand_record_goes_to_known_as_declarer_or_one_seat_saw_it(window):
    tab, deal, none = paste(window, written(DEALS[:1], as_link)), unpack(DEALS[0].tolist()), set()
    assert headline(tab) == "1 board to study."
    assert tab.form.status.text().startswith("This deal is from the pasted text, line 1. Enter")
    assert (tab.report.deals, tab.form.all_hands.isVisible()) == ((deal,), False)
    choose(tab.form.viewer, "West")
    headline(tab)
    click(tab.form.send_button)
    assert known_hands(window) == [deal[Seat.EAST], none, deal[Seat.WEST], none]
    assert "declarer sits South" in tab.form.status.text()
    choose(tab.form.viewer, "East")
    toggle(tab.form.dummy)
    headline(tab)
    click(tab.form.send_button)
    assert known_hands(window) == [none, deal[Seat.EAST], none, none]


def seen(hands):
    return [seat for seat in Seat if hands[seat]]


@pytest.mark.parametrize("writer", records.WRITERS)
@pytest.mark.parametrize("into", ["window", "box"])
def test_a_record_pasted_anywhere_goes_straight_to_known_as_declarer_saw_it(window, writer, into):
    window.dock.describe(Seat.NORTH)
    QApplication.clipboard().setText(writer(PLAYED[0]))
    target = window.dock.editor.description if into == "box" else window.tabs.bar
    QTest.keySequence(target, QKeySequence(QKeySequence.StandardKey.Paste))
    board, declarer = window.known.board, Seat(PLAYED[0].declarer)
    assert window.tabs.key == "splits"
    assert seen([board.hands.known_cards(seat) for seat in Seat]) == sorted(declarer.side.seats)
    assert list(map(str, board.auction.calls)) == PLAYED[0].calls
    assert (len(board.cards), len(board.so_far.cards)) == (52, 1)
    assert str(board.vulnerability) == PLAYED[0].vulnerable
    assert headline(window.tabs.open("audit")) == "1 board to study."
    press(window, "Ctrl+Z")
    assert window.known.is_blank


def test_from_a_link_to_finesse_or_drop_at_trick_five_in_three_actions(window):
    hands = "n=skt62h863dq74caj5&s=sa9853h74dak3cq62&w=sq74hkqj5dj98ct98"
    cards = "hkh3h2h4hqh6h9h7hjh8hts3sas4s2sjs5s7st"
    paste(window, f"{records.VIEWER}?{hands}&d=s&a=1sp2sp4sppp&p={cards}")
    choose(window.findChild(PlayEditor).tricks, "Trick 5")
    press(window, "Ctrl+6")
    assert "finesse" in headline(window.tabs.current).lower()


def test_a_file_of_one_record_goes_to_known_and_one_of_several_shows_its_boards(window, tmp_path):
    path = tmp_path / "played.lin"
    path.write_text("".join(map(records.as_lin, PLAYED)), "utf-16")
    assert (headline(drop(window, path)), window.known.is_blank) == ("2 boards to study.", True)
    window.dock.hide()
    path.write_text(records.as_lin(PLAYED[0]), "utf-16")
    drop(window, path)
    assert (len(window.known.board.cards), window.dock.isVisible()) == (52, True)


def test_a_bidding_problem_arrives_as_the_next_caller_sees_it(window):
    paste(window, f"{records.VIEWER}?w=saj874ha986daca53&d=e&a=3cp?")
    board = window.known.board
    assert (str(board.auction), len(board.hands.known_cards(Seat.WEST))) == ("E 3C P", 13)


def test_a_faulty_record_is_kept_as_far_as_it_goes_with_a_notice(window):
    link = records.as_link(PLAYED[0])
    paste(window, link[: link.index("&p=") + 3 + 2 * 9] + "zz")
    assert len(window.known.board.cards) == 9
    assert "“zz” is not a card" in window.notice.message.text()


def test_played_boards_hide_the_other_hands_until_they_are_asked_for(window):
    tab = paste(window, "".join(map(records.as_pbn, PLAYED)))
    assert (headline(tab), window.known.is_blank) == ("2 boards to study.", True)
    declarer = Seat(PLAYED[0].declarer)
    assert seen(tab.report.deals[0]) == sorted(declarer.side.seats)
    leader = Seat((declarer + 1) % 4)
    choose(tab.form.viewer, leader.word)
    headline(tab)
    assert seen(tab.report.deals[0]) == sorted([leader, declarer.partner])
    toggle(tab.form.all_hands)
    headline(tab)
    assert seen(tab.report.deals[0]) == list(Seat)
    toggle(tab.form.dummy)
    click(tab.form.send_button)
    board = window.known.board
    assert seen([board.hands.known_cards(seat) for seat in Seat]) == [leader]
    assert (board.so_far.auction.is_over, board.so_far.cards) == (True, ())


def test_any_table_of_any_board_can_be_sent(window):
    tab = paste(window, "".join(map(records.as_lin, PLAYED)))
    headline(tab)
    QTest.keyClick(tab.findChild(DealsView), Qt.Key.Key_Right)
    choose(tab.form.table, tab.form.table.itemText(1))
    choose(tab.form.viewer, "North")
    headline(tab)
    click(tab.form.send_button)
    assert list(map(str, window.known.board.cards)) == PLAYED[3].row["play"]


def test_the_selected_board_of_any_page_is_the_one_sent(window):
    tab = paste(window, written(DEALS))
    assert headline(tab) == "Boards 1 to 120 of 130."
    type_into(tab.form.page, 2)
    assert headline(tab) == "Boards 121 to 130 of 130."
    QTest.keyClick(tab.findChild(DealsView), Qt.Key.Key_Right)
    assert "selected board is from the pasted text, line 609." in tab.form.status.text()
    click(tab.form.send_button)
    assert known_hands(window)[Seat.SOUTH] == unpack(DEALS[121].tolist())[Seat.SOUTH]


def test_enter_or_a_double_click_sends_a_board(window):
    tab = paste(window, written(DEALS[:2]))
    headline(tab)
    view, souths = tab.findChild(DealsView), [unpack(d.tolist())[Seat.SOUTH] for d in DEALS[:2]]
    QTest.keyClick(view, Qt.Key.Key_Return)
    assert known_hands(window)[Seat.SOUTH] == souths[0]
    second = view.visualRect(view.model().index(1)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=second)
    assert known_hands(window)[Seat.SOUTH] == souths[0]
    QTest.mouseDClick(view.viewport(), Qt.MouseButton.LeftButton, pos=second)
    assert known_hands(window)[Seat.SOUTH] == souths[1]


def test_an_end_position_can_be_studied_but_not_audited(window):
    tab = paste(window, '[Deal "N:AQ... - 32... -"]')
    headline(tab)
    choose(tab.form.viewer, "West")
    headline(tab)
    click(tab.form.send_button)
    assert (window.known.is_blank, "does not give" in tab.form.status.text()) == (True, True)
    choose(tab.form.view, "The audit")
    assert "no complete deal" in problem(tab)


def test_text_with_no_deal_greys_the_old_boards(window):
    headline(paste(window, written(DEALS[:1])))
    tab = paste(window, "https://tinyurl.com/abcdef")
    assert "holds no cards" in problem(tab)
    assert not tab.form.send_button.isEnabled()


def test_a_long_read_shows_progress_and_can_be_cancelled(window, season, monkeypatch):
    def endless(_sources, progress):
        while not Event().wait(0.01):
            progress.step(0.5)

    with monkeypatch.context() as slow:
        slow.setattr(questions, "read_documents", endless)
        tab = drop(window, season)
        wait_until(tab.cancel_button.isVisible)
        click(tab.cancel_button)
        assert problem(tab) == "Cancelled."
    click(tab.again_button)
    assert "130 deals" in headline(tab)


def test_the_first_files_are_looked_for_among_the_documents(window, tmp_path, monkeypatch):
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path))
    press(window, "Ctrl+O")
    chooser = window.findChild(QFileDialog)
    assert Path(chooser.directory().path()) == tmp_path
    chooser.reject()
