"""Small pieces of English that messages and reports share."""

import re
from collections.abc import Iterable
from fractions import Fraction
from math import comb

ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh"),
    *("eighth", "ninth", "tenth", "eleventh", "twelfth", "thirteenth"),
)
_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)


def spelled(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"


def whole_number(text: str) -> int | None:
    """Of `1000`, `1,000` or `1e3`. There is none of `2.5`, `2,5` or `1.000`."""
    if power := re.fullmatch(r"([0-9]+(?:\.[0-9]+)?)e\+?([0-9]{1,2})", text.strip().lower()):
        number = Fraction(power[1]) * 10 ** int(power[2])
        return int(number) if number.denominator == 1 else None
    digits = re.fullmatch("[0-9]+|[0-9]{1,3}(?:[, ][0-9]{3})+", text.strip())
    return int(re.sub("[, ]", "", digits[0])) if digits else None


def plural(number: int, noun: str) -> str:
    return noun if number == 1 else f"{noun}s"


def counted(number: int, noun: str) -> str:
    """As in "1 card" and "5 cards"."""
    return f"{number:,} {plural(number, noun)}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {joint} {last}" if others else last


def capital(text: str) -> str:
    """The text with its first letter raised and the rest untouched."""
    return text[:1].upper() + text[1:]


def binomials(*choices: tuple[int, int]) -> str:
    """As in "C(5,3) × C(21,10) = 10 × 352,716"."""
    names = " × ".join(f"C({n},{k})" for n, k in choices)
    return f"{names} = " + " × ".join(f"{comb(n, k):,}" for n, k in choices)


def printable(text: str) -> str:
    """For a message. A piece of a file, or a name on disk, may be no valid text at all."""
    return "".join(char if char.isprintable() else "�" for char in text)
