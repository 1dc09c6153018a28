"""The figures that only the sheets compute."""

from fractions import Fraction
from itertools import product
from math import comb

import pytest

from bridgecalc.errors import LimitError, MalformedError
from bridgecalc.model.board.calls import parse_call
from bridgecalc.model.board.systems import ACOL
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.counting import count
from bridgecalc.model.situation import parse_hand, parse_situation
from bridgecalc.reports.sheets import OPENINGS, SHEETS, chapter, find_sheets
from bridgecalc.reports.sheets.card import falls_within
from bridgecalc.reports.sheets.fits import fit_with
from bridgecalc.reports.sheets.player import Player, own_hand


def rows(key, title):
    (sheet,) = find_sheets([key])
    (report,) = (report for report in chapter(sheet).reports if report.title == title)
    return [row.cells for row in report.table.rows]


def figures(key, title):
    return {label: cells for label, *cells in rows(key, title)}


def chance(event, given):
    return Fraction(count(parse_situation(f"{given}; {event}")), count(parse_situation(given)))


@pytest.mark.parametrize(("missing", "rounds"), list(product((2, 4, 5, 8), (1, 2))))
def test_an_honour_falls_as_listing_every_layout_says(missing, rounds):
    layouts = product("WE", repeat=missing)  # the first card is the honour
    ways = sum(
        comb(26 - missing, 13 - layout.count("W"))
        for layout in layouts
        if layout.count(layout[0]) <= rounds
    )
    assert falls_within(rounds, missing) == Fraction(ways, comb(26, 13))


@pytest.mark.parametrize(("length", "fit"), [(4, 8), (5, 8), (6, 9), (7, 7)])
def test_support_agrees_with_the_counting_of_deals(length, fit):
    assert fit_with(length, fit) == chance(f"NS: {fit}+ spades", f"N: {length} spades")


def test_the_card():
    finesses = figures("card", "Finesses")
    assert finesses["One of two"] == [Fraction(76, 100)]
    assert finesses["Two of two"] == [Fraction(24, 100)]
    assert figures("card", "Vacant places")["7-2"] == [Fraction(11, 17)]
    assert sum(cells[0] for cells in figures("card", "High-card points").values()) == 1
    assert len(rows("card", "Hand patterns")) == 13
    assert figures("card", "A side's best fit")["8"][1] == chance("NS: 8+ fit", "N: 0+ hcp")


def test_vacant_places():
    assert figures("splits", "Vacant places: who has the card?")["6"][2] == Fraction(6, 17)
    grid = figures("splits", "Vacant places: how the suit splits")
    assert grid["5-3"][-1] + grid["3-5"][-1] == Fraction(93, 221)  # 6 and 11 places
    assert grid["4-2"][-1] + grid["2-4"][-1] == Fraction(825, 1768)


def test_rare_hands_and_poker():
    rare = figures("rare", "Rare hands")
    yarborough, once_in = rare["A Yarborough: nothing above a nine"]
    assert (yarborough, round(once_in.value)) == (Fraction(5394, 9860459), 1828)
    assert rare["No losers"][0] == Fraction(1_415_400, comb(52, 13))
    assert rare["All four aces"][0] == Fraction(comb(48, 9), comb(52, 13))
    draws = {(draw, aim): odds for draw, aim, odds, _ in rows("rare", "Poker draws")}
    assert draws["Draw two to three of a kind", "four of a kind"] == Fraction(46, 1081)
    assert draws["Draw three to a pair", "three of a kind"] == Fraction(1854 + 165 + 45, 16215)
    assert draws["Draw one to four of a suit", "flush"] == Fraction(9, 47)
    assert draws["Draw one to an inside straight", "straight"] == Fraction(4, 47)


def test_an_opening_of_my_own_that_no_hand_fits_or_that_is_too_much_to_count(monkeypatch):
    def counted(situation, progress):
        if "8 losers" in str(situation):
            raise LimitError("Too much.")
        return count(situation, progress)

    monkeypatch.setattr("bridgecalc.reports.sheets.openings.count", counted)
    system = ACOL.with_rule((parse_call("2D"),), "8 losers")
    system = system.with_rule((parse_call("7NT"),), "4 aces, 0-15 hcp")
    (report,) = chapter(OPENINGS, Player(system=system)).reports
    found = {label: cells for label, *cells in (row.cells for row in report.table.rows)}
    assert found["2♦"][:2] == [None, None] and found["2♦"][2].endswith("Too much to count.")
    assert found["7NT"][:2] == [0, None]
    assert not report.headline


def test_my_hand_is_the_whole_one_that_is_not_dummy():
    north, south = "AT432.K32.Q32.32", "K987.AQ4.AK4.A54"
    for known, mine in [
        (f"N: {north}; S: {south}", south),
        (f"N: {north}; S: {south}; play: 4S by N, CK", north),
        (f"E: {north}; S: K987...", north),
    ]:
        assert own_hand(parse_board(known)) == parse_hand(mine)
    assert own_hand(parse_board("S: K987...")) is None


def test_finding_sheets():
    assert find_sheets([]) == list(SHEETS)
    assert [sheet.key for sheet in find_sheets(["Rare", "card", "rare"])] == ["rare", "card"]
    with pytest.raises(MalformedError, match=r"no sheet “crad”\. Use card, splits, play"):
        find_sheets(["crad"])
