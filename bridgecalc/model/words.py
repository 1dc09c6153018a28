"""Small pieces of English that messages and reports share."""

from collections.abc import Iterable
from math import comb

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)


def spelled(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"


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
