from threading import Event

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from bridgecalc.files.deals import questions
from bridgecalc.model.audit.packed import fair_deals, unpack
from bridgecalc.model.cards import Seat
from bridgecalc.ui.answer.deals import DealsView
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


def test_a_pasted_link_goes_to_known_as_declarer_or_one_seat_saw_it(window):
    tab, deal, none = paste(window, written(DEALS[:1], as_link)), unpack(DEALS[0].tolist()), set()
    assert headline(tab) == "1 board to study."
    assert tab.form.status.text().startswith("This deal is from the pasted text, line 1. Enter")
    choose(tab.form.viewpoint, "West as declarer")
    click(tab.form.send_button)
    assert known_hands(window) == [deal[Seat.EAST], none, deal[Seat.WEST], none]
    assert "declarer sits South" in tab.form.status.text()
    choose(tab.form.viewpoint, "East alone")
    click(tab.form.send_button)
    assert known_hands(window) == [none, deal[Seat.EAST], none, none]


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
    choose(tab.form.viewpoint, "West alone")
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
        slow.setattr(questions, "read_boards", endless)
        tab = drop(window, season)
        wait_until(tab.cancel_button.isVisible)
        click(tab.cancel_button)
        assert problem(tab) == "Cancelled."
    click(tab.again_button)
    assert "130 deals" in headline(tab)
