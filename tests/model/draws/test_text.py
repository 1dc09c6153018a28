import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecalc.errors import InputError
from bridgecalc.model.card_text import parse_cards
from bridgecalc.model.cards import DECK
from bridgecalc.model.draws.draw import Quota
from bridgecalc.model.draws.text import parse_group, parse_want, write_group


@pytest.mark.parametrize(
    ("text", "quota"),
    [
        ("3 of A", Quota(3, 3)),
        ("1+ OF A", Quota(1, None)),
        (" 0 – 2  of A", Quota(0, 2)),
        ("at least 2 of A", Quota(2, None)),
        ("At most 2 of A", Quota(0, 2)),
        ("exactly 0 of A", Quota(0, 0)),
        ("none of A", Quota(0, 0)),
        ("no aces", Quota(0, 0)),
        ("2 Aces", Quota(2, 2)),
        ("at least one ace", Quota(1, None)),
        ("an ace", Quota(1, None)),
        ("two or more aces", Quota(2, None)),
        ("2 or fewer aces", Quota(0, 2)),
        ("one to three of A", Quota(1, 3)),
        ("all four aces", Quota(4, 4)),
    ],
)
def test_how_many(text, quota):
    assert parse_want(text) == (quota, parse_group("aces"))


@pytest.mark.parametrize("text", ["AKQJT", "a,k,q,j,10", "10-A", "A–T", "aces king Q J tens SA"])
def test_ways_to_name_ranks(text):
    assert parse_group(text) == parse_group("A K Q J T")
    assert len(parse_group(text)) == 20


@pytest.mark.parametrize(
    ("text", "cards"),
    [("As", "SA"), ("♥10 9s", "HT S9"), ("SAKQ", "SA SK SQ"), ("d2-4", "D2 D3 D4"), ("", "")],
)
def test_ways_to_name_cards(text, cards):
    assert parse_group(text) == set(parse_cards(cards))


@given(st.sets(st.sampled_from(DECK)), st.sampled_from(["", "clubs", "A 9", "red K", "2-A"]))
def test_a_group_is_read_as_it_was_written(cards, more):
    group = parse_group(more) | cards
    assert parse_group(write_group(group)) == group


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("2 kings", "2 of K"), ("3 red cards", "3 of red"), ("The ace of spades", "1 of SA")],
)
def test_conditions_in_plain_words(typed, meant):
    assert parse_want(typed) == parse_want(meant)


def test_suits_and_cards_unite():
    assert len(parse_group("clubs H8 C8")) == 14
    assert parse_group("red") == parse_group("♥️ diamonds")


@pytest.mark.parametrize(
    ("text", "message", "culprit"),
    [
        ("1 of A Z", "“Z” is not a rank", "Z"),
        ("1 of 11", "“11” is not a rank", "11"),
        ("1 of S1", "“S1” is not a rank", "S1"),
        ("1 of H8 8h", "heart eight is given twice", "8h"),
        ("some of A", "does not say how many", "some"),
        ("-1 of A", "does not say how many", "-1"),
        ("3-1 of A", "runs backwards", "3-1"),
        ("2 3 4", "not a condition", None),
        ("2 red kings", "not a condition", None),
        ("aces", "not a condition", None),
        ("3 of ", "names no cards", None),
    ],
)
def test_bad_conditions_are_named_in_place(text, message, culprit):
    with pytest.raises(InputError, match=message) as caught:
        parse_want(text)
    assert (caught.value.span and text[slice(*caught.value.span)]) == culprit
