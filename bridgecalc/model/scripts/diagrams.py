"""Whole numbers that depend on a few variables, as decision diagrams.

A node asks one variable, and each of its edges is a set of that variable's values, kept as the bits
of an integer. Equal functions are the same node, so that whatever a script says twice, or says to
no effect, costs nothing when it comes to be counted.
"""

from collections.abc import Callable, Iterator
from typing import TypeAlias

Node: TypeAlias = int
Terminal: TypeAlias = int | None  # None where it cannot be told
Edges: TypeAlias = dict[Node, int]  # where each set of a variable's values leads
Box: TypeAlias = tuple[tuple[int, int], ...]  # some variables, each with the set it must lie in

FALSE, TRUE, UNKNOWN = 0, 1, 2

_END = 1 << 30  # comes after every variable
_ALL = -1


class TooLarge(Exception):
    """The work allowed has been used up."""


class Diagrams:
    """Variables are numbers, and are asked lowest first. Not for more than one thread."""

    def __init__(self) -> None:
        self.work_left = 0  # in pairs of edges
        self._variable: list[int] = []
        self._edges: list[Edges] = []
        self._values: dict[Node, Terminal] = {}
        self._nodes: dict[object, Node] = {}
        self._sets: dict[int, int] = {}  # a set of holdings is a kilobyte, so keep each once
        self._outcomes: dict[tuple[Node, int], Edges] = {}
        self._paths: dict[Node, int] = {FALSE: 0, TRUE: 1}
        self._plans: dict[Node, tuple[int, int]] = {FALSE: (0, _END), TRUE: (1, _END)}
        for value in (0, 1, None):
            self.constant(value)

    def _new(self, key: object, variable: int, edges: Edges) -> Node:
        node = self._nodes.setdefault(key, len(self._edges))
        if node == len(self._edges):
            self._variable.append(variable)
            self._edges.append(edges)
        return node

    def constant(self, value: Terminal) -> Node:
        node = self._new(value, _END, {})
        self._values[node] = value
        return node

    def asking(self, variable: int, edges: Edges) -> Node:
        if len(edges) == 1:
            return next(iter(edges))
        edges = {child: self._sets.setdefault(members, members) for child, members in edges.items()}
        return self._new((variable, frozenset(edges.items())), variable, edges)

    def _spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise TooLarge

    def combined(
        self,
        operator: Callable[[Terminal, Terminal], Terminal],
        first: Node,
        second: Node,
        settling: Node | None = None,
    ) -> Node:
        """`settling` is given for `and` and `or`: the truth that decides, whatever the other is."""
        variables, done = self._variable, dict[tuple[Node, Node], Node]()

        def combine(one: Node, other: Node) -> Node:
            if settling is not None and (one == other or min(one, other) <= TRUE):
                return settling if settling in (one, other) else max(one, other)
            if (node := done.get((one, other))) is not None:
                return node
            variable = min(variables[one], variables[other])
            if variable == _END:
                node = self.constant(operator(self._values[one], self._values[other]))
            else:
                ones = self._edges[one] if variables[one] == variable else {one: _ALL}
                others = self._edges[other] if variables[other] == variable else {other: _ALL}
                self._spend(len(ones) * len(others))
                edges: Edges = {}
                for left, these in ones.items():
                    for right, those in others.items():
                        if both := these & those:
                            child = combine(left, right)
                            edges[child] = edges.get(child, 0) | both
                node = self.asking(variable, edges)
            done[one, other] = node
            return node

        return combine(first, second)

    def mapped(self, function: Callable[[Terminal], Terminal], node: Node) -> Node:
        return self.combined(lambda value, _: function(value), node, FALSE)

    def both(self, one: Node, other: Node) -> Node:
        """Of two truths, each 0, 1 or unknown."""
        return self.combined(lambda *_: None, one, other, FALSE)

    def either(self, one: Node, other: Node) -> Node:
        return self.combined(lambda *_: None, one, other, TRUE)

    def _below(self, node: Node) -> set[Node]:
        found, waiting = {node}, [node]
        while waiting:
            new = self._edges[waiting.pop()].keys() - found
            found |= new
            waiting += new
        return found

    def values(self, node: Node) -> set[Terminal]:
        return {self._values[each] for each in self._below(node) if each in self._values}

    def variables(self, node: Node) -> list[int]:
        return sorted({self._variable[each] for each in self._below(node)} - {_END})

    def outcomes(self, node: Node, variable: int) -> Edges:
        """What is left of a diagram once one variable is known."""
        if self._variable[node] >= variable:
            return self._edges[node] if self._variable[node] == variable else {node: _ALL}
        if (node, variable) not in self._outcomes:
            cells: list[tuple[int, Edges]] = [(_ALL, {})]
            for child, leading in self._edges[node].items():
                parts = self.outcomes(child, variable).items()
                self._spend(len(cells) * len(parts))
                cells = [
                    (both, {**edges, rest: edges.get(rest, 0) | leading})
                    for cell, edges in cells
                    for rest, members in parts
                    if (both := cell & members)
                ]
            found = {self.asking(self._variable[node], edges): cell for cell, edges in cells}
            self._outcomes[node, variable] = found
        return self._outcomes[node, variable]

    def within(self, node: Node, box: Box) -> Node:
        """What is left of a diagram for the deals in a box."""
        sets, done = dict(box), dict[Node, Node]()

        def cut(part: Node) -> Node:
            if part not in done and self._edges[part]:
                variable, edges = self._variable[part], dict[Node, int]()
                for child, members in self._edges[part].items():
                    if both := members & sets.get(variable, _ALL):
                        edges[cut(child)] = edges.get(cut(child), 0) | both
                done[part] = self.asking(variable, edges)
            return done.get(part, part)

        return cut(node)

    def without(self, node: Node, variable: int) -> Node:
        """Whether a truth holds for some value of the variable."""
        found = FALSE
        for rest in self.outcomes(node, variable):
            found = self.either(found, rest)
        return found

    def hull(self, node: Node) -> Box:
        """The smallest box that holds all of a truth."""
        return tuple(
            (variable, sum(s for rest, s in self.outcomes(node, variable).items() if rest != FALSE))
            for variable in self.variables(node)
        )

    def paths(self, node: Node) -> int:
        """The boxes that a truth makes when its variables are asked in order."""
        if node not in self._paths:
            self._paths[node] = sum(map(self.paths, self._edges[node]))
        return self._paths[node]

    def box_count(self, node: Node) -> int:
        return self._plan(node)[0]

    def boxes(self, node: Node) -> Iterator[Box]:
        """A truth as disjoint boxes, as few as a greedy search can find."""
        if node == TRUE:
            yield ()
        elif node != FALSE:
            variable = self._plan(node)[1]
            for rest, members in self.outcomes(node, variable).items():
                yield from (((variable, members), *box) for box in self.boxes(rest))

    def _plan(self, node: Node) -> tuple[int, int]:
        """The number of boxes, and the variable to ask first."""
        if node not in self._plans:
            choices = []
            for variable in self.variables(node):
                live = self.outcomes(node, variable).keys() - {FALSE}
                choices.append((sum(map(self.paths, live)) * (len(live) > 1), len(live), variable))
                if len(live) == 1:
                    break
            variable = min(choices)[-1]
            boxes = sum(map(self.box_count, self.outcomes(node, variable)))
            self._plans[node] = boxes, variable
        return self._plans[node]
