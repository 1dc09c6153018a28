from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecalc.errors import AmbiguousError, ImpossibleError, MalformedError
from bridgecalc.model.cards import Card, Rank, Seat, Suit, ranks_in
from bridgecalc.model.classic.splits import Vacant
from bridgecalc.model.counting import count
from bridgecalc.model.one_suit.combination import parse_combination
from bridgecalc.model.one_suit.holdings import known_holding, missing_cards
from bridgecalc.model.one_suit.known import known_lies, lies_against, lies_by_length
from bridgecalc.model.one_suit.layouts import Defence, Layout, all_layouts
from bridgecalc.model.one_suit.lies import vacant_lies
from bridgecalc.model.one_suit.text import Cards, parse_suit_cards
from bridgecalc.model.situation import parse_situation

cards = parse_suit_cards
HANDS = "N: 32.AKT92.K32.432; S: A4.8765.AQ4.AKJ5"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *[
            (text, "AJTx")
            for text in (
                "ajtx",
                "A J 10 x",
                "x,10,J,A",
                "♥AJTX",
                "H: AJT×",
                "sAJTx",
                "HAJTx",
                "d AJTx",
            )
        ],
        *[(text, "-") for text in ("", " ", "-", "—", "void", "♠ -", "D-")],
    ],
)
def test_a_holding_as_people_type_it(text, meant):
    assert str(cards(text)) == meant


@pytest.mark.parametrize(
    ("text", "error", "span"),
    [
        ("AQ1", MalformedError, (2, 3)),
        ("AQa", ImpossibleError, (2, 3)),
        ("x" * 14, ImpossibleError, None),
    ],
)
def test_a_bad_holding(text, error, span):
    with pytest.raises(error) as caught:
        cards(text)
    assert caught.value.span == span


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("D10x", ["QTx", "Tx"]),
        (" Hxx", ["Kxx", "xx"]),
        ("d J 2", ["QJ2", "J2"]),
        ("HQ", ["KQ", "Q"]),
        ("D", ["Q", "-"]),
    ],
)
def test_a_letter_that_may_be_a_foreign_card_gets_a_question(text, readings):
    with pytest.raises(AmbiguousError) as caught:
        cards(text)
    assert [str(cards(each.applied_to(text))) for each in caught.value.readings] == readings


@pytest.mark.parametrize("text", ["Bxx", "R2", "V10", "ADx", "AHx", "♠D2", "S D2"])
def test_any_other_foreign_card_is_refused(text):
    with pytest.raises(MalformedError, match=r"is not a card\. The \w+ is [KQJ]\."):
        cards(text)


def test_each_x_is_the_lowest_card_not_named():
    assert str(parse_combination("A3xx", "Kx")) == "A543 opposite K2"
    assert str(parse_combination("Ax", "x", theirs=[Rank.TWO])) == "A4 opposite 3"


@given(st.sampled_from(["Q", "Kx", "QJxx", "KT9x", "xxx"]), st.integers(2, 6), st.integers(2, 6))
def test_layouts_agree_with_dealing_the_places(text, west, east):
    missing = cards(text)
    pack = [*missing.named, *"x" * missing.small, *"-" * (west + east - missing.size)]
    dealt = Counter(
        Cards(tuple(card for card in hand if isinstance(card, Rank)), hand.count("x"))
        for hand in combinations(pack, west)
    )
    layouts = vacant_lies(missing, Vacant(west, east)).layouts
    assert {layout.west: ways for layout, ways in layouts.items()} == dealt


@pytest.mark.parametrize(
    ("missing", "held", "played", "share", "chance"),
    [
        ("QJxx", "QJ", "J", "1/2", "1/2"),
        ("QJxx", "QJ", "J", "9/10", "9/10"),
        ("QJxx", "QJ", "J", "0", "0"),
        ("QJxx", "J", "J", "0", "1"),
        ("QJxx", "QJx", "J", "1/2", "0"),
        ("QJxx", "QJx", "xQ", "1/2", "1/2"),
        ("QJTx", "QJT", "J", "1/2", "1/3"),
        ("KJxx", "KJ", "J", "1/2", "1"),
        ("KJxx", "KJ", "K", "1/2", "0"),
        ("Q852", "Q85", "8", "1", "1/2"),
        ("Q852", "Q85", "x", "1/2", "1"),
        ("J9xx", "9x", "9", "1/2", "0"),
        ("Qxx", "x", "xx", "1/2", "0"),
    ],
)
def test_how_a_defender_follows(missing, held, played, share, chance):
    defence = Defence(cards(missing), Fraction(share))
    assert defence.follows(cards(held), cards(played)) == Fraction(chance)


@pytest.mark.parametrize("missing", ["QJTxx", "KJT52", "AQ98x"])
def test_a_defender_always_plays_something(missing):
    missing = cards(missing)
    defence = Defence(missing)
    for held, _ in all_layouts(missing):
        for size in range(held.size + 1):
            plays = [played for played, _ in all_layouts(held) if played.size == size]
            assert sum(defence.follows(held, played) for played in plays) == 1


def test_a_spot_card_that_is_played_stands_for_an_x():
    played = Defence(cards("QJxx")).understood(Layout(cards("74"), cards("J")))
    assert str(played) == "xx|J"


@pytest.mark.parametrize(
    ("text", "holding"),
    [
        (HANDS, "AKT92"),
        ("N: xx.AKxx.Kxxx.xxx", "AKxx"),
        ("N: .AKx.., 3 hearts", "AKx"),
        ("N: 0 hearts", "-"),
        ("N: .AKx..", "None"),
        ("N: has HA, 2 hearts", "None"),
    ],
)
def test_a_holding_is_known_only_when_it_is_spelt_out(text, holding):
    assert str(known_holding(parse_situation(text), Seat.NORTH, Suit.HEARTS)) == holding


def test_known_hands_weigh_layouts_as_dealing_the_rest_does():
    """Each defender has eight known cards, so the ten that are left can be listed."""
    text = f"{HANDS}; W: KQJT..JT98.; E: 9876..765.Q, 3-4 hcp"
    situation = parse_situation(text)
    rest = [Card(Suit.HEARTS, Rank(n)) for n in (12, 11, 4, 3)]
    rest += [Card(Suit.SPADES, Rank(5)), *(Card(Suit.CLUBS, Rank(n)) for n in range(6, 11))]
    wests = Counter(
        tuple(ranks_in(set(rest) - set(east), Suit.HEARTS))
        for east in combinations(rest, 5)
        if 3 <= 2 + sum(card.rank.hcp for card in east) <= 4
    )
    lies = lies_against(situation, Suit.HEARTS, parse_combination("AKT92", "8765"))
    assert {west: lies.deals(west) for west in wests} == wests
    assert lies.total == wests.total()
    assert [each.splits for each in lies_by_length(situation, Suit.HEARTS)] == [lies.splits]
    missing = missing_cards(situation, Suit.HEARTS)
    assert str(missing) == "QJxx"
    for layout, deals in known_lies(situation, Suit.HEARTS, missing).layouts.items():
        assert deals == sum(
            ways
            for west, ways in wests.items()
            if len(west) == layout.west.size and {*west} - {3, 4} == {*layout.west.named}
        )


def test_layouts_when_declarers_cards_are_not_known():
    bidding = "E: 7 spades, 5-9 hcp"
    layouts = known_lies(parse_situation(bidding), Suit.HEARTS, cards("A9x")).layouts
    fixed = "W: has HA, 2 hearts; E: has H9, 1 hearts; EW: lacks HK HQ HJ HT"
    assert layouts[Layout(cards("Ax"), cards("9"))] == count(parse_situation(f"{bidding}; {fixed}"))


@pytest.mark.parametrize(
    ("said", "holding"),
    [
        ("has SA SK, 2 spades", "AK"),
        ("0 spades", "-"),
        ("has SA SK, 2 of top 3 in spades", "None"),
        ("0 hcp in spades", "None"),
    ],
)
def test_only_a_length_says_that_a_holding_is_whole(said, holding):
    assert str(known_holding(parse_situation(f"N: {said}"), Seat.NORTH, Suit.SPADES)) == holding
