import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bridgecalc.model.situation import parse_situation
from bridgecalc.reports.sheets import CARD
from bridgecalc.reports.style import Style
from bridgecalc.ui.printing.sheets import SheetsDialog, show_sheets
from bridgecalc.ui.runner import work_is_running
from bridgecalc.ui.tabs.suit_play.dictionary.browser import DictionaryBrowser
from tests.dictionary import use_some_families
from tests.ui.driving import choose, click, settle, table_texts, toggle, type_into, wait_until


@pytest.fixture
def tab(window):
    window.tabs.open("suit-play")
    form = window.tabs.current.form
    type_into(form.north, "AJxxxx")
    type_into(form.south, "Kxx")
    return settle(window.tabs.current)


def browse(tab, text=None):
    click(tab.form.dictionary)
    browser = tab.form.findChild(DictionaryBrowser)
    if text is not None:
        browser.search.setText(text)
    wait_until(lambda: not browser.busy)
    return browser


def test_it_opens_on_the_cards_in_the_tab(tab):
    browser = browse(tab)
    assert browser.search.selectedText() == "AJxxxx opposite Kxx"
    assert table_texts(tab)[0][1] in browser.entry.toPlainText()
    assert "An x is any card up to the" in browser.entry.toPlainText()


def test_an_entry_is_found_and_put_in_the_tab_from_the_keyboard(tab):
    browser = browse(tab)
    QTest.keyClicks(browser.search, "6-5 missing KJ")
    wait_until(lambda: not browser.busy)
    assert browser.status.text().startswith("Missing the king and jack; 11 cards held")
    QTest.keyClick(browser.search, Qt.Key.Key_Down)
    entry = browser.found.entries[1]
    QTest.keyClick(browser.search, Qt.Key.Key_Return)
    assert [tab.form.north.text(), tab.form.south.text()] == list(map(str, entry.headword))
    assert table_texts(settle(tab))[0][1] == entry.aims[0].text(Style())


def test_the_lists_write_the_search(tab):
    browser = browse(tab, "missing KJ, 10 cards")
    assert browser.missing.currentText() == "Missing the king and jack"
    choose(browser.held, "11 cards")
    assert browser.search.text() == "missing KJ, 11 cards"


def test_a_slip_leaves_no_old_entry_to_choose(tab):
    browser = browse(tab, "AQx Axx")
    assert browser.status.text() == "The ace is in both hands."
    assert (browser.found.rowCount(), browser.entry.toPlainText()) == (0, "")
    QTest.keyClick(browser.search, Qt.Key.Key_Return)
    assert browser.isVisible()
    assert tab.form.north.text() == "AJxxxx"


def test_closing_it_stops_the_work(tab):
    browser = browse(tab)
    browser.search.clear()
    wait_until(lambda: browser.found.entries)
    assert browser.status.text().endswith("so far…")
    QTest.keyClick(browser.search, Qt.Key.Key_Escape)
    wait_until(lambda: not work_is_running(), seconds=10)


def test_an_entry_goes_into_a_suit_that_is_not_known(window, tab):
    window.known.set_situation(parse_situation("N: 5 spades, has SA SK SJ S3 S2"))
    click(browse(settle(tab), "AQxxx xxxx").use_button)
    assert tab.form.north.isVisible()
    assert tab.form.suit.currentText() == "♥ Hearts"


def test_known_hands_leave_no_room_for_an_entry(window, tab):
    window.known.set_situation(parse_situation("N: AKJ32.K2.Q32.432; S: 7654.A43.AK4.765"))
    browser = browse(settle(tab))
    assert browser.search.text() == "AKJ32 opposite 7654"
    assert not browser.use_button.isEnabled()


def test_it_is_printed_by_itself_from_the_reference_sheets(window, monkeypatch):
    use_some_families(monkeypatch)
    show_sheets(window)
    dialog = window.findChild(SheetsDialog)
    toggle(dialog.dictionary)
    wait_until(lambda: not dialog.busy)
    assert dialog.preview.document.title == "A dictionary of suit combinations"
    assert not any(box.isChecked() for box in dialog.boxes.values())
    toggle(dialog.boxes[CARD])
    wait_until(lambda: not dialog.busy)
    assert dialog.preview.document.title == CARD.title
    assert not dialog.dictionary.isChecked()


def test_making_the_pages_can_be_cancelled(window):
    show_sheets(window)
    dialog = window.findChild(SheetsDialog)
    toggle(dialog.dictionary)
    wait_until(dialog.cancel_button.isVisible)
    click(dialog.cancel_button)
    wait_until(lambda: not work_is_running(), seconds=10)
    assert dialog.preview.document is None
