"""The engine against a list of every deal, when only a few cards are unseen.

Each test runs with cards unseen in three or four hands, and with two hands known; and both with and
without the weights of cards picked from among equals.
"""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from bridgecalc.model.cards import DECK, HOLDERS, Card, Rank, Seat, Suit, ranks_in
from bridgecalc.model.counting import (
    HandShape,
    PointsAndLosers,
    SuitLengths,
    Total,
    card_places,
    count,
    sample,
    tally,
    west_counts,
    west_holdings,
)
from bridgecalc.model.measures import HCP, Count, Measure
from bridgecalc.model.situation import Holds, Pick, Situation, likelihood, measured
from tests.situations import ending, measures_of


class Ending:
    def __init__(self, seed, two_hands, weighted, unseen_count=7):
        self.random = random = Random(seed)
        seats = random.sample(list(Seat), 2) if two_hands else ()
        self.situation, deals = ending(seed, unseen_count + two_hands, seats)
        self.scale = 1
        if weighted and deals:
            unseen = [c for c in DECK if not any(c in self.situation.known_cards(s) for s in Seat)]
            picks = []
            for card in random.sample(unseen, 3):
                seat = next(seat for seat in Seat if card in deals[0][seat])
                others = random.sample([other for other in DECK if other.suit is card.suit], 6)
                picks.append(Pick(seat, frozenset([card, *others])))
            self.situation &= Situation(picks=picks)
            # The engine's weights are on a scale of its own, which one deal gives away.
            whole = Situation([(seat, [Holds(deals[0][seat])]) for seat in Seat], picks=picks)
            self.scale = count(whole) / likelihood(deals[0], whole)
        weights = {deal: likelihood(deal, self.situation) * self.scale for deal in deals}
        self.deals = {deal: weight for deal, weight in weights.items() if weight}

    def by(self, value):
        found = Counter()
        for deal, weight in self.deals.items():
            found[value(deal)] += weight
        return found


def endings(first, number, **options):
    """Seeds end in every digit, and the four kinds of ending take turns in pairs."""
    made = [(seed, bool(seed & 2), bool(seed & 4)) for seed in range(first, first + number)]
    return pytest.mark.parametrize(
        "few", [(*each, options) for each in made], ids=str, indirect=True
    )


@pytest.fixture
def few(request):
    *kind, options = request.param
    return Ending(*kind, **options)


def length(deal, seat, suit):
    return len(ranks_in(deal[seat], suit))


@endings(0, 64)
def test_count(few):
    assert count(few.situation) == sum(few.deals.values()), few.situation


@endings(100, 40)
def test_total(few):
    holder = few.random.choice(HOLDERS)
    measure = few.random.choice(measures_of(holder))
    expected = few.by(lambda d: measured(frozenset().union(*(d[s] for s in holder.seats)), measure))
    assert list(tally(few.situation, Total(holder, measure)).items()) == sorted(expected.items())


@endings(200, 8)
def test_shapes_and_splits(few):
    seat, suits = few.random.choice(list(Seat)), few.random.sample(list(Suit), 2)
    shapes = few.by(lambda deal: tuple(length(deal, seat, suit) for suit in Suit))
    assert tally(few.situation, HandShape(seat)) == shapes
    for some in (suits[:1], suits):
        places = [(seat, suit) for suit in some for seat in (Seat.WEST, Seat.EAST)]
        splits = few.by(lambda deal, places=places: tuple(length(deal, *each) for each in places))
        assert tally(few.situation, SuitLengths(*some)) == splits


@endings(300, 8)
def test_points_and_losers(few):
    seat, rule = few.random.choice(list(Seat)), few.random.choice([Count.LOSERS, Count.LOSERS_RAW])
    expected = few.by(lambda deal: (measured(deal[seat], HCP), measured(deal[seat], Measure(rule))))
    assert tally(few.situation, PointsAndLosers(seat, rule)) == expected


@endings(400, 8)
def test_card_places(few):
    suit = few.random.choice(list(Suit))
    assert card_places(few.situation, suit) == {
        rank: few.by(lambda deal, rank=rank: next(s for s in Seat if Card(suit, rank) in deal[s]))
        for rank in Rank
    }


@endings(500, 8)
def test_west_holdings(few):
    deals = few.deals
    suit = max(Suit, key=lambda suit: len({str(ranks_in(d[Seat.WEST], suit)) for d in deals}))
    north, _, south, _ = (ranks_in(hand, suit) for hand in next(iter(deals)))
    few.deals = {
        deal: weight
        for deal, weight in deals.items()
        if [ranks_in(deal[seat], suit) for seat in (Seat.NORTH, Seat.SOUTH)] == [north, south]
    }
    expected = few.by(lambda deal: frozenset(ranks_in(deal[Seat.WEST], suit)))
    assert west_holdings(few.situation, suit, north, south) == expected


@endings(520, 8)
def test_west_counts_across_suits(few):
    groups = [frozenset(few.random.sample(DECK, 9)) for _ in range(3)]
    expected = few.by(lambda deal: tuple(len(deal[Seat.WEST] & group) for group in groups))
    assert west_counts(few.situation, groups) == expected


@endings(600, 8, unseen_count=6)
def test_every_deal_is_drawn_as_often_as_its_weight_says(few):
    draws, total = 400 + 8 * len(few.deals), sum(few.deals.values())
    drawn = Counter(sample(few.situation, draws, seed=1))
    assert set(drawn) <= set(few.deals)
    expected = {deal: Fraction(draws * weight, total) for deal, weight in few.deals.items()}
    chi_square = sum((drawn[deal] - each) ** 2 / each for deal, each in expected.items())
    assert chi_square < len(expected) + 4 * (2 * len(expected)) ** 0.5
