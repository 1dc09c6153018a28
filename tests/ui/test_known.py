import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bridgecalc.model.card_text import parse_cards
from bridgecalc.model.cards import Seat, Suit
from bridgecalc.ui.known.saving import SavedDialog
from bridgecalc.ui.widgets.overlays import is_ringed
from tests.ui.driving import (
    choose,
    click,
    describe,
    headline,
    press,
    problem,
    type_into,
    wait_until,
)


def known(window):
    return str(window.known.situation)


def declare(window):
    describe(window, Seat.NORTH, cards="432.AJ93.K32.Q32")
    describe(window, Seat.SOUTH, cards="A5 KT82 AQ54 K54")
    describe(window, Seat.EAST, "6 spades, 5-10 hcp")


def test_every_bridge_tab_follows_the_dock(window):
    declare(window)
    wait_until(lambda: window.status.text() == "649,805 deals fit what is known")
    assert headline(window.tabs.current).startswith("Five hearts split 3-2 in 63.16%")
    choose(window.tabs.current.form.view, "Who holds each card")
    assert headline(window.tabs.current) == "West holds the heart queen in 60.45% of deals."
    assert headline(window.tabs.open("patterns")).startswith("West is ")
    assert headline(window.tabs.open("points")) == (
        "West has 4 to 9 points in every deal, and never 12 to 19."
    )
    assert headline(window.tabs.open("deals")).startswith("649,805 deals fit")
    assert "East has exactly six spades" in window.tabs.current.answer.given.text()
    choose(window.tabs.current.form.view, "Auctions")
    headline(window.tabs.current)
    assert "does not affect" in window.tabs.current.answer.aside.text()


def test_controls_and_text_stay_in_step(window):
    editor = window.dock.editor
    describe(window, Seat.EAST, "5+ spades, 4+ diamonds or 4+ clubs, not balanced")
    assert editor.controls.lengths[Suit.SPADES].low.value() == 5
    assert editor.controls.balance.currentText() == "Unbalanced"
    type_into(editor.controls.points.low, 11)
    type_into(editor.controls.points.high, 14)  # passes through the reversed 11-1
    assert known(window) == "E: 11-14 hcp, 5+ spades, not balanced, 4+ diamonds or 4+ clubs"


def test_a_bid_fills_the_description(window):
    editor = window.dock.editor
    editor.bids.popup(editor.bid.mapToGlobal(editor.bid.rect().center()))
    action = next(each for each in editor.bids.actions() if each.text().startswith("2NT"))
    place = editor.bids.actionGeometry(action).center()
    QTest.mouseClick(editor.bids, Qt.MouseButton.LeftButton, pos=place)
    assert known(window) == "S: 20-21 hcp, balanced"
    assert editor.controls.points.low.value() == 20


def test_the_picker_shows_owners_and_will_not_take_their_cards(window):
    ace, king, two = parse_cards("SA SK H2")
    describe(window, Seat.NORTH, cards="A...")
    describe(window, Seat.WEST)
    click(window.dock.editor.pick)
    picker = window.dock.editor.picker
    for card in (ace, king, two, two):
        click(picker.tile(card))
    QTest.keyClick(picker.tile(two), Qt.Key.Key_Up)
    QTest.keyClick(picker.focusWidget(), Qt.Key.Key_Space)
    assert known(window) == "N: has SA; W: has SK S2"
    assert [picker.tile(card).mark for card in (ace, king, two)] == ["N", "W", ""]


def test_a_hand_pasted_one_suit_to_a_line(window):
    QApplication.clipboard().setText("♠ A K 10 2\n♥ —\n♦ J 5 2\n♣ Q 8 7 6 5 4\n")
    window.dock.editor.cards.setFocus()
    press(window, "Ctrl+V")
    assert known(window) == "S: AKT2..J52.Q87654"


def test_a_slip_is_underlined_and_mended_by_the_suggestion(window):
    editor = window.dock.editor
    describe(window, Seat.WEST, "10 hcp, 5 spdes")
    assert problem(window.tabs.current).startswith("West: “spdes”")
    assert is_ringed(editor.description)
    assert editor.description.extraSelections()[0].cursor.selectedText() == "spdes"
    click(editor.suggestion)
    assert known(window) == "W: 10 hcp, 5 spades"
    assert headline(window.tabs.current)


def test_a_conflict_marks_its_seats(window):
    for seat, text in ((Seat.NORTH, "25+ hcp"), (Seat.EAST, "5 clubs"), (Seat.SOUTH, "20+ hcp")):
        describe(window, seat, text)
    assert "exceed 40" in problem(window.tabs.current)
    wait_until(lambda: not window.dock.busy)
    marked = {who for who, tile in window.dock.compass.tiles.items() if tile.at_fault}
    assert marked == {Seat.NORTH, Seat.SOUTH}


def test_undo_redo_and_clear(window):
    describe(window, Seat.NORTH, "15-17 hcp")
    describe(window, Seat.SOUTH, "5 hearts")
    click(window.dock.clear)
    assert known(window) == ""
    click(window.dock.undo)
    click(window.dock.undo)
    assert (known(window), window.dock.editor.description.text()) == ("N: 15-17 hcp", "")
    click(window.dock.redo)
    assert known(window) == "N: 15-17 hcp; S: 5 hearts"


@pytest.mark.parametrize("name", ["Board 7", "<b>=1+1</b> & co"])
def test_a_saved_situation_is_found_after_a_restart(launch, name):
    window = launch()
    declare(window)
    choose(window.tabs.current.form.view, "Who holds each card")
    before = known(window)
    click(window.dock.save)
    dialog = window.findChild(SavedDialog)
    QTest.keyClicks(dialog.name, name)
    QTest.keyClick(dialog.name, Qt.Key.Key_Return)
    click(window.dock.clear)
    window.tabs.open("points")
    window.close()

    window = launch()
    click(window.dock.open)
    dialog = window.findChild(SavedDialog)
    click(dialog.delete)
    assert dialog.names.count() == 0
    click(dialog.undelete)
    assert dialog.names.item(0).text() == name
    QTest.keyClick(dialog.name, Qt.Key.Key_Return)
    assert known(window) == before
    assert headline(window.tabs.current).startswith("West holds the heart queen")


DEAL = "N:AKQ2.K73.J52.Q84 .QJT98.AT9.KJT97 JT987.A2.KQ3.A32 6543.654.8764.65"


@pytest.mark.parametrize("text", [DEAL, f'[Deal "{DEAL}"]'])
@pytest.mark.parametrize("box", ["cards", "description"])
def test_a_whole_deal_pasted_into_a_box_is_opened_for_study(window, text, box):
    QApplication.clipboard().setText(text)
    getattr(window.dock.editor, box).setFocus()
    press(window, "Ctrl+V")
    assert (window.tabs.key, known(window)) == ("audit", "")
    headline(window.tabs.current)
    click(window.tabs.current.form.send_button)
    assert known(window) == "N: AKQ2.K73.J52.Q84; S: JT987.A2.KQ3.A32"


def test_a_number_typed_against_the_known_hands_is_refused_not_ignored(window):
    tab = window.tabs.current
    describe(window, Seat.NORTH, "3 hearts, 3 clubs")
    describe(window, Seat.SOUTH, "5 hearts, 3 clubs")
    type_into(tab.form.missing, 4)
    assert "leaves the defenders 5 hearts, and never 4" in problem(tab)
    choose(tab.form.suit, "♣ clubs")
    assert headline(tab).startswith("Seven clubs")
    assert tab.form.missing.text() == "7"


def test_vacant_places_do_not_vanish_without_a_word(window):
    vacant = window.tabs.current.form.vacant
    type_into(vacant.east, 6)
    describe(window, Seat.SOUTH, "15-17 hcp")
    assert vacant.remark.isVisible()


def test_a_hand_pasted_on_a_seat_goes_to_that_seat(window):
    QApplication.clipboard().setText("♠AKQ2\n♥K73\n♦J52\n♣Q84")
    window.dock.compass.tiles[Seat.SOUTH].setFocus()
    press(window, "Right")
    press(window, "Ctrl+V")
    assert (window.tabs.key, known(window)) == ("splits", "E: AKQ2.K73.J52.Q84")


def test_a_complaint_does_not_move_the_controls(window):
    controls = window.dock.editor.controls
    wait_until(lambda: not window.dock.busy)
    before = controls.balance.mapTo(window, QPoint())
    type_into(controls.points.low, 15)
    type_into(controls.points.high, 1)
    wait_until(window.dock.editor.problem.isVisible)
    QApplication.processEvents()
    assert controls.balance.mapTo(window, QPoint()) == before


def test_the_wheel_changes_no_field(window):
    controls = window.dock.editor.controls
    for field, turn in ((controls.points.low, 120), (controls.balance, -120)):
        at, keys = QPointF(5, 5), Qt.KeyboardModifier.NoModifier
        still = (Qt.MouseButton.NoButton, keys, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(field, QWheelEvent(at, at, QPoint(), QPoint(0, turn), *still))
    assert known(window) == ""
