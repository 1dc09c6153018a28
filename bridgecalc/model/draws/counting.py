"""Counting the draws that meet overlapping conditions.

The cards are offered one at a time. A table holds the ways to have taken so many in all
(axis 0) and so many from each group (an axis each). An axis spans only the numbers that can
still meet its quota, and is summed away after its group's last card.
"""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bridgecalc.errors import LimitError
from bridgecalc.model.cards import Card
from bridgecalc.model.draws.draw import Draw, Quota, Want
from bridgecalc.model.progress import UNWATCHED, Progress

MOST_WANTS = 24
LARGEST_TABLE = 8_000_000  # cells; any four conditions need far fewer
_FEW_CARDS = 33  # C(33,16) fits in 32 bits, which are quicker; C(52,26) fits in 64

_Table: TypeAlias = NDArray[np.integer]


class _Step(NamedTuple):
    """What offering one card does to each axis."""

    raises: tuple[bool, ...]  # taking the card adds one
    spans: tuple[range, ...]  # the numbers worth keeping afterwards
    closes: tuple[int, ...]  # the axes whose group ends with this card


def count_draws(draw: Draw, progress: Progress = UNWATCHED) -> int:
    """The number of draws that succeed. Raises LimitError if too many groups overlap."""
    if len(draw.wants) > MOST_WANTS:
        raise LimitError(f"A draw takes at most {MOST_WANTS} conditions.", field="want")
    wants = [_smaller_side(want, draw) for want in draw.wants]
    if any(want.quota.low > want.quota.capped(len(want.group)) for want in wants):
        return 0
    wants = [want for want in wants if not _always_met(want, draw.size)]
    if not wants:
        return draw.total
    steps = list(_plan(draw, _in_order(wants)))
    if not all(span for step in steps for span in step.spans):
        return 0
    if max(prod(map(len, step.spans)) for step in steps) > LARGEST_TABLE:
        raise LimitError(
            "Too many of these groups overlap to count exactly. Any four conditions can be "
            "counted, and many more if the groups are small or separate.",
            field="want",
        )
    spans = [range(1)] * len(wants)
    table: _Table = np.ones([1] * len(wants), np.int32)
    for number, step in enumerate(steps):
        progress.step(number / len(steps))
        table = _offer(table, spans, step, np.int32 if number < _FEW_CARDS else np.int64)
        spans = [range(1) if axis in step.closes else span for axis, span in enumerate(step.spans)]
    return int(table.sum())


def _smaller_side(want: Want, draw: Draw) -> Want:
    """The same condition, put on the cards outside the group if they are fewer."""
    inside, outside = draw.deck & want.group, draw.deck - want.group
    low, high = want.quota.low, want.quota.capped(draw.size)
    if len(inside) <= len(outside):
        return Want(Quota(low, high), inside)
    return Want(Quota(max(0, draw.size - high), draw.size - low), outside)


def _always_met(want: Want, size: int) -> bool:
    return want.quota.allows(0) and want.quota.allows(min(size, len(want.group)))


def _in_order(wants: list[Want]) -> list[Want]:
    """Next comes the group that is soonest finished, so that few axes are open at once."""
    ordered: list[Want] = []
    offered: set[Card] = set()
    waiting = list(wants)
    while waiting:
        ordered.append(min(waiting, key=lambda want: len(want.group - offered)))
        waiting.remove(ordered[-1])
        offered |= ordered[-1].group
    return ordered


def _plan(draw: Draw, wants: list[Want]) -> Iterator[_Step]:
    whole = Want(Quota(draw.size, draw.size), draw.deck)
    offered = [0] * len(wants)  # so far, from each group
    # Within a group, cards that are in few others come first: the table then grows late.
    places = sorted(
        (tuple(card in want.group for want in wants) for card in draw.deck),
        key=lambda inside: ((*inside, True).index(True), sum(inside)),
    )
    spans = [range(1)] * len(wants)
    for number, inside in enumerate(places, 1):
        closes = []
        for axis, want in enumerate(wants):
            if inside[axis]:
                offered[axis] += 1
                spans[axis] = _span(want, offered[axis])
                if axis and offered[axis] == len(want.group):
                    closes.append(axis)
        # The first group needs no axis: while it lasts, its number is the number in all.
        in_all, own = _span(whole, number), spans[0]
        if inside[0]:
            in_all = range(max(in_all.start, own.start), min(in_all.stop, own.stop))
        yield _Step((True, *inside[1:]), (in_all, *spans[1:]), tuple(closes))
        for axis in closes:
            spans[axis] = range(1)


def _span(want: Want, offered: int) -> range:
    to_come = len(want.group) - offered
    return range(max(0, want.quota.low - to_come), want.quota.capped(offered) + 1)


def _offer(table: _Table, spans: list[range], step: _Step, cell: type[np.integer]) -> _Table:
    """The table after one more card has been left or taken."""
    after = np.zeros([len(span) for span in step.spans], cell)
    for taken in (False, True):
        sources, targets = [], []
        for old, new, raises in zip(spans, step.spans, step.raises, strict=True):
            shift = taken and raises
            start = max(old.start + shift, new.start)
            stop = max(start, min(old.stop + shift, new.stop))
            sources.append(slice(start - shift - old.start, stop - shift - old.start))
            targets.append(slice(start - new.start, stop - new.start))
        if taken:
            after[tuple(targets)] += table[tuple(sources)]
        else:
            after[tuple(targets)] = table[tuple(sources)]
    return after.sum(axis=step.closes, keepdims=True) if step.closes else after
