"""The rules of a small screen: all is in view at 1024x700, and big enough to hit."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QListView,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QTabBar,
    QTableView,
    QWidget,
)

from bridgecalc.model.board.board import Board
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.card_text import parse_cards
from bridgecalc.model.cards import Seat, Suit
from bridgecalc.model.scripts.parser import parse_script
from bridgecalc.ui.known.play.cards import CardRows
from bridgecalc.ui.tab_strip import KEYS
from bridgecalc.ui.targets import TARGET
from bridgecalc.ui.theme import ZOOMS
from bridgecalc.ui.widgets.read_back import TextLink
from tests.double_dummy import needs_solver
from tests.ui.driving import click, headline, press, problem, type_into, wait_until

HANDS = "N: K1062.863.Q74.AJ5; S: A9853.74.AK3.Q62"
AUCTION = "auction: W 2H P P 2S P 4S AP"
PLAYED = f"{HANDS}; {AUCTION}; play: 4S by S, HK 3 2 4, HA 6 5 7"
CONTROLS = (QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit, TextLink)

# A tab, what is known, and its form: each tab as it opens, then the longest of the other forms.
PAGES = [
    *((key, "", {}) for key in KEYS),
    ("splits", "", {"view": "two"}),
    ("splits", "", {"missing": "QJxx", "west_played": "J"}),
    ("splits", PLAYED, {}),
    ("odds", PLAYED, {"view": "deals"}),
    ("suit-play", PLAYED, {"aim": "IMPS"}),
    ("suit-play", "", {"stepping": True}),
    ("suit-play", "", {"several": "True"}),
    ("audit", "", {"shows_set": True}),
    ("draws", "", {"mode": "draw"}),
]
# The key that opens an editor, and what is known.
EDITORS = [
    ("Ctrl+Shift+W", f"{HANDS}; W: 6 hearts, 5-10 hcp, 0-3 spades"),
    ("Ctrl+Shift+B", "auction: W 2H P P"),
    ("Ctrl+Shift+Y", "play: 4S by S"),
    ("Ctrl+Shift+Y", PLAYED),
]


def lay_out():
    for _ in range(6):
        QApplication.processEvents()


def shown(root, kinds):
    return [
        each for each in root.findChildren(QWidget) if isinstance(each, kinds) and each.isVisible()
    ]


def name_of(widget):
    return widget.accessibleName() or getattr(widget, "text", lambda: repr(widget))()


def is_whole(widget):
    """No parent cuts it off, and it has the room that its text needs."""
    parent = widget
    while parent := parent.parentWidget():
        if not parent.rect().contains(QRect(widget.mapTo(parent, QPoint()), widget.size())):
            return False
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.height() >= widget.heightForWidth(widget.width())
    if isinstance(widget, QTabBar):
        return widget.tabRect(widget.count() - 1).right() < widget.width()
    return True


def cut_off(window):
    assert window.size().toTuple() == (1024, 700)
    areas = [area for area in (window.tabs.current, window.dock.area) if area.isVisible()]
    bars = [bar for a in areas for bar in (a.verticalScrollBar(), a.horizontalScrollBar())]
    parts = shown(window, (*CONTROLS, QLabel, QTabBar, QTableView, CardRows))
    scrolled = [f"scrolls by {bar.maximum()}" for bar in bars if bar.maximum()]
    return scrolled + [name_of(part) for part in parts if not is_whole(part)]


def targets(root):
    """The name and the size of all that can be clicked."""
    for control in shown(root, CONTROLS):
        is_part = isinstance(control, QLineEdit) and isinstance(control.parent(), CONTROLS)
        if not is_part:
            yield name_of(control), control.size()
    for bar in shown(root, QTabBar):
        yield from ((bar.tabText(n), bar.tabRect(n).size()) for n in range(bar.count()))
    for view in shown(root, (QTableView, QListView)):
        if view.model().rowCount():
            row = view.visualRect(view.model().index(0, 0)).size()
            yield name_of(view), row.grownBy(view.contentsMargins())  # with its grid line
    for rows in shown(root, CardRows):
        yield from ((str(card), place.size()) for card, place in rows.places.items())


def too_small(root):
    found = list(targets(root))
    assert found
    return [(name, size) for name, size in found if min(size.toTuple()) < TARGET]


def marked(page):
    return pytest.param(*page, marks=[needs_solver] * (page[0] == "tricks"))


@pytest.mark.parametrize(("key", "known", "form"), [marked(page) for page in PAGES])
def test_a_tab_is_whole_at_every_size_of_text(window, key, known, form):
    window.known.open_board(parse_board(known))
    tab = window.tabs.open(key)
    tab.form.restore(tab.form.state() | form)
    assert headline(tab)
    for zoom in ZOOMS:
        window.set_zoom(zoom)
        lay_out()
        assert (zoom, cut_off(window), too_small(window)) == (zoom, [], [])
        assert tab.answer.headline.fontMetrics().height() >= window.fontMetrics().height() * 0.8


@pytest.mark.parametrize(("keys", "known"), EDITORS)
def test_the_panel_shows_one_whole_editor_at_every_size_of_text(window, keys, known):
    dock = window.dock
    window.known.open_board(parse_board(known))
    click(dock.editor.boxes)
    for zoom in ZOOMS:
        window.set_zoom(zoom)
        lay_out()
        press(window, keys)
        lay_out()
        assert (zoom, cut_off(window), too_small(window)) == (zoom, [], [])
        assert sum(each.isVisible() for each in (dock.editor, *dock.editors.values())) == 1


def test_the_rules_can_fail(window):
    form = window.tabs.current.form
    form.missing.setFixedSize(2000, TARGET - 1)
    lay_out()
    assert cut_off(window)
    assert [name for name, _ in too_small(window)] == ["Cards missing"]


@pytest.mark.parametrize("zoom", [ZOOMS[0], ZOOMS[-1]])
def test_pop_ups_and_menus_are_big_enough_to_hit(window, zoom):
    window.set_zoom(zoom)
    press(window, "Ctrl+Shift+S")
    for opener in (window.dock.editor.pick, window.switch.digits.keys[0]):
        click(opener)
        popup = QApplication.activePopupWidget()
        assert (too_small(popup), popup.width() <= 1024) == ([], True)
        popup.close()
    for menu in (window.findChild(QMenuBar), *window.menuBar().findChildren(QMenu)):
        entries = [each for each in menu.actions() if not each.isSeparator()]
        assert all(menu.actionGeometry(each).height() >= TARGET for each in entries)


@pytest.mark.parametrize("keys", ["Ctrl+I", "Ctrl+P", "Ctrl+R", "Ctrl+Shift+D", "F1"])
def test_a_dialog_is_big_enough_to_hit_at_the_smallest_text(window, keys):
    window.set_zoom(ZOOMS[0])
    headline(window.tabs.current)
    press(window, keys)
    lay_out()
    (dialog,) = shown(window, QDialog)
    assert too_small(dialog) == []
    dialog.close()


def test_a_number_is_two_clicks_away(window):
    tab = window.tabs.current
    click(tab.form.vacant.west.keys[0])
    click(QApplication.activePopupWidget().keys[6])
    assert (tab.form.vacant.west.value(), QApplication.activePopupWidget()) == (6, None)
    seed = window.tabs.open("odds").form.seed
    click(seed.keys[1])
    assert seed.value() == 2


def test_a_number_from_the_pad_mends_a_slip_even_if_it_is_the_number_before(window):
    tab = window.tabs.current
    type_into(tab.form.vacant.west, "13x")
    assert "not a whole number" in problem(tab)
    click(tab.form.vacant.west.keys[0])
    click(QApplication.activePopupWidget().keys[13])
    assert headline(tab).startswith("Five cards")


def test_at_large_text_the_panel_folds_to_a_sentence_and_unfolds_to_be_edited(window):
    dock, tab = window.dock, window.tabs.current
    window.known.open_board(parse_board(HANDS))
    window.set_zoom(130)
    lay_out()
    assert (dock.sentence.text(), dock.compass.isVisible()) == ("North’s and South’s cards.", False)
    press(window, "Ctrl+Shift+W")
    assert (dock.compass.isVisible(), tab.isVisible()) == (True, False)
    type_into(QApplication.focusWidget(), "6 hearts")
    press(window, "Esc")
    assert dock.sentence.text() == "North’s and South’s cards; West: 6 hearts."
    assert tab.form.isAncestorOf(QApplication.focusWidget())
    assert headline(tab).startswith("Four spades")
    window.set_zoom(115)
    lay_out()
    assert (dock.sentence.isVisible(), dock.compass.isVisible()) == (False, True)
    assert tab.answer.given.text().startswith("Given: North has")


@pytest.mark.parametrize("key", ["draws", "audit"])
def test_the_panel_leaves_a_tab_that_ignores_it_and_comes_back_when_wanted(window, key):
    window.tabs.open("points")
    titles = window.tabs.bar.geometry()
    window.tabs.open(key)
    lay_out()
    assert (window.dock.isVisible(), window.tabs.bar.geometry()) == (False, titles)
    press(window, "Ctrl+Shift+N")
    assert (window.dock.editor.description.hasFocus(), window.tabs.key) == (True, "points")


# A tab, its form, the board, and a field that the board settles with a value that would tell.
SETTLED = [
    ("splits", {}, "W: 6 hearts", "west", 3),
    ("splits", {}, HANDS, "missing", "7"),
    ("splits", {"view": "two"}, HANDS, "second", 2),
    ("splits", {"view": "layouts"}, PLAYED, "west_played", "J"),
    ("suit-play", {}, HANDS, "north", "AQ"),
    ("suit-play", {"aim": "IMPS"}, PLAYED, "contract", "7NT"),
    ("tricks", {"view": "leads"}, AUCTION, "contract", "7NT"),
    ("tricks", {}, f"{HANDS}; vulnerable: none", "vulnerability", "BOTH"),
]


@pytest.mark.parametrize(("key", "state", "known", "name", "value"), SETTLED)
def test_a_field_that_the_board_settles_goes_away_and_has_no_effect(
    window, key, state, known, name, value
):
    form = window.tabs.open(key).form
    form.restore(state)
    field = form.fields[name]
    assert field.isVisible()
    window.known.open_board(parse_board(known))
    wait_until(lambda: not window.known.busy)
    asked = form.question()
    form.restore({name: value})
    assert (field.isVisible(), form.question()) == (False, asked)


def test_missing_cards_that_were_saved_with_two_hands_still_give_their_layouts(window):
    window.known.open_board(parse_board(HANDS))
    tab = window.tabs.current
    tab.form.restore({"missing": "QJxx", "view": "one"})
    assert headline(tab)
    assert (tab.form.missing.isVisible(), len(tab.report.table.rows) > 3) == (True, True)


def test_where_the_suits_are_too_long_for_a_row_one_is_chosen_first(window):
    window.known.open_board(parse_board("play: 4S by S"))
    press(window, "Ctrl+Shift+Y")
    lay_out()
    rows = window.dock.editors["Play"].cards
    for key in (Suit.CLUBS, parse_cards("C2")[0]):
        place = (rows.suit_places | rows.places)[key].center().toPoint()
        QTest.mouseClick(rows, Qt.MouseButton.LeftButton, pos=place)
    assert window.known.board.cards == parse_cards("C2")


def test_the_compass_shows_the_cards_that_a_script_predeals(window):
    window.known.open_board(Board(script=parse_script("predeal south SAKQ, H32\ncondition 1", "")))
    tiles = window.dock.compass.tiles
    assert tiles[Seat.SOUTH].accessibleDescription() == "AKQ.32.."
    assert tiles[Seat.NORTH].accessibleDescription() == ""


@pytest.mark.parametrize("page", ["Hands", "Auction", "Play"])
def test_the_tab_key_visits_each_control_once_in_either_direction(window, page):
    window.resize(1024, 700)
    window.dock.pages.choose(page)
    QApplication.processEvents()

    def round_trip(*modifiers):
        window.tabs.bar.setFocus()
        stops = []
        while window.focusWidget() not in stops:
            stops.append(window.focusWidget())
            QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab, *modifiers)
        assert window.focusWidget() is window.tabs.bar
        return stops[1:]

    forwards = round_trip()
    assert window.dock.isAncestorOf(forwards[0])
    assert round_trip(Qt.KeyboardModifier.ShiftModifier) == forwards[::-1]
