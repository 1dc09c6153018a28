"""Scoring and Card by card, in a trick from which no line starts."""

from fractions import Fraction

import pytest

from bridgecalc.model.board.text import parse_given
from bridgecalc.model.cards import Suit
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
