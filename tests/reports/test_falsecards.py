"""A certainty that rests on a dropped honour being forced says so."""

import pytest

from bridgecalc.model.board.text import parse_board, parse_given
from bridgecalc.model.cards import Rank, Suit
from bridgecalc.model.classic.splits import A_PRIORI
from bridgecalc.model.progress import UNWATCHED
from bridgecalc.model.situation import parse_situation
from bridgecalc.reports.falsecards import NO_FALSECARD, Candid, is_certain
from bridgecalc.reports.odds.events import Event, Odds
from bridgecalc.reports.odds.story import Story
from bridgecalc.reports.reseated import reseated
from bridgecalc.reports.splits.choice import basis_for
from bridgecalc.reports.splits.layouts import Layouts
from bridgecalc.reports.splits.who_holds import WhoHolds
from bridgecalc.reports.suit_play.question import SuitPlay
from bridgecalc.reports.suit_play.stepping import CardByCard

HANDS = "{}: AKT32.K32.Q32.32; {}: 9876.AQ4.AK4.A54; play: 4S by {}"
PLAY = ", H5 2 6 A, S6 4 A Q"


def owns_up(question):
    *_, staged = Candid(question).stages(UNWATCHED)
    assert staged.headline == Candid(question).answer().headline
    assert is_certain(staged.headline)
    return staged.headline[-1] == NO_FALSECARD


def test_an_event_that_is_certain_by_the_drop():
    text = HANDS.format(*"NSS") + PLAY
    five, queen = parse_situation("W: has S5"), parse_situation("E: has SQ")
    assert owns_up(Odds((Event(five),), parse_given(text)))
    assert owns_up(Story(parse_board(text), five))
    assert not owns_up(Odds((Event(queen),), parse_given(text)))


@pytest.mark.parametrize("seats", ["NSS", "EWW"])
def test_a_suit_that_is_counted_by_the_drop(seats):
    given = parse_given(HANDS.format(*seats).replace("AKT32", "AKJT2") + PLAY)
    basis = basis_for(A_PRIORI, given, Suit.SPADES)
    assert owns_up(basis.splits(None, False))
    assert owns_up(reseated(Layouts("", basis), basis.viewers_seating))
    assert owns_up(WhoHolds(Suit.SPADES, given))
    assert not owns_up(reseated(SuitPlay(basis=basis, aim=4), basis.declarers_seating))


def test_a_finesse_that_is_marked_by_the_drop():
    given = parse_given("East dropped the SQ under the ace")
    assert (
        owns_up(SuitPlay("AKJ92", "765", basis_for(A_PRIORI, given, Suit.SPADES), aim=3)) is False
    )
    assert owns_up(SuitPlay("AK92", "J65", basis_for(A_PRIORI, given, Suit.SPADES), aim=3))


def test_card_by_card_owns_up_too():
    def ending(*cards):
        return CardByCard(SuitPlay("AK92", "J65", aim=4), cards).answer().headline[-1]

    assert ending(Rank.ACE, Rank.QUEEN, Rank.FIVE, Rank.THREE) == NO_FALSECARD
    assert ending(Rank.ACE, Rank.FOUR, Rank.FIVE, Rank.THREE) != NO_FALSECARD
