"""A search is freed on its own thread. Left to the collector, it would pause the window."""

import gc

import pytest

from bridgecalc.model.cards import Suit
from bridgecalc.reports.several_suits.question import SeveralSuits, Typed
from bridgecalc.reports.suit_play.question import SuitPlay

TWO_SUITS = (Typed(Suit.SPADES, "AKJx", "xx"), Typed(Suit.HEARTS, "xxx", "AKJT9"))


@pytest.mark.parametrize("question", [SuitPlay("KQ85", "T73"), SeveralSuits(TWO_SUITS, need=7)])
def test_a_search_leaves_no_cycles(question):
    was_on = gc.isenabled()
    gc.collect()
    gc.disable()
    try:
        question.answer()
        assert gc.collect() < 100
    finally:
        if was_on:
            gc.enable()
