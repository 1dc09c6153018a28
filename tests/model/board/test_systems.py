from itertools import islice
from random import Random

import pytest

from bridgecalc.errors import MalformedError
from bridgecalc.files.presets import bids
from bridgecalc.model.board.auction_text import parse_auction, parse_calls
from bridgecalc.model.board.calls import BIDS
from bridgecalc.model.board.meanings import meanings, shown
from bridgecalc.model.board.sequences import parse_sequence
from bridgecalc.model.board.systems import ACOL, SHIPPED, STANDARD_AMERICAN, shipped_rules
from bridgecalc.model.cards import Seat
from bridgecalc.model.counting import count
from bridgecalc.model.counting.totals import is_possible
from bridgecalc.model.situation import (
    Situation,
    all_of,
    any_of,
    hand_fits,
    parse_hand,
    parse_situation,
)
from tests.plays import CALLS

either_system = pytest.mark.parametrize("system", SHIPPED, ids=lambda system: system.name)


def next_calls(system, before, hand):
    """The calls that have a meaning which this hand fits."""
    auction, cards = parse_calls(before), parse_hand(hand).cards
    assert len(cards) == 13
    legal = [call for call in CALLS if auction.objection(call) is None]
    agreed = {str(call): system.agreement((*auction.calls, call)) for call in legal}
    return {
        call
        for call, each in agreed.items()
        if each and each.terms and all(hand_fits(cards, term) for term in each.terms)
    }


@pytest.mark.parametrize(
    ("pattern", "fits", "does_not"),
    [
        ("1M P 2M", "P P 1S P 2S", "1D P 2D"),
        ("1x P 2y=", "1S P 2C", "1C P 2S"),
        ("1x P y^", "1C P 2S", "1C P 3S"),
        ("1x ? y", "1C 1H 1S", "1C 1H 2H"),
        ("1x P 1y P 2z if x<z", "1C P 1S P 2D", "1D P 1S P 2C"),
        ("1x P 2NT if passed", "P P 1H P 2NT", "P 1H P 2NT"),
        ("12NT P|X C=", "2NT X 3C", "3NT P 4C"),
        ("... P if silent", "1C P 1H P", "1C X 1H P"),
        ("P P", "P P", "1C P P"),
    ],
)
def test_patterns(pattern, fits, does_not):
    assert parse_sequence(pattern).match(parse_calls(fits).calls) is not None
    assert parse_sequence(pattern).match(parse_calls(does_not).calls) is None


def test_a_slip_in_a_pattern_is_named():
    with pytest.raises(MalformedError, match="“1Q”"):
        parse_sequence("1Q P")


@either_system
def test_openings_exclude_each_other_and_every_good_hand_has_one(system):
    agreed = filter(None, (system.agreement((bid,)) for bid in BIDS if bid.level < 5))
    openings = [all_of(each.terms) for each in agreed]
    some = Situation([(Seat.NORTH, [any_of(openings)])])
    assert sum(count(Situation([(Seat.NORTH, [each])])) for each in openings) == count(some)
    good = parse_situation("N: 12+ hcp")
    assert count(some & good) == count(good)


@pytest.mark.parametrize(
    ("hand", "standard", "acol"),
    [
        ("KQ32.A73.J52.K84", "1C", "1NT"),
        ("KQ32.AK3.J52.K84", "1NT", "1S"),
        ("KQ32.AK32.A52.Q8", "1D", "1H"),
        ("KQ3.A3.J532.K842", "1D", "1NT"),
        ("KQ32.3.AJ532.K84", "1D", "1D"),
        ("KQ432.AK432.52.4", "1S", "1S"),
        ("AKQ2.AK3.KJ2.Q84", "2C", "2NT"),
    ],
)
def test_textbook_openings(hand, standard, acol):
    assert next_calls(STANDARD_AMERICAN, "", hand) == {standard}
    assert next_calls(ACOL, "", hand) == {acol}


@either_system
@pytest.mark.parametrize(
    ("before", "hand", "right", "wrong"),
    [
        ("1H P", "K32.Q732.K52.984", "2H", "P"),
        ("1C P", "KJ32.Q7.K52.9842", "1S", "1NT"),
        ("1C P", "KJ432.Q732.K5.98", "1S", "1H"),
        ("1NT P", "32.QJ732.952.984", "2D", "2H"),
        ("1NT P", "AJ32.K7.K52.J842", "2C", "2D"),
        ("1NT P 2C P", "KQ32.AK3.J52.Q84", "2S", "2D"),
        ("1D P 1S P", "KQ32.A3.K5432.84", "2S", "3S"),
        ("1C P 1S P", "32.AKJ2.A3.KQJ84", "2H", "2C"),
        ("1H", "KQ32.3.AJ52.K842", "X", "1S"),
        ("1H", "KQJ32.32.A52.842", "1S", "X"),
        ("1H", "KQ3.AQ2.AJ52.842", "1NT", "2D"),
        ("1D 1S", "32.KQ32.A52.8432", "X", "2H"),
        ("1H X P", "J432.432.952.842", "1S", "2S"),
        ("", "KQJ9432.32.52.84", "3S", "2S"),
    ],
)
def test_textbook_calls(system, before, hand, right, wrong):
    assert next_calls(system, before, hand) & {right, wrong} == {right}


@pytest.mark.parametrize("suit", "♣♦♥♠")
def test_the_bid_menu_opens_a_suit_as_standard_american_does(suit):
    preset = next(bid.description for bid in bids() if bid.name == f"1{suit}")
    menu, system = parse_situation(f"N: {preset}"), shown(meanings(parse_auction(f"N 1{suit}")))
    assert count(menu) == count(menu & system) == count(system & parse_situation("N: 12+ hcp"))


def an_auction_for(sequence, random):
    """A random walk through the pattern, by cheap calls. It may stop short."""
    auction = parse_calls(
        random.choice(["1C P 1D P 1H"] if sequence.follows_anything else ["", "P P"])
    )
    for done in range(len(sequence.steps)):
        part = sequence._replace(steps=sequence.steps[: done + 1], conditions=())
        legal = (call for call in CALLS if auction.objection(call) is None)
        fitting = (call for call in legal if part.match((*auction.calls, call)) is not None)
        if choices := list(islice(fitting, 8)):
            auction = auction.after(random.choice(choices))
    return auction


def first_use(rule, system):
    """An auction whose last call takes its meaning from this rule."""
    rules, random = shipped_rules(system.name), Random(1)
    *earlier, own = (parse_sequence(each.sequence) for each in rules[: rules.index(rule) + 1])
    for _ in range(60):
        calls = (auction := an_auction_for(own, random)).calls
        if own.match(calls) is not None and all(each.match(calls) is None for each in earlier):
            return auction
    return None


def test_every_rule_is_reached_and_agrees_with_the_players_earlier_calls():
    unreached = {rule for system in SHIPPED for rule in shipped_rules(system.name)}
    clashes = []
    for system in SHIPPED:
        for rule in shipped_rules(system.name):
            if rule in unreached and (auction := first_use(rule, system)):
                unreached.remove(rule)
                if not is_possible(shown(meanings(auction, system)[::-4])):
                    clashes.append((str(auction), rule))
    assert clashes == []
    assert [rule.sequence for rule in unreached] == []


def test_a_changed_no_trump_changes_what_one_club_denies():
    mine = STANDARD_AMERICAN.with_rule(parse_calls("P 1NT").calls, "12-14 hcp, balanced")
    assert next_calls(mine, "", "KQ32.A73.J52.K84") == {"1NT"}
    assert next_calls(mine, "P P", "KQ32.AK3.J52.K84") == {"1C"}


def test_the_longest_auction_has_a_meaning_or_none_for_each_call():
    text = "N P P P " + " ".join(f"{bid} P P X P P XX P P" for bid in BIDS) + " P"
    found = meanings(parse_auction(text))
    assert (len(found), found[3].name, found[-1].terms) == (319, "Opening", ())
