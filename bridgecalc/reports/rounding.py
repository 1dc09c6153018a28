"""Correctly rounded decimals, made without floats. A half rounds away from zero."""

from fractions import Fraction

MOST_PLACES = 12
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPTS)


def exponent(value: Fraction) -> int:
    """The floor of the common logarithm of a positive number."""
    top, bottom = value.as_integer_ratio()
    power = (top.bit_length() - bottom.bit_length()) * 30103 // 100_000 + 1  # log 2 ≈ 0.30103
    while top * 10 ** max(0, -power) < bottom * 10 ** max(0, power):
        power -= 1
    return power


def _scaled(value: Fraction, places: int) -> int:
    """The size of `value` in units of the last place."""
    top, bottom = value.as_integer_ratio()
    twice: int = 2 * abs(top) * 10**places
    return (twice + bottom) // (2 * bottom)


def decimal(value: Fraction, places: int) -> str:
    scaled = _scaled(value, places)
    whole, part = divmod(scaled, 10**places)
    sign = "−" if scaled and value.numerator < 0 else ""
    return f"{sign}{whole:,}.{part:0{places}}" if places else f"{sign}{whole:,}"


def distinct_from(landmark: int, value: Fraction, places: int) -> str:
    """`value` to `places`, or to as many more as tell it from a landmark that it is not."""
    for more in range(places, max(places, MOST_PLACES) + 1):
        if _scaled(value, more) != landmark * 10**more:
            return decimal(value, more)
    step = Fraction(1, 10**MOST_PLACES)
    if value < landmark:
        return f"over {decimal(landmark - step, MOST_PLACES)}"
    return f"under {decimal(landmark + step, MOST_PLACES)}"


def scientific(value: Fraction, places: int) -> str:
    if value == 0:
        return "0"
    power = exponent(value)
    mantissa = value * 10**-power if power < 0 else value / 10**power
    if _scaled(mantissa, places) == 10 ** (places + 1):
        mantissa, power = Fraction(1), power + 1
    return f"{decimal(mantissa, places)} × 10{superscript(power)}"
