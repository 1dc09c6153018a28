"""A chart's axes: their ranges, and ticks at round numbers."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor, log10
from typing import NamedTuple

from bridgecalc.reports.rounding import decimal, scientific, superscript

MOST_TICKS = 6


class Axis(NamedTuple):
    title: str
    low: float
    high: float
    ticks: tuple[tuple[float, str], ...]
    of_categories: bool = False

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(text for _, text in self.ticks)

    def share(self, value: float) -> float:
        """How far along it a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


def category_axis(title: str, labels: Sequence[str]) -> Axis:
    """Label i stands at i."""
    return Axis(title, -0.5, max(1, len(labels)) - 0.5, tuple(enumerate(labels)), True)


def label_step(count: int, length: float, needed: float) -> int:
    """Show every nth of `count` labels along `length`, if each needs so much room."""
    least = max(1, ceil(count * needed / max(length, 1)))
    return next((step for step in (1, 2, 3, 4, 5, 10) if step >= least), least)


def logarithm(value: Fraction | float) -> float:
    exact = Fraction(value)  # a float would overflow on the largest counts
    return log10(exact.numerator) - log10(exact.denominator)


def linear_axis(title: str, low: float, high: float, chances: bool) -> Axis:
    high = high if high > low else low + 1
    unit = Fraction(10) ** floor(log10((high - low) / MOST_TICKS))
    step = next(unit * n for n in (1, 2, 5, 10) if (high - low) / (unit * n) <= MOST_TICKS)
    marks = [n * step for n in range(floor(low / step), ceil(high / step - 1e-9) + 1)]
    ticks = tuple((float(mark), _tick(mark, chances)) for mark in marks)
    return Axis(title, ticks[0][0], ticks[-1][0], ticks)


def log_axis(title: str, logs: Sequence[float], chances: bool) -> Axis:
    # The floor lies well under the least value, so that its bar still shows.
    low, high = floor(min(logs) - 0.2), ceil(max(logs))
    step = ceil((high - low) / (MOST_TICKS + 2))
    powers = range(high - high % step, low - 1, -step)
    ticks = tuple((float(power), _power_tick(power, chances)) for power in reversed(powers))
    return Axis(f"{title} (log scale)", low, high, ticks)


def _power_tick(power: int, chances: bool) -> str:
    shown = power + 2 * chances
    if -4 < shown < 4:
        return _tick(Fraction(10) ** power, chances)
    return f"10{superscript(shown)}{'%' * chances}"


def _tick(mark: Fraction, chances: bool) -> str:
    value = mark * 100 if chances else mark
    places = next((n for n in range(7) if (value * 10**n).denominator == 1), None)
    text = scientific(value, 1) if places is None or value >= 10**7 else decimal(value, places)
    return text + "%" * chances
