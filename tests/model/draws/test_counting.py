from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridgecalc.errors import ImpossibleError, LimitError
from bridgecalc.model.cards import DECK, Rank
from bridgecalc.model.draws.counting import count_draws
from bridgecalc.model.draws.draw import Draw, Quota, Want, deck_without
from bridgecalc.model.draws.population import choose, hypergeometric
from bridgecalc.model.draws.terms import first_terms, value
from bridgecalc.model.draws.text import parse_group, parse_want


def draw(size, *wants, without=""):
    return Draw(size, tuple(map(parse_want, wants)), deck_without(parse_group(without)))


@st.composite
def small_draws(draw):
    random = draw(st.randoms(use_true_random=True))
    cards = random.sample(DECK, 13)
    deck = cards[: random.randint(0, 11)]
    lucky = frozenset(random.sample(deck, random.randint(0, len(deck))))
    wants = []
    for _ in range(random.randint(0, 5)):
        group = frozenset(random.sample(cards, random.randint(0, len(cards))))
        # Quotas near to one draw's numbers make most cases possible, but not all.
        low = max(0, len(group & lucky) + random.choice([-2, -1, 0, 0, 0, 0, 1]))
        wants.append(Want(Quota(low, random.choice([low, low + 1, low + 2, None])), group))
    return Draw(len(lucky), tuple(wants), frozenset(deck))


@settings(max_examples=400)
@given(small_draws())
def test_count_and_terms_agree_with_listing_every_draw(small):
    listed = sum(
        all(quota.allows(len(group.intersection(cards))) for quota, group in small.wants)
        for cards in combinations(small.deck, small.size)
    )
    assert count_draws(small) == listed
    terms = first_terms(small, 10)
    assert sum(map(value, terms)) == listed or len(terms) == 10


@pytest.mark.parametrize(
    ("question", "count", "total"),
    [
        (draw(13, "0 of A K Q J T"), comb(32, 13), 635_013_559_600),
        (draw(13, "0 of A K Q J T", "1+ of 9"), comb(32, 13) - comb(28, 13), comb(52, 13)),
        (draw(13, "0 of A K Q J T", without="clubs"), comb(24, 13), comb(39, 13)),
        (draw(3, "1 of K", without="Ks Kh 2c 7d 9s"), 1_980, 16_215),
        (draw(3, "1 of K", without="Ks Qh"), 3_243, 19_600),
        (draw(13, "4 of S", "3 of H", "3 of D", "3 of C"), comb(13, 4) * 286**3, comb(52, 13)),
        (draw(13, *(f"1 of {rank.letter}" for rank in Rank)), 4**13, comb(52, 13)),
        (draw(5, "5 of A"), 0, 2_598_960),
        (draw(5, "3+ of A", "3+ of K"), 0, 2_598_960),
        (draw(5, "1+ of clubs", without="clubs"), 0, comb(39, 5)),
        (draw(26, "13 of red"), comb(26, 13) ** 2, comb(52, 26)),
        (draw(17, "1+ of A"), comb(52, 17) - comb(48, 17), comb(52, 17)),
        (draw(52, "4 of A"), 1, 1),
    ],
)
def test_known_counts(question, count, total):
    assert (count_draws(question), question.total) == (count, total)


def test_splitting_a_quota_on_the_full_deck_loses_no_draw():
    random = Random(1)
    first, *others = (frozenset(random.sample(DECK, 26)) for _ in range(4))
    rest = tuple(Want(Quota(11, 14), group) for group in others)
    parts = [Quota(0, 12), Quota(13, 13), Quota(14, None)]
    whole = count_draws(Draw(26, rest))
    assert whole == sum(count_draws(Draw(26, (Want(q, first), *rest))) for q in parts) > 10**13


def test_more_cards_than_remain_is_refused():
    with pytest.raises(ImpossibleError, match="cannot draw 40: only 39 remain") as caught:
        draw(40, "1 of A", without="clubs")
    assert caught.value.field == "size"


def test_too_many_overlapping_groups_are_refused():
    random = Random(1)
    wants = tuple(Want(Quota(5, 20), frozenset(random.sample(DECK, 26))) for _ in range(9))
    with pytest.raises(LimitError, match="overlap"):
        count_draws(Draw(26, wants))


@given(st.integers(0, 30), st.integers(0, 30), st.data())
def test_hypergeometric_is_a_product_of_binomials(wanted, others, data):
    drawn = data.draw(st.integers(0, wanted + others))
    spread = hypergeometric(wanted + others, wanted, drawn)
    assert spread.total == comb(wanted + others, drawn)
    assert all(ways == comb(wanted, n) * comb(others, drawn - n) for n, ways in spread.items())


def test_lottery():
    assert hypergeometric(49, 6, 6).probability(6) == Fraction(1, 13_983_816)


@pytest.mark.parametrize(
    ("numbers", "field"),
    [
        ((10, 11, 1), "wanted"),
        ((10, 1, 11), "drawn"),
        ((10**7, 1, 1), "items"),
        ((10**6, 1, 1001), "drawn"),
    ],
)
def test_a_bad_population_names_its_field(numbers, field):
    with pytest.raises((ImpossibleError, LimitError)) as caught:
        hypergeometric(*numbers)
    assert caught.value.field == field


def test_choose():
    assert (choose(52, 5), choose(3, 5), choose(10**6, 10**6 - 1)) == (2_598_960, 0, 10**6)
    with pytest.raises(LimitError, match="4,000 digits"):
        choose(10**6, 500_000)
