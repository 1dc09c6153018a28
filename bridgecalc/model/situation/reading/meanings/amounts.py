"""How many: `12+`, `15 to 17`, `fewer than six`, `two and a half`."""

from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple, TypeAlias

from bridgecalc.model.cards import HAND_SIZE
from bridgecalc.model.measures import Count, Measure
from bridgecalc.model.situation.reading.matching import Refusal
from bridgecalc.model.situation.reading.phrase import Bound, Phrase, likeliest
from bridgecalc.model.situation.terms import Not, Range, Term, any_of

Number: TypeAlias = int | Fraction

_A_LITTLE = Fraction(1, 10_000)  # less than any step that is counted
_OUT_OF_REACH = 999


class Amount(NamedTuple):
    """Some stretches of numbers, each with both its ends. One with no top has None."""

    stretches: tuple[tuple[Number, Number | None], ...]
    bound: Bound | None = None
    is_plain: bool = False  # a number by itself
    span: tuple[int, int] | None = None  # where a range was typed

    @property
    def low(self) -> Number:
        return self.stretches[0][0]

    @property
    def high(self) -> Number | None:
        return self.stretches[-1][1]

    @property
    def is_cap(self) -> bool:
        """Whether it was worded as a top alone, like "at most 3"."""
        return self.bound in (Bound.AT_MOST, Bound.FEWER)

    @property
    def is_two_lengths(self) -> bool:
        """Whether it was typed like a range, but does not rise, as "5-4" and "3-3" do not."""
        high = self.high or 0
        return self.span is not None and high <= self.low <= HAND_SIZE - high

    @property
    def or_more(self) -> "Amount":
        return at_least(self.low)

    def __contains__(self, number: object) -> bool:
        assert isinstance(number, int)
        return any(low <= number and (top is None or number <= top) for low, top in self.stretches)

    def then(self, tail: Bound | None) -> "Amount":
        """With the words that follow its noun, as in "12 points or more"."""
        if tail is None or tail is self.bound:
            return self
        if not self.is_plain:
            raise Refusal("gives its range twice. Write 12+ or 12-14.")
        return bounded(self.low, tail)

    def of(self, measure: Measure) -> Term:
        if self.bound is Bound.BETTER and measure.count in (Count.LOSERS, Count.LOSERS_RAW):
            return bounded(self.low, Bound.AT_MOST).of(measure)
        return any_of(self._range(measure, *stretch) for stretch in self.stretches)

    def _range(self, measure: Measure, low: Number, high: Number | None) -> Term:
        steps = measure.count.definition.steps
        least = ceil(min(low, _OUT_OF_REACH) * steps)
        if high is None:
            return Range(measure, least)
        if high < 0:
            return Not(Range(measure, 0))
        if low > high and self.span:
            raise Refusal(
                "runs backwards: put the lower first.", f"{float(high):g}-{float(low):g}", self.span
            )
        if least > floor(high * steps):
            raise Refusal(f"leaves no possible number of {measure.noun()}.")
        return Range(measure, least, floor(high * steps))


class Unnamed(NamedTuple):
    """An amount of nothing that is named, as in "West has six hearts and East has two"."""

    amount: Amount


def or_at_least(amount: Amount, measure: Measure) -> Phrase:
    """A plain number is exact, though it may have been meant as the least."""
    if not amount.is_plain or not 0 < amount.low < measure.units(measure.most):
        return likeliest(amount.of(measure))
    or_more = amount.or_more.of(measure)
    return likeliest(amount.of(measure), or_more)._replace(or_more=or_more)


def unnamed(amount: Amount) -> Unnamed:
    return Unnamed(amount)


def and_a_half(number: Number = 0) -> Fraction:
    return number + Fraction(1, 2)


def plain(number: Number) -> Amount:
    return Amount(((number, number),), is_plain=True)


def at_least(number: Number) -> Amount:
    return bounded(number, Bound.AT_LEAST)


def bounded(number: Number, bound: Bound) -> Amount:
    if bound in (Bound.AT_MOST, Bound.FEWER):
        return Amount(((0, number - _A_LITTLE if bound is Bound.FEWER else number),), bound)
    low = number + _A_LITTLE if bound is Bound.MORE else number
    return Amount(((low, number if bound is Bound.EXACTLY else None),), bound)


def between(low: Number, high: Number, span: tuple[int, int]) -> Amount:
    return Amount(((low, high),), span=span)


def stretched(low: Number, usual: Number, high: Number) -> Amount | None:
    """A convention card's "(14)15-17" lets in some hands of 14, so it is 14 to 17."""
    return Amount(((low, high),)) if low < usual < high else None


def or_one_more(low: Number, high: Number) -> Amount | None:
    """As in "6(7) hearts"."""
    return Amount(((low, high),)) if high == low + 1 else None


def one_or_other(numbers: list[Number]) -> Amount | None:
    if numbers[-1] < HAND_SIZE < numbers[0]:
        return None  # "hcp 20 or 3 spades"
    if all(number == numbers[0] + place for place, number in enumerate(numbers)):
        return Amount(((numbers[0], numbers[-1]),))
    return Amount(tuple((number, number) for number in numbers))


def rising(numbers: list[Number]) -> Amount | None:
    """As in "4, 5 or 6". In "5431, 0 or 1 spades" the comma ends a term."""
    return one_or_other(numbers) if numbers == sorted(numbers) else None


def both_bounds(bound: Bound, number: Number, second: Bound, limit: Number) -> Amount | None:
    one, other = sorted((bounded(number, bound), bounded(limit, second)), key=lambda a: a.is_cap)
    return Amount(((one.low, other.high),)) if one.high is None and other.is_cap else None


def lengths_of(numbers: list[Number]) -> Amount:
    """As in "a singleton or void"."""
    return plain(numbers[0]) if len(numbers) == 1 else Amount(tuple((n, n) for n in numbers))


def nought() -> Amount:
    return plain(0)


def one_at_most() -> Amount:
    return bounded(1, Bound.AT_MOST)
