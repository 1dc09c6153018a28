"""The sheet of hands, deals and auctions."""

from collections.abc import Iterator

from bridgecalc.reports.counts.auctions import Auctions
from bridgecalc.reports.counts.deals import HandsAndDeals, SmallCards
from bridgecalc.reports.report import Report
from bridgecalc.reports.sheets.tables import abridged


def build() -> Iterator[Report]:
    yield abridged(HandsAndDeals().answer(), "Hands and deals", chart=False)
    yield SmallCards().answer()
    yield abridged(Auctions().answer(), "Auctions, by the number of bids", chart=False)
