"""What a chart keeps, and what its bars say."""

from fractions import Fraction

import pytest

from bridgecalc.model.cards import Suit
from bridgecalc.model.estimates import Estimate
from bridgecalc.model.situation import parse_situation
from bridgecalc.reports.bar_values import Canvas, Precision, fit_values, write_value
from bridgecalc.reports.charts import NO_ROW, BarChart, Series
from bridgecalc.reports.comparison import series_of
from bridgecalc.reports.hands.points import Points
from bridgecalc.reports.plotting import plot_of
from bridgecalc.reports.splits.who_holds import WhoHolds
from bridgecalc.reports.style import Notation, Style

HALF, ONE = Fraction(1, 2), Fraction(1)
SPLITS = (Fraction(78, 115), Fraction(13, 46), Fraction(9, 230))
TWO_HANDS = "N: 432.AJ93.K32.Q32; S: A5.KT82.AQ54.K54"


def bars(*series, **fields):
    labels = tuple(map(str, range(len(series[0]))))
    return BarChart("", labels, tuple(Series("", values) for values in series), **fields)


@pytest.mark.parametrize(
    "series", [[(HALF,)], [(ONE, ONE)], [(HALF, HALF), (HALF, HALF)], [(ONE,), (HALF,)], [()]]
)
def test_a_chart_of_one_figure_gives_up_its_room(series):
    assert bars(*series).if_telling() is None


def test_even_cards_have_no_chart_until_something_tells_the_hands_apart():
    assert WhoHolds(Suit.HEARTS, parse_situation(TWO_HANDS)).answer().chart is None
    assert WhoHolds(Suit.HEARTS, parse_situation(f"{TWO_HANDS}; W: 6 spades")).answer().chart


def test_certainties_are_left_out_and_the_rest_keep_their_rows():
    chart = bars((ONE, HALF, ONE, ONE), (ONE, HALF, HALF, ONE)).without_certainties()
    assert (chart.labels, chart.rows) == (("1", "2"), (1, 2))
    assert [series.values for series in chart.series] == [(HALF, ONE), (HALF, HALF)]


def test_the_chart_of_points_stops_where_the_bars_vanish_and_says_so():
    report = Points().answer()
    assert (report.chart.labels[-1], len(report.table.rows)) == ("23", 38)
    assert "left out" in report.chart.x_title
    assert plot_of(report.chart, Style()).picked({30, 31}) == []


def test_bars_that_stand_for_no_row_are_never_dimmed():
    assert list(plot_of(bars(SPLITS, rows=(NO_ROW,) * 3), Style()).picked({1})) == [0, 1, 2]


def test_a_priori_bars_are_drawn_only_if_they_differ():
    assert len(series_of([(HALF, HALF), (ONE, ONE)])) == 1
    assert len(series_of([(HALF, HALF), (ONE, HALF)])) == 2


@pytest.mark.parametrize(
    ("value", "texts"),
    [
        (SPLITS[0], ["67.83%", "67.8%", "68%"]),
        (Fraction(1, 10**5), ["0.0010%", "<0.1%", "<1%"]),
        (1 - Fraction(1, 10**4), ["99.99%"] * 3),
        (Fraction(0), ["0%"] * 3),
        (Estimate.of(590, 1000), ["59% (55–63%)", "≈59%", "≈59%"]),
        (Estimate.of(0, 1000), ["under 0.4%", "<0.4%", "<0.4%"]),
    ],
)
def test_a_shortened_value_never_claims_too_much(value, texts):
    assert [write_value(value, bars(SPLITS), Style(), detail) for detail in Precision] == texts


@pytest.mark.parametrize(
    ("length", "texts", "end_on"),
    [
        (400, ["2.11 to 1 on", "2.54 to 1 against", "24.6 to 1 against"], False),
        (120, ["67.8%", "28.3%", "3.9%"], False),
        (70, ["68%", "28%", "4%"], False),
        (30, ["67.8%", "28.3%", "3.9%"], True),
        (15, ["67.8%"], False),
    ],
)
def test_values_give_way_as_the_room_shrinks(length, texts, end_on):
    chart, style = bars(SPLITS), Style(Notation.ODDS)
    canvas = Canvas(length, 100, 10, lambda text: 6 * len(text))
    fitted = fit_values(chart, plot_of(chart, style), style, canvas)
    assert ([value.text for value in fitted.values], fitted.end_on) == (texts, end_on)
