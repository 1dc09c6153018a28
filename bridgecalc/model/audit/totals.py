"""A total over many independent deals, set against what fair dealing gives.

The distribution of the total is the law of one deal convolved with itself, by Fourier transform.
Nothing is assumed to be normal, so a count of three Yarboroughs is judged as soundly as a count
of a million points.
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, log, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bridgecalc.model.audit.laws import Law

OUTSIDE_RANGE = 0.05  # at most this share of fair totals lies outside the fair range
ROUNDING = 1e-13  # more than the transform can lose, so a tail is never understated
NEGLIGIBLE = 1e-20
GENTLEST_TILT, STEEPEST_TILT = 1e-6, 100.0


class _Chances(NamedTuple):
    """A law in floats, over every whole number from its least value to its greatest."""

    values: NDArray[np.int64]
    chances: NDArray[np.float64]

    @classmethod
    def of(cls, law: Law, sign: int = 1) -> "_Chances":
        values = range(min(sign * v for v in law), max(sign * v for v in law) + 1)
        chances = [law.get(sign * value, 0) / law.total for value in values]
        return cls(np.array(values), np.array(chances))

    @property
    def mean(self) -> float:
        return float(self.values @ self.chances)

    @property
    def deviation(self) -> float:
        return sqrt((self.values - self.mean) ** 2 @ self.chances)

    def tilted(self, tilt: float) -> tuple["_Chances", float]:
        """Each chance times exp(tilt × value), rescaled; and the logarithm of the scale."""
        with np.errstate(divide="ignore"):
            logs = np.log(self.chances) + tilt * self.values
        scale = float(np.logaddexp.reduce(logs))
        return _Chances(self.values, np.exp(logs - scale)), scale

    def least_tilt(self, enough: Callable[["_Chances"], bool]) -> float:
        """The gentlest tilt that is enough, to within a part in ten thousand."""
        low, high = GENTLEST_TILT, STEEPEST_TILT
        while high > 1.0001 * low:
            middle = sqrt(low * high)
            low, high = (low, middle) if enough(self.tilted(middle)[0]) else (middle, high)
        return high

    def summed(self, deals: int) -> "_Chances":
        """The total over so many deals, but for tails too thin for a float to notice."""
        reach = ceil(10 * self.deviation * sqrt(deals)) + 4 * len(self.values)
        centre, least = round(deals * self.mean), deals * self.values[0]
        totals = np.arange(
            max(least, centre - reach), min(deals * self.values[-1], centre + reach) + 1
        )
        size = 1 << len(totals).bit_length()
        spectrum = np.fft.rfft(self.chances, size)
        spectrum[abs(spectrum) < NEGLIGIBLE ** (1 / deals)] = 0  # most of it, and powers are slow
        wrapped = np.fft.irfft(spectrum**deals, size)
        return _Chances(totals, wrapped[(totals - least) % size].clip(0))

    def quantile(self, share: float) -> int:
        return int(self.values[np.searchsorted(self.chances.cumsum(), share)])


@dataclass(frozen=True)
class AuditedSum:
    """`seen` is the sum, over so many deals, of a number that follows `law` in a fair deal."""

    seen: int
    deals: int
    law: Law

    @property
    def expected(self) -> Fraction:
        return self.deals * self.law.mean()

    def fair_range(self) -> tuple[int, int]:
        """Fair dealing gives a total in this range, ends included, at least 95% of the time."""
        totals = _Chances.of(self.law).summed(self.deals)
        return totals.quantile(OUTSIDE_RANGE / 2), totals.quantile(1 - OUTSIDE_RANGE / 2)

    def log_p(self) -> float:
        """The logarithm of the two-sided p-value: twice the tail from `seen` outwards."""
        sign = 1 if self.seen >= self.expected else -1
        one, seen = _Chances.of(self.law, sign), sign * self.seen
        # Tilting moves the far tail to the middle, where floats keep its digits.
        tilt = one.least_tilt(lambda law: self.deals * law.mean > seen - 0.5)
        tilted, scale = one.tilted(tilt)
        totals, chances = tilted.summed(self.deals)
        beyond = totals >= seen
        tail = chances[beyond] @ np.exp(tilt * (seen - totals[beyond])) + ROUNDING
        return min(0.0, log(2 * tail) + self.deals * scale - tilt * seen)

    def caught_from(self, threshold: float, power: float) -> float:
        """The excess in the expected total that gives a p-value under `threshold`, with `power`.

        The bias is taken to be a tilt: each unit of the total multiplies a deal's chance alike.
        """
        one = _Chances.of(self.law)
        passes = one.summed(self.deals).quantile(1 - threshold / 2)

        def is_caught(law: _Chances) -> bool:
            # By Chebyshev's inequality, a mean far from the mark settles it with no sum.
            lead, spread = self.deals * law.mean - passes, law.deviation * sqrt(self.deals)
            if not -spread / sqrt(power) < lead < spread / sqrt(1 - power):
                return lead > 0
            return law.summed(self.deals).quantile(1 - power) > passes

        tilt = one.least_tilt(is_caught)
        return self.deals * (one.tilted(tilt)[0].mean - one.mean)
