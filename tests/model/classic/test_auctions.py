from collections import Counter

import pytest

from bridgecalc.errors import ImpossibleError, MalformedError
from bridgecalc.model.classic.auctions import BIDS, JUST_BID, Auction, auctions_after, parse_auction


def finish(calls):
    """Every completion, by the Laws as written: who bid, who doubled, three passes."""
    if len(calls) >= 4 and calls[-3:] == ["P"] * 3:
        yield calls
        return
    turn, last = max((turn, call) for turn, call in enumerate(calls) if call != "P")
    by_opponent = (len(calls) - turn) % 2 == 1
    options = ["P", *BIDS[max(BIDS.index(call) for call in calls if call in BIDS) + 1 :]]
    if by_opponent and last != "XX":
        options.append("XX" if last == "X" else "X")
    for call in options:
        yield from finish([*calls, call])


@pytest.mark.parametrize("start", ["7H", "7H X", "P 7H P P X XX", "7S P P", "7NT X P", "7H P P P"])
def test_counts_agree_with_listing_every_auction(start):
    calls, auction = parse_auction(start)
    listed = Counter(sum(c in BIDS for c in whole[len(calls) :]) for whole in finish(list(calls)))
    assert auctions_after(auction) == listed


def test_the_published_total_and_its_factors():
    assert auctions_after(Auction()).total == (4 * 22**35 - 1) // 3
    factors = Auction().ways_to_next_bid(), JUST_BID.ways_to_next_bid(), JUST_BID.ways_to_end()
    assert [len(ways) for ways in factors] == [4, 21, 7]


@pytest.mark.parametrize("text", ["1NT P 2C X", "1n-pass-2♣-dbl", "1nt, p, 2c, x", "1N (P) 2♧ (X)"])
def test_calls_as_people_write_them(text):
    assert parse_auction(text)[0] == ("1NT", "P", "2C", "X")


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
        parse_auction(text)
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
    assert parse_auction(typed) == parse_auction(meant)
    with pytest.raises(ImpossibleError, match="already ended"):
        parse_auction(f"{typed} 7NT")


def test_a_word_that_is_no_call():
    with pytest.raises(MalformedError, match="“8C” is not a call"):
        parse_auction("1C 8C")
