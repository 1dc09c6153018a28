import pytest

from bridgecalc.model.board.auction_text import parse_auction
from bridgecalc.model.board.meanings import Origin, meanings, reconciled, shown
from bridgecalc.model.board.robots import explained
from bridgecalc.model.board.systems import ACOL, STANDARD_AMERICAN
from bridgecalc.model.situation import parse_situation, write_terms

ROBOT = '"notrump opener -- 2-5 !S; 14-16 HCP; 18- total points"'
HANDS = "N: 432.AJ93.K32.Q32; S: A5.KT82.AQ54.K54"


def last(text, system=STANDARD_AMERICAN):
    return meanings(parse_auction(text), system)[-1]


def asides(text, known):
    found = reconciled(meanings(parse_auction(text)), parse_situation(known))
    return {str(meaning.call): meaning.aside for meaning in found if meaning.aside}


@pytest.mark.parametrize(
    ("text", "origin", "shows"),
    [
        ("N 1NT", Origin.SYSTEM, "15-17 hcp, balanced"),
        ('N 1NT "15-17, may have five"', Origin.SYSTEM, "15-17 hcp, balanced"),
        ('N 1NT "12-14"', Origin.NOWHERE, ""),
        (f"N 1NT {ROBOT}", Origin.FILE, "2-5 spades, 14-16 hcp"),
        (f"N 1NT {ROBOT} {{10-12 hcp}}", Origin.TYPED, "10-12 hcp"),
        ("N 1NT P 2D!", Origin.SYSTEM, "5+ hearts"),
        ('N 1S P 2C "Drury -- 10-12 total points"', Origin.FILE, ""),
        ('N 1NT P 2C! "Relay --"', Origin.FILE, ""),
        ("N 1NT!", Origin.NOWHERE, ""),
        ("N 1H P 3C! P 3H", Origin.NOWHERE, ""),
        ("N 1C! P 1D", Origin.NOWHERE, ""),
        ("N 1C! P 1D {0-7 hcp}", Origin.TYPED, "0-7 hcp"),
        ("N 1NT P 2C! P 2H", Origin.SYSTEM, "4+ hearts"),
        ("N 1C 7S", Origin.NOWHERE, ""),
    ],
)
def test_which_meaning_wins(text, origin, shows):
    assert (last(text).origin, write_terms(last(text).terms)) == (origin, shows)


@pytest.mark.parametrize(
    ("text", "shows"),
    [
        ("N 1H 1NT P 2D", ""),
        ("N 1S 1NT P 2H", ""),
        ("N 1S 1NT P 2D", "5+ hearts"),
        ("N 1D P 1S P 2H P 3C", ""),
        ("N 1H P 1S P 2D P 3C", "11+ hcp"),
    ],
)
def test_a_convention_is_not_read_where_it_does_not_apply(text, shows):
    assert write_terms(last(text).terms) == shows


def test_a_call_switched_off_says_nothing_and_the_next_keeps_its_meaning():
    found = meanings(parse_auction("E 1NT {off} P {off} 2H"), ACOL)
    assert found[0].words == "12–14 points and a balanced hand"
    assert str(shown(found)) == "W: 5+ spades"


@pytest.mark.parametrize(
    ("note", "name", "shows"),
    [
        ("Opening -- 5+ !H; 11-21 HCP; 12-22 total points", "Opening", "5+ hearts, 11-21 hcp"),
        ("Forcing -- 3- !S; 11- HCP; 12- total points ", "Forcing", "0-3 spades, 0-11 hcp"),
        ("2-4 !C; 4 !D; rebiddable !D; 20-2", "", "2-4 clubs, 4 diamonds"),
    ],
)
def test_a_robots_lengths_and_points_are_taken(note, name, shows):
    assert (explained(note).name, write_terms(explained(note).terms)) == (name, shows)


@pytest.mark.parametrize(
    "note",
    ["12-14", "11-13,17-19 or clubs", "5+ !H; or 18+ HCP", "5-2 !S"],
)
def test_free_text_is_shown_and_not_read(note):
    assert last(f'N 1NT "{note}"').note == note
    assert last(f'N 1NT "{note}"').terms == ()


def test_a_known_hand_that_does_not_fit_its_call():
    assert asides("S 1NT P 2C", HANDS) == {}
    assert asides("N 1NT P 2C", HANDS) == {"1NT": "North has exactly 10 points"}


def test_an_unseen_hand_that_cannot_fit_its_call():
    assert asides("E 2S", HANDS) == {}
    assert asides("E 2S", f"{HANDS}; W: 3+ spades") == {"2S": "East cannot have exactly six spades"}


def test_a_hand_too_strong_for_its_pass():
    assert asides("E P", "E: 14+ hcp") == {"P": "East must have at least 12 points"}


def test_of_two_calls_that_clash_the_pass_gives_way():
    found = asides("W P {8+ hcp} P {off} 2S {9+ hcp}", HANDS)
    assert found == {"P": "no deal fits both this and the other calls"}


def test_impossible_hands_are_not_blamed_on_the_auction():
    assert asides("E 2S", "N: 25+ hcp; S: 20+ hcp") == {}
