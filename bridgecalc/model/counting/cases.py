"""A situation as disjoint cases, each with one profile for every holder that is described."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import permutations
from math import factorial, prod
from typing import TypeAlias

import numpy as np

from bridgecalc.model.cards import HAND_SIZE, HOLDERS, Holder, Seat, Side, Suit
from bridgecalc.model.counting import axes, limits
from bridgecalc.model.counting.arrays import Ints
from bridgecalc.model.counting.profiles import Profile, profiles
from bridgecalc.model.situation import Situation

Seating: TypeAlias = tuple[Seat, ...]  # for each seat of a case, the seat that it stands for

_IN_THE_DECK = np.array([*[axes.SUIT_SIZE] * len(Suit), *(n - 1 for n in axes.POINT_GRID)])


def size_of(holder: Holder) -> int:
    return HAND_SIZE * len(holder.seats)


@dataclass(frozen=True)
class Table:
    """The holders that are told apart. Seats that none of them tells apart are dealt as a pool."""

    holders: tuple[Holder, ...]

    @cached_property
    def pools(self) -> tuple[tuple[Seat, ...], ...]:
        pools: dict[tuple[bool, ...], list[Seat]] = {}
        for seat in Seat:
            pools.setdefault(tuple(seat in who.seats for who in self.holders), []).append(seat)
        return tuple(map(tuple, pools.values()))

    @property
    def ways_to_share(self) -> int:
        """The ways to deal out every pool's cards among its seats."""
        sizes = [len(pool) for pool in self.pools]
        return prod(factorial(HAND_SIZE * n) // factorial(HAND_SIZE) ** n for n in sizes)

    def pools_of(self, holder: Holder) -> list[int]:
        return [i for i, pool in enumerate(self.pools) if set(pool) & set(holder.seats)]

    def total(self, by_pool: Ints, holder: Holder) -> Ints:
        """A holder's share of lengths or holdings whose last axis is the pools."""
        first, *others = self.pools_of(holder)
        return by_pool[..., first] + by_pool[..., others[0]] if others else by_pool[..., first]


@dataclass(frozen=True)
class Case:
    table: Table
    profiles: tuple[Profile, ...]  # one for each of the table's holders

    def sets_on(self, axis: int) -> tuple[int, ...]:
        return tuple(profile[axis] for profile in self.profiles)


def cases(
    situation: Situation, watched: Collection[Holder] = (), *, keep_seats: bool = False
) -> dict[Case, list[Seating]]:
    """The cases to count, each with the seatings in which it occurs.

    Cases that differ only in who sits where have the same count, so one stands for them all,
    unless `keep_seats` is set. The `watched` holders are told apart and never moved.
    """
    holders = tuple(who for who in HOLDERS if situation.terms(who) or who in watched)
    table = Table(holders or (Seat.NORTH,))
    options = {who: profiles(situation.terms(who), size_of(who)) for who in HOLDERS}
    fixed = [*watched, *(who for who in holders if isinstance(who, Side))]
    seatings = _seatings(table, list(Seat) if keep_seats else fixed)
    found: dict[Case, list[Seating]] = {}
    for choice in _plausible(options):
        chosen = {who: options[who][i] for who, i in zip(HOLDERS, choice, strict=True)}
        least, seating = min(
            (tuple(chosen[s[who] if isinstance(who, Seat) else who] for who in table.holders), s)
            for s in seatings
        )
        found.setdefault(Case(table, least), []).append(seating)
    return found


def _seatings(table: Table, fixed: Collection[Holder]) -> list[Seating]:
    groups = [{who for who in table.holders if isinstance(who, Seat)}]
    groups += [set(who.seats) for who in fixed]
    return [
        seating
        for seating in permutations(Seat)
        if all(seating[seat] in group for group in groups for seat in group)
    ]


def _plausible(options: dict[Holder, tuple[Profile, ...]]) -> list[list[int]]:
    """The choices of one profile for each holder whose lengths and points could add up."""
    if not all(options.values()):
        return []
    if prod(map(len, options.values())) > limits.MAX_COMBINATIONS:
        raise limits.too_many_cases()
    low, high = {}, {}
    for place, holder in enumerate(HOLDERS):
        bounds = np.array([_bounds(profile) for profile in options[holder]])
        shape = [-1 if other == place else 1 for other in range(len(HOLDERS))]
        low[holder], high[holder] = (
            bounds[:, end].reshape(*shape, bounds.shape[2]) for end in (0, 1)
        )
    least = [np.maximum(low[side], low[side.seats[0]] + low[side.seats[1]]) for side in Side]
    most = [np.minimum(high[side], high[side.seats[0]] + high[side.seats[1]]) for side in Side]
    adds_up = (least[0] + least[1] <= _IN_THE_DECK) & (most[0] + most[1] >= _IN_THE_DECK)
    choices = np.argwhere((adds_up & (least[0] <= most[0]) & (least[1] <= most[1])).all(axis=-1))
    if len(choices) > limits.MAX_CASES:
        raise limits.too_many_cases()
    return list(choices.tolist())


@lru_cache(maxsize=64)
def _bounds(profile: Profile) -> Ints:
    """The least, and the most, of each suit and of each kind of points."""
    lengths = [axes.lengths_among(profile[suit]) for suit in Suit]
    points = axes.POINT_VALUES.compress(axes.points_among(profile[axes.POINTS]), axis=1)
    least = [*(each[0] for each in lengths), *points.min(axis=1)]
    most = [*(each[-1] for each in lengths), *points.max(axis=1)]
    return np.array([least, most], np.int16)
