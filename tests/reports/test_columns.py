import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecalc.reports.style import Expected, Notation, Scientific, Style

RARE = Fraction(1, 3 * 10**20)


def test_counts_are_all_powers_of_ten_or_none():
    counts = [219_000_000_000_000, 6_755_935_714_822, 0, None]
    assert Style().column(counts, briefly=True) == ["2.19 × 10¹⁴", "6.76 × 10¹²", "0", ""]
    assert Style().column(counts)[:2] == ["219,000,000,000,000", "6,755,935,714,822"]
    assert Style().column([Scientific(10**40), 1200]) == ["1.00 × 10⁴⁰", "1.20 × 10³"]


@pytest.mark.parametrize(
    ("notation", "texts"),
    [
        (Notation.PERCENT, ["25.00%", "0.00000000063%", "under 0.000000000001%"]),
        (Notation.ONE_IN, ["1 in 4.00", "1 in 158,753,389,900", "1 in over 100,000,000,000,000"]),
        (
            Notation.ODDS,
            [
                "3.00 to 1 against",
                "158,753,389,899 to 1 against",
                "over 100,000,000,000,000 to 1 against",
            ],
        ),
    ],
)
def test_rare_chances_stay_plain_among_ordinary_ones(notation, texts):
    assert Style(notation).column([Fraction(1, 4), Fraction(4, 635_013_559_600), RARE]) == texts


def test_a_column_of_tiny_chances_is_all_powers_of_ten():
    chances = [Fraction(1, 10**9), RARE]
    assert Style().column(chances) == ["1.00 × 10⁻⁷%", "3.33 × 10⁻¹⁹%"]
    assert Style(Notation.ONE_IN).column(chances) == ["1 in 1.00 × 10⁹", "1 in 3.00 × 10²⁰"]
    assert Style().column([Expected(RARE), Expected(Fraction(2))])[0] == "under 0.000000000001"


def test_fractions_give_way_together():
    unreadable = Fraction(10**90 + 1, 2 * 10**90 + 1)
    style = Style(Notation.FRACTION)
    assert style.column([Fraction(1, 4), unreadable]) == ["≈ 25.00%", "≈ 50.00%"]
    assert style.column([Fraction(1, 4), RARE]) == ["1/4", str(RARE)]


CHANCES = st.builds(
    lambda top, power, near_one: abs(near_one - Fraction(top, 1000 * 10**power)),
    st.integers(1, 999),
    st.integers(0, 90),
    st.booleans(),
)


@given(st.lists(CHANCES, min_size=1, max_size=4), st.sampled_from(Notation), st.integers(0, 8))
def test_no_column_mixes_styles_or_hides_a_chance(chances, notation, digits):
    texts = Style(notation, digits).column(chances)
    assert len({("×" in text, "/" in text) for text in texts}) == 1
    assert not any(re.fullmatch(r"(≈ )?(0|100)(\.0*)?%|never|always", text) for text in texts)
