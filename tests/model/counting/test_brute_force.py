"""The engine against a list of every deal, when only a few cards are unseen."""

from collections import Counter
from random import Random

import pytest

from bridgecalc.model.cards import HOLDERS, Card, Rank, Seat, Suit, ranks_in
from bridgecalc.model.classic.points import losers
from bridgecalc.model.counting import (
    HandShape,
    PointsAndLosers,
    Split,
    Total,
    card_places,
    count,
    sample,
    tally,
    west_holdings,
)
from bridgecalc.model.situation import Measure, measured
from tests.situations import ending


def length(deal, seat, suit):
    return len(ranks_in(deal[seat], suit))


@pytest.mark.parametrize("seed", range(40))
def test_count(seed):
    situation, deals = ending(seed)
    assert count(situation) == len(deals), situation


@pytest.mark.parametrize("seed", range(100, 124))
def test_total(seed):
    situation, deals = ending(seed)
    holder, measure = HOLDERS[seed % 6], list(Measure)[seed % 8]
    hands = (frozenset().union(*(deal[seat] for seat in holder.seats)) for deal in deals)
    expected = Counter(measured(hand, measure) for hand in hands)
    assert list(tally(situation, Total(holder, measure)).items()) == sorted(expected.items())


@pytest.mark.parametrize("seed", range(200, 208))
def test_shapes_and_splits(seed):
    situation, deals = ending(seed)
    seat, suits = Seat(seed % 4), Random(seed).sample(list(Suit), 2)
    shapes = Counter(tuple(length(deal, seat, suit) for suit in Suit) for deal in deals)
    assert tally(situation, HandShape(seat)) == shapes
    for some in (suits[:1], suits):
        places = [(seat, suit) for suit in some for seat in (Seat.WEST, Seat.EAST)]
        splits = Counter(tuple(length(deal, *place) for place in places) for deal in deals)
        assert tally(situation, Split(*some)) == splits


@pytest.mark.parametrize("seed", range(300, 308))
def test_points_and_losers(seed):
    situation, deals = ending(seed)
    seat, raw = Seat(seed % 4), seed % 8 < 4
    expected = Counter(
        (measured(hand, Measure.HCP), sum(losers(ranks_in(hand, suit), raw) for suit in Suit))
        for hand in (deal[seat] for deal in deals)
    )
    assert tally(situation, PointsAndLosers(seat, raw)) == expected


@pytest.mark.parametrize("seed", range(400, 406))
def test_card_places(seed):
    situation, deals = ending(seed)
    suit = Suit(seed % 4)
    assert card_places(situation, suit) == {
        rank: Counter(seat for deal in deals for seat in Seat if Card(suit, rank) in deal[seat])
        for rank in Rank
    }


@pytest.mark.parametrize("seed", range(500, 506))
def test_west_holdings(seed):
    situation, deals = ending(seed)
    suit = max(Suit, key=lambda suit: len({str(ranks_in(d[Seat.WEST], suit)) for d in deals}))
    north, _, south, _ = (ranks_in(hand, suit) for hand in deals[0])
    assert west_holdings(situation, suit, north, south) == Counter(
        frozenset(ranks_in(deal[Seat.WEST], suit))
        for deal in deals
        if [ranks_in(deal[seat], suit) for seat in (Seat.NORTH, Seat.SOUTH)] == [north, south]
    )


@pytest.mark.parametrize("seed", range(600, 604))
def test_every_deal_is_drawn_equally_often(seed):
    situation, deals = ending(seed, unseen_count=6)
    each = 300 // len(deals) + 5
    drawn = Counter(sample(situation, each * len(deals), seed))
    assert set(drawn) <= set(deals)
    chi_square = sum((drawn[deal] - each) ** 2 / each for deal in deals)
    assert chi_square < len(deals) + 4 * (2 * len(deals)) ** 0.5
