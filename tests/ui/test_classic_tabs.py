from operator import attrgetter

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from bridgecalc.ui.theme import colours
from bridgecalc.ui.widgets.overlays import is_ringed
from tests.ui.driving import (
    chart_of,
    choose,
    click,
    headline,
    press,
    problem,
    table_texts,
    toggle,
    type_into,
)

LEFT = Qt.MouseButton.LeftButton


def test_it_opens_on_an_answer_and_one_key_asks_another(window):
    assert (
        headline(window.tabs.current) == "Five cards split 3-2 in 67.83% of deals (2.11 to 1 on)."
    )
    QTest.keyClicks(QApplication.focusWidget(), "4")
    assert headline(window.tabs.current).startswith("Four cards split 3-1 in 49.74%")


def test_two_keys_reach_the_splits_from_any_tab(window):
    press(window, "Ctrl+3")
    assert window.tabs.key == "points"
    press(window, "Ctrl+1")
    QTest.keyClicks(QApplication.focusWidget(), "6")
    assert headline(window.tabs.current).startswith("Six cards split 4-2")


def test_two_suits_once_east_has_shown_seven_spades(window):
    tab = window.tabs.current
    for field, text in (
        (tab.form.missing, 8),
        (tab.form.vacant.west, 11),
        (tab.form.vacant.east, 6),
    ):
        type_into(field, text)
    choose(tab.form.view, "Two suits")
    choose(tab.form.first_split, "5-3")
    choose(tab.form.second_split, "4-2")
    assert [row[:2] for row in table_texts(tab)[:2]] == [["Either", "68.38%"], ["Both", "20.36%"]]


@pytest.mark.parametrize(
    ("key", "view", "field", "text", "cause", "good"),
    [
        ("splits", None, "missing", "14", "14 cannot be missing", "4"),
        ("splits", None, "missing", "", "how many", "4"),
        ("splits", None, "vacant.east", "20", "East has from 0 to 13", "4"),
        ("points", None, "low", "25", "25 to 19 is reversed", "4"),
        ("patterns", None, "filter", "9-9", "No possible hand", "4"),
        ("patterns", None, "filter", "<b>", "“<” is not", "4"),
        ("deals", "Auctions", "after", "1NT 1S", "insufficient bid", "1S 1NT"),
    ],
)
def test_bad_input_is_marked_in_place_until_mended(window, key, view, field, text, cause, good):
    tab = window.tabs.open(key)
    if view:
        choose(tab.form.view, view)
    box = attrgetter(field)(tab.form)
    type_into(box, text)
    assert cause in problem(tab)
    assert is_ringed(box)
    assert window.report is None
    type_into(box, good)
    assert headline(tab)
    assert not is_ringed(box)
    assert tab.problem.isHidden()


def test_more_cards_than_vacant_places(window):
    tab = window.tabs.current
    type_into(tab.form.vacant.west, 2)
    type_into(tab.form.vacant.east, 2)
    assert "(2 + 2 = 4)" in problem(tab)


def click_row(table, row, modifier=Qt.KeyboardModifier.NoModifier):
    place = table.visualRect(table.model().index(row, 0)).center()
    QTest.mouseClick(table.viewport(), LEFT, modifier, place)


def test_selected_rows_are_summed(window):
    answer = window.tabs.current.answer
    click_row(answer.table, 1)
    click_row(answer.table, 2, Qt.KeyboardModifier.ControlModifier)
    assert answer.sums.text().startswith("2 rows together:  Chance 32.17%")


def test_huge_counts_sort_by_value_by_mouse_and_by_key(window):
    tab = window.tabs.open("deals")
    choose(tab.form.view, "Auctions")
    table_texts(tab)
    header = tab.answer.table.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionPosition(2) + 20, 5))
    counts = [int(row[2].replace(",", "")) for row in table_texts(tab)]
    assert counts == sorted(counts, reverse=True)
    assert counts[0] > 2**64
    QTest.keyClick(tab.answer.table, "3")
    assert table_texts(tab)[0][2] == "1"


def test_dragging_on_the_chart_sets_the_range(window):
    tab = window.tabs.open("points")
    headline(tab)
    chart = chart_of(tab)
    start, end = (chart.point_of(points, 0.01).toPoint() for points in (15, 17))
    QTest.mousePress(chart.viewport(), LEFT, pos=start)
    QTest.mouseMove(chart.viewport(), end)
    QTest.mouseRelease(chart.viewport(), LEFT, pos=end)
    assert (tab.form.low.value(), tab.form.high.value()) == (15, 17)
    assert headline(tab) == "A hand has 15 to 17 points in 10.10% of deals."
    assert tab.answer.table.selected_rows() == (15, 16, 17)


def test_the_chart_shows_values_and_selects_rows(window):
    tab = window.tabs.current
    headline(tab)
    chart = chart_of(tab)
    QTest.mouseMove(chart.viewport(), chart.point_of(1, 0.1).toPoint())
    assert "4-1\nChance: 28.26%" in QToolTip.text()
    QTest.mouseClick(chart.viewport(), LEFT, pos=chart.point_of(2, 0.1).toPoint())
    assert tab.answer.table.selected_rows() == (2,)


def test_the_heat_map_shows_a_cell(window):
    tab = window.tabs.open("points")
    toggle(tab.form.heat)
    assert "9 points and 8 losers in 3.50%" in headline(tab)
    QTest.mouseMove(chart_of(tab).viewport(), chart_of(tab).point_of(9, 8).toPoint())
    assert "Points 9\nLosers 8\n3.50%" in QToolTip.text()


def test_patterns_filter_and_shapes(window):
    tab = window.tabs.open("patterns")
    type_into(tab.form.filter, "void")
    assert headline(tab) == "A hand matches “void” in 5.11% of deals."
    type_into(tab.form.filter, "")
    choose(tab.form.view, "The 560 exact shapes")
    toggle(tab.form.log)
    assert len(table_texts(tab)) == 560
    assert tab.report.chart.log


def test_one_switch_restyles_headline_table_and_working(window):
    tab = window.tabs.current
    click(tab.answer.working_button)
    for _ in range(3):
        press(window, "F2")
    assert "78/115" in headline(tab)
    assert table_texts(tab)[0][1] == "78/115"
    assert "7,054,320 ÷ 10,400,600 = 78/115" in tab.answer.working.text()


def test_copy_gives_a_table_and_never_a_stale_one(window):
    headline(window.tabs.current)
    press(window, "Ctrl+Shift+C")
    content = QApplication.clipboard().mimeData()
    assert "67.83%\t20" in content.text()
    assert "<table" in content.html()
    QApplication.clipboard().setText("untouched")
    type_into(window.tabs.current.form.missing, 14)
    press(window, "Ctrl+Shift+C")
    assert QApplication.clipboard().text() == "untouched"


def test_the_grid_lines_follow_the_axis_when_only_the_chart_changes(window):
    tab = window.tabs.current
    chart = chart_of(tab)
    for east in (13, 6):  # the second brings a legend, which moves the top of the plot
        type_into(tab.form.vacant.east, east)
        headline(tab)
        picture = chart.viewport().grab().toImage()
        spot = chart.point_of(2, 0.6).toPoint()
        nearby = {picture.pixelColor(spot + QPoint(0, dy)).name() for dy in (-1, 0, 1)}
        assert colours().line in nearby
