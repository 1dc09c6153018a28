"""The one place where exact numbers become text."""

from collections.abc import Sequence
from enum import Enum
from fractions import Fraction
from typing import NamedTuple, TypeAlias, assert_never

from bridgecalc.model.estimates import Chance, Estimate, EstimatedMean, Mean
from bridgecalc.reports.intervals import write_estimate, write_estimated_mean
from bridgecalc.reports.rounding import decimal, distinct_from, exponent, scientific
from bridgecalc.reports.tens import Ten

MAX_DIGITS = 8
VAST = 10**13
TINY = 10**8  # a chance of less than one in this is better as a power of ten
PLAIN_PLACES = 12  # zeros that anyone will count
LONGEST_FRACTION = 10**80  # past this nobody can read it, so a percentage stands in


class Notation(Enum):
    PERCENT = "percent"
    ONE_IN = "one-in"
    ODDS = "odds"
    FRACTION = "fraction"


class Often(NamedTuple):
    """A chance inside a sentence: "in 67.83% of deals", "in 1 deal in 1.47"."""

    chance: Fraction
    occasion: str = "deal"


class Restated(NamedTuple):
    """A chance said again in a sentence: as odds, or as a percentage to one who reads odds."""

    chance: Fraction


class Figure(NamedTuple):
    """A number that is no chance and no count, such as a mean."""

    value: Fraction | float
    places: int = 2
    unit: str = ""


class Expected(NamedTuple):
    """How many times something is expected. However few, it never shows as none."""

    value: Fraction


class Scientific(NamedTuple):
    value: int | Fraction


# A number, at [0], that comes with a way to write it.
Dressed: TypeAlias = Often | Restated | Figure | Expected | Scientific
# An int is a count, a Fraction a chance, a bool a tick box and None an empty cell.
Cell: TypeAlias = str | int | Fraction | Dressed | Estimate | EstimatedMean | None
Prose: TypeAlias = tuple[Cell, ...]


def how_often(chance: Chance, occasion: str = "deal") -> Prose:
    """As in "in 67.83% of deals (2.11 to 1 on)". Never and always need no second saying."""
    if isinstance(chance, Estimate):
        guess = "an estimated " * (0 < chance.value < 1)
        return (f"in {guess}", chance, " of ", f"{occasion}s, from a sample of ", chance.trials)
    often = Often(chance, occasion)
    return (often,) if chance in (0, 1) else (often, " (", Restated(chance), ")")


def average(mean: Mean) -> Cell:
    """A mean as a cell, where a bare Fraction would be a chance."""
    return Figure(mean) if isinstance(mean, Fraction) else mean


def is_vast(cell: Cell) -> bool:
    return isinstance(cell, int) and cell >= VAST


class Style(NamedTuple):
    """How the user likes to see a chance, and the ten. `digits` counts those after the point."""

    notation: Notation = Notation.PERCENT
    digits: int = 2
    ten: Ten = Ten.NUMBER  # for `respelt`: a cell's text is written as it comes
    powers: bool | None = None  # whether chances are powers of ten, where their column has said

    def prose(self, parts: Prose) -> str:
        return "".join(map(self.cell, parts))

    def column(self, cells: Sequence[Cell], *, briefly: bool = False) -> list[str]:
        """Cells that stand under one another, so that powers of ten never mix with plain numbers.

        If one count is a power of ten, all are; `briefly` makes one of any vast count. Chances
        are powers of ten only if all are tiny. Among others, one past PLAIN_PLACES is "under" that.
        """
        if any(isinstance(cell, Scientific) or (briefly and is_vast(cell)) for cell in cells):
            cells = [Scientific(cell) if type(cell) is int else cell for cell in cells]
        chances = [cell for cell in cells if isinstance(cell, Fraction)]
        if self.notation is Notation.FRACTION:
            if all(chance.denominator < LONGEST_FRACTION for chance in chances):
                return list(map(self._replace(powers=False).cell, cells))
            texts = self._replace(notation=Notation.PERCENT).column(cells)
            return [
                f"≈ {text}" if isinstance(cell, Fraction) and text[0].isdigit() else text
                for cell, text in zip(cells, texts, strict=True)
            ]
        sizes = [*chances, *(cell.value / 100 for cell in cells if isinstance(cell, Expected))]
        is_tiny = all(size.numerator * TINY < size.denominator for size in sizes)
        return list(map(self._replace(powers=is_tiny).cell, cells))

    def cell(self, cell: Cell) -> str:
        match cell:
            case str():
                return cell
            case bool() | None:
                return "✓" if cell else ""
            case int():
                return f"{cell:,}"
            case Fraction():
                return self.chance(cell)
            case Often():
                return self._often(*cell)
            case Restated():
                other = Notation.PERCENT if self.notation is Notation.ODDS else Notation.ODDS
                return self._replace(notation=other).chance(cell.chance)
            case Figure():
                return decimal(Fraction(cell.value), cell.places) + cell.unit
            case Expected():
                return self._small(cell.value, 2)
            case Scientific():
                return scientific(Fraction(cell.value), self.digits)
            case Estimate():
                return write_estimate(cell)
            case EstimatedMean():
                return write_estimated_mean(cell)
            case _:
                assert_never(cell)

    def chance(self, chance: Fraction) -> str:
        """Rounded, but never to nothing, to certainty or to evens."""
        if self.notation is Notation.PERCENT:
            return self._percent(chance)
        if self.notation is Notation.FRACTION:
            readable = chance.denominator < LONGEST_FRACTION
            return str(chance) if readable else f"≈ {self._percent(chance)}"
        if chance in (0, 1):
            return "always" if chance else "never"
        if self.notation is Notation.ONE_IN:
            return f"1 in {self._ratio(1 / chance)}"
        odds = chance / (1 - chance)
        if odds == 1:
            return "evens"
        return f"{self._ratio(max(odds, 1 / odds))} to 1 {'on' if odds > 1 else 'against'}"

    def _often(self, chance: Fraction, occasion: str) -> str:
        if chance in (0, 1):
            return f"in {'every' if chance else 'no'} {occasion}"
        if self.notation is Notation.ONE_IN:
            return f"in one {occasion} in {self._ratio(1 / chance)}"
        if self.notation is Notation.ODDS:
            return f"at odds of {self.chance(chance)}"
        return f"in {self.chance(chance)} of {occasion}s"

    def _percent(self, chance: Fraction) -> str:
        top, bottom = chance.as_integer_ratio()
        if bottom == 1:
            return f"{100 * top}%"
        percent = 100 * chance
        if 100 * top < bottom:
            return self._small(percent, self.digits) + "%"
        return distinct_from(100, percent, self.digits) + "%"

    def _small(self, value: Fraction, places: int) -> str:
        """To so many places, or to two significant digits if that is more."""
        power = exponent(value) if value else 0
        if self.powers is False and power < -PLAIN_PLACES:
            return f"under {decimal(Fraction(1, 10**PLAIN_PLACES), PLAIN_PLACES)}"
        if self.powers is not False and power < -6:
            return scientific(value, max(1, self.digits))
        return decimal(value, max(places, 1 - power))

    def _ratio(self, ratio: Fraction) -> str:
        if self.powers is False and ratio > 100 * 10**PLAIN_PLACES:
            return f"over {100 * 10**PLAIN_PLACES:,}"
        if self.powers or (self.powers is None and ratio >= 10**12):
            return scientific(ratio, self.digits)
        return distinct_from(1, ratio, max(0, self.digits - exponent(ratio)))
