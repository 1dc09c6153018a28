import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bridgecalc.model.board.text import parse_board
from bridgecalc.ui.find.bar import FindBar
from bridgecalc.ui.tab_strip import KEYS
from bridgecalc.ui.theme import colours
from tests.double_dummy import needs_solver
from tests.ui.driving import click, headline, press, settle, wait_until


def enter(window):
    press(window, "F11")
    wait_until(window.isActiveWindow)
    return window.cover


def fresh(window):
    settle(window.tabs.current)
    showing = window.cover.showing
    assert not showing.is_stale
    return showing.poster


def inked_rows(widget):
    """The share of the rows of pixels with anything on them."""
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    blank, data = QColor(colours().base).rgb().to_bytes(4, "little"), bytes(image.constBits())
    size = image.bytesPerLine()
    rows = [data[start : start + size] for start in range(0, len(data), size)]
    return sum(row != blank * image.width() for row in rows) / len(rows)


@pytest.mark.parametrize("way_out", ["F11", "Esc", "button", "system"])
def test_one_key_in_and_every_way_out(window, way_out):
    size, cover = window.size(), enter(window)
    assert window.isFullScreen()
    assert cover.geometry() == window.rect()
    ways = {"button": lambda: click(cover.leave), "system": window.showNormal}
    ways.get(way_out, lambda: press(window, way_out))()
    assert (window.cover, window.isFullScreen()) == (None, False)
    wait_until(lambda: window.size() == size)


def test_typing_goes_on_and_a_slip_never_leaves_the_answer_up(window):
    cover = enter(window)
    QTest.keyClicks(QApplication.focusWidget(), "4")
    assert fresh(window).grid[1] == ("2-2", "40.70%")
    assert cover.typing.text().startswith("Cards missing: 4")
    QTest.keyClicks(QApplication.focusWidget(), "z")
    assert cover.showing.is_stale
    wait_until(lambda: "“z” is not a card" in cover.showing.warning)
    press(window, "Backspace")
    press(window, "F2")
    assert fresh(window).grid[1] == ("2-2", "1 in 2.46")


def test_stepping_and_find_work_in_it(window):
    window.known.open_board(parse_board("auction: E 3S"))
    window.tabs.open("points")
    cover = enter(window)
    after = fresh(window).headline
    click(cover.back)
    assert fresh(window).headline != after
    press(window, "F8")
    assert fresh(window).headline == after
    press(window, "Ctrl+L")
    bar = window.findChild(FindBar)
    QTest.keyClicks(bar.box, "yarborough")
    wait_until(lambda: not bar.busy)
    assert "Yarborough" in fresh(window).headline
    assert window.childAt(bar.box.mapTo(window, bar.box.rect().center())) is bar.box
    press(window, "Esc")
    assert (window.cover, fresh(window).headline) == (cover, after)


def test_a_suit_is_played_in_it_card_by_card(window):
    window.tabs.tab("suit-play").form.stepping.setChecked(True)
    window.tabs.open("suit-play")
    cover = enter(window)
    lead = fresh(window).headline
    QTest.keyClicks(QApplication.focusWidget(), "k")
    assert fresh(window).headline != lead
    wait_until(lambda: cover.typing.text() == "The play so far: S K")


def test_the_answer_stays_live_while_the_panel_has_the_tabs_room(window):
    window.set_zoom(200)
    enter(window)
    window.dock.describe(window.dock.editor.holder)
    QTest.keyClicks(QApplication.focusWidget(), "6 spades")
    assert "six spades" in fresh(window).question


@pytest.mark.parametrize(
    "key", [pytest.param(key, marks=[needs_solver] * (key == "tricks")) for key in KEYS]
)
def test_every_tab_fills_the_screen(window, key):
    window.set_theme(("light", "dark")[KEYS.index(key) % 2])
    cover = enter(window)
    tab = window.tabs.open(key)
    assert fresh(window).headline == headline(tab)
    assert inked_rows(cover) > 0.4


def test_a_deal_is_a_diagram_that_the_arrows_change(window):
    tab = window.tabs.open("odds")
    tab.form.view.choose("deals")
    cover = enter(window)
    assert fresh(window).deal == tab.report.deals[0]
    QTest.keyClick(tab.answer._deals, Qt.Key.Key_Right)
    wait_until(lambda: cover.showing.poster.deal == tab.report.deals[1])
    assert inked_rows(cover) > 0.4


def test_quitting_in_it_leaves_an_ordinary_window(launch):
    window = launch()
    enter(window)
    window.close()
    assert not launch().isFullScreen()


def test_a_warning_has_its_own_line_below_the_faded_answer(window):
    cover = enter(window)
    QTest.keyClicks(QApplication.focusWidget(), "z")
    wait_until(lambda: "not a card" in cover.showing.warning)
    image, red = cover.grab().toImage(), QColor(colours().red).rgb()
    across = range(0, image.width(), 3)
    rows = [y for y in range(0, image.height(), 3) if any(image.pixel(x, y) == red for x in across)]
    assert min(rows) > 0.7 * image.height()
