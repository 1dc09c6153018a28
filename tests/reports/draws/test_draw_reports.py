import json
import re
from fractions import Fraction
from math import comb, factorial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecalc.files.export import to_json
from bridgecalc.model.cards import DECK, Rank
from bridgecalc.model.draws.draw import Draw, Quota, deck_without
from bridgecalc.model.draws.poker import Category, PokerDraw
from bridgecalc.model.draws.text import parse_group as cards
from bridgecalc.model.draws.text import parse_want
from bridgecalc.model.draws.yarborough import Yarborough
from bridgecalc.reports.draws.any_draw import AnyDraw
from bridgecalc.reports.draws.poker import BestDiscard, PokerOdds
from bridgecalc.reports.draws.population import Binomial, PopulationDraw
from bridgecalc.reports.draws.yarborough import YarboroughOdds
from bridgecalc.reports.draws.yarborough_check import YarboroughCheck
from bridgecalc.reports.plotting import plot_of
from bridgecalc.reports.style import Notation, Style
from tests.model.draws.test_counting import small_draws
from tests.model.draws.test_poker import small_draws as small_poker_draws

prose = Style().prose


def worked_out(formula):
    """The value of a formula as the working prints it."""
    text = re.sub(r"([²³⁴⁵⁶⁷])", lambda power: f"**{'²³⁴⁵⁶⁷'.index(power[0]) + 2}", formula)
    text = re.sub(r"(\d+) × \d+ × … × (\d+)", r"falling(\1,\2)", text)
    names = {"C": comb, "falling": lambda top, last: factorial(top) // factorial(last - 1)}
    return eval(text.translate(str.maketrans("×−[]", "*-()")), names)


def whole_sums(report):
    """Each formula of the working that is given in full, with the value that it claims."""
    for line in map(prose, report.working):
        for formula, claimed in re.findall(r"(?:: |out of )([C\d(][^:=÷a-z]*) = ([^a-z]*)", line):
            number = claimed.split(" = ")[-1].strip(" .,BT")
            if "+ …" not in formula and re.fullmatch(r"[\d,]+", number):
                yield worked_out(formula), int(number.replace(",", ""))


def check_showable(report):
    for view in (report, *report.related):
        assert prose(view.headline).endswith(".")
        assert all(len(row.cells) == len(view.table.columns) for row in view.table.rows)
        assert json.loads(to_json(view))["title"] == view.title
        if view.chart:
            series = plot_of(view.chart, Style()).bars
            assert len(series[0].tops) == len(view.chart.rows or view.table.rows)


@given(small_draws())
def test_the_working_of_a_draw_adds_up(draw):
    report = AnyDraw(draw).answer()
    check_showable(report)
    sums = list(whole_sums(report))
    assert sums
    assert all(worked == claimed for worked, claimed in sums)


@given(small_poker_draws())
def test_the_working_of_a_poker_draw_adds_up(draw):
    report = PokerOdds(draw).answer()
    check_showable(report)
    assert all(worked == claimed for worked, claimed in whole_sums(report))
    assert sum(row.cells[1] for row in report.table.rows) == report.total


@given(st.sampled_from(Rank), st.booleans(), st.integers(2, 26), st.randoms(use_true_random=True))
def test_any_yarborough_can_be_shown(top, exactly, size, random):
    shuffled = random.sample(DECK, 52)
    held, seen = shuffled[: random.choice([0, 0, 2])], shuffled[2 : random.randint(2, 26)]
    hand = Yarborough(top, exactly, size, frozenset(seen), frozenset(held))
    report = YarboroughOdds(hand).answer()
    check_showable(report)
    assert all(worked == claimed for worked, claimed in whole_sums(report))


def test_a_yarborough_is_1827_to_1_however_it_is_counted():
    report = YarboroughOdds(Yarborough()).answer()
    assert prose(report.headline).endswith("in 0.055% of deals (1,827 to 1 against).")
    assert "one deal in 1,828" in Style(Notation.ONE_IN).prose(report.headline)
    assert Style(Notation.ODDS).prose(report.headline).endswith("1,827 to 1 against (0.055%).")
    *_, (ordered, _), (all_ordered, _) = whole_sums(report)
    assert ordered == factorial(32) // factorial(19)
    assert Fraction(ordered, all_ordered) == Fraction(5394, 9860459)


@pytest.mark.parametrize("whole_table", [False, True])
@pytest.mark.parametrize(
    "hand",
    [
        Yarborough(size=5),
        Yarborough(Rank.QUEEN, exactly=True, seen=cards("clubs SA")),
        Yarborough(Rank.JACK, size=7, held=cards("S2 H9 DJ D4")),
    ],
)
def test_dealing_agrees_with_the_count(hand, whole_table):
    chart = YarboroughCheck(hand, whole_table, deals=50_000).answer().chart
    last = chart.estimates[-1]
    assert last.trials == 50_000
    assert abs(last.value - chart.exact) < last.high - last.low < chart.exact / 4


def test_at_least_one_is_also_counted_by_its_failures():
    draw = Draw(3, (parse_want("1+ of K"),), deck_without(cards("Ks Qh")))
    working = "\n".join(map(prose, AnyDraw(draw).answer().working))
    assert "C(3,1) × C(47,2) + C(3,2) × C(47,1) + C(3,3) = 3,243 + 141 + 1 = 3,385" in working
    assert "C(50,3) − C(47,3) = 3,385" in working


def test_each_of_several_conditions_has_its_own_distribution():
    report = AnyDraw(Draw(5, (parse_want("1+ of K"), parse_want("2 of hearts")))).answer()
    kings, hearts = report.related
    assert [row.cells[1] for row in report.table.rows] == [241_602, 886_656, 712_842]
    assert [row.cells[1] for row in kings.table.rows] == [1712304, 778320, 103776, 4512, 48]
    assert hearts.table.selected == (2,)


@pytest.mark.parametrize(
    ("hand", "seen", "aim", "headline"),
    [
        ("Ks Kh 9h 7h 2h", "", Category.FLUSH, "Keep ♥K ♥9 ♥7 ♥2: you make a flush or better"),
        ("Ks Kh 9h 7h 2h", "", Category.FULL_HOUSE, "Keep ♠K ♥K: "),
        ("Ks Kh 9h 7h 2h", "", Category.PAIR, "Keep all five: you already have a pair"),
        ("Ks Kh 9h 7h 2h", "5 T", Category.STRAIGHT_FLUSH, "No discard can make a straight flush."),
    ],
)
def test_the_best_discard(hand, seen, aim, headline):
    report = BestDiscard(cards(hand), aim, cards(seen)).answer()
    assert prose(report.headline).startswith(headline)
    chances = [row.cells[2] for row in report.table.rows]
    assert chances == sorted(chances, reverse=True)
    check_showable(report)


def test_far_tails_share_rows_and_still_add_up():
    table = PopulationDraw(2_000, 1_000, 200, Quota(190, None)).answer().table
    assert len(table.rows) < 70
    assert sum(row.cells[2] for row in table.rows) == 1
    (last,) = (table.rows[row] for row in table.selected)
    ways = sum(comb(1000, n) * comb(1000, 200 - n) for n in range(190, 201))
    assert (last.label, last.cells[2]) == ("190-200", Fraction(ways, comb(2000, 200)))


def test_improving_means_a_higher_category():
    report = PokerOdds(PokerDraw(cards("Ks 9h 4d"), cards("Qc 7d 2s"), 1)).answer()
    assert (
        Style(Notation.FRACTION)
        .prose(report.headline)
        .startswith("You improve on a high card in 9/46 of draws")
    )


@pytest.mark.parametrize(
    "question",
    [
        *(Binomial(0, 0), Binomial(3, 5), Binomial(10_000, 5_000), Binomial(10**6, 10**6 - 2)),
        PopulationDraw(0, 0, 0, Quota(0, 0)),
        PopulationDraw(5_000, 2_500, 300, Quota(160, None)),
        PopulationDraw(49, 6, 6, Quota(7, None)),
    ],
)
def test_the_extremes_can_be_shown(question):
    check_showable(question.answer())
