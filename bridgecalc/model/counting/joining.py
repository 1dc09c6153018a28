"""Counting one case: the points factor times the shape factor, summed over the columns."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bridgecalc.model.cards import Suit
from bridgecalc.model.counting import exact
from bridgecalc.model.counting.arrays import Floats, Ints, Step, ranked, run_starts, slices
from bridgecalc.model.counting.cases import Case
from bridgecalc.model.counting.exact import Wide
from bridgecalc.model.counting.folding import folding_place
from bridgecalc.model.counting.honour_labels import deals_by_label
from bridgecalc.model.counting.honours import Half, PointsFactor
from bridgecalc.model.counting.lengths import Chunk, LengthLabel, ShapeFactor, Times
from bridgecalc.model.counting.suits import CardLabel, suit_table

_CELLS_AT_ONCE = 1 << 16


class Joined(NamedTuple):
    """A chunk's matrices. A completion is what a class allows in the other half, of one label."""

    firsts: Floats  # [group, first column]: ways to place the first half's spots
    together: Times  # [completion, second group]
    seconds: Floats  # [completion, second column]: ways to place the second half's spots
    rests: Wide  # [completion, first column]: ways to do that and to name all the honours
    group: Ints  # [match]: a group of the first half...
    completion: Ints  # [match]: ...and a completion of its class
    label: Ints  # [match]

    def deals(self) -> Wide:
        """[match]: the deals in each."""
        deals = Wide.zeros(len(self.group))
        for part in slices(len(self.group), 1 + _CELLS_AT_ONCE // self.firsts.shape[1]):
            rests = self.rests.rows(self.completion[part])
            found = exact.row_products(self.firsts[self.group[part]], rests)
            deals.low[part], deals.rough[part] = found
        return deals


class Join:
    """A case made ready to be counted by its lengths, or sampled. Counts are of deals to pools."""

    def __init__(self, case: Case, label: LengthLabel, step: Step) -> None:
        self.case = case
        self._label = label
        self.chunks: list[Chunk] = []
        # A label costs least in the first half.
        watched = {suit for _, suit in label.watched}
        self.order = tuple(sorted(Suit, key=lambda suit: suit not in watched))
        halves = _halves(case, self.order, None, step)
        if halves is None:
            return
        self.suits = halves[0] + halves[1]
        self.honours = PointsFactor(case, halves)
        points = self.honours.ways(step)
        if not points.any():
            return
        self.kept = np.flatnonzero(points.any(axis=0)), np.flatnonzero(points.any(axis=1))
        self.points = points[self.kept[1]].take(self.kept[0], axis=1)
        self.columns = (
            self.honours.first.columns.only(self.kept[0]),
            self.honours.second.columns.only(self.kept[1]),
        )
        folded = None if watched else folding_place(case)
        self.is_folded = folded is not None
        self.chunks += ShapeFactor(case, halves, self.order, label, step, folded).chunks()

    def joined(self, chunk: Chunk) -> Joined:
        first, second = chunk.factor.first, chunk.factor.second
        needs = first.needs[chunk.firsts]
        starts = run_starts(needs)
        together = chunk.factor.go_together(chunk.firsts.start + starts, chunk.seconds)

        labels, label = ranked(second.label[chunk.seconds])
        has_label = label == np.arange(len(labels))[:, None]
        reaches = together.astype(np.float32) @ has_label.T.astype(np.float32) > 0
        owner, completed = np.nonzero(reaches)
        together = together[owner] * has_label[completed]
        seconds = together.astype(np.float64) @ second.ways(chunk.seconds, self.columns[1])

        group, completion = np.nonzero(needs[:, None] == needs[starts][owner])
        return Joined(
            first.ways(chunk.firsts, self.columns[0]),
            together,
            seconds,
            exact.product(seconds, self.points),
            group,
            completion,
            self._label.combine(first.label[chunk.firsts][group], labels[completed][completion]),
        )

    def by_chunk(self, step: Step) -> Iterator[dict[int, int]]:
        """The deals with each label, a chunk at a time."""
        for done, chunk in enumerate(self.chunks):
            step(done / len(self.chunks))
            joined = self.joined(chunk)
            deals = joined.deals()
            order = np.argsort(joined.label, kind="stable")
            starts = run_starts(joined.label[order])
            sums = deals.rows(order).sums(starts).integers()
            yield dict(zip(joined.label[order][starts].tolist(), sums, strict=True))


def by_lengths(case: Case, label: LengthLabel, step: Step) -> Counter[int]:
    deals: Counter[int] = Counter()
    for chunk in Join(case, label, step).by_chunk(step):
        deals.update(chunk)
    return deals


def by_cards(case: Case, label: CardLabel, step: Step) -> Counter[int]:
    """The deals with each label. Here the shapes are summed first, and the points last."""
    order = tuple(Suit)
    halves = _halves(case, order, label, step)
    if halves is None:
        return Counter()
    if not any(suit.values[:, -1].any() for suit in halves[0]):
        order, halves = order[2:] + order[:2], (halves[1], halves[0])  # as it costs least first
    honours = PointsFactor(case, halves)
    first_columns, second_columns = honours.first.columns, honours.second.columns
    if not len(first_columns) or not len(second_columns):
        return Counter()
    lengths = ShapeFactor(case, halves, order, LengthLabel(), step)
    spots = Wide.zeros(len(second_columns), len(first_columns))
    chunks = list(lengths.chunks())
    for done, chunk in enumerate(chunks):
        step(0.4 * done / len(chunks))
        groups = np.arange(chunk.firsts.start, chunk.firsts.stop)
        together = lengths.go_together(groups, chunk.seconds).astype(np.float64)
        seconds = together @ lengths.second.ways(chunk.seconds, second_columns)
        spots.add_product(seconds, lengths.first.ways(chunk.firsts, first_columns))
    return deals_by_label(honours, spots, lambda done: step(0.4 + 0.6 * done))


def check_size(case: Case, label: CardLabel | None, step: Step) -> None:
    """Raises the LimitError that counting the case would, without the work."""
    if halves := _halves(case, tuple(Suit), label, step):
        PointsFactor(case, halves)


def _halves(
    case: Case, order: tuple[Suit, ...], label: CardLabel | None, step: Step
) -> tuple[Half, Half] | None:
    """The suits' tables, or None if some suit cannot lie at all."""
    tables = []
    for suit in order:
        step(0)
        tables.append(suit_table(case, suit, label))
        if not len(tables[-1].states):
            return None
    return (tables[0], tables[1]), (tables[2], tables[3])
