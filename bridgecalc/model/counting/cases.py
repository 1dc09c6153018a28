"""A situation as disjoint cases, each with one profile for every holder that is described."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import permutations
from math import factorial, prod
from typing import NamedTuple, TypeAlias

import numpy as np

from bridgecalc.model.cards import HAND_SIZE, HOLDERS, Hand, Holder, Seat, Side, Suit
from bridgecalc.model.counting import axes, limits
from bridgecalc.model.counting.arrays import Ints
from bridgecalc.model.counting.complements import complemented
from bridgecalc.model.counting.formulas import everything, formula_of, grid_of
from bridgecalc.model.counting.grid import Grid
from bridgecalc.model.counting.overlaps import signed_parts
from bridgecalc.model.counting.profiles import Profile, menus, share
from bridgecalc.model.counting.weights import weighed
from bridgecalc.model.situation import Choice, Disjoint, Situation

StandIns: TypeAlias = tuple[Seat, ...]  # for each seat of a case, the seat that it stands for
_Options: TypeAlias = dict[Holder, list[tuple[Profile, int]]]  # each profile with its weight


class Occurrence(NamedTuple):
    """A case as it occurs in a situation. Each of its deals counts `weight` times."""

    seating: StandIns
    weight: int


class Seen(NamedTuple):
    """Two whole hands, and the picks that weigh the ways that the other cards can lie."""

    hands: tuple[Hand, ...]  # by seat; the unseen are empty
    picks: tuple[Choice, ...]

    @property
    def unseen(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in Seat if not self.hands[seat])


@dataclass(frozen=True)
class Company:
    """The holders that are told apart. Seats that none of them tells apart are dealt as a pool."""

    holders: tuple[Holder, ...]
    grid: Grid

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
    company: Company
    profiles: tuple[Profile, ...]  # one for each of the company's holders
    seen: Seen | None = None

    def sets_on(self, axis: int) -> tuple[int, ...]:
        return tuple(profile[axis] for profile in self.profiles)

    def with_profile(self, place: int, profile: Profile) -> "Case":
        profiles = (*self.profiles[:place], profile, *self.profiles[place + 1 :])
        return replace(self, profiles=profiles)


Cases: TypeAlias = dict[Case, list[Occurrence]]
_FEW_CASES = 12  # not worth a second try


def cases(
    situation: Situation, watched: Collection[Holder] = (), *, keep_seats: bool = False
) -> Cases:
    """The cases to count, the likeliest to pass a limit first, each with its occurrences.

    Cases that differ only in who sits where have the same count, so one stands for them all,
    unless `keep_seats` is set. The `watched` holders are told apart and never moved.
    """
    try:
        found = _cases([(1, part) for part in _opened(situation)], watched, keep_seats)
    except limits.TooManyCases:
        if situation.picks and len(situation.seen_seats) < 2 and _can_split(situation.unweighed):
            raise limits.too_much_play() from None
        found = _cases(signed_parts(situation), watched, keep_seats)
    return _bulkiest_first(found)


def fewest_cases(
    situation: Situation, watched: Collection[Holder] = (), *, keep_seats: bool = False
) -> Cases:
    """Cases with the same sum, of which some may be taken away. No deals can be drawn from them."""
    plain = cases(situation, watched, keep_seats=keep_seats)
    if len(plain) <= _FEW_CASES or any(case.seen for case in plain):
        return plain
    with suppress(limits.TooManyCases):
        parts = [(1, part) for part in _opened(situation)]
        found = _cases(parts, watched, keep_seats, signed=True)
        left = {case: each for case, each in found.items() if sum(weight for _, weight in each)}
        if len(left) <= len(plain):
            return _bulkiest_first(left)
    return plain


def _bulkiest_first(found: Cases) -> Cases:
    return dict(sorted(found.items(), key=lambda item: _bulk(item[0]), reverse=True))


def _can_split(situation: Situation) -> bool:
    try:
        cases(situation)
    except limits.TooManyCases:
        return False
    return True


def _opened(situation: Situation) -> list[Situation]:
    """Cases that are known to be disjoint need no splitting."""
    for link in situation.links:
        if isinstance(link, Disjoint):
            others = (each for each in situation.links if each is not link)
            rest = Situation(situation.clauses, others, situation.picks)
            return [rest & option for option in link.listing.options]
    return [situation]


def _cases(
    parts: list[tuple[int, Situation]],
    watched: Collection[Holder],
    keep_seats: bool,
    signed: bool = False,
) -> Cases:
    chosen = []
    for sign, situation in parts:
        seen = _seen(situation)
        for company, profiles, weight in _choices(situation, seen, watched, signed):
            chosen.append((company, profiles, sign * weight, seen))
            if len(chosen) > limits.MAX_CASES:
                raise limits.TooManyCases
    found: Cases = {}
    for company, profiles, weight, seen in chosen:
        least, seating = min(
            (
                tuple(
                    profiles[s[who] if isinstance(who, Seat) else who] for who in company.holders
                ),
                s,
            )
            for s in _seatings(company, tuple(Seat if keep_seats or seen else watched))
        )
        found.setdefault(Case(company, least, seen), []).append(Occurrence(seating, weight))
    return found


def _seen(situation: Situation) -> Seen | None:
    seats = situation.seen_seats[:2]
    hands = tuple(situation.known_cards(seat) if seat in seats else frozenset() for seat in Seat)
    return Seen(hands, situation.picks) if len(frozenset().union(*hands)) == 2 * HAND_SIZE else None


def _choices(
    situation: Situation, seen: Seen | None, watched: Collection[Holder], signed: bool
) -> Iterator[tuple[Company, dict[Holder, Profile], int]]:
    """Each plausible choice of a profile for every holder, with its weight."""
    grid = grid_of(situation)
    apart = {*watched, *(Seat if seen else ())}
    for menu in menus(formula_of(situation, grid), grid):
        options = {who: weighed(who, menu[who], () if seen else situation.picks) for who in HOLDERS}
        if signed:
            options = {who: complemented(who, options[who]) for who in HOLDERS}
        blank = {who for who in HOLDERS if options[who] == [(share(everything(grid), who), 1)]}
        holders = tuple(who for who in HOLDERS if who in apart or who not in blank)
        company = Company(holders or (Seat.NORTH,), grid)
        for choice in _plausible(options, grid):
            profiles, weights = zip(*map(list.__getitem__, options.values(), choice), strict=True)
            yield company, dict(zip(HOLDERS, profiles, strict=True)), prod(weights)


@lru_cache(maxsize=32)
def _seatings(company: Company, fixed: tuple[Holder, ...]) -> list[StandIns]:
    groups = [{who for who in company.holders if isinstance(who, Seat)}]
    groups += [set(who.seats) for who in company.holders if isinstance(who, Side)]
    groups += [set(who.seats) for who in fixed]
    return [
        seating
        for seating in permutations(Seat)
        if all(seating[seat] in group for group in groups for seat in group)
    ]


def _plausible(options: _Options, grid: Grid) -> list[list[int]]:
    """The choices of one profile for each holder whose lengths and points could add up."""
    if not all(options.values()):
        return []
    if prod(map(len, options.values())) > limits.MAX_COMBINATIONS:
        raise limits.TooManyCases
    low, high = {}, {}
    for place, holder in enumerate(HOLDERS):
        bounds = np.array([_bounds(profile, grid) for profile, _ in options[holder]])
        shape = [-1 if other == place else 1 for other in range(len(HOLDERS))]
        low[holder], high[holder] = (
            bounds[:, end].reshape(*shape, bounds.shape[2]) for end in (0, 1)
        )
    shared_out = [m.most for m in grid.measures if m.is_shared_out]
    deck = np.array([*[axes.SUIT_SIZE] * len(Suit), *shared_out])
    least = [np.maximum(low[side], low[side.seats[0]] + low[side.seats[1]]) for side in Side]
    most = [np.minimum(high[side], high[side.seats[0]] + high[side.seats[1]]) for side in Side]
    adds_up = (least[0] + least[1] <= deck) & (most[0] + most[1] >= deck)
    choices = np.argwhere((adds_up & (least[0] <= most[0]) & (least[1] <= most[1])).all(axis=-1))
    return list(choices[: limits.MAX_CASES + 1].tolist())


@lru_cache(maxsize=64)
def _bounds(profile: Profile, grid: Grid) -> Ints:
    """The least, and the most, of each suit and of each measure that the seats share out."""
    values = zip(grid.measures, grid.values_among(profile[axes.POINTS]), strict=True)
    spans = [axes.lengths_among(profile[suit]) for suit in Suit]
    spans += [each.tolist() for measure, each in values if measure.is_shared_out]
    return np.array([[each[0] for each in spans], [each[-1] for each in spans]], np.int16)


def _bulk(case: Case) -> tuple[int, ...]:
    """A guess at the size of a case's matrices, so that a refusal comes before other work."""
    traits = [_traits(profile, case.company.grid) for profile in case.profiles]
    return len(case.company.pools), *map(sum, zip(*traits, strict=True))


@lru_cache(maxsize=256)
def _traits(profile: Profile, grid: Grid) -> tuple[int, int]:
    """The conditions that are on more than lengths, and the lengths that are open."""
    lengths = [axes.lengths_among(profile[suit]) for suit in Suit]
    on_cards = sum(profile[suit] != axes.holdings_of_lengths(lengths[suit]) for suit in Suit)
    on_points = len(grid.scaled(profile[axes.POINTS], Suit.SPADES))
    return on_cards + len(Suit) * on_points, sum(map(len, lengths))
