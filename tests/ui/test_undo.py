"""Whatever replaces the user's own work can be undone."""

import pytest
from PySide6.QtWidgets import QApplication

from bridgecalc.files.situations import Saved, SavedSituations
from bridgecalc.model.cards import Seat
from tests.ui.driving import click, describe, headline, press, type_into

TEN = [[f"Event {n}", f"N: {n} hcp"] for n in range(10)]


@pytest.fixture
def odds(window):
    describe(window, Seat.EAST, "6 hearts")
    tab = window.tabs.open("odds")
    tab.form.restore({"events": TEN, "which": "3", "boards": 16})
    return tab


def work(window):
    return window.known.state(), window.tabs.current.form.state()


def open_saved(window):
    form = {"events": [["", "S: 0 aces"]], "boards": 30}
    SavedSituations(window.settings.folder).save("Other", Saved("W: 7 clubs", "odds", form))
    press(window, "Ctrl+I")
    click(QApplication.activeModalWidget().go)
    window.activateWindow()
    QApplication.processEvents()


def try_an_example(window):
    next(iter(window.tabs.current.form.examples.values())).trigger()


def remove_an_event(window):
    click(window.tabs.current.form.remove)


@pytest.mark.parametrize("replace", [open_saved, try_an_example, remove_an_event])
@pytest.mark.parametrize("focus", ["text", "boards", "more"])
def test_one_undo_brings_back_the_events_and_what_was_known(window, odds, replace, focus):
    before, answer = work(window), headline(odds)
    replace(window)
    after = work(window)
    assert after[1]["events"] != TEN
    getattr(odds.form, focus).setFocus()
    press(window, "Ctrl+Z")
    assert (work(window), headline(odds)) == (before, answer)
    press(window, "Ctrl+Shift+Z")
    assert work(window) == after


def test_redo_brings_back_what_was_typed_since(window, odds):
    open_saved(window)
    type_into(odds.form.text, "S: 4 aces")
    click(window.dock.undo)
    assert odds.form.state()["events"] == TEN
    click(window.dock.redo)
    assert odds.form.state()["events"] == [["", "S: 4 aces"]]


def test_a_box_undoes_its_own_typing_first(window, odds):
    known = window.known.state()
    type_into(odds.form.text, "S")
    press(window, "Ctrl+Z")
    assert (odds.form.text.text(), window.known.state()) == ("N: 3 hcp", known)


def test_an_example_draw_can_be_undone(window):
    form = window.tabs.open("draws").form
    type_into(form.current.size_field, 9)
    form.example.setCurrentIndex(1)
    form.example.activated.emit(1)
    assert form.current.size_field.value() == 13
    click(window.dock.undo)
    assert form.current.size_field.value() == 9
