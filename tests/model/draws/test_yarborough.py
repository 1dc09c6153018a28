from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.cards import DECK, Rank
from bridgecalc.model.draws.counting import count_draws
from bridgecalc.model.draws.draw import deck_without
from bridgecalc.model.draws.text import parse_group
from bridgecalc.model.draws.yarborough import YOU, Yarborough, boards_until


def deals(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        for rest in deals(cards.difference(hand), sizes[1:]):
            yield (frozenset(hand), *rest)


@given(st.randoms(use_true_random=True))
def test_a_small_table_agrees_with_listing_every_deal(random):
    cards = random.sample([c for c in DECK if 7 <= c.rank <= 10], random.randint(3, 8))
    size = random.randint(1, 3)
    held = frozenset(cards[: random.choice([0, 0, 1, size])])
    top = Rank(random.randint(8, 10))
    hand = Yarborough(top, random.random() < 0.5, size, deck_without(cards), held)
    sizes = [size - len(held)] + [size] * (hand.players - 1)
    results = [
        [hand.accepts(max(card.rank for card in cards)) for cards in (yours | held, *others)]
        for yours, *others in deals(hand.deck, sizes)
    ]
    assert dict(hand.holders()) == Counter(map(sum, results))
    yours = Fraction(sum(result[YOU] for result in results), len(results))
    assert hand.chance(YOU) == yours == Fraction(count_draws(hand.draw), hand.draw.total)
    assert hand.highest_card().probability_that(hand.accepts) == yours


def test_the_classic_table():
    hand = Yarborough()
    assert hand.chance(YOU) == Fraction(5394, 9860459)
    assert hand.holders().mean() == 4 * hand.chance(YOU)
    assert hand.chance(0, 1) == Fraction(2, 1094510949)
    assert hand.holders().probability(2) == 6 * hand.chance(0, 1)
    assert list(hand.holders()) == [0, 1, 2]  # three would need 39 of the 32 low cards


def test_exactly_a_nine_takes_away_the_28_cards_below():
    assert Yarborough(exactly=True).chance(YOU) == Fraction(
        comb(32, 13) - comb(28, 13), comb(52, 13)
    )


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"size": 40, "seen": parse_group("clubs")}, "only 39 remain"),
        ({"size": 3, "held": parse_group("2")}, "no room for the 4 cards"),
        ({"size": 0}, "at least one card"),
        ({"seen": parse_group("S2"), "held": parse_group("2")}, "spade two is given twice"),
    ],
)
def test_impossible_hands(changes, message):
    with pytest.raises(ImpossibleError, match=message):
        Yarborough(**changes)


@pytest.mark.parametrize("chance", [Fraction(5394, 9860459), Fraction(1, 2), Fraction(9, 10)])
@pytest.mark.parametrize("sureness", [Fraction(1, 2), Fraction(3, 4), Fraction(99, 100)])
def test_the_wait_is_the_fewest_boards_that_are_enough(chance, sureness):
    boards = boards_until(chance, sureness)
    assert (1 - chance) ** boards <= 1 - sureness < (1 - chance) ** (boards - 1)
