import pytest

from bridgecalc.model.cards import Seat, Side
from bridgecalc.model.situation import parse_terms
from bridgecalc.model.situation.captions import caption


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("15-17 hcp, balanced, stopper in spades", "15–17 points, balanced, ♠ stopper"),
        ("1 spade, 0 hearts, 4+ diamonds or 4+ clubs", "1 spade, ♥ void, 4+ ♦ or 4+ ♣"),
        ("not stopper in clubs, not balanced", "no ♣ stopper, unbalanced"),
        ("lacks SA HK", "no ♠A or ♥K"),
        ("no kings", "no kings"),
        ("has SA or .Kx..", "♠A or ♥Kx"),
        ("not (5-10 hcp, 6+ spades)", "not (5–10 points, 6+ ♠)"),
        ("spades >= hearts, 2+ of top 3 in hearts", "♠ ≥ ♥, 2+ of top 3 in ♥"),
    ],
)
def test_a_seat_in_short_words(typed, shown):
    assert caption(parse_terms(typed, Seat.NORTH)) == shown


def test_a_side_in_short_words():
    assert caption(parse_terms("3-2 in hearts", Side.EW)) == "♥ split 3–2"
