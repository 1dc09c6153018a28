from fractions import Fraction

import pytest

from bridgecalc.model.cards import Rank
from bridgecalc.model.classic.patterns import By
from bridgecalc.model.classic.splits import Split, Vacant
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.counts.auctions import Auctions
from bridgecalc.reports.counts.deals import HandsAndDeals, SmallCards
from bridgecalc.reports.hands.patterns import Patterns
from bridgecalc.reports.hands.points import Points
from bridgecalc.reports.plotting import plot_of
from bridgecalc.reports.splits.two_suits import TwoSuits
from bridgecalc.reports.splits.vacant_places import Splits, SplitsOverview
from bridgecalc.reports.style import Style


def shown(question, label, digits=2):
    table = question.answer().table
    row = next(row for row in table.rows if row.label == label)
    cells = zip(table.columns, row.cells, strict=True)
    return {column.title: Style(digits=digits).cell(cell) for column, cell in cells}


@pytest.mark.parametrize(
    ("question", "label", "digits", "figures"),
    [
        (Splits(5), "3-2", 2, {"Combinations": "20", "Each": "3.39%"}),
        (Splits(4), "2-2", 1, {"Chance": "40.7%"}),
        (SplitsOverview(), "5-2", 1, {"Chance": "30.5%", "Missing": "7"}),
        (Splits(8, Vacant(11, 6)), "5-3", 0, {"Chance": "42%", "A priori": "47%"}),
        (Splits(6, Vacant(11, 6)), "4-2", 0, {"Chance": "47%", "A priori": "48%"}),
        (Splits(1, Vacant(3, 1)), "1-0", 0, {"Each, W long": "75%", "Each, E long": "25%"}),
        (Patterns(), "5-4-3-1", 2, {"Permutations": "24", "Cumulative": "50.00%"}),
        (Patterns(By.TYPE), "balanced", 2, {"Chance": "47.60%"}),
        (Patterns(By.TYPE), "two-suited", 2, {"Chance": "29.01%"}),
        (Patterns(By.TYPE), "single-suited", 2, {"Chance": "19.15%"}),
        (Patterns(By.TYPE), "three-suited", 2, {"Chance": "4.24%", "Patterns": "4-4-4-1, 5-4-4-0"}),
        (Patterns(By.LONGEST), "10", 5, {"Chance": "0.00165%"}),
        (Patterns(By.LONGEST), "11", 2, {"Chance": "0.000036%"}),
        (Points(), "19", 4, {"At most": "98.5549%"}),
        (Points(), "11", 4, {"At most": "65.1828%"}),
        (Points(), "12", 2, {"At least": "34.82%"}),
        (SmallCards(Rank.NINE), "9", 2, {"A suit": "AKQJTxxxxxxxx", "About": "8.01 × 10¹⁷"}),
    ],
)
def test_published_figures(question, label, digits, figures):
    row = shown(question, label, digits)
    assert {title: row[title] for title in figures} == figures


def test_the_deals_cover_the_earth():
    assert "105 million times" in Style().prose(HandsAndDeals().answer().headline)


def test_mean_and_standard_deviation():
    assert Points().answer().note.startswith("Mean 10.00, standard deviation 4.13.")


def test_two_suits_are_counted_together():
    table = TwoSuits(Split(5, 3), Split(4, 2), Vacant(11, 6)).answer().table
    chance = {row.label: row.cells[1] for row in table.rows}
    one, other = chance["First suit 5-3"], chance["Second suit 4-2"]
    assert (one, other) == (Fraction(93, 221), Fraction(825, 1768))
    # East has 3 and 2 with one of the three other cards; no other way fits his six places.
    assert chance["Both"] == Fraction(56 * 15 * 3, 12376) != one * other
    assert chance["Either"] == one + other - chance["Both"]
    assert table.sums((0, 1)) is None
    assert table.sums((2, 3))[0][1] == chance["First suit 4-4"] + one


def test_the_calls_behind_each_factor_are_listed():
    (factors,) = Auctions().answer().related
    endings = [row.cells[2] for row in factors.table.rows if row.label == "After the last bid"]
    assert (len(factors.table.rows), len(endings)) == (4 + 21 + 7, 7)
    assert endings[0] == "P P P"
    assert endings[-1] == "P P X P P XX P P P"


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize("values", [(0, 0), (1, 10**47), (Fraction(1, 10**29), Fraction(1))])
def test_every_bar_fits_its_axis(values, log):
    plot = plot_of(BarChart("", ("a", "b"), (Series("", values),), log=log), Style())
    axis, (bars,) = plot.y_axis, plot.bars
    assert axis.low < axis.high
    assert all(axis.low <= top <= axis.high for top in bars.tops)
    assert (min(bars.tops) > axis.low) == all(values)
