"""A script's expressions as diagrams. What cannot be counted becomes an unknown value."""

import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from operator import add, eq, ge, gt, le, lt, mul, ne, sub
from typing import NamedTuple

import numpy as np

from bridgecalc.model.cards import HAND_SIZE, Holder, Suit
from bridgecalc.model.counting import axes
from bridgecalc.model.counting.arrays import Ints, to_bits
from bridgecalc.model.counting.formulas import size_of
from bridgecalc.model.counting.grid import worths
from bridgecalc.model.measures import Count, Measure
from bridgecalc.model.progress import Progress
from bridgecalc.model.scripts.diagrams import FALSE, UNKNOWN, Diagrams, Node, Terminal, TooLarge
from bridgecalc.model.scripts.functions import WORTHS, by_holding, of_number
from bridgecalc.model.scripts.syntax import Expression, Feature, HasCard, HasShape, Score, Script
from bridgecalc.model.scripts.variables import SUMS, Variable

TOO_MANY_CASES = "it splits into too many cases"

_WORK_FOR_ONE_PART = 300_000
_WORK_FOR_ALL_PARTS = 2_000_000
_BY_RANK = (Count.ACES, Count.KINGS, Count.QUEENS, Count.JACKS, Count.TENS)


def _quotient(one: int, other: int) -> Terminal:
    return abs(one) // abs(other) * (1 if (one < 0) == (other < 0) else -1) if other else None


def _remainder(one: int, other: int) -> Terminal:
    return abs(one) % abs(other) * (-1 if one < 0 else 1) if other else None


_SIGNS: dict[str, Callable[[int, int], Terminal]] = {
    "+": add,
    "-": sub,
    "*": mul,
    "/": _quotient,
    "%": _remainder,
    "==": eq,
    "!=": ne,
    "<": lt,
    "<=": le,
    ">": gt,
    ">=": ge,
}


def _applied(sign: str, one: Terminal, other: Terminal) -> Terminal:
    value = None if one is None or other is None else _SIGNS[sign](one, other)
    return None if value is None else (value + 2**31) % 2**32 - 2**31  # as C's int wraps


class _Sum(NamedTuple):
    """Features are kept apart for as long as they are only added, to find the partners' totals."""

    rest: Node
    features: tuple[tuple[Feature, int], ...] = ()  # each with its multiple


class Compiler:
    def __init__(self, script: Script, progress: Progress) -> None:
        self.diagrams = Diagrams()
        self._worths = script.worths
        self._progress = progress
        self._work_left = _WORK_FOR_ALL_PARTS
        self._sums: dict[Expression, _Sum] = {}
        self._totals: dict[_Sum, Node] = {}
        self._vague: dict[Node, Node] = {}
        self._obstacles: dict[Expression, str] = {}

    def number(self, expression: Expression) -> Node:
        for part in expression.in_order():
            if part not in self._sums:
                self._progress.step()
                self.diagrams.work_left = allowed = min(self._work_left, _WORK_FOR_ONE_PART)
                try:
                    self._sums[part] = self._sum(part)
                    self._work_left -= allowed - self.diagrams.work_left
                except TooLarge:
                    self._work_left -= allowed
                    self._sums[part], self._obstacles[part] = self._at_most(part), TOO_MANY_CASES
        self.diagrams.work_left = _WORK_FOR_ONE_PART
        try:
            return self._total(expression)
        except TooLarge:
            return UNKNOWN

    def obstacle(self, expression: Expression) -> str:
        """Why some of its values are unknown."""
        parts = (part for part in expression.in_order() if part in self._obstacles)
        return next((self._obstacles[part] for part in parts), TOO_MANY_CASES)

    def _at_most(self, part: Expression) -> _Sum:
        """An `and` that is too large to work out is still false wherever its left side is."""
        left = self._sums[part.operands[0]] if part.what == "and" else _Sum(UNKNOWN)
        if left.features:
            return _Sum(UNKNOWN)
        if left.rest not in self._vague:
            self.diagrams.work_left = sys.maxsize  # no more than the diagram's own size
            self._vague[left.rest] = self.diagrams.mapped(
                lambda n: None if n != 0 else 0, left.rest
            )
        return _Sum(self._vague[left.rest])

    def _sum(self, part: Expression) -> _Sum:
        what = part.what
        if what == "rnd" or (isinstance(what, Feature) and what.name == "cccc"):
            name = what.name if isinstance(what, Feature) else what
            self._obstacles[part] = f"“{name}” on line {part.line} cannot be counted"
            return _Sum(UNKNOWN)
        if isinstance(what, Feature):
            return _Sum(FALSE, ((what, 1),))
        if what not in ("+", "-"):
            return _Sum(self._node(part))
        one, other = (self._sums[each] for each in part.operands)
        features = Counter(dict(one.features))
        (features.update if what == "+" else features.subtract)(dict(other.features))
        rest = self._binary(str(what), one.rest, other.rest)
        return _Sum(rest, tuple(each for each in features.items() if each[1]))

    def _node(self, part: Expression) -> Node:
        diagrams, operands = self.diagrams, [self._total(each) for each in part.operands]
        match part.what:
            case int(number):
                return diagrams.constant(number)
            case HasCard(seat, card):
                held = axes.HOLDINGS & axes.holding_of([card.rank]) > 0
                return self._table(Variable(seat, card.suit), held.astype(np.int64))
            case HasShape(seat, shapes):
                fits = [tuple(shape) in shapes for shape in axes.shapes(HAND_SIZE).tolist()]
                return self._table(Variable(seat, None), np.array(fits, np.int64))
            case Score() | "imps" as function:
                return diagrams.mapped(
                    lambda n: n if n is None else of_number(function, n), *operands
                )
            case "not":
                return self._binary("==", operands[0], FALSE)
            case "and" | "or":
                join = diagrams.both if part.what == "and" else diagrams.either
                return join(*(self._binary("!=", each, FALSE) for each in operands))
            case "?":
                test, then, otherwise = operands
                return self._binary(
                    "+",
                    diagrams.combined(lambda truth, n: truth and n, test, then),
                    diagrams.combined(lambda truth, n: 0 if truth else n, test, otherwise),
                )
        if part.what in ("/", "%") and 0 in diagrams.values(operands[1]):
            self._obstacles[part] = f"line {part.line} may divide by zero"
        return self._binary(str(part.what), *operands)

    def _binary(self, sign: str, one: Node, other: Node) -> Node:
        return self.diagrams.combined(partial(_applied, sign), one, other)

    def _total(self, expression: Expression) -> Node:
        found = self._sums[expression]
        if found not in self._totals:
            total, features = found.rest, dict(found.features)
            while features:
                feature, times = features.popitem()
                partners = feature._replace(seat=feature.seat.partner)
                holder: Holder = feature.seat
                if features.get(partners) == times and feature.name in (*WORTHS, "cards"):
                    holder = feature.seat.side
                    del features[partners]
                for variable, values in self._addends(feature, holder):
                    total = self._binary("+", total, self._table(variable, times * values))
            self._totals[found] = total
        return self._totals[found]

    def _addends(self, feature: Feature, holder: Holder) -> list[tuple[Variable, Ints]]:
        """What each value of some variables adds to a feature."""
        name, _, suit = feature
        if name == "cards":
            return [(Variable(holder, None), axes.shapes(size_of(holder))[:, suit or 0])]
        table = by_holding(name, self._worths)
        if suit is None and (counts := self._as_counts(name, table)) is not None:
            return [
                (Variable(holder, count), times * np.arange(Measure(count).most + 1))
                for count, times in counts
            ]
        return [(Variable(holder, each), table) for each in Suit if suit in (None, each)]

    def _as_counts(self, name: str, table: Ints) -> list[tuple[Count, int]] | None:
        """A function of the whole hand as multiples of the engine's measures, if it is so."""
        for count in SUMS:
            if np.array_equal(table, worths(count.definition.worth)):
                return [(count, 1)]
        by_rank = self._worths.get(name)
        if by_rank == WORTHS["c13"]:
            return [(Count.HCP, 1), (Count.CONTROLS, 1)]
        if by_rank is None or any(by_rank[len(_BY_RANK) :]):
            return None
        return list(zip(_BY_RANK, by_rank, strict=False))

    def _table(self, variable: Variable, values: Ints) -> Node:
        wrapped = values.astype(np.int32)
        edges = {
            self.diagrams.constant(value): to_bits(wrapped == value)
            for value in np.unique(wrapped).tolist()
        }
        return self.diagrams.asking(variable.number, edges)
