"""The engine at full size: right answers, closed forms, and laws that counts must obey."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from fractions import Fraction
from math import comb
from random import Random

import pytest

from bridgecalc.errors import LimitError
from bridgecalc.model.cards import DEALS, DECK, HANDS, Card, Rank, Seat, Side, Suit
from bridgecalc.model.classic.points import points_and_losers
from bridgecalc.model.counting import (
    HandShape,
    PointsAndLosers,
    SuitLengths,
    Total,
    card_places,
    count,
    sample,
    tally,
    west_holdings,
)
from bridgecalc.model.counting.cases import cases
from bridgecalc.model.counting.joining import by_lengths
from bridgecalc.model.counting.lengths import LengthLabel
from bridgecalc.model.counting.shortages import cut_by_shortages
from bridgecalc.model.measures import FIT, HCP, Count, Measure
from bridgecalc.model.progress import Cancelled, Progress
from bridgecalc.model.situation import (
    NOTHING_KNOWN,
    AllOf,
    AnyOf,
    Compared,
    Divided,
    Holds,
    Lacks,
    Not,
    Range,
    Shape,
    Situation,
    Stopper,
    fits,
)
from bridgecalc.model.situation import parse_situation as parse
from tests.reference import load
from tests.situations import AUCTION, TWO_HANDS, at_every_seat, random_deal, random_term

PER_HAND = DEALS // HANDS


@pytest.mark.parametrize("case", load("odds"), ids=lambda case: case["event"][:30])
def test_reference_odds(case):
    given = parse(case["given"])
    hits, total = count(given & parse(case["event"])), count(given)
    assert Fraction(hits, total) == Fraction(case["probability"])
    if "count" in case:
        assert (hits, total) == (int(case["count"]), int(case["total"]))


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("", HANDS),
        ("N: 37 hcp", 4),
        ("N: 38+ hcp", 0),
        ("N: 14 spades", 0),
        ("N: xxxx.xxx.xxx.xxx", comb(8, 4) * comb(8, 3) ** 3),
        ("N: A9xx.KQJ.AKQ.AKQ", comb(7, 2)),
        ("N: x...", HANDS - comb(44, 13)),
        ("N: not 2x...", HANDS - comb(51, 12) + comb(44, 12)),
        ("N: xxxxxxxxx...", 0),
        ("N: has SA or has H2", HANDS - comb(50, 13)),
        ("N: not AKQ2.K73.J52.Q84", HANDS - 1),
    ],
)
def test_one_hand(text, hands):
    assert count(parse(text)) == hands * PER_HAND


def test_the_largest_counts_stay_exact():
    """Four hands told apart and next to nothing ruled out: the products pass 2**53 here."""
    loose = parse(at_every_seat("0-36 hcp"))
    assert count(loose) == DEALS - 4 * 4 * PER_HAND


def test_a_point_tally_of_the_auction_has_the_counts_as_its_rows():
    points = tally(AUCTION, Total(Seat.EAST, HCP))
    assert list(points) == list(range(8, 15))
    assert points.total == count(AUCTION)
    assert points[9] == count(AUCTION & parse("E: 9 hcp"))


def test_length_tallies_of_the_auction_have_the_counts_as_their_rows():
    splits = tally(AUCTION, SuitLengths(Suit.DIAMONDS, Suit.CLUBS))
    assert splits[3, 4, 4, 2] == count(AUCTION & parse("W: 3D, 4C; E: 4D, 2C"))
    shapes = tally(AUCTION, HandShape(Seat.WEST))
    assert shapes[3, 2, 4, 4] == count(AUCTION & parse("W: 3=2=4=4"))
    assert splits.total == shapes.total == count(AUCTION)


def test_best_fit_with_nothing_known():
    fits = tally(NOTHING_KNOWN, Total(Side.NS, FIT))
    assert fits.between(8, 13) == Fraction(load("odds")[2]["probability"])


def test_card_places_are_the_counts_of_each_card():
    situation = parse("N: 15-17 hcp, balanced, .xx..; E: 6 hearts, lacks H9")
    places = card_places(situation, Suit.HEARTS)
    for rank in (Rank.KING, Rank.TEN, Rank.NINE, Rank.THREE):
        for seat in Seat:
            held = parse(f"{seat.letter}: has H{rank.letter}")
            assert places[rank].get(seat, 0) == count(situation & held)


def test_west_holdings_are_the_counts_of_each_lie():
    situation = TWO_HANDS & parse("E: 6 spades, 5-10 hcp")
    north = [Rank.ACE, Rank.JACK, Rank.NINE, Rank.THREE]
    south = [Rank.KING, Rank.TEN, Rank.EIGHT, Rank.TWO]
    lies = west_holdings(situation, Suit.HEARTS, north, south)
    assert (len(lies), lies.total) == (32, 649805)
    assert lies[frozenset([Rank.QUEEN, Rank.SIX])] == count(situation & parse("W: .Q6.., 2H"))


@pytest.mark.parametrize("rule", [Count.LOSERS, Count.LOSERS_RAW])
def test_losers_with_nothing_known(rule):
    deals = tally(NOTHING_KNOWN, PointsAndLosers(Seat.WEST, rule))
    assert deals == {pair: hands * PER_HAND for pair, hands in points_and_losers(rule).items()}


def test_losers_are_available_when_only_cards_of_the_others_are_known():
    situation = parse("N: 12+ hcp, 5+ spades, 3+ controls; E: has SK H2; S: AQx.xx.K.; W: has CT")
    deals = tally(situation, PointsAndLosers(Seat.NORTH))
    assert deals.grouped(lambda pair: pair[0]) == tally(situation, Total(Seat.NORTH, HCP))


def test_losers_beside_the_points_of_every_seat_are_counted_by_short_suits():
    given = AUCTION & parse("N: 4333")
    losers = tally(given, Total(Seat.NORTH, Measure(Count.LOSERS)))
    six = given & parse("N: 6 losers")
    assert (losers.total, losers[6]) == (count(given), count(six))
    assert all(fits(deal, six) for deal in sample(six, 5, seed=1))


def test_cutting_by_short_suits_changes_no_count():
    situation = parse("N: 0-5 losers, 6+ spades, 4+ hearts; S: 10+ hcp")
    parts = cut_by_shortages(cases(situation), None)
    ways = (by_lengths(case, LengthLabel(), bool)[0] * case.company.ways_to_share for case in parts)
    assert len(parts) > 1
    assert sum(ways) == count(situation)


def test_losers_at_every_seat_with_their_points_are_refused():
    with pytest.raises(LimitError, match="say less of losers"):
        count(parse(at_every_seat("5-15 hcp, 6-9 losers")))


def moved(term, suits):
    """The term with its suits renamed."""
    match term:
        case Holds(cards, small):
            return Holds(moved(Lacks(cards), suits).cards, moved(Shape(small), suits).lengths)
        case Lacks(cards):
            return Lacks(frozenset(Card(suits[card.suit], card.rank) for card in cards))
        case Shape(lengths):
            return Shape(tuple(lengths[suits.index(suit)] for suit in Suit))
        case Range(measure, low, high) if measure.suit is not None:
            return Range(Measure(measure.count, suits[measure.suit]), low, high)
        case Stopper(suit) | Divided(suit):
            return replace(term, suit=suits[suit])
        case Compared(one, sign, other):
            return Compared(suits[one], sign, suits[other])
        case Not(inner):
            return Not(moved(inner, suits))
        case AnyOf(terms) | AllOf(terms):
            return type(term)(tuple(moved(part, suits) for part in terms))
    return term


def described(seed):
    random = Random(seed)
    deal = random_deal(random)
    holders = random.choice([(Seat.NORTH, Seat.EAST), (Seat.SOUTH, Side.NS), (Seat.WEST, Side.NS)])
    return [(who, [random_term(random, who, deal, DECK)]) for who in holders]


@pytest.mark.parametrize("seed", range(10))
def test_turning_the_table_and_renaming_the_suits_changes_no_count(seed):
    turned = {seat: Seat((seat + 1) % 4) for seat in Seat} | {Side.NS: Side.EW}
    suits = Random(seed).sample(list(Suit), 4)
    clauses = described(seed)
    others = [(turned[who], [moved(term, suits)]) for who, [term] in clauses]
    assert count(Situation(clauses)) == count(Situation(others))


def test_the_auction_with_its_seats_and_suits_moved():
    suits = [Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS]
    others = [(Seat((who + 1) % 4), [moved(t, suits) for t in ts]) for who, ts in AUCTION.clauses]
    assert count(Situation(others)) == count(AUCTION)


@pytest.mark.parametrize("seed", range(10, 18))
def test_a_term_and_its_denial_share_the_deals(seed):
    given, (who, [term]) = described(seed)
    parts = (count(Situation([given, (who, [each])])) for each in (term, Not(term)))
    assert sum(parts) == count(Situation([given]))


def test_cases_that_differ_only_by_seat_are_counted_as_often_as_they_occur():
    long, short = "5 spades, 8-9 hcp", "1-2 spades, 11-12 hcp"  # only two of each adds up
    one_way = parse(f"N: {long}; E: {long}; S: {short}; W: {short}")
    assert count(parse(at_every_seat(f"({long}) or ({short})"))) == 6 * count(one_way) > 0


@pytest.mark.parametrize(
    "text",
    [
        at_every_seat(
            " or ".join(f"({n} hcp, {n % 5}+ spades, {n % 3}+ clubs)" for n in range(16))
        ),
        "; ".join(f"{seat}: 2... or 34... or 567... or 89x..." for seat in "NESW")
        + "; N: 3... or 58...; E: 6... or 8T...",
    ],
)
def test_too_much_is_refused(text):
    with pytest.raises(LimitError, match="too many"):
        count(parse(text))


def test_work_reports_progress_and_a_cancelled_count_leaves_nothing_behind():
    class Impatient(Progress):
        def step(self, done=None):
            super().step(done)
            self.cancelled = bool(done)

    situation = parse("N: 4 aces or 7+ clubs or has S2")
    with pytest.raises(Cancelled):
        count(situation, Impatient())
    assert count(situation) + count(parse("N: 0-3 aces, 0-6 clubs, lacks S2")) == DEALS


def test_threads_may_count_at_once():
    situations = [parse(f"E: {n} controls") for n in range(13)] * 2
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(count, situations)) == 2 * DEALS


def test_four_of_a_kind_is_counted_by_inclusion_and_exclusion():
    situation = parse("N: " + " or ".join(f"has S{r} H{r} D{r} C{r}" for r in "AKQJT98765432"))
    hands = sum((-1) ** (n + 1) * comb(13, n) * comb(52 - 4 * n, 13 - 4 * n) for n in (1, 2, 3))
    assert count(situation) == hands * PER_HAND
    assert round(100 * hands / HANDS, 2) == 3.42
    with pytest.raises(LimitError, match="too many alternatives to deal from"):
        sample(situation, 1, seed=1)


def test_a_refusal_comes_before_any_case_is_counted():
    class Watchful(Progress):
        def step(self, done=None):
            assert not done

    six = " or ".join(
        f"({n + 6}-{n + 8} hcp, {n % 5 + 1}+ spades, {n % 3}+ clubs)" for n in range(6)
    )
    with pytest.raises(LimitError, match="Losers are not available"):
        tally(parse(at_every_seat(six)), PointsAndLosers(Seat.NORTH), Watchful())


def test_too_many_measures_at_once_are_refused():
    terms = [Range(Measure(kind), 1) for kind in (*list(Count)[:7], Count.LOSERS)]
    with pytest.raises(LimitError, match="too many different things"):
        count(Situation([(Seat.NORTH, terms)]))
