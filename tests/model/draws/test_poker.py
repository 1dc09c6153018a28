from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridgecalc.errors import InputError
from bridgecalc.model.cards import DECK
from bridgecalc.model.draws.draw import deck_without
from bridgecalc.model.draws.pairings import pairings
from bridgecalc.model.draws.poker import Category, PokerDraw, category_of, discards
from bridgecalc.model.draws.text import parse_group as cards

BY_MATCHES = {0: 0, 1: 1, 2: 2, 3: 3, 4: 6, 6: 7}  # pairs of equal cards -> category


def best_five(hand):
    def category(five):
        ranks = sorted(card.rank for card in five)
        matches = sum(a == b for a, b in combinations(ranks, 2))
        if matches or len(five) < 5:
            return BY_MATCHES[matches]
        straight = ranks[4] - ranks[0] == 4 or ranks == [2, 3, 4, 5, 14]
        flush = len({card.suit for card in five}) == 1
        return 8 if straight and flush else 5 if flush else 4 if straight else 0

    return max(map(category, combinations(hand, min(5, len(hand)))))


@st.composite
def small_draws(draw):
    random = draw(st.randoms(use_true_random=True))
    # Few ranks and few suits make the rare hands common.
    low, suits = random.randint(0, 7), random.randint(2, 4)
    ranks = [14, *range(2, 15)][low : low + random.choice([3, 6, 7, 9])]
    pool = [card for card in DECK if card.rank in ranks and card.suit < suits]
    random.shuffle(pool)
    pool.sort(key=lambda card: bool(card.suit) and random.random() < 0.6)
    pool = random.sample(pool[:10], len(pool[:10]))
    size = min(len(pool), random.choice([1, 3, 4, 5, 5, 6, 6, 7, 7, 7]))
    held = random.randint(0, size)
    return PokerDraw(frozenset(pool[:held]), deck_without(pool), size - held)


@settings(max_examples=150)
@given(small_draws())
def test_categories_agree_with_listing_every_hand(draw):
    hands = [draw.held.union(more) for more in combinations(draw.deck, draw.to_come)]
    assert dict(draw.categories()) == Counter(map(best_five, hands))
    assert sum(pairing.ways for pairing in pairings(draw)) == len(hands)


@pytest.mark.parametrize(
    ("size", "counts"),
    [
        (5, [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]),
        (6, [6612900, 9730740, 2532816, 732160, 361620, 205792, 165984, 14664, 1844]),
        (7, [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]),
    ],
)
def test_the_standard_frequency_tables(size, counts):
    assert dict(PokerDraw(to_come=size).categories()) == dict(zip(Category, counts, strict=True))


def test_drawing_three_to_a_pair_of_kings():
    draw = PokerDraw(cards("Ks Kh"), cards("2c 7d 9s"), 3)
    by_ranks = Counter()
    for pairing in pairings(draw):
        by_ranks[pairing.category] += pairing.ways
    assert dict(draw.categories()) == by_ranks == {1: 11559, 2: 2592, 3: 1854, 6: 165, 7: 45}


@pytest.mark.parametrize(
    ("hand", "category"),
    [
        ("As 2h 3d 4c 5s", Category.STRAIGHT),
        ("Qs Kh Ad 2c 3s", Category.HIGH_CARD),
        ("SA2345", Category.STRAIGHT_FLUSH),
        ("S2345K H6", Category.FLUSH),
        ("SAK HAK DAK", Category.FULL_HOUSE),
        ("SAKQ HAKQ", Category.TWO_PAIR),
    ],
)
def test_made_hands(hand, category):
    assert category_of(cards(hand)) is category


def test_there_are_32_discards_and_none_is_dealt_again():
    hand = cards("Ks Kh 2c 7d 9s")
    ways = discards(hand, cards("Kd"))
    assert len({draw.held for draw in ways}) == 32
    assert all(draw.deck == deck_without(hand, cards("Kd")) for draw in ways)
    assert all(draw.size == 5 for draw in ways)


@pytest.mark.parametrize(
    ("held", "seen", "to_come", "field", "message"),
    [
        ("Ks", "Ks", 1, "seen", "spade king is given twice"),
        ("SAKQ", "", 5, "draw", "make 8 cards"),
        ("A K", "", 0, "hold", "at most 7"),
        ("SA", "2-K", 4, "draw", "only 3 remain"),
        ("", "", -1, "draw", "negative"),
        ("", "", 0, "draw", "no hand"),
    ],
)
def test_bad_input_names_its_field(held, seen, to_come, field, message):
    with pytest.raises(InputError, match=message) as caught:
        PokerDraw(cards(held), cards(seen), to_come)
    assert caught.value.field == field
