"""How many legal auctions there are."""

from collections.abc import Iterator
from functools import lru_cache
from math import comb

from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.calls import BIDS, Call, NonBid
from bridgecalc.model.distribution import Distribution

JUST_BID = Auction().after(BIDS[0])


def bids_left(auction: Auction) -> int:
    bid = auction.last_bid
    return len(BIDS) - (BIDS.index(bid) + 1 if bid else 0)


def ways_to_next_bid(auction: Auction) -> list[tuple[Call, ...]]:
    """The runs of calls that can come before another bid."""
    return [run for run, ends in _all_runs(auction) if not ends]


def ways_to_end(auction: Auction) -> list[tuple[Call, ...]]:
    """The runs of calls that end the auction with no further bid."""
    return [run for run, ends in _all_runs(auction) if ends]


@lru_cache(maxsize=2)  # one answer asks again and again, of its own auction and of JUST_BID
def _all_runs(auction: Auction) -> tuple[tuple[tuple[Call, ...], bool], ...]:
    return tuple(_runs(auction))


def _runs(auction: Auction) -> Iterator[tuple[tuple[Call, ...], bool]]:
    """Each legal run of passes, doubles and redoubles, and whether it ends the auction."""
    yield (), auction.is_over
    for call in NonBid:
        if auction.objection(call) is None:
            yield from (((call, *run), ends) for run, ends in _runs(auction.after(call)))


def auctions_after(start: Auction) -> Distribution[int]:
    """The complete auctions that follow `start`, by the number of bids still to come."""
    first, left = len(ways_to_next_bid(start)), bids_left(start)
    between, last = len(ways_to_next_bid(JUST_BID)), len(ways_to_end(JUST_BID))
    return Distribution(
        {0: len(ways_to_end(start))}
        | {
            bids: comb(left, bids) * first * between ** (bids - 1) * last
            for bids in range(1, left + 1)
        }
    )
