from math import exp

import numpy as np
import pytest

from bridgecalc.model.audit import census as census_module
from bridgecalc.model.audit.census import Census
from bridgecalc.model.audit.packed import fair_deals, pack, unpack
from bridgecalc.model.audit.verdict import AuditTopic, Verdict, audit, is_bad_break
from bridgecalc.model.cards import DECK, Rank, Seat, Side, Suit, ranks_in
from bridgecalc.model.classic.splits import Split
from bridgecalc.model.progress import Cancelled, Progress
from tests.dealers import favoured_north, redealt_voids, riffled


def random(seed=1):
    return np.random.default_rng(seed)


def test_the_census_agrees_with_counting_card_by_card(monkeypatch):
    monkeypatch.setattr(census_module, "BATCH", 700)
    packed = fair_deals(2000, random())
    census, deals = Census(packed), [unpack(hands) for hands in packed.tolist()]
    hands = [hand for deal in deals for hand in deal]
    lengths = np.array([[len(ranks_in(hand, suit)) for suit in Suit] for hand in hands])
    points = np.array([sum(card.rank.hcp for card in hand) for hand in hands])
    assert [pack(hand) for hand in deals[0]] == packed[0].tolist()
    assert census.points(Seat.WEST).seen == points[3::4].sum()
    assert census.points(Side.NS).seen == points[::2].sum()
    assert census.by_points(lambda p: p * p).seen == (points**2).sum()
    assert census.by_shape(lambda shape: shape[3] == 1).seen == (lengths[:, 3] == 1).sum()
    assert census.holding(Seat.EAST, DECK[30]).seen == sum(DECK[30] in deal[1] for deal in deals)
    partners = [np.stack([lengths[s::4], lengths[s + 2 :: 4]]) for s in (0, 1)]
    four_ones = sum(((side.max(0) == 4) & (side.min(0) == 1)).sum() for side in partners)
    assert census.by_split(lambda split: split == Split(4, 1)).seen == four_ones
    low = [max(card.rank for card in hand) < Rank.TEN for hand in hands]
    assert census.yarboroughs().seen == sum(low) > 0
    assert [census.yarboroughs(seat).seen for seat in Seat] == [sum(low[s::4]) for s in Seat]


def test_bad_breaks_are_those_named():
    bad = {(a, b) for a in range(14) for b in range(a + 1) if is_bad_break(Split(a, b))}
    assert bad == {(3, 0), (4, 0), (4, 1), (5, 0), (5, 1), (6, 0)}


@pytest.mark.parametrize(
    ("count", "verdict"), [(1, Verdict.TOO_FEW), (99, Verdict.TOO_FEW), (100, Verdict.CONSISTENT)]
)
def test_fair_deals(count, verdict):
    assert audit(Census(fair_deals(count, random()))).verdict is verdict


@pytest.mark.parametrize(
    ("dealer", "count", "strength", "topic"),
    [
        (favoured_north, 36, 1.0, AuditTopic.POINTS),
        (favoured_north, 2000, 0.2, AuditTopic.POINTS),
        (redealt_voids, 100, 1.0, AuditTopic.VOIDS),
        (riffled, 1000, 1, AuditTopic.WILDNESS),
    ],
)
def test_a_bias_is_found_and_named(dealer, count, strength, topic):
    result = audit(Census(dealer(count, random(), strength)))
    assert (result.verdict, result.driver.topic) == (Verdict.BIASED, topic)


def test_a_small_card_that_follows_one_seat_is_named():
    deals = fair_deals(4000, random())
    deals = np.vstack([deals[:500], deals[500:][deals[500:, 3] & pack([DECK[51]]) != 0][:150]])
    assert audit(Census(deals)).driver.subject == (Seat.WEST, DECK[51])


def test_the_test_of_all_cards_has_the_mean_and_tail_of_its_chi_square():
    tests = [audit(Census(fair_deals(40, random(seed)))).findings[-1] for seed in range(12)]
    assert np.mean([test.figure.seen for test in tests]) == pytest.approx(153, abs=12)
    draws = random().chisquare(153, 100_000)
    for test in tests:
        assert exp(test.log_p) == pytest.approx(np.mean(draws > test.figure.seen), abs=0.01)


def test_an_audit_can_be_cancelled():
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        audit(Census(fair_deals(5, random())), progress)
