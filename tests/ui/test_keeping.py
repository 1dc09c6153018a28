"""The window loses nothing: two copies on one folder, and replaced situations."""

from PySide6.QtWidgets import QApplication

from bridgecalc.files.situations import Saved, SavedSituations
from bridgecalc.model.cards import Seat
from bridgecalc.ui.actions import OPEN_SITUATION, SAVE_SITUATION
from tests.ui.driving import click, describe, settle, type_into


def dialog_of(window, command):
    window.perform(command)
    return QApplication.activeModalWidget()


def test_closing_an_idle_copy_keeps_what_another_remembered(launch):
    idle, busy = launch(), launch()
    describe(busy, Seat.EAST, "6 hearts")
    type_into(busy.tabs.open("odds").form.text, "W: has SQ")
    busy.close()
    settle(idle.tabs.open("odds"))
    type_into(idle.tabs.open("patterns").form.filter, "5-4")
    idle.close()
    again = launch()
    assert str(again.known.situation) == "E: 6 hearts"
    assert again.tabs.tab("odds").form.text.text() == "W: has SQ"
    assert again.tabs.tab("patterns").form.filter.text() == "5-4"


def test_replacing_a_saved_situation_can_be_undone(window):
    store, first = SavedSituations(window.settings.folder), Saved("N: 1 hcp")
    store.save("Lesson", first)
    dialog = dialog_of(window, SAVE_SITUATION)
    type_into(dialog.name, "Lesson")
    click(dialog.go)
    assert store.all()["Lesson"].given == ""
    click(window.notice.undo)
    assert store.all() == {"Lesson": first}


def test_several_deletions_can_be_undone(window):
    store = SavedSituations(window.settings.folder)
    for name in "ab":
        store.save(name, Saved("N: 1 hcp"))
    dialog = dialog_of(window, OPEN_SITUATION)
    for button, left in ((dialog.delete, []), (dialog.undelete, ["a", "b"])):
        click(button)
        click(button)
        assert list(store.all()) == left
    dialog.reject()
