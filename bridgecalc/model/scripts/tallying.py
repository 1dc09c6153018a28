"""A script's averages and frequencies, counted exactly, one case of its condition at a time.

Most tests are settled within a case, and then its count is all that is needed.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from bridgecalc.errors import LimitError
from bridgecalc.model.counting import Total, count, tally
from bridgecalc.model.measures import Count, Measure
from bridgecalc.model.progress import Progress
from bridgecalc.model.scripts.compiling import Compiler
from bridgecalc.model.scripts.conditions import predealt, split, truth_of
from bridgecalc.model.scripts.diagrams import Box, Node, TooLarge
from bridgecalc.model.scripts.syntax import Average, Bins, Frequency, Script
from bridgecalc.model.scripts.variables import VARIABLES, situation_of
from bridgecalc.model.situation import Situation

MAX_PIECES = 600  # counts, beyond the condition's own, for one figure...
MAX_ALL_PIECES = 3_000  # ...and for all of them

_WORK = 500_000


def code_of(scales: tuple[Bins, ...], values: tuple[int, ...]) -> int:
    """The cell of a frequency table, as one number."""
    code = 0
    for (_, _, low, high), value in zip(scales, values, strict=True):
        code = code * (high - low + 3) + min(max(value, low - 1), high + 1) - low + 1
    return code


def cell_of(scales: tuple[Bins, ...], code: int) -> tuple[int, ...]:
    values: list[int] = []
    for _, _, low, high in reversed(scales):
        code, place = divmod(code, high - low + 3)
        values.insert(0, place + low - 1)
    return tuple(values)


class Tallier:
    """For a script whose condition can be counted."""

    def __init__(self, script: Script, progress: Progress) -> None:
        self._progress = progress
        self._predealt = predealt(script)
        self._compiler = Compiler(script, progress)
        self._diagrams = self._compiler.diagrams
        self._pieces_left = MAX_ALL_PIECES
        boxes = split(self._diagrams, truth_of(self._compiler, script)[0]) or []
        counts = ((box, count(self._situation(box), progress)) for box in boxes)
        self._cases = [(box, deals) for box, deals in counts if deals]

    def _situation(self, box: Box) -> Situation:
        return self._predealt & situation_of(box)

    def deals_by_value(self, statistic: Average | Frequency) -> Counter[int] | None:
        """A frequency's values are those of `code_of`. None if it cannot be counted."""
        with suppress(TooLarge, LimitError):
            node, most = self._node(statistic), min(MAX_PIECES, self._pieces_left)
            plan, pieces = [], 0
            for box, deals in self._cases:
                self._progress.step()
                parts = list(islice(self._pieces(self._diagrams.within(node, box), box), most + 2))
                pieces += len(parts) - (not self._diagrams.variables(parts[-1][1]))
                if pieces > most or any(None in self._diagrams.values(n) for _, n in parts):
                    return None
                plan.append((deals, parts))
            self._pieces_left -= pieces
            return sum((self._in_case(*each) for each in plan), Counter())
        return None

    def _node(self, statistic: Average | Frequency) -> Node:
        if isinstance(statistic, Average):
            return self._compiler.number(statistic.of)
        scales = statistic.scales
        nodes = [self._compiler.number(scale.of) for scale in scales]
        self._diagrams.work_left = _WORK

        def code(one: int | None, other: int | None) -> int | None:
            if one is None or other is None:
                return None
            return code_of(scales, (one, other)[: len(scales)])

        return self._diagrams.combined(code, nodes[0], nodes[-1])

    def _pieces(self, node: Node, box: Box) -> Iterator[tuple[Box, Node]]:
        """Boxes in each of which the value is fixed, or can be had from one tally."""
        asked = self._diagrams.variables(node)
        is_total = len(asked) == 1 and isinstance(VARIABLES[asked[0]].of, Count)
        if not asked or (is_total and len(self._diagrams.values(node)) > 2):
            yield box, node
        else:
            for rest, members in self._diagrams.outcomes(node, asked[0]).items():
                yield from self._pieces(rest, (*box, (asked[0], members)))

    def _in_case(self, deals: int, pieces: list[tuple[Box, Node]]) -> Counter[int]:
        found: Counter[int] = Counter()
        for place, (box, node) in enumerate(pieces, 1):
            if variables := self._diagrams.variables(node):
                found += self._tallied(box, node, variables[0])
            elif place == len(pieces):
                found[self._value(node)] += deals - found.total()
            else:
                found[self._value(node)] += count(self._situation(box), self._progress)
        return found

    def _tallied(self, box: Box, node: Node, variable: int) -> Counter[int]:
        holder, of = VARIABLES[variable]
        totals = tally(self._situation(box), Total(holder, Measure(Count(of))), self._progress)
        found: Counter[int] = Counter()
        for rest, members in self._diagrams.outcomes(node, variable).items():
            found[self._value(rest)] += sum(
                n for total, n in totals.items() if members >> total & 1
            )
        return found

    def _value(self, constant: Node) -> int:
        return self._diagrams.values(constant).pop() or 0
