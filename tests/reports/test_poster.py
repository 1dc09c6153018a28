from dataclasses import replace
from fractions import Fraction

from bridgecalc.model.cards import Seat
from bridgecalc.model.estimates import Estimate
from bridgecalc.model.measures import HCP
from bridgecalc.model.situation import parse_situation
from bridgecalc.reports.hands.points import Points
from bridgecalc.reports.poster import MOST_ROWS, poster
from bridgecalc.reports.report import Column, Row, Table
from bridgecalc.reports.splits.vacant_places import Splits
from bridgecalc.reports.style import Style


def test_it_keeps_the_chances_and_drops_their_workings():
    shown = poster(Splits(5).answer(), Style())
    assert shown.grid == (
        ("Split", "Chance"),
        ("3-2", "67.83%"),
        ("4-1", "28.26%"),
        ("5-0", "3.91%"),
    )
    assert (shown.marked, shown.footnote) == ({1}, "")


def test_a_long_table_keeps_the_selected_and_the_likeliest_and_owns_up():
    report = Points(HCP, Seat.NORTH, (15, 17)).answer()
    assert [line[0] for line in poster(report, Style()).grid[1:]] == ["15", "16", "17"]
    shown = poster(report, Style(), [30])
    assert [line[0] for line in shown.grid[1:]] == [*map(str, range(7, 14)), "30"]
    assert (shown.marked, shown.footnote) == ({MOST_ROWS}, "and 30 more rows")


def test_what_is_given_is_part_of_the_question():
    report = Points(HCP, Seat.NORTH, (15, 17), parse_situation("S: has ST")).answer()
    assert "Given: South has" in poster(report, Style()).question


def test_an_estimate_keeps_its_interval():
    rows = (Row(("♠Q", Estimate(100, Fraction(1, 2), 0.4, 0.6))),)
    report = replace(Splits(5).answer(), table=Table((Column("Card"), Column("Beats it")), rows))
    assert poster(report, Style()).grid[1] == ("♠Q", "50% (40–60%)")
