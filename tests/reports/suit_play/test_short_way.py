"""Suit play solves the cards that are left by rounds told the short way."""

import re
from fractions import Fraction

import pytest

from bridgecalc.errors import InputError
from bridgecalc.model.board.text import parse_board, parse_given
from bridgecalc.model.cards import Suit
from bridgecalc.model.classic.splits import A_PRIORI
from bridgecalc.reports.reseated import reseated
from bridgecalc.reports.several_suits.question import SeveralSuits, Typed
from bridgecalc.reports.splits.choice import basis_for
from bridgecalc.reports.style import Style
from bridgecalc.reports.suit_play.question import SuitPlay

HANDS = "N: KT62.863.Q74.AJ5; S: A9853.74.AK3.Q62"
FINESSE = Fraction(11, 17)


def answer(told, suit=Suit.SPADES, hands=HANDS, typed=("", "")):
    basis = basis_for(A_PRIORI, parse_given("; ".join(filter(None, (hands, told)))), suit)
    return reseated(SuitPlay(*typed, basis), basis.declarers_seating).answer()


def best(report):
    return report.table.rows[0].cells[:2]


@pytest.mark.parametrize(
    ("told", "left", "chance", "words"),
    [
        ("East dropped the SJ under the ace", "KT6, South 9853", FINESSE, "finesse the ten"),
        ("West dropped the SJ under the king", "T62, South A985", FINESSE, "East followed low"),
        # With the ace gone, there is no finesse against East.
        ("West dropped the SJ under the ace", "KT6, South 9853", 1 - FINESSE, "cash the king"),
        ("West dropped the SJ; East followed to two spades", "T62", FINESSE, "play South’s nine"),
        ("both followed to one spade", "T62", Fraction(12, 23), "North played the king"),
    ],
)
def test_the_cards_that_are_left_are_solved(told, left, chance, words):
    report = answer(told)
    assert report.question.startswith(f"North {left}")
    assert best(report) == ("4", chance)
    assert words in Style().prose(report.headline)


def test_it_agrees_with_the_full_record():
    record = "play: 4S by S, D2 Q 5 3"
    short = answer(f"{record}; West dropped the SJ under the king; East played the S4")
    assert short.table == answer(f"{record}, SK 4 3 J").table


@pytest.mark.parametrize(
    ("hands", "typed", "told"),
    [
        (HANDS, ("", ""), "West dropped the SJ"),
        ("", ("ATxxx", "Kxxx"), "East dropped the SQ"),
        ("E: KTxx.xxx.Qxx.AJx; W: A98xx.xx.AKx.Qxx; play: 4S by W", ("", ""), "N dropped the SJ"),
    ],
)
def test_it_asks_when_declarers_card_matters_and_takes_either_reply(hands, typed, told):
    with pytest.raises(InputError, match="It matters which spades") as asked:
        answer(told, hands=hands, typed=typed)
    replies = re.findall("“(.*?)”", str(asked.value))
    chances = {best(answer(f"{told}; {each}", hands=hands, typed=typed))[1] for each in replies}
    assert chances == {FINESSE, 1 - FINESSE}


def test_a_show_out_takes_its_rounds_away():
    report = answer("West showed out on the second diamond", Suit.DIAMONDS)
    assert report.question == "North Q, South 3 in diamonds, as left by two rounds"
    assert report.headline[-1].endswith("ace and king, and both defenders followed low.")


def test_several_suits_say_that_they_start_from_before():
    given = parse_given(f"{HANDS}; both followed to one diamond")
    suits = (Typed(Suit.SPADES, "", ""), Typed(Suit.DIAMONDS, "", ""))
    assert "told of" in SeveralSuits(suits, 8, 0, given=given).answer().headline[-1]


def test_a_discard_is_no_round():
    report = answer("West discarded the S4")
    assert report.question == "North KT62, South A9853 in spades"
    assert len(report.problem.lies.missing) == 3


def test_a_lead_alone_asks_which_card_to_play():
    assert "Play North’s ace." in Style().prose(answer("West led the CK", Suit.CLUBS).headline)


@pytest.mark.parametrize(
    ("told", "suit", "message"),
    [
        ("West showed out on the second spade", Suit.SPADES, "Say which spades East and West"),
        ("West showed out on the second heart", Suit.HEARTS, "Say what declarer played"),
        ("West dropped the SJ under the queen", Suit.SPADES, "Say what declarer played"),
        ("West showed out on the third diamond", Suit.DIAMONDS, "no diamonds left"),
    ],
)
def test_what_cannot_be_assumed_is_asked(told, suit, message):
    with pytest.raises(InputError, match=message):
        answer(told, suit)


@pytest.mark.parametrize(
    "told",
    [
        "West dropped the ♠J under the ace on the second round",
        "West played a small spade under the ace",
        "East discarded a small spade",
    ],
)
def test_the_winner_and_a_discard_are_kept_in_the_notation(told):
    assert str(parse_board(told)) == told
