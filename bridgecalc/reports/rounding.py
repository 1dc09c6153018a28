"""Correctly rounded decimals, made without floats. A half rounds away from zero."""

from fractions import Fraction

MOST_PLACES = 12
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPTS)


def exponent(value: Fraction) -> int:
    """The floor of the common logarithm of a number's size, which is not zero."""
    top, bottom = abs(value).as_integer_ratio()
    power = (top.bit_length() - bottom.bit_length()) * 30103 // 100_000 + 1  # log 2 ≈ 0.30103
    while top * 10 ** max(0, -power) < bottom * 10 ** max(0, power):
        power -= 1
    return power


def _scaled(value: Fraction, places: int) -> int:
    """The size of `value` in units of the last place, which may be left of the point."""
    top: int = value.numerator * 10 ** max(0, places)
    bottom: int = value.denominator * 10 ** max(0, -places)
    return (2 * abs(top) + bottom) // (2 * bottom)


def _pointed(scaled: int, places: int) -> str:
    whole, part = divmod(scaled, 10**places)
    return f"{whole:,}.{part:0{places}}" if places else f"{whole:,}"


def decimal(value: Fraction, places: int) -> str:
    scaled = _scaled(value, places)
    return ("−" if scaled and value.numerator < 0 else "") + _pointed(scaled, places)


def distinct_from(landmark: int, value: Fraction, places: int) -> str:
    """`value` to `places`, or to as many more as tell it from a landmark that it is not."""
    for more in range(places, max(places, MOST_PLACES) + 1):
        if (scaled := _scaled(value, more)) != landmark * 10**more:
            return _pointed(scaled, more)
    if value < landmark:
        return f"over {_pointed(landmark * 10**MOST_PLACES - 1, MOST_PLACES)}"
    return f"under {_pointed(landmark * 10**MOST_PLACES + 1, MOST_PLACES)}"


def scientific(value: Fraction, places: int) -> str:
    if not value:
        return "0"
    power = exponent(value)
    scaled = _scaled(value, places - power)
    if scaled == 10 ** (places + 1):
        scaled, power = scaled // 10, power + 1
    return f"{_pointed(scaled, places)} × 10{superscript(power)}"
