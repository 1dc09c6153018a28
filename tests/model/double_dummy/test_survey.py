"""Samples, exact answers, and whether the intervals tell the truth."""

from collections import Counter, deque
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from bridgecalc.errors import LimitError
from bridgecalc.model.board.play import Play
from bridgecalc.model.board.text import parse_board, parse_given
from bridgecalc.model.cards import DECK, Seat, Side
from bridgecalc.model.contracts import Vulnerability, parse_contract
from bridgecalc.model.double_dummy.dealing import drawn, every_deal, named_cards
from bridgecalc.model.double_dummy.enquiries import TricksTaken, WhetherMade
from bridgecalc.model.double_dummy.outcomes import Outcomes
from bridgecalc.model.double_dummy.prospects import Prospect
from bridgecalc.model.double_dummy.ranking import Ranking, Standing
from bridgecalc.model.double_dummy.survey import survey
from bridgecalc.model.estimates import Estimate, wilson_interval
from bridgecalc.model.progress import UNWATCHED
from bridgecalc.model.situation.checking import likelihood
from tests.double_dummy import (
    CARDS,
    ENDING,
    FINESSE,
    THOROUGH,
    best_result,
    forget_answers,
    needs_solver,
)

pytestmark = needs_solver
GAME = Play(parse_contract("3NT"), Seat.SOUTH)
BOWER = {(14, 10): 41, (15, 10): 59, (16, 10): 75, (21, 4): 47}
BOWER |= {(12, 12): 41, (13, 12): 59, (14, 12): 75, (20, 5): 51}


def surveyed(text, deals, seed=1, enquiry=TricksTaken):
    board = parse_board(text)
    asked = enquiry(board.situation, [board.play or GAME])
    return deque(survey(board.situation, asked, deals, seed, UNWATCHED), maxlen=1)[0]


def prospect(outcomes, contract="4S", place=0, declarer=Seat.SOUTH):
    return Prospect(outcomes, place, Play(parse_contract(contract), declarer), Vulnerability.NS)


def test_few_deals_are_all_solved_and_weighed():
    text = f"{ENDING} S9 D7 D5 D8"
    board = parse_board(text)
    north, east, south, west = named_cards(board.situation)
    free = frozenset(DECK) - north - east - south - west
    layouts = map(frozenset, combinations(sorted(free), 13 - len(west)))
    deals = [(north, east | free - his, south, west | his) for his in layouts]
    weights = {deal: w for deal in deals if (w := likelihood(deal, board.situation))}
    expected = Counter()
    for deal, weight in weights.items():
        expected[best_result(deal, board.play)] += weight / sum(weights.values())
    assert len(expected) > 1 and len(set(weights.values())) > 1

    outcomes = surveyed(text, len(weights))
    found = prospect(outcomes)
    assert (outcomes.is_exact, outcomes.solved) == (True, len(weights))
    assert {tricks: found.exactly(tricks) for tricks in found.taken} == expected
    assert every_deal(board.situation, UNWATCHED).keys() == weights.keys()
    assert not surveyed(text, len(weights) - 1).is_exact


def test_a_seed_gives_the_same_on_any_number_of_cores(monkeypatch):
    results = []
    for workers in "13":
        forget_answers()
        monkeypatch.setenv("BRIDGECALC_WORKERS", workers)
        results.append(surveyed(FINESSE, 150))
    assert results[0] == results[1] != surveyed(FINESSE, 150, seed=2)
    quickly = surveyed(FINESSE, 150, enquiry=WhetherMade)
    assert prospect(quickly).makes == prospect(results[0]).makes


def test_a_longer_sample_begins_with_the_shorter():
    given = parse_given("S: 15-17 hcp")
    assert list(drawn(given, 250, 7, UNWATCHED))[:50] == list(drawn(given, 50, 7, UNWATCHED))


def test_intervals_cover_the_exact_value():
    text, deals, runs = (FINESSE, 200, 1000) if THOROUGH else (ENDING, 30, 60)
    exact = prospect(surveyed(text, 20_000))
    covered = Counter()
    for seed in range(runs):
        sampled = prospect(surveyed(text, deals, seed))
        for name in ("makes", "tricks"):
            estimate = getattr(sampled, name)
            covered[name] += estimate.low <= getattr(exact, name) <= estimate.high
        score = sampled.score(Side.NS)
        covered["score"] += score.low <= exact.score(Side.NS) <= score.high
    print(covered, runs)
    spread = 3 * (0.95 * 0.05 * runs) ** 0.5
    assert abs(covered["makes"] - 0.95 * runs) < spread
    for name in ("tricks", "score"):  # a mean's interval is made a little wide, on purpose
        assert 0.95 * runs - spread < covered[name] < 0.97 * runs + spread


@pytest.mark.parametrize("points", BOWER if THOROUGH else [(16, 10)])
def test_gordon_bowers_figures(points):
    """His are from 10,000 deals each, and good to a point."""
    hands = "S: {} hcp, semibalanced; N: {} hcp, semibalanced".format(*points)
    deals = 1000 if THOROUGH else 60
    outcomes = surveyed(f"{hands}; NS: 0-7 spades, 0-7 hearts", deals, enquiry=WhetherMade)
    makes = prospect(outcomes, "3NT").makes
    print(points, BOWER[points], makes)
    assert makes.low - 0.01 <= BOWER[points] / 100 <= makes.high + 0.01


class Spoilt(TricksTaken):
    """The solver refuses one deal in so many."""

    every = 4

    def jobs(self, deal):
        self.asked = getattr(self, "asked", 0) + 1
        return super().jobs(deal) if self.asked % self.every else [b'["tricks",[1,1,1,1],4,0,[]]\n']


def test_unsolved_deals_are_counted_and_widen_the_interval(monkeypatch):
    outcomes = surveyed(FINESSE, 40, enquiry=Spoilt)
    makes = prospect(outcomes).makes
    hits = int(makes.value * 30)
    assert (outcomes.solved, outcomes.unsolved) == (30, 10)
    assert (makes.low, makes.high) == (
        wilson_interval(hits, 40)[0],
        wilson_interval(hits + 10, 40)[1],
    )
    bounded = prospect(surveyed(ENDING, 100, enquiry=Spoilt))
    exact = prospect(surveyed(ENDING, 100))
    assert isinstance(bounded.makes, Estimate)
    assert bounded.makes.low <= exact.makes <= bounded.makes.high
    assert bounded.tricks.low <= exact.tricks <= bounded.tricks.high
    monkeypatch.setattr(Spoilt, "every", 1)
    with pytest.raises(LimitError, match="tried 6 deals and solved none"):
        surveyed(FINESSE, 40, enquiry=Spoilt)


def test_contracts_are_scored_on_the_same_deals():
    """Vulnerable, 4♠ takes ten tricks on three deals in five. 5♥ doubled takes eight, or nine."""
    outcomes = Outcomes(Counter({(10, 10, 8): 3, (9, 9, 9): 2}), 5, is_every_deal=True)
    game, part = prospect(outcomes, "4S"), prospect(outcomes, "3S", 1)
    save = prospect(outcomes, "5HX", 2, Seat.EAST)
    assert (game.makes, game.tricks) == (Fraction(3, 5), Fraction(48, 5))
    assert game.score(Side.NS) == Fraction(3 * 620 - 2 * 100, 5)
    assert game.matchpoints(part, Side.NS) == 60
    assert game.imps(part, Side.NS) == Fraction(3 * 10 - 2 * 6, 5)
    assert save.imps(game, Side.EW) == Fraction(3 * 3 - 2 * 9, 5)
    assert game.break_even(part).imps == Fraction(3, 8)
    assert part.break_even(game) is save.break_even(game) is None


def ranked(weights, **options):
    outcomes = Outcomes(Counter(weights), sum(weights.values()))
    cards = DECK[::2][: len(next(iter(weights)))]
    ranking = Ranking(outcomes, GAME, cards, **{"by_tricks": False} | options)
    return [(each.place, each.standing.name) for each in ranking.cards]


def test_cards_are_told_apart_deal_by_deal():
    """The intervals of 52% and 50% overlap, but the second card never gains."""
    weights = {
        (8, 8, 8, 8): 450,
        (8, 9, 8, 8): 20,
        (8, 8, 9, 8): 50,
        (9, 9, 8, 9): 45,
        (9,) * 4: 435,
    }
    assert ranked(weights) == [(0, "BEST"), (3, "CLOSE"), (2, "CLOSE"), (1, "WORSE")]
    risky = {(8, 9): 30, (12, 9): 70}
    assert ranked(risky) == [(0, "BEST"), (1, "WORSE")]
    assert ranked(risky, by_tricks=True) == [(1, "BEST"), (0, "WORSE")]


def test_touching_cards_share_the_lead():
    outcomes = Outcomes(Counter({(8, 8, 8): 5}), 5)
    ranking = Ranking(outcomes, GAME, (CARDS["SQ"], CARDS["SJ"], CARDS["S9"]), by_tricks=False)
    assert ranking.with_standing(Standing.CLOSE) == [CARDS["S9"]]


def test_one_of_eight_equally_good_cards_is_seldom_called_worse():
    random, wrongly = Random(1), 0
    for _ in range(100):
        deals = (tuple(random.choices((8, 9), k=8)) for _ in range(60))
        wrongly += (0, Standing.WORSE.name) in ranked(Counter(deals))
    assert wrongly <= 5
