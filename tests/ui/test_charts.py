"""Charts and tables on screen, where room is short."""

from fractions import Fraction
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bridgecalc.model.cards import Seat
from bridgecalc.paper.charts import draw_chart
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.counts.auctions import Auctions
from bridgecalc.reports.hands.patterns import Patterns
from bridgecalc.reports.hands.points import Points
from bridgecalc.reports.style import Style
from bridgecalc.ui.answer.chart import ChartView
from bridgecalc.ui.answer.view import AnswerView
from bridgecalc.ui.theme import apply_zoom, colours
from tests.pages import text_boxes
from tests.ui.driving import chart_of, click, describe, press, toggle, type_into

LEFT = Qt.MouseButton.LeftButton
CHANCES = tuple(Fraction(n, 100) for n in (71, 16, 9, 4))
WORDY = BarChart("", tuple(f"Outcome number {n} of them" for n in range(4)), (Series("", CHANCES),))
COMPARED = BarChart("", tuple("abcd"), (Series("Now", CHANCES), Series("Before", CHANCES[::-1])))


@pytest.fixture(params=[100, 200])
def zoom(request, qapp):
    yield apply_zoom(request.param)
    apply_zoom(100)


def shown(qtbot, widget, width, height):
    qtbot.addWidget(widget)
    widget.setFixedSize(width, height)
    widget.show()
    QApplication.processEvents()
    return widget


@pytest.mark.parametrize("size", [(320, 300), (480, 210), (700, 240), (950, 420)])
def test_values_touch_nothing_and_stay_in_the_chart(qtbot, zoom, size):
    for chart in (WORDY, COMPARED, Points().answer().chart, Patterns().answer().chart):
        view = shown(qtbot, ChartView(None, chart, Style()), *size)
        framing = view.framing
        boxes = [box for box, _ in framing.value_boxes()]
        assert boxes
        assert framing.area.height() > 0.3 * view.height()
        assert all(framing.area.adjusted(-1, -1, 1, 1).contains(box) for box in boxes)
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
        for bars in framing.plot.bars:
            for x, top in zip(bars.centres, bars.tops, strict=True):
                corners = (x - bars.width / 2, 0), (x + bars.width / 2, top)
                bar = QRectF(*(view.point_of(*corner) for corner in corners)).normalized()
                assert not any(bar.intersects(box) for box in boxes)


@pytest.mark.parametrize(("size", "lying"), [((330, 400), True), ((900, 300), False)])
def test_a_bar_is_painted_to_its_value_and_can_be_clicked(qtbot, zoom, size, lying):
    view = shown(qtbot, ChartView(None, WORDY, Style()), *size)
    assert view.framing.lying == lying
    picture, ink = view.viewport().grab().toImage(), QColor(colours().accent)
    for place, chance in enumerate(map(float, CHANCES)):
        inside, beyond = (view.point_of(place, chance + d).toPoint() for d in (-0.015, 0.015))
        assert picture.pixelColor(inside) == ink != picture.pixelColor(beyond)
    with qtbot.waitSignal(view.picked) as picked:
        QTest.mouseClick(view.viewport(), LEFT, pos=view.point_of(2, 0.05).toPoint())
    assert picked.args == [(2,)]


def test_the_screen_and_the_page_have_one_legend_and_the_same_values(window):
    tab = window.tabs.open("points")
    for count in (0, 4):  # of the legend's entries: the bars, and then the heat map
        framing = chart_of(tab).framing
        printed = {
            text for text, *_ in text_boxes(draw_chart(tab.report.chart, (), Style(), 400, 170))
        }
        words = {entry.name for entry in framing.plot.legend}
        assert len(words) == count
        assert words | {text for _, text in framing.value_boxes()} <= printed
        toggle(tab.form.heat)


@pytest.mark.parametrize("question", [Points(), Patterns(), Auctions()])
def test_no_column_is_cut_off(qtbot, zoom, question):
    view = shown(qtbot, AnswerView(), 680, 520)
    view.show_report(question.answer())
    QApplication.processEvents()
    assert view.table.horizontalHeader().length() <= view.table.viewport().width()


def test_with_no_room_for_both_the_chart_and_the_table_take_turns(window):
    answer = window.tabs.open("points").answer
    assert not answer.panes.swap.isVisible()
    window.set_zoom(200)
    window.resize(760, 560)
    QApplication.processEvents()
    QApplication.processEvents()
    assert (answer.table.isVisible(), answer.chart.isVisible()) == (True, False)
    click(answer.panes.swap)
    assert (answer.table.isVisible(), answer.chart.isVisible()) == (False, True)
    press(window, "Ctrl+T")
    assert answer.table.hasFocus()
    assert not answer.chart.isVisible()


def test_long_names_stay_level_in_a_low_chart_where_that_shows_more_of_them(window):
    describe(window, Seat.EAST, "6 hearts")
    tab = window.tabs.open("odds")
    for event in ("N: 15-17 hcp, balanced", "NS: 9+ fit", "W: has SQ", "S: 5+ spades"):
        type_into(tab.form.text, event)
        if event[0] != "S":
            click(tab.form.more)
    view = chart_of(tab)
    view.setFixedSize(640, 110)
    QApplication.processEvents()
    assert not view.framing.lying
    assert not view.framing._bottom.sideways
