"""Writing, arranging and keeping handouts, as a teacher does."""

import shutil

import pytest
from PySide6.QtCore import QEvent, QMimeData, QObject, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox, QScrollArea

from bridgecalc.files.handouts.shelf import Shelf
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.cards import Seat
from bridgecalc.paper.options import Paper
from bridgecalc.reports.handouts.items import OwnHeading, OwnText, Quiz
from bridgecalc.ui.tabs.boards.opening import open_sources
from bridgecalc.ui.theme import colours
from bridgecalc.ui.widgets.overlays import is_ringed
from tests import pdf
from tests.handouts import BOARD, DEAL, lettered, letters_of
from tests.pages import assert_tidy, fullness
from tests.release import FOLDER, SHOWN, install
from tests.ui.driving import choose, click, press, toggle, type_into, wait_until, will_name
from tests.ui.handouts import add, editor, in_front, kinds, stored


def drop(widget, *paths):
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(path) for path in paths])
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    widget.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, content, buttons, keys))
    return in_front()


def name(button, text):
    click(button)
    asking = in_front()
    type_into(asking.name, text)
    QTest.keyClick(asking.name, Qt.Key.Key_Return)
    return asking


def from_menu(dialog, words):
    menu = dialog.shelf_row.open_menu
    menu.aboutToShow.emit()
    actions = [*menu.actions(), *menu.actions()[-1].menu().actions()]
    next(each for each in actions if words in each.text()).trigger()
    in_front()


@pytest.fixture
def abc(window):
    """The dialog, on a handout of three texts."""
    Shelf(window.settings.folder).add(lettered("abc"))
    return editor(window)


def test_three_answers_and_eight_deals(window, tmp_path):
    add(window, "splits", "patterns", "points")
    window.tabs.open("odds").form.view.choose("deals")
    add(window, "odds")
    dialog = editor(window)
    type_into(dialog.title, "Lesson 4")
    will_name(tmp_path / "lesson.pdf")
    click(dialog.pdf_button)
    wait_until((tmp_path / "lesson.pdf").exists)
    lines = pdf.all_lines(tmp_path / "lesson.pdf")
    assert lines[0] == "Lesson 4"
    assert {"Suit splits", "Hand patterns", "Point counts"} <= set(lines)
    assert "Deal 8" in " ".join(lines)


def test_a_lesson_is_written_from_the_keyboard(window):
    dialog = editor(window)
    assert not dialog.print_button.isEnabled()

    def first_box(keys):
        press(in_front(), keys)
        wait_until(lambda: QApplication.activeModalWidget() is not dialog)
        return in_front().focusWidget()

    QTest.keyClicks(first_box("Alt+G"), "<b>Finesses</b>\r")
    box = first_box("Alt+X")
    QTest.keyClicks(box, "Lead the ")
    press(box, "Ctrl+2")
    QTest.keyClicks(box, "Q.\rThen wait.")
    press(box, "Ctrl+Return")
    QTest.keyClicks(first_box("Alt+I"), "AQ10\r")
    assert kinds(in_front()) == ["Heading", "Text", "Suit"]
    heading, text, _ = stored(window).items.values()
    assert (heading, text) == (OwnHeading("<b>Finesses</b>"), OwnText("Lead the ♥Q.\nThen wait."))
    press(dialog, "Ctrl+Up")
    press(in_front(), "Alt+Q")
    wait_until(lambda: stored(window).questions)
    assert kinds(in_front()) == ["Heading", "Question 1: Suit", "Text"]


def test_tab_goes_through_the_editor_from_top_to_bottom(abc):
    abc.shelf_row.names.setFocus()
    met = []
    while not abc.close_button.hasFocus():
        met.append(abc.focusWidget())
        press(abc, "Tab")
    landmarks = [abc.shelf_row.file_button, abc.title, abc.items, abc.question, abc.pdf_button]
    assert [each for each in met if each in landmarks] == landmarks


def test_a_board_is_typed_checked_and_edited_again(abc, window):
    click(abc.add_buttons["board"])
    dialog = in_front()
    form = dialog.form
    for seat, hand in zip(Seat, DEAL[:3], strict=False):
        type_into(form.hands[seat], hand)
    click(form.last_button)
    for seat in (Seat.EAST, Seat.WEST):
        toggle(form.hide_ticks[seat])
    choose(form.dealer, "East")
    choose(form.vulnerable, "Neither side vulnerable")
    type_into(form.auction, '2H! "weak" 2S P 4S AP')
    type_into(form.caption, "Board 1")
    for box, text, cause in (
        (form.contract, "4S by N", "The auction ends in 4♠ by South."),
        (form.lead, "HA", "West is on lead, but East has the heart ace."),
    ):
        type_into(box, text)
        click(dialog.ok_button)
        assert (dialog.problem.text(), is_ringed(box)) == (cause, True)
        type_into(box, "")
    type_into(form.lead, "3h")
    click(dialog.ok_button)
    assert list(stored(window).items.values())[1] == BOARD
    QTest.keyClick(in_front().items, Qt.Key.Key_Return)
    assert in_front().form.item() == BOARD


def scrolls(dialog):
    for _ in range(5):
        QApplication.processEvents()
    return dialog.findChild(QScrollArea).verticalScrollBar().maximum() > 0


def test_at_the_largest_text_the_editor_and_its_forms_are_whole(window, tmp_path):
    Shelf(window.settings.folder).add(lettered("abc"))
    for _ in range(5):
        press(window, "Ctrl+=")
    dialog = editor(window)
    will_name(tmp_path / "lesson.pdf")
    click(dialog.pdf_button)
    wait_until(dialog.news.text)
    for each in (dialog.items, dialog.remove_button, dialog.question):
        wait_until(lambda each=each: each.visibleRegion().boundingRect() == each.rect(), 5)
    assert dialog.items.font().pointSizeF() > 0.8 * window.font().pointSizeF()
    for kind in ("suit", "board"):
        click(in_front().add_buttons[kind])
        assert not scrolls(in_front())
        press(in_front(), "Esc")


def test_a_message_does_not_move_the_page_options(abc, tmp_path):
    before = abc.options.geometry()
    will_name(tmp_path / "lesson.pdf")
    click(abc.pdf_button)
    wait_until(lambda: abc.news.text() and abc.news.height() > 5)
    QApplication.processEvents()
    assert abc.options.geometry() == before


def test_the_usual_question_is_redrawn_as_the_board_changes(abc):
    click(abc.add_buttons["board"])
    dialog, drawn = in_front(), []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                drawn.append(dialog.wording.placeholderText())
            return False

    dialog.wording.viewport().installEventFilter(Watcher(dialog))
    type_into(dialog.form.hands[Seat.NORTH], DEAL[0])
    QApplication.processEvents()
    type_into(dialog.form.auction, "S: 1NT AP")
    QApplication.processEvents()
    assert drawn[-1] == "Plan the play."


def test_the_boxes_for_a_question_look_shut_until_it_is_one(abc):
    click(abc.add_buttons["suit"])
    dialog = in_front()

    def paper():
        picture = dialog.solution.grab().toImage()
        return picture.pixelColor(picture.rect().center()).name()

    assert paper() == colours().window
    toggle(dialog.question)
    assert paper() == colours().base


def test_in_large_print_a_board_closes_up_to_share_the_page_of_questions(window):
    dialog = editor(window)
    from_menu(dialog, "Restricted choice")
    dialog.options.paper.choose(Paper.A4)
    toggle(dialog.options.large_print)
    toggle(dialog.answers)
    document = in_front().preview.document
    assert_tidy(document)
    assert len(document.pages) == 3
    assert min(fullness(document)) > 0.75


def test_a_board_is_taken_from_what_is_known(window):
    window.known.open_board(parse_board(f"N: {DEAL[0]}; auction: E 2H 2S P 4S AP; play: H3"))
    click(editor(window).add_buttons["board"])
    form = in_front().form
    click(form.known_button)
    board = form.item()
    assert (board.hands[0], board.play, board.lead) == (BOARD.hands[0], BOARD.play, BOARD.lead)


def test_escape_does_not_throw_typing_away_unasked(abc, window):
    click(abc.edit_button)
    dialog = in_front()
    type_into(dialog.form.text, "New")
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    assert isinstance(in_front(), QMessageBox)
    QTest.keyClick(in_front(), Qt.Key.Key_Escape)
    toggle(dialog.question)
    type_into(dialog.solution, "So")
    click(dialog.ok_button)
    assert stored(window).items["a"] == OwnText("New", Quiz("", "So"))


def test_moves_and_removals_are_kept_and_can_be_undone(abc, window):
    for act, letters in (
        (lambda: click(abc.down_button), "bac"),
        (lambda: press(abc.items.setFocus() or abc, "Del"), "bc"),
        (lambda: press(abc, "Ctrl+Z"), "bac"),
        (lambda: click(abc.undo_button), "abc"),
        (lambda: click(abc.redo_button), "bac"),
    ):
        act()
        assert letters_of(stored(window)) == letters_of(in_front().handout) == letters
    type_into(abc.title, "Tuesday")
    QTest.keyClick(abc, Qt.Key.Key_Escape)
    assert stored(window).title == "Tuesday"


def test_an_item_is_dragged_to_its_place(abc, window):
    under_b = QPointF(abc.items.visualItemRect(abc.items.item(1)).bottomLeft())
    content, keys = QMimeData(), Qt.KeyboardModifier.NoModifier
    event = QDropEvent(under_b, Qt.DropAction.MoveAction, content, Qt.MouseButton.LeftButton, keys)
    abc.items.dropEvent(event)
    assert letters_of(stored(window)) == "bac"


def test_new_rename_copy_delete_and_bring_back(abc, window, launch):
    row, shelf = abc.shelf_row, Shelf(window.settings.folder)
    refused = name(row.new_button, "letters")
    assert refused.problem.text() == "You already have a handout called “letters”."
    refused.reject()
    name(row.copy_button, "Q&A")
    name(in_front().shelf_row.rename_button, "Quiz")
    name(in_front().shelf_row.new_button, "Week 2")
    assert (in_front().title.text(), kinds(abc)) == ("Week 2", [])
    assert list(shelf.names().values()) == ["Letters", "Quiz", "Week 2"]
    choose(row.names, "Quiz")
    click(in_front().remove_button)
    click(row.delete_button)
    assert list(shelf.names().values()) == ["Letters", "Week 2"]
    in_front().reject()
    window.close()
    again = editor(launch())
    for why, letters in (("deleted", "bc"), ("before a removal", "abc")):
        from_menu(again, f"Quiz: {why}")
        assert letters_of(again.handout) == letters


def test_answers_go_to_the_handout_last_chosen_even_after_a_restart(abc, window, launch):
    name(abc.shelf_row.new_button, "Week 2")
    choose(in_front().shelf_row.names, "Letters")
    in_front().reject()
    window.close()
    again = launch()
    add(again, "splits")
    assert again.status.text() == "Added. “Letters” now has 4 items."


def test_a_file_goes_to_a_colleague_and_is_dropped_on_the_window(abc, window, tmp_path):
    will_name(tmp_path / "sent")
    click(abc.shelf_row.file_button)
    click(in_front().shelf_row.delete_button)
    in_front().reject()
    (tmp_path / "bad.handout").write_text("")
    files = {path: path.read_bytes() for path in tmp_path.glob("*.handout")}
    dialog = drop(window, tmp_path / "bad.handout", tmp_path / "sent.handout")
    assert dialog.handout == lettered("abc")
    assert dialog.problem.text() == "bad.handout is empty. It is left as it is."
    click(dialog.remove_button)
    assert {path: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()} == files
    assert len(drop(dialog, FOLDER / "handout.json").handout.items) == len(SHOWN["handout"])


def test_a_damaged_handout_is_left_alone_and_stops_no_other(window):
    install(window.settings.folder)
    path = window.settings.folder / "handout.json"
    path.write_text('{"version": 1, "answers": [')
    add(window, "splits")
    assert "Nothing was added. handout.json was damaged" in window.notice.message.text()
    dialog = editor(window)
    assert (dialog.handout, dialog.add_buttons["text"].isEnabled()) == (None, False)
    name(dialog.shelf_row.new_button, "Afresh")
    in_front().reject()
    add(window, "splits")
    assert len(stored(window).items) == 1
    assert path.read_text() == '{"version": 1, "answers": ['


def test_a_sound_handout_that_was_called_damaged_is_offered(window):
    install(window.settings.folder)
    shutil.copy(FOLDER / "handout.json", window.settings.folder / "handout.damaged-1.json")
    dialog = editor(window)
    assert "Bring back" in dialog.news.text()
    from_menu(dialog, "set aside as damaged")
    assert (dialog.title.text(), len(kinds(dialog))) == ("Lesson 4: ♥ odds", len(SHOWN["handout"]))


def test_an_open_handout_keeps_what_another_copy_adds(launch):
    one, other = launch(), launch()
    add(one, "splits")
    dialog = editor(one)
    add(other, "patterns")
    type_into(dialog.title, "Tuesday")
    click(dialog.remove_button)
    assert kinds(dialog) == ["Hand patterns"]
    add(other, "points")
    click(dialog.undo_button)
    dialog.reject()
    handout = stored(one)
    assert handout.title == "Tuesday"
    assert [each.title for each in handout.reports] == [
        "Suit splits",
        "Hand patterns",
        "Point counts",
    ]


def open_from_the_file_menu(window, path):
    press(window, "Ctrl+O")
    chooser = window.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def test_the_file_menu_opens_a_handout_and_leaves_the_tab_in_view(window, tmp_path):
    tab = window.tabs.current
    open_from_the_file_menu(window, Shelf(tmp_path).add(lettered("ab")))
    assert letters_of(in_front().handout) == "ab"
    assert window.tabs.current is tab


@pytest.mark.parametrize("bring", [open_from_the_file_menu, lambda w, p: open_sources(w, [p])])
def test_a_script_opens_from_the_file_menu_and_at_launch(window, tmp_path, bring):
    script = tmp_path / "strong.dlr"
    script.write_text("condition hcp(north) >= 20\n")
    bring(window, script)
    assert window.known.record.script.title == "strong"
    assert window.tabs.current is window.tabs.tab("odds")
