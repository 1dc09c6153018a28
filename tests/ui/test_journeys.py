"""Whole visits to the window, as a player makes them."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bridgecalc.model.cards import Seat
from tests.double_dummy import needs_solver
from tests.ui.driving import click, headline, press, wait_until


def keys(window, *strokes):
    """A shortcut is pressed and anything else is typed, wherever the focus is."""
    for stroke in strokes:
        window.activateWindow()  # with no screen, a list of terms that has closed keeps it
        wait_until(window.isActiveWindow)
        if stroke.startswith(("Ctrl+", "Return", "Right")):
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
