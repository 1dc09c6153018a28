from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridgecalc.errors import ImpossibleError, InputError
from bridgecalc.model.board.auction_text import parse_auction
from bridgecalc.model.board.board import legal_part
from bridgecalc.model.board.text import parse_board, parse_play
from bridgecalc.model.card_text import parse_cards
from bridgecalc.model.cards import Seat, Side
from tests.plays import EIGHT_TRUMPS, NINE_TRUMPS, random_board

START = f"{NINE_TRUMPS}; play: 4S by S, "


@pytest.mark.parametrize(
    ("cards", "turn", "won"),
    [
        ("", "W", 0),
        ("h5 2", "E", 0),
        ("h5 2 6 a", "S", 1),
        ("h5 k 6 4", "N", 1),
        ("h5 2 s4 a", "E", 0),
        ("h5 2 sx a", "E", 0),
        ("h5 2 d5 4", "W", 0),
        ("h5 x x x", "W", 0),
        ("hx x x a, s7 x x x", "S", 2),
    ],
)
def test_it_knows_who_won_and_whose_turn_it_is(cards, turn, won):
    play = parse_board(START + cards).play
    assert (play.turn.letter, play.won(Side.NS)) == (turn, won)


@pytest.mark.parametrize(
    "cards",
    ["H10 H2 H6 HA", "ht26a", "10h 2h 6h Ah", "♥\ufe0f10, ♥2, ♥6, ♥A.", "HT-2-6-A", "hT 2\n6 A"],
)
def test_cards_are_read_as_people_type_them(cards):
    assert parse_board(START + cards).cards == parse_cards("HT H2 H6 HA")


@pytest.mark.parametrize(
    ("cards", "at_fault", "why"),
    [
        ("h5 2 h5", "h5", "West has already played the heart five, at trick 1"),
        ("ha", "ha", "West cannot play the heart ace: it is South’s"),
        ("h5 j", "j", "North does not hold the heart jack"),
        ("h5 s2", "s2", "North still holds the heart king, and must follow suit"),
        ("h5 2 c6 a, hq 6 3 7", "7", "having shown out of hearts at trick 1"),
        ("s4 2 c6 k, s7 d5", "d5", "No hand would be left to hold the other spades"),
        ("h5 2 6 a, k", "k", "needs its suit"),
        ("h5 2 z", "z", "is not a card"),
        ("hx x x x", "x", "Name the small heart that won trick 1"),
        ("h5 x 6 a, hq 7 x 8, h4 9 x", "x", "North has no small heart left"),
        ("h5 2 c6 a, da 5 2 c7", "c7", "West would hold 1 card too many"),
    ],
)
def test_a_card_that_cannot_be_is_refused_with_why(cards, at_fault, why):
    with pytest.raises(InputError, match=why) as raised:
        parse_board(START + cards)
    assert raised.value.span == (len(START + cards) - len(at_fault), len(START + cards))


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("East dropped the ♠J", "East dropped the ♠J"),
        ("e: dropped the jack of spades", "East dropped the ♠J"),
        ("E dropped JS on the 2nd spade", "East dropped the ♠J on the second round"),
        ("West showed out on the second heart", "West showed out on the second heart"),
        ("W ruffed the 3rd round of clubs", "West showed out on the third club"),
        ("East played the SJ under dummy's king", "East dropped the ♠J under the king"),
        (
            "Both followed to two rounds of hearts",
            "East followed low to two hearts; West followed low to two hearts",
        ),
        ("West followed twice in spades", "West followed low to two spades"),
        ("West led the club king", "West led the ♣K"),
        ("West played a low diamond", "West played a small diamond"),
        ("W led CK and played S4", "West led the ♣K; West played the ♠4"),
        (
            "W led CK and E played C6, with falsecards",
            "West led the ♣K; East played the ♣6; with falsecards",
        ),
    ],
)
def test_the_short_way(typed, canonical):
    board = parse_board(f"{EIGHT_TRUMPS}, {typed}")
    assert str(board) == f"{EIGHT_TRUMPS}; {canonical}"
    assert parse_board(str(board)) == board


@pytest.mark.parametrize(
    ("text", "at_fault"),
    [
        ("play: 4S by S, H5; N: 12 hpc", "12 hpc"),
        ("N: 5 spades; auction: N 1S 1H", "1H"),
        ("play: 9S by S, H5", "9S"),
        ("play: H5", " H5"),
        ("auction: N 1S AP; play: 4S by S", "4S by S"),
        ("N: 5 spades; East dropped the SJ and has 5 hearts", "has 5 hearts"),
        ("East dropped the SK under the queen", "dropped the SK under the queen"),
        ("West showed out in spades", "showed out in spades"),
        ("East dropped a clanger", "dropped a clanger"),
        ("East dropped the SJ; West dropped the SJ", "West dropped the SJ"),
        ("W followed to 2 hearts; W showed out on the 2nd heart", "W showed out on the 2nd heart"),
        ("N: has SJ; East dropped the SJ", "East dropped the SJ"),
        ("play: 4S by S; play: 3NT by N", "play:"),
    ],
)
def test_an_error_points_into_the_whole_text(text, at_fault):
    with pytest.raises(InputError) as raised:
        parse_board(text)
    assert text[slice(*raised.value.span)] in at_fault
    assert raised.value.span[0] >= text.rindex(at_fault)


def test_clauses_come_in_any_order_and_an_auction_sets_the_contract():
    board = parse_board(
        "play: H5 2\nauction: S 1S {5+ spades; 12+ hcp} P 4S AP E: 7 clubs; vul: EW"
    )
    assert str(board) == (
        "E: 7 clubs; vulnerable: EW; auction: S 1S {5+ spades, 12+ hcp} P 4S P P P; "
        "play: 4S by S, H5 H2"
    )
    assert board.with_auction(parse_auction("S 2S AP")).cards == board.cards
    assert board.with_auction(parse_auction("S 2H AP")).cards == ()


@pytest.mark.parametrize("seed", range(10))
def test_the_text_parses_back(seed):
    board = replace(random_board(Random(seed), 5 * seed + 1), falsecards=seed % 2 == 0).so_far
    assert parse_board(str(board)) == board
    assert parse_board(str(board.situation)).situation == board.situation


def test_a_card_steps_along_the_record_or_replaces_the_rest_of_it():
    board = parse_board(START + "h5 2 6 a, sk").after_cards(2)
    six, seven = parse_cards("H6 H7")
    assert board.after(six) == board.at(3)
    assert str(board.after(seven)).endswith("H5 H2 H7")
    with pytest.raises(ImpossibleError):
        board.after(parse_cards("HA")[0])


def test_the_play_alone_may_be_typed_again():
    board = parse_play("h5 2 6 a; East dropped the SQ", parse_board(START + "ck"))
    assert str(board).endswith("play: 4S by S, H5 H2 H6 HA; East dropped the ♠Q")
    assert parse_play("h5 2 6 a S", board).cards == board.cards
    with pytest.raises(InputError, match="does not belong here"):
        parse_play("h5; E: 5 clubs", board)


def test_a_faulty_record_keeps_its_good_part():
    board = random_board(Random(1), 30)
    assert legal_part(board.play, board.deal) == (board.play, "")
    play = board.play.first(8)
    wrong = min(board.deal[Seat((play.turn + 1) % 4)] - set(play.cards))
    kept, why = legal_part(replace(play, cards=(*play.cards, wrong)), board.deal)
    assert kept == play
    assert wrong.words in why


WORDS = """play: auction: 4S by S N E: , ; h5 2 x a sk East dropped the SJ showed out on second
heart 1S P AP with falsecards ( {"""


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*WORDS.split(), NINE_TRUMPS, START]), max_size=12))
def test_any_text_is_read_or_refused(words):
    text = " ".join(words)
    try:
        board = parse_board(text)
    except InputError as error:
        assert error.span is None or 0 <= error.span[0] <= error.span[1] <= len(text)
    else:
        assert parse_board(str(board)) == board


@pytest.mark.parametrize("space", ["\u00a0", "\u2009", "\u202f", "\u3000", "\t"])
def test_a_board_reads_alike_with_any_kind_of_space(space):
    text = (
        "vulnerable: love all; system: Standard American; auction: dealer S 1 NT no bid 3 no "
        "trumps all pass; play: 3 NT by S with falsecards, h5 2 6 a; East dropped the SQ"
    )
    assert parse_board(text.replace(" ", space)) == parse_board(text)


def test_by_may_be_left_out_before_a_comma():
    assert parse_board("play: 4SX South, CK 2") == parse_board("play: 4SX by S, CK C2")
    with pytest.raises(InputError, match="4S by S"):
        parse_board("play: 4S S CK")
