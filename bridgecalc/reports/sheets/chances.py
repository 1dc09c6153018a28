"""The sheet of combining chances. Suits share the defenders' 26 places, so none is independent."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, product
from math import comb, prod
from typing import NamedTuple

from bridgecalc.model.cards import HAND_SIZE
from bridgecalc.reports.report import Report
from bridgecalc.reports.sheets.tables import listing
from bridgecalc.reports.style import Cell, Prose

_PLACES = 2 * HAND_SIZE


class Hope(NamedTuple):
    """A lie of one suit that declarer would like."""

    name: str
    ways: tuple[int, ...]  # the good holdings for West, by how many of the missing cards he has

    @property
    def missing(self) -> int:
        return len(self.ways) - 1

    @property
    def dashed(self) -> "Hope":
        return self._replace(ways=tuple(comb(self.missing, n) - w for n, w in enumerate(self.ways)))


def _break(name: str, missing: int, longest: int) -> Hope:
    fits = (max(west, missing - west) <= longest for west in range(missing + 1))
    return Hope(name, tuple(comb(missing, west) * good for west, good in enumerate(fits)))


def _drop(name: str, missing: int, rounds: int) -> Hope:
    """Whoever has the honour has no more cards than there are rounds."""
    with_it = [comb(missing - 1, n - 1) if 0 < n <= rounds else 0 for n in range(missing + 1)]
    return Hope(name, tuple(map(sum, zip(with_it, reversed(with_it), strict=True))))


_FINESSE = Hope("Finesse", (0, 1))
_OTHER_WAY = Hope("Finesse", (1, 0))
_THREE_THREE = _break("3-3 break", 6, 3)
_THREE_TWO = _break("3-2 break", 5, 3)
_TWO_TWO = _break("2-2 break", 4, 2)
_QUEEN_OF_FIVE = _drop("Queen drops, of five", 5, 2)
_QUEEN_OF_FOUR = _drop("Queen drops, of four", 4, 2)
_JACK_OF_SIX = _drop("Jack drops, of six", 6, 3)
_HOPES = (
    _FINESSE,
    _THREE_TWO,
    _THREE_THREE,
    _TWO_TWO,
    _break("4-2 or better", 6, 4),
    _QUEEN_OF_FOUR,
    _QUEEN_OF_FIVE,
    _JACK_OF_SIX,
)
_PLANS = {
    "Two finesses through the same defender": (_FINESSE, _FINESSE),
    "A finesse through each defender": (_FINESSE, _OTHER_WAY),
    "Three finesses through the same defender": (_FINESSE,) * 3,
    "A 3-3 break, then a finesse": (_THREE_THREE, _FINESSE),
    "Drop the queen, of five, then a finesse": (_QUEEN_OF_FIVE, _FINESSE),
    "Drop the jack, of six, then a finesse": (_JACK_OF_SIX, _FINESSE),
    "Two 3-3 breaks, then a finesse": (_THREE_THREE, _THREE_THREE, _FINESSE),
    "Drop the queen, of five; a 3-3 break; a finesse": (_QUEEN_OF_FIVE, _THREE_THREE, _FINESSE),
}


def build() -> Iterator[Report]:
    yield _plans()
    yield _grid("Either of two chances", "You need one or the other.", any_of)
    yield _grid("Both of two chances", "You need the one and the other.", all_of)


def all_of(hopes: Sequence[Hope]) -> Fraction:
    """Each is in a suit of its own."""
    others = _PLACES - sum(hope.missing for hope in hopes)
    deals = sum(
        prod(hope.ways[west] for hope, west in zip(hopes, wests, strict=True))
        * comb(others, HAND_SIZE - sum(wests))
        for wests in product(*(range(hope.missing + 1) for hope in hopes))
        if sum(wests) <= HAND_SIZE
    )
    return Fraction(deals, comb(_PLACES, HAND_SIZE))


def any_of(hopes: Sequence[Hope]) -> Fraction:
    return 1 - all_of([hope.dashed for hope in hopes])


def _plans() -> Report:
    def row(name: str, hopes: Sequence[Hope]) -> tuple[Cell, ...]:
        so_far = [any_of(hopes[:taken]) for taken in range(len(hopes) + 1)]
        added = [after - before for before, after in pairwise(so_far)]
        return name, *added, *[None] * (3 - len(hopes)), so_far[-1]

    headline: Prose = (
        *("A 3-3 break is ", any_of([_THREE_THREE]), " and a finesse ", any_of([_FINESSE])),
        *(". Try both, and you make ", any_of([_THREE_THREE, _FINESSE]), " of the time."),
    )
    return listing(
        "One chance after another",
        "A later chance counts only when the earlier ones have failed. So take first those that "
        "keep the lead, and the finesse last.",
        ("Plan", "First", "Second adds", "Third adds", "In all"),
        (row(*plan) for plan in _PLANS.items()),
        headline=headline,
        note="Each chance is in a suit of its own. “Of five” says how many cards the defenders "
        "have in it. A queen has two rounds to drop in, and a jack three.",
    )


def _grid(title: str, need: str, joined: Callable[[Sequence[Hope]], Fraction]) -> Report:
    across = _HOPES[:5]
    return listing(
        title,
        f"{need} Two finesses are through the same defender.",
        ("Chance", "By itself", *(hope.name for hope in across)),
        ((one.name, all_of([one]), *(joined([one, other]) for other in across)) for one in _HOPES),
    )
