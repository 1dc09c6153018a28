import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridgecalc.errors import ImpossibleError, InputError, MalformedError
from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.auction_text import parse_auction, parse_calls
from bridgecalc.model.cards import Seat
from tests.plays import CALLS


@pytest.mark.parametrize(
    "text",
    [
        "1NT P 2C X",
        "1n-pass-2♣-dbl",
        "1nt, p, 2c, x",
        "1N (P) 2♧ (X)",
        "1 no trump, no bid, 2 clubs, double",
        "1np2cx",
        "1 NT p 2♣\ufe0f d",
    ],
)
def test_calls_as_people_write_them(text):
    assert str(parse_calls(text)) == "N 1NT P 2C X"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1NT 1S", "insufficient bid after 1NT"),
        ("1C 1C", "insufficient"),
        ("X", "nobody has bid"),
        ("1C P X", "own side"),
        ("1C X X", "already doubled"),
        ("1C XX", "has not been doubled"),
        ("1C X P XX", "only the side that bid 1C"),
        ("1C X XX X", "already redoubled"),
        ("P P P P 1C", "already ended"),
        ("1C P P P P", "already ended"),
    ],
)
def test_an_illegal_call_is_named_with_why(text, why):
    with pytest.raises(ImpossibleError, match=why) as caught:
        parse_calls(text)
    assert caught.value.span == (text.rfind(" ") + 1, len(text))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1NT P 3NT all pass", "1NT P 3NT P P P"),
        ("1C-X-P-AP", "1C X P P P"),
        ("All Pass.", "P P P P"),
    ],
)
def test_all_pass_ends_the_auction(typed, meant):
    assert parse_calls(typed) == parse_calls(meant)
    with pytest.raises(ImpossibleError, match="already ended"):
        parse_calls(f"{typed} 7NT")


def test_a_word_that_is_no_call():
    with pytest.raises(MalformedError, match="“8C” is not a call"):
        parse_calls("1C 8C")


@pytest.mark.parametrize(
    ("text", "contract", "declarer"),
    [
        ("N 1NT P 2C P 2H P 4H AP", "4H", Seat.NORTH),
        ("W 1H 2H P 4H AP", "4H", Seat.NORTH),
        ("E 1S X 2S 3H 4S X AP", "4SX", Seat.EAST),
        ("S 1C X 1NT P P X XX AP", "1NTXX", Seat.NORTH),
        ("S P P P 1D AP", "1D", Seat.EAST),
    ],
)
def test_the_contract_and_who_first_named_its_strain(text, contract, declarer):
    auction = parse_auction(text)
    assert (str(auction.contract), auction.declarer) == (contract, declarer)
    assert auction.first(-1).contract is auction.first(-1).declarer is None


def test_a_board_passed_out_has_no_contract():
    auction = parse_auction("N AP")
    assert auction.is_over
    assert auction.contract is auction.declarer is None


@pytest.mark.parametrize("text", ["W 1h x", "west: 1h x", "Dealer W, 1h x", "West deals 1hx"])
def test_a_dealer_who_is_named_wins(text):
    auction = parse_auction(text, Seat.SOUTH)
    assert (str(auction), auction.to_call) == ("W 1H X", Seat.EAST)


def test_the_dealer_is_not_guessed():
    assert parse_auction("1h x 2h 2s", Seat.NORTH).to_call is Seat.NORTH
    with pytest.raises(MalformedError, match="Name the dealer"):
        parse_auction("1h x 2h 2s")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("N 1NT-2C-2H-4H", "N 1NT P 2C P 2H P 4H"),
        ("N 1NT – 3NT AP", "N 1NT P 3NT AP"),
        ("N 1H (1S) 2H - 4H", "N 1H 1S 2H P 4H"),
        ("N (1H) X (2H) (4H)", "N 1H X 2H P 4H"),
    ],
)
def test_passes_that_may_have_been_left_out_are_asked_about(text, meant):
    with pytest.raises(MalformedError, match="pass in between") as caught:
        parse_auction(text)
    start, end = caught.value.span
    assert text[:start] + caught.value.suggestion + text[end:] == meant


@pytest.mark.parametrize("text", ["N 1H-X-2H-2S", "N 1H (X) 2H (2S)", "N 1H, x, 2H, 2S"])
def test_dashes_and_brackets_with_every_call(text):
    assert str(parse_auction(text)) == "N 1H X 2H 2S"


def test_what_is_said_of_a_call():
    one, two, three = parse_auction('N 1NT{12-14 bal} P {} 2D! "5+ !H; x" {off: 5+H}').turns
    assert (one.typed, one.off) == ("12-14 hcp, balanced", False)
    assert (two.typed, two.off) == ("", True)
    assert three[1:] == ("5+ !H; x", True, "5+ hearts", True)


@pytest.mark.parametrize(
    ("text", "fault"),
    [("N 1NT {12+ hcp, wibble}", "wibble"), ("N 1NT {12", "{"), ("N {off} 1C", "{off}")],
)
def test_a_fault_in_a_meaning_is_placed(text, fault):
    with pytest.raises(MalformedError) as caught:
        parse_auction(text)
    assert text[slice(*caught.value.span)] == fault


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sampled_from(Seat), st.lists(st.tuples(st.sampled_from(CALLS), st.text(), st.booleans())))
def test_the_text_of_an_auction_reads_back(dealer, turns):
    auction = Auction(dealer)
    for call, note, flag in turns:
        if auction.objection(call) is None:
            auction = auction.after(call, note, alerted=flag).amended(-1, off=not flag)
    assert parse_auction(str(auction)) == auction


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text('nsw 127chpxa-(){}"!\\ſ'))
def test_any_text_is_read_or_refused_at_a_place(text):
    try:
        auction = parse_auction(text)
    except InputError as error:
        assert 0 <= error.span[0] < error.span[1] <= len(text)
    else:
        assert parse_auction(str(auction)) == auction
