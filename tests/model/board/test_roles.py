"""With a contract, an event may speak of declarer, dummy, the defenders and trumps."""

import pytest

from bridgecalc import odds
from bridgecalc.errors import AmbiguousError, MalformedError
from bridgecalc.model.board.events import parse_event
from bridgecalc.model.board.text import parse_board

DIAMONDS = parse_board("play: 5D by E")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Declarer has the SK", "E: has SK"),
        ("the dummy has no trumps and declarer has 6 trumps", "W: 0 diamonds; E: 6 diamonds"),
        ("the trump queen is in declarer’s hand", "E: has DQ"),
        ("the opening leader has a singleton trump", "S: 1 diamond"),
        ("the defenders' trumps split 3-2", "NS: 3-2 in diamonds"),
        ("the defence has 2 aces", "NS: 2 aces"),
        ("a defender is void in clubs", "(S: 0 clubs) or (N: 0 clubs)"),
        ("neither defender is balanced", "N: not balanced; S: not balanced"),
        ("each defender has 2 trumps", "N: 2 diamonds; S: 2 diamonds"),
        ("West started with three trumps in spades", "W: 3 spades"),
    ],
)
def test_roles_take_their_seats_from_the_contract(typed, meant):
    assert parse_event(typed, DIAMONDS) == parse_event(meant)


@pytest.mark.parametrize(
    ("typed", "given", "at_fault"),
    [
        ("declarer has the SK", "", "declarer has the SK"),
        ("declarer has 3 trumps", "play: 3NT by S", "3 trumps"),
        ("the dummy has 3 trumps; declarer has 2 wombats", "play: 5D by E", "2 wombats"),
        ("partner has the SK", "play: 5D by E", "partner has the SK"),
    ],
)
def test_a_fault_is_marked_where_it_was_typed(typed, given, at_fault):
    with pytest.raises(MalformedError) as caught:
        parse_event(typed, parse_board(given))
    assert typed[slice(*caught.value.span)] == at_fault


def test_either_reading_can_be_put_in_the_text_as_typed():
    typed = "declarer has two of the top three trumps, and 12 hcp"
    with pytest.raises(AmbiguousError) as caught:
        parse_event(typed, DIAMONDS)
    ways = [parse_event(way.applied_to(typed), DIAMONDS) for way in caught.value.readings]
    assert ways == [parse_event(f"E: {n} of top 3 in diamonds, 12 hcp") for n in ("2+", "2")]


def test_a_defender_asks_about_declarer():
    given = "W: AT432.K32.Q32.32; S: QJ5.JT9.T98.KQJ9; play: 4S by E, CK 2 6 A"
    assert odds("declarer has the king of trumps", given=given) == odds("E: has SK", given=given)
