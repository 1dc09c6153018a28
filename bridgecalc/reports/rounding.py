"""Correctly rounded decimals, made without floats. A half rounds away from zero."""

from fractions import Fraction

MOST_PLACES = 12
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPTS)


def exponent(value: Fraction) -> int:
    """The floor of the common logarithm of a positive number."""
    bits = value.numerator.bit_length() - value.denominator.bit_length()
    power = bits * 30103 // 100_000 + 1  # log 2 is a shade under 0.30103
    while value < Fraction(10) ** power:
        power -= 1
    return power


def _scaled(value: Fraction, places: int) -> int:
    """The size of `value` in units of the last place."""
    twice: int = 2 * abs(value.numerator) * 10**places
    return (twice + value.denominator) // (2 * value.denominator)


def decimal(value: Fraction, places: int) -> str:
    scaled = _scaled(value, places)
    whole, part = divmod(scaled, 10**places)
    sign = "−" if scaled and value < 0 else ""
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
    if _scaled(value / Fraction(10) ** power, places) == 10 ** (places + 1):
        power += 1
    return f"{decimal(value / Fraction(10) ** power, places)} × 10{superscript(power)}"
