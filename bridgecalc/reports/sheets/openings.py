"""The sheet of how often each opening bid of a system comes up."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from bridgecalc.errors import LimitError
from bridgecalc.model.board.calls import BIDS, Bid
from bridgecalc.model.board.systems import Agreement, System
from bridgecalc.model.cards import Seat
from bridgecalc.model.counting import count
from bridgecalc.model.progress import Progress
from bridgecalc.model.situation import NOTHING_KNOWN, Situation, either
from bridgecalc.model.words import capital, listed
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.report import Report
from bridgecalc.reports.sheets.player import Player
from bridgecalc.reports.sheets.tables import listing, once_in
from bridgecalc.reports.style import Cell, Often, Prose

OVERLAP = "A hand that fits two meanings is counted under both."


class OpeningBid(NamedTuple):
    """Bids that mean the same, such as four and five of a suit, are one."""

    bids: tuple[Bid, ...]
    agreement: Agreement

    @property
    def label(self) -> str:
        return listed((bid.symbol for bid in self.bids), "or")

    @property
    def by_north(self) -> Situation:
        return Situation([(Seat.NORTH, self.agreement.terms)])


def opening_bids(system: System) -> list[OpeningBid]:
    """Those that the system gives a meaning."""
    found: dict[object, OpeningBid] = {}
    for bid in BIDS:
        if (agreement := system.agreement((bid,))) and agreement.terms:
            bids, first = found.get(agreement.terms, OpeningBid((), agreement))
            found[agreement.terms] = OpeningBid((*bids, bid), first)
    return list(found.values())


def chance_of(event: Situation, given: Situation, progress: Progress) -> Fraction | None:
    """None if it is too much to count, as a player's own meaning may be."""
    try:
        return Fraction(count(given & event, progress), count(given, progress))
    except LimitError:
        return None


def introduce(player: Player) -> str:
    system = player.system
    base = f", which is built on {system.base}" if system.own else ""
    return f"The system is “{system.name}”{base}. The chances are the dealer’s."


def build(player: Player, progress: Progress) -> Iterator[Report]:
    def row(opening: OpeningBid, chance: Fraction | None) -> tuple[Cell, ...]:
        words = f"{capital(opening.agreement.words)}.{' Too much to count.' * (chance is None)}"
        return opening.label, chance, once_in(chance) if chance else None, words

    openings = opening_bids(player.system)
    chances = {each: chance_of(each.by_north, NOTHING_KNOWN, progress) for each in openings}
    opens = chance_of(either([each.by_north for each in openings]), NOTHING_KNOWN, progress)
    headline: Prose = () if opens is None else ("The dealer has an opening bid ", Often(opens), ".")
    bars = {each.bids[0].symbol: chance for each, chance in chances.items() if chance is not None}
    yield listing(
        "How often each opening comes up",
        "",
        ("Opening", "Chance", "One deal in", "Shows"),
        (row(*each) for each in chances.items()),
        headline=headline,
        note=f"Each figure is for the hands that fit the meaning given. {OVERLAP}",
        chart=BarChart("Opening", tuple(bars), (Series("Chance", tuple(bars.values())),)),
    )
