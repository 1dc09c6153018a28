"""A partnership's fits, for the card and the sheet of points."""

from fractions import Fraction
from math import comb

from bridgecalc.model.cards import HAND_SIZE
from bridgecalc.model.classic.patterns import best_fits
from bridgecalc.model.distribution import Distribution
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.report import Report
from bridgecalc.reports.sheets.tables import at_least, listing


def fit_with(length: int, fit: int) -> Fraction:
    """The chance that partner brings your suit of `length` cards up to `fit` or more."""
    left = 13 - length
    support = Distribution(
        (cards, comb(left, cards) * comb(39 - left, HAND_SIZE - cards)) for cards in range(left + 1)
    )
    return at_least(support, fit - length)


def best_fit(longest: int = 13) -> Report:
    fits = best_fits()
    lengths = range(min(fits), longest + 1)
    chances = Series("Chance", tuple(map(fits.probability, lengths)))
    return listing(
        "A side's best fit",
        "The longest suit in two hands together.",
        ("Cards", "Exactly", "Or more"),
        ((str(n), fits.probability(n), at_least(fits, n)) for n in lengths),
        chart=BarChart("Cards", tuple(map(str, lengths)), (chances,)),
    )


def support(fits: tuple[int, ...]) -> Report:
    return listing(
        "Finding support",
        "The chance of a fit in a suit of yours.",
        ("You hold", *(f"{fit}+ fit" for fit in fits)),
        ((str(length), *(fit_with(length, fit) for fit in fits)) for length in range(4, 8)),
    )
