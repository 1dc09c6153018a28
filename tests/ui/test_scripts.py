import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from bridgecalc.files.scripts import read_script
from bridgecalc.model.cards import Seat
from bridgecalc.ui.known.script.dialog import ScriptDialog
from tests.ui.driving import (
    click,
    describe,
    headline,
    press,
    problem,
    settle,
    table_texts,
    type_into,
    wait_until,
    will_name,
)

ACE = '# button-text: The ace\nhascard(north, AS)\naction average "points" hcp(north)\n'


def paste(window, text):
    QApplication.clipboard().setText(text)
    press(window, "Ctrl+V")


def command(window, name):
    next(action for each, action in window.commands.items() if each.name == name).trigger()


def editor(window):
    return next(dialog for dialog in window.findChildren(ScriptDialog) if dialog.isVisible())


def test_a_pasted_script_is_answered_followed_and_remembered(launch):
    window = launch()
    paste(window, ACE)
    assert headline(window.tabs.current).startswith("The condition is met in 25.00% of deals")
    assert table_texts(window.tabs.current) == [["points", "12.47"]]
    assert window.dock.script.title.text() == "The ace"
    points = window.tabs.open("points")
    headline(points)
    assert points.answer.given.text() == "Given: the script “The ace”"
    window.close()
    again = launch()
    assert again.known.record.script.text == ACE
    click(again.dock.script.remove)
    assert again.known.is_blank
    assert again.dock.script.isHidden()
    click(again.dock.undo)
    assert again.known.record.script.text == ACE


def test_a_script_is_one_click_from_a_practice_set(window):
    paste(window, ACE)
    click(window.tabs.current.form.practice)
    boards = window.tabs.current
    assert headline(boards) == "Boards 1 to 16."
    assert boards.answer.given.text() == "Given: the script “The ace”"


def test_a_kept_set_says_that_it_is_not_from_the_new_script(window):
    paste(window, ACE)
    press(window, "Alt+P")
    wait_until(lambda: window.tabs.key == "audit")
    boards, practice = window.tabs.current, window.tabs.current.form.practice
    headline(boards)
    click(practice.keep_button)
    kept = settle(boards).report.deals
    assert "New set" not in practice.status.text()
    paste(window, "hascard(east, 2C)")
    click(window.tabs.current.form.practice)
    assert settle(boards).report.deals == kept
    assert "add it or press “New set”" in practice.status.text()
    click(boards.form.new_button)
    assert settle(boards).report.deals != kept
    assert "follows Known" in practice.status.text()


def test_it_is_kept_with_a_saved_situation(window):
    paste(window, ACE)
    for name, after in (("Save situation", window.known.clear), ("Saved situations", list)):
        command(window, name)
        dialog = QApplication.activeModalWidget()
        type_into(dialog.name, "Lesson")
        click(dialog.go)
        after()
    assert window.known.record.script.text == ACE


@pytest.mark.parametrize("name", ["lesson.dlr", "lesson.txt"])
def test_a_dropped_file_warns_of_its_traps(window, tmp_path, name):
    (tmp_path / name).write_text("hcp(north) > 9\n(hcp(south) > 9)", "utf-16")
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(str(tmp_path / name))])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, content, *keys))
    assert window.known.record.script.title == "lesson"
    assert "Line 2: this condition replaces" in window.notice.message.text()


def test_an_error_opens_the_editor_at_its_line(window):
    paste(window, "hcp(north) > 9\nand spades(nort) > 3")
    dialog = editor(window)
    assert dialog.problem.text().startswith("Line 2: north, east, south or west is needed")
    assert dialog.text.textCursor().blockNumber() == 1
    click(dialog.use)
    assert window.known.is_blank
    type_into(dialog.text, "hascard(east, 2C)")
    wait_until(lambda: not dialog.problem.text())
    click(dialog.use)
    assert "25.00%" in headline(window.tabs.current)
    click(window.dock.script.edit)
    type_into(editor(window).text, "not hascard(east, 2C)")
    click(editor(window).use)
    assert "75.00%" in headline(window.tabs.current)


def test_an_estimate_is_never_taken_for_a_count(window):
    paste(window, "hcp(north) > 9 and cccc(north) > 1200")
    odds = window.tabs.current
    assert "an estimated" in headline(odds)
    click(odds.form.view.buttons["deals"])
    assert headline(odds) == "Eight random deals that fit."
    assert "“cccc” on line 1 cannot be counted" in problem(window.tabs.open("points"))


def test_what_is_known_is_saved_as_a_script(window, tmp_path):
    describe(window, Seat.NORTH, "15-17 hcp", "AK.2..")
    will_name(tmp_path / "mine.dlr")
    command(window, "Save as a script")
    assert read_script(tmp_path / "mine.dlr").text.splitlines()[1:] == [
        "predeal north SAK, H2",
        "condition (hcp(north) >= 15 and hcp(north) <= 17)",
    ]
