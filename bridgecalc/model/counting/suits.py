"""Every way that one suit can lie, as a table of honours against lengths."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple, Protocol, TypeAlias

import numpy as np

from bridgecalc.model.cards import Holder, Rank, Suit
from bridgecalc.model.classic.points import HONOURS
from bridgecalc.model.counting import axes, limits
from bridgecalc.model.counting.arrays import Flags, Floats, Ints, ranked, row_classes, to_flags
from bridgecalc.model.counting.cases import Case, Table

Ranks: TypeAlias = tuple[Rank, ...]

SPOTS = tuple(rank for rank in Rank if rank not in HONOURS)
_LENGTH_BASE = axes.SUIT_SIZE + 1


class CardLabel(Hashable, Protocol):
    """A number that each suit adds to a deal's label, from the cards that each holder has in it.

    Labels are counted in an array, so they must stay below a million or so.
    """

    def singled_out(self, suit: Suit) -> Iterable[Ranks]:
        """Sets of spot cards that the label tells from the rest."""

    def code(self, suit: Suit, holding: Callable[[Holder], Ints]) -> Ints | int: ...


@dataclass(frozen=True)
class Placings:
    """The ways to give some groups of cards to the pools, up to swaps within a group."""

    groups: tuple[Ranks, ...]
    holdings: Ints  # [placing, pool]: one of the layouts that the placing stands for
    ways: Floats  # [placing]: how many it stands for
    length_codes: Ints  # [placing]: the pools' lengths as one number, which adds as they do


class Sources(NamedTuple):
    """The placings of the honours that can occur, once for each label that they can have."""

    honour: Ints  # [source]: the placing
    state: Ints  # [source]
    ways: Floats  # [source, row]: the layouts of the spot cards


@dataclass(frozen=True)
class SuitTable:
    """The layouts with each set of lengths and each state number `by_length @ states`.

    A state is what the suit adds to each holder's points, and to the label. A kind gathers the
    placings of the honours that go equally well with every set of lengths.
    """

    values: Ints  # [state, holder], then the label
    states: Ints  # [kind, state]
    lengths: Ints  # [row, pool]
    by_length: Floats  # [row, kind], with a last row and a last column of zeros for padding

    # What it takes to get back from a state and a row to the cards.
    honours: Placings
    spots: Placings
    allowed: Flags  # [honour placing, spot placing]
    length_codes: Ints  # [row]
    sources: Sources


def suit_table(case: Case, suit: Suit, label: CardLabel | None) -> SuitTable:
    measures = tuple(map(_measures_used, case.sets_on(axes.POINTS)))
    return _suit_table(case.table, case.sets_on(suit), measures, label and (label, suit))


def spot_groups(sets: Iterable[int]) -> tuple[Ranks, ...]:
    """The spot cards, grouped so that no set of holdings tells two of a group apart."""
    distinct = set(sets)
    groups: list[list[Rank]] = []
    for rank in SPOTS:
        for group in groups:
            if all(axes.interchangeable(holdings, group[0], rank) for holdings in distinct):
                group.append(rank)
                break
        else:
            groups.append([rank])
    return tuple(map(tuple, groups))


@lru_cache(maxsize=256)
def _measures_used(points: int) -> tuple[bool, ...]:
    grid = axes.points_among(points).reshape(axes.POINT_GRID)
    return tuple(bool(np.diff(grid, axis=axis).any()) for axis in range(grid.ndim))


@cache
def _point_values(used: tuple[bool, ...]) -> Ints:
    """What each holding adds on the points axis, in the measures that matter."""
    measures = zip(used, axes.POINT_MEASURES, axes.POINT_STRIDES, strict=True)
    parts = (stride * axes.worth(measure) for use, measure, stride in measures if use)
    return sum(parts, np.zeros_like(axes.HOLDINGS))


@lru_cache(maxsize=16)
def _suit_table(
    table: Table,
    sets: tuple[int, ...],
    measures: tuple[tuple[bool, ...], ...],
    labelled: tuple[CardLabel, Suit] | None,
) -> SuitTable:
    singled_out = labelled[0].singled_out(labelled[1]) if labelled else ()
    groups = spot_groups([*sets, *(axes.holdings_with(ranks, 0) for ranks in singled_out)])
    honours = _placings(table, sets, tuple((rank,) for rank in HONOURS), limits.MAX_SUIT_LAYOUTS)
    spots = _placings(table, sets, groups, limits.MAX_SUIT_LAYOUTS // max(1, len(honours.ways)))

    def holding(holder: Holder) -> Ints:
        return table.total(honours.holdings, holder)[:, None] + table.total(spots.holdings, holder)

    allowed = np.ones((len(honours.ways), len(spots.ways)), np.bool_)
    for holder, holdings in zip(table.holders, sets, strict=True):
        if holdings.bit_count() < len(axes.HOLDINGS):
            allowed &= to_flags(holdings, len(axes.HOLDINGS))[holding(holder)]
    honour, spot = np.nonzero(allowed)
    length_codes, row = ranked(honours.length_codes[honour] + spots.length_codes[spot])

    source_honours, source = ranked(honour)
    source_labels = np.zeros_like(source_honours)
    if labelled:
        codes = np.broadcast_to(labelled[0].code(labelled[1], holding), allowed.shape)[allowed]
        labels, label = ranked(codes)
        pairs, source = ranked(honour * len(labels) + label)
        source_honours, source_labels = pairs // len(labels), labels[pairs % len(labels)]
    shape = len(source_honours), len(length_codes)
    cells = np.bincount(source * shape[1] + row, spots.ways[spot], prod(shape))
    ways = cells.reshape(shape).astype(np.float64, copy=False)

    held = honours.holdings[source_honours]
    points = [
        _point_values(used)[table.total(held, holder)]
        for holder, used in zip(table.holders, measures, strict=True)
    ]
    values, state = np.unique(
        np.column_stack([*points, source_labels]), axis=0, return_inverse=True
    )
    sources = Sources(source_honours, state.reshape(-1), ways)
    states, by_length = _kinds(sources, len(values))
    lengths = length_codes[:, None] // _LENGTH_BASE ** np.arange(len(table.pools)) % _LENGTH_BASE
    return SuitTable(
        values, states, lengths, by_length, honours, spots, allowed, length_codes, sources
    )


def _kinds(sources: Sources, state_count: int) -> tuple[Ints, Floats]:
    """Factor [source, row] through as few kinds as two rounds of merging can find."""
    _, state, ways = sources
    alike = row_classes(ways)
    _, examples = np.unique(alike, return_index=True)
    states = np.zeros((len(examples), state_count), np.int64)
    np.add.at(states, (alike, state), 1)

    common = np.gcd.reduce(states, axis=1)
    states //= common[:, None]
    kind = row_classes(states)
    _, firsts = np.unique(kind, return_index=True)
    merging = np.zeros((len(examples), len(firsts) + 1))
    merging[np.arange(len(examples)), kind] = common
    by_length = np.zeros((ways.shape[1] + 1, len(firsts) + 1))
    by_length[:-1] = ways[examples].T @ merging
    return states[firsts], by_length


def _placings(
    table: Table, sets: tuple[int, ...], groups: tuple[Ranks, ...], most: int
) -> Placings:
    pools = len(table.pools)
    holdings, ways = np.zeros((1, pools), np.int16), np.ones(1)
    for group in groups:
        more, more_ways = _group_placings(group, _open_pools(table, sets, group[0]), pools)
        if len(ways) * len(more_ways) > most:
            raise limits.too_many_cards()
        holdings = (holdings[:, None] + more).reshape(-1, pools)
        ways = np.outer(ways, more_ways).ravel()
    length_codes = axes.HOLDING_LENGTHS[holdings] @ _LENGTH_BASE ** np.arange(pools)
    return Placings(groups, holdings, ways, length_codes)


def _open_pools(table: Table, sets: tuple[int, ...], rank: Rank) -> tuple[int, ...]:
    """The pools that may hold a card."""
    pools = set(range(len(table.pools)))
    for holder, holdings in zip(table.holders, sets, strict=True):
        with_card = holdings & axes.HOLDINGS_WITH[rank]
        if with_card == holdings:
            pools.intersection_update(table.pools_of(holder))
        elif not with_card:
            pools.difference_update(table.pools_of(holder))
    return tuple(sorted(pools))


@lru_cache(maxsize=256)
def _group_placings(group: Ranks, open_pools: tuple[int, ...], pools: int) -> tuple[Ints, Floats]:
    owners = np.array(list(combinations_with_replacement(open_pools, len(group))), np.int64)
    owns = owners.reshape(-1, 1, len(group)) == np.arange(pools)[:, None]
    holdings = owns @ np.array([axes.holding_of([rank]) for rank in group], np.int16)
    factorials = np.array([factorial(n) for n in range(len(group) + 1)])
    ways = factorials[-1] // factorials[owns.sum(axis=2)].prod(axis=1)
    return holdings, ways.astype(np.float64)
