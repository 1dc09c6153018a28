from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecalc.reports.rounding import decimal, exponent, scientific
from bridgecalc.reports.style import Notation, Often, Style

PERCENT, ONE_IN, ODDS, FRACTION = Notation
YARBOROUGH = F(5394, 9860459)


@pytest.mark.parametrize(
    ("chance", "notation", "digits", "text"),
    [
        (F(78, 115), PERCENT, 1, "67.8%"),
        (F(78, 115), ONE_IN, 2, "1 in 1.47"),
        (F(78, 115), ODDS, 2, "2.11 to 1 on"),
        (F(78, 115), FRACTION, 2, "78/115"),
        (YARBOROUGH, PERCENT, 0, "0.055%"),
        (YARBOROUGH, ONE_IN, 2, "1 in 1,828"),
        (YARBOROUGH, ODDS, 2, "1,827 to 1 against"),
        (1 - YARBOROUGH, PERCENT, 0, "99.9%"),
        (1 - YARBOROUGH, ONE_IN, 0, "1 in 1.001"),
        (F(1, 8), PERCENT, 0, "13%"),
        (F(1, 2), ODDS, 2, "evens"),
        (F(1000, 2001), ODDS, 2, "1.001 to 1 against"),
        (F(1, 10**28), PERCENT, 2, "1.00 × 10⁻²⁶%"),
        (1 - F(1, 10**28), PERCENT, 2, "over 99.999999999999%"),
        (F(0), ODDS, 2, "never"),
        (F(1), PERCENT, 2, "100%"),
    ],
)
def test_chances(chance, notation, digits, text):
    assert Style(notation, digits).chance(chance) == text


@given(st.integers(1, 10**6), st.integers(0, 40), st.sampled_from(Notation), st.integers(0, 8))
def test_the_rare_and_the_nearly_certain_never_look_settled(n, power, notation, digits):
    rare = F(1, n * 10**power + 1)
    for chance in (rare, 1 - rare):
        text = Style(notation, digits).chance(chance)
        assert text not in ("never", "always")
        if text.endswith("%") and "×" not in text:
            assert 0 < Decimal(text.removeprefix("over ")[:-1]) < 100
        if text.startswith("1 in 1"):
            assert text.rstrip("0").rstrip(".") != "1 in 1" or chance < F(1, 2)


@given(st.fractions(min_value=F(1, 10**9), max_value=10**9), st.integers(0, 8))
def test_rounding_agrees_with_the_decimal_module(value, places):
    with localcontext(prec=200):
        exact = Decimal(value.numerator) / value.denominator
        assert (
            decimal(value, places) == f"{exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP):,f}"
        )
        assert exponent(value) == exact.adjusted()


def test_rounding_up_carries_into_the_exponent():
    assert scientific(F(9996), 2) == "1.00 × 10⁴"


def test_a_sentence_follows_the_notation():
    sentences = [Style(notation).cell(Often(F(1, 4))) for notation in Notation]
    assert sentences == [
        "in 25.00% of deals",
        "in one deal in 4.00",
        "at odds of 3.00 to 1 against",
        "in 1/4 of deals",
    ]
