"""Scoring and Card by card, in the middle of a trick."""

from fractions import Fraction

import pytest

from bridgecalc.model.board.text import parse_given
from bridgecalc.model.cards import Rank, Suit
from bridgecalc.model.classic.splits import A_PRIORI
from bridgecalc.model.contracts import parse_contract
from bridgecalc.reports.duels.question import NO_CHOICE, ScoredPlay
from bridgecalc.reports.splits.choice import basis_for
from bridgecalc.reports.suit_play.question import SuitPlay
from bridgecalc.reports.suit_play.stepping import CardByCard

HANDS = "N: AQ.5432.5432.432; S: 32.AKQJ.AKQJ.AKQ; play: 3NT by S"


def after(cards, **asked):
    given = parse_given(f"{HANDS}, {cards}")
    return SuitPlay(basis=basis_for(A_PRIORI, given, Suit.SPADES), **asked)


@pytest.mark.parametrize("contract", [None, parse_contract("3NT")])
def test_the_cards_are_compared(contract):
    report = ScoredPlay(after("S4"), contract).answer()
    assert report.headline[0].endswith("play North’s queen.")
    finesse = after("S4").answer().table.rows[0].cells[1]
    queen, ace = report.table.rows
    assert queen.cells[:3] == ("Q", 0, 0)
    assert 0 < ace.cells[1] < Fraction(1, 100)  # East's king is bare
    assert ace.cells[2] == finesse


def test_with_a_defender_to_play_the_chances_are_given():
    report = ScoredPlay(after("S4 Q")).answer()
    assert report.headline[-1] == NO_CHOICE
    assert report.table == after("S4 Q").answer().table


def test_card_by_card_says_what_each_card_is_worth():
    report = CardByCard(after("S4", aim=2)).answer()
    assert "Play North’s queen." in report.headline[-2]


@pytest.mark.parametrize(
    ("table", "chosen", "start", "can_take_back"),
    [
        ("S2", (), "South leads the two. What does West play?", False),
        ("S2 6", (), "West plays the six. Best: North plays the queen", False),
        ("S2 K", (), "West plays the king. Best: North plays the ace", False),
        ("S2 H7", (), "West discards. Best: North plays the", False),
        ("S2 6", (Rank.QUEEN,), "North plays the queen. What does East play?", True),
        ("S2 6", (Rank.TWO, Rank.SIX, Rank.QUEEN), "North plays the queen.", True),
    ],
)
def test_card_by_card_starts_after_the_cards_on_the_table(table, chosen, start, can_take_back):
    given = parse_given(
        f"N: AQ.5432.65432.32; S: 32.AK.AKQJT.AKQJ; play: 3NT by S, C5 2 6 A, {table}"
    )
    report = CardByCard(SuitPlay(basis=basis_for(A_PRIORI, given, Suit.SPADES)), chosen).answer()
    assert report.headline[0].startswith(start)
    assert report.can_take_back == can_take_back
