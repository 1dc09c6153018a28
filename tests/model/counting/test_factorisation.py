"""The engine's idea in slow, plain Python, and the engine against it on the whole deck.

Fix how many point cards each pool has in each suit. Naming those cards then settles the points,
placing the spots settles the shape, and neither affects the other.
"""

from collections import Counter
from functools import cache
from itertools import combinations, product
from math import comb, prod

import pytest

from bridgecalc.model.cards import DEALS, HANDS, Seat, Suit
from bridgecalc.model.counting import Total, count, tally
from bridgecalc.model.counting.cases import fewest_cases
from bridgecalc.model.counting.totals import shares
from bridgecalc.model.measures import Measure
from bridgecalc.model.progress import UNWATCHED
from bridgecalc.model.situation import parse_situation as parse
from tests.situations import at_every_seat


def namings(kinds, points_fit):
    """The ways for North to have so many point cards in each suit, with points that fit."""
    held = product(*(combinations((4, 3, 2, 1), cards) for cards in kinds))
    return sum(points_fit(sum(map(sum, suits))) for suits in held)


def placings(kinds, shape_fits):
    """The ways to fill his hand with spots, to a shape that fits."""
    shapes = ((*three, 13 - sum(three)) for three in product(range(9), repeat=3))
    return sum(
        prod(comb(9, length - cards) for length, cards in zip(shape, kinds, strict=True))
        for shape in shapes
        if all(map(int.__ge__, shape, kinds)) and shape_fits(shape)
    )


def test_deals_are_namings_times_placings():
    hands = sum(
        namings(kinds, lambda points: 15 <= points <= 17)
        * placings(kinds, lambda shape: shape[0] == 5 and min(shape) > 1)
        for kinds in product(range(5), repeat=4)
    )
    text = "N: 15-17 hcp, 5 spades, 2+ hearts, 2+ diamonds, 2+ clubs"
    assert count(parse(text)) == hands * (DEALS // HANDS)


@cache
def suit_by_points(long_seat):
    """One suit lying 4-3-3-3, by the four seats' points."""
    ways = Counter()
    for owners in product(range(4), repeat=4):
        spots = [3 + (seat == long_seat) - owners.count(seat) for seat in range(4)]
        if min(spots) >= 0:
            points = tuple(sum(4 - i for i in range(4) if owners[i] == seat) for seat in range(4))
            ways[points] += prod(comb(9 - sum(spots[:seat]), spots[seat]) for seat in range(4))
    return ways


def test_namings_too_many_for_float32_stay_exact():
    """Fixed shapes make kinds of many placings each, so that the points factor passes 2**24."""
    deals = Counter({(0, 0, 0, 0): 1})
    for long_seat in range(4):
        before, deals = deals, Counter()
        for (points, ways), (more, times) in product(
            before.items(), suit_by_points(long_seat).items()
        ):
            deals[tuple(map(int.__add__, points, more))] += ways * times
    fitting = (
        n
        for (a, b, c, d), n in deals.items()
        if 3 <= a <= 30 and b >= 4 and 2 <= c <= 30 and d >= 5
    )
    text = "N: 4=3=3=3, 3-30 hcp; E: 3=4=3=3, 4+ hcp; S: 3=3=4=3, 2-30 hcp; W: 3=3=3=4, 5+ hcp"
    assert count(parse(text)) == sum(fitting)


@pytest.mark.parametrize("terms", ["8-12 hcp, not 4333", "5-15 hcp, semibalanced or a void"])
def test_folding_the_suits_changes_no_count(terms):
    """A card named makes one suit unlike the others, so the parts are counted unfolded."""
    alike = parse(at_every_seat(terms))
    assert count(alike) == 4 * count(alike & parse("N: has SA"))


@pytest.mark.parametrize(
    "text",
    [
        "N: rule of 20; S: rule of 20",
        "N: rule of 20; S: not rule of 20",
        "N: 13+ total points; S: not rule of 20",
    ],
)
def test_taking_shapes_away_changes_no_count_or_tally(text):
    situation = parse(text)
    weights = [
        each.weight for found in fewest_cases(situation, [Seat.SOUTH]).values() for each in found
    ]
    assert min(weights) < 0
    spades = tally(situation, Total(Seat.SOUTH, Measure.length(Suit.SPADES)))
    assert spades.total == by_plain_cases(situation)
    assert spades[5] == by_plain_cases(situation & parse("S: 5 spades"))


def by_plain_cases(situation):
    return sum(sum(share.chunks) * share.times for share in shares(situation, UNWATCHED))
