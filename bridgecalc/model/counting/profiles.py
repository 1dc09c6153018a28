"""One holder's terms as disjoint profiles, in which no condition mixes two axes."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import prod
from typing import NamedTuple, TypeAlias

from bridgecalc.model.cards import Suit, ranks_in
from bridgecalc.model.counting import axes, limits
from bridgecalc.model.counting.axes import POINTS, SHAPE
from bridgecalc.model.situation import AllOf, AnyOf, Holds, Lacks, Not, Term

Profile: TypeAlias = tuple[int, ...]  # a set on each axis; a hand must lie in all six


class _Leaf(NamedTuple):
    axis: int
    members: int


class _Group(NamedTuple):
    needs_all: bool
    parts: frozenset["_Formula"]


_Formula: TypeAlias = _Leaf | _Group
_TRUE, _FALSE = _Group(True, frozenset()), _Group(False, frozenset())


@lru_cache(maxsize=32)
def profiles(terms: tuple[Term, ...], size: int) -> tuple[Profile, ...]:
    """Profiles such that `size` cards fit the terms just when they fit exactly one of them."""
    formula = _lengths_as_shapes(_formula(AllOf(terms), size, wanted=True), size)
    found = (_tightened(each, size) for each in _Splitter().split(formula, axes.everything(size)))
    return tuple(sorted(profile for profile in found if all(profile)))


def _formula(term: Term, size: int, wanted: bool) -> _Formula:
    """The term, or its denial, with every `not` worked into the leaves."""
    if isinstance(term, Not):
        return _formula(term.term, size, not wanted)
    if isinstance(term, AllOf | AnyOf):
        parts = (_formula(part, size, wanted) for part in term.terms)
        return _group(isinstance(term, AllOf) == wanted, parts)
    if isinstance(term, Holds):
        sets = [
            (int(suit), axes.holdings_with(ranks, term.small[suit]))
            for suit in Suit
            if (ranks := ranks_in(term.cards, suit)) or term.small[suit]
        ]
    elif isinstance(term, Lacks):
        sets = [
            (int(suit), axes.holdings_without(ranks))
            for suit in Suit
            if (ranks := ranks_in(term.cards, suit))
        ]
    else:
        sets = [axes.as_set(term, size)]
    whole = axes.everything(size)
    return _group(wanted, (_Leaf(a, bits if wanted else whole[a] & ~bits) for a, bits in sets))


def _group(needs_all: bool, formulas: Iterable[_Formula]) -> _Formula:
    """The formulas joined by and (or by or), with their leaves on each axis made one."""
    leaves: dict[int, int] = {}
    parts: set[_Formula] = set()
    for formula in formulas:
        alike = isinstance(formula, _Group) and formula.needs_all == needs_all
        for part in formula.parts if isinstance(formula, _Group) and alike else (formula,):
            if isinstance(part, _Leaf):
                before = leaves.get(part.axis, part.members)
                leaves[part.axis] = before & part.members if needs_all else before | part.members
            elif part.parts:
                parts.add(part)
            else:
                return part  # false among ands, or true among ors
    parts.update(_Leaf(*leaf) for leaf in leaves.items())
    return parts.pop() if len(parts) == 1 else _Group(needs_all, frozenset(parts))


def _lengths_as_shapes(formula: _Formula, size: int) -> _Formula:
    """Move to the shape axis what is said of a suit's length alone, where it joins other suits'."""
    if isinstance(formula, _Group):
        return _group(formula.needs_all, (_lengths_as_shapes(part, size) for part in formula.parts))
    if formula.axis < SHAPE:
        lengths = axes.lengths_among(formula.members)
        if formula.members == axes.holdings_of_lengths(lengths):
            return _Leaf(SHAPE, axes.shapes_with(size, formula.axis, lengths))
    return formula


def _within(formula: _Formula, profile: Profile) -> _Formula:
    """What is left to ask of a hand that is known to fit the profile."""
    if isinstance(formula, _Group):
        formula = _group(formula.needs_all, (_within(part, profile) for part in formula.parts))
    if isinstance(formula, _Group):
        return formula
    members = formula.members & profile[formula.axis]
    if members == profile[formula.axis]:
        return _TRUE
    return _Leaf(formula.axis, members) if members else _FALSE


def _leaves(formula: _Formula) -> Iterator[_Leaf]:
    if isinstance(formula, _Leaf):
        yield formula
    else:
        for part in formula.parts:
            yield from _leaves(part)


def _alternatives(formula: _Formula) -> int:
    """A guess at how many profiles the formula needs."""
    if isinstance(formula, _Leaf):
        return 1
    sizes = map(_alternatives, formula.parts)
    return prod(sizes) if formula.needs_all else sum(sizes)


def _narrowed(profile: Profile, axis: int, members: int) -> Profile:
    return (*profile[:axis], profile[axis] & members, *profile[axis + 1 :])


class _Splitter:
    def __init__(self) -> None:
        self._steps = 0

    def split(self, formula: _Formula, profile: Profile) -> Iterator[Profile]:
        formula = _within(formula, profile)
        if formula == _TRUE:
            yield profile
        elif formula != _FALSE:
            parts = (
                formula.parts if isinstance(formula, _Group) and formula.needs_all else [formula]
            )
            if plain := [part for part in parts if isinstance(part, _Leaf)]:
                for leaf in plain:
                    profile = _narrowed(profile, *leaf)
                yield from self.split(formula, profile)
            else:
                yield from self._branch(formula, profile)

    def _branch(self, formula: _Formula, profile: Profile) -> Iterator[Profile]:
        """Settle the axis that leaves least to be asked."""
        used = sorted({leaf.axis for leaf in _leaves(formula)}, reverse=True)
        choices = {axis: self._remainders(formula, profile, axis) for axis in used}
        axis = min(used, key=lambda axis: sum(map(_alternatives, choices[axis])))
        for remainder, members in choices[axis].items():
            yield from self.split(remainder, _narrowed(profile, axis, members))

    def _remainders(self, formula: _Formula, profile: Profile, axis: int) -> dict[_Formula, int]:
        """The members of an axis, grouped by what is left to ask once they are known."""
        cells = [profile[axis]]
        for members in {leaf.members for leaf in _leaves(formula) if leaf.axis == axis}:
            cells = [part for cell in cells for part in (cell & members, cell & ~members) if part]
        self._steps += len(cells)
        if self._steps > limits.MAX_SPLITTING_STEPS:
            raise limits.too_many_cases()
        remainders: dict[_Formula, int] = {}
        for cell in cells:
            remainder = _within(formula, _narrowed(profile, axis, cell))
            remainders[remainder] = remainders.get(remainder, 0) | cell
        return remainders


def _tightened(profile: Profile, size: int) -> Profile:
    """Let the shapes and the holdings narrow each other: 13 known cards allow no others."""
    shapes = profile[SHAPE]
    for suit in Suit:
        shapes &= axes.shapes_with(size, suit, axes.lengths_among(profile[suit]))
    lengths = axes.shapes_among(size, shapes).T.tolist()
    holdings = (profile[suit] & axes.holdings_of_lengths(set(lengths[suit])) for suit in Suit)
    return (*holdings, shapes, profile[POINTS])
