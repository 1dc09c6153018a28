"""How many hands and deals are there?"""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb

from bridgecalc.model.cards import DEALS, HANDS, Rank
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import NOTHING_KNOWN, Situation
from bridgecalc.model.words import binomials
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.known import deals_that_fit
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.style import Figure, Scientific

EARTH_KM2 = 510_072_000
MM2_IN_KM2 = 10**12
IN_FULL = Column("In full", "count")
ABOUT = Column("About")


def count_chart(x_title: str, y_title: str, counts: dict[str, int]) -> BarChart:
    series = Series(y_title, tuple(counts.values()))
    return BarChart(x_title, tuple(counts), (series,), y_title, chances=False, log=True)


@dataclass(frozen=True)
class HandsAndDeals(Question):
    given: Situation = NOTHING_KNOWN

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        counts = {
            "Deals, two hands seen": comb(26, 13),
            "Hands": HANDS,
            "Deals, one hand seen": DEALS // HANDS,
            "Deals": DEALS,
        }
        fitting = deals_that_fit(self.given.unweighed, progress) if self.given else DEALS
        if self.given:
            counts = {"Deals that fit": fitting} | counts
        earth = EARTH_KM2 * MM2_IN_KM2
        earths = Figure(Fraction(DEALS, earth * 10**6), 0, " million")
        rows = tuple(Row((label, Scientific(n), n), None) for label, n in counts.items())
        report = Report(
            title="Hands and deals",
            question="How many hands and deals there are",
            headline=(
                *("There are ", HANDS, " hands and ", Scientific(DEALS), " deals. At a square "),
                *("millimetre each, the deals would cover the Earth ", earths, " times."),
            ),
            table=Table((Column("What", "label"), ABOUT, IN_FULL), rows),
            chart=count_chart("", "Count", counts),
            working=(
                (f"A hand is 13 cards from 52: {binomials((52, 13))}.",),
                (f"A deal is four in turn: {binomials((52, 13), (39, 13), (26, 13))}.",),
                ("The Earth's surface is ", EARTH_KM2, " km², or ", Scientific(earth), " mm²."),
                (Scientific(DEALS), " ÷ ", Scientific(earth), " ≈ ", earths, "."),
            ),
        )
        if not self.given:
            return report
        share = Fraction(fitting, DEALS)
        fit = " deal fits" if fitting == 1 else " deals fit"
        return replace(
            report,
            headline=(fitting, f"{fit} what is known, out of ", Scientific(DEALS), "."),
            working=((fitting, " ÷ ", DEALS, " = ", share, "."), *report.working),
            given=str(self.given),
        )


def example_suit(highest_small: Rank) -> str:
    return "".join(rank.letter if rank > highest_small else "x" for rank in reversed(Rank))


@dataclass(frozen=True)
class SmallCards(Question):
    """The deals when `highest` and every card below it is an x."""

    highest: Rank = Rank.NINE

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        from bridgecalc.model.classic.deal_counts import distinct_deals  # NumPy is slow to import

        counts = {rank: distinct_deals(rank - 1) for rank in Rank}
        columns = (Column("Top x", "label"), Column("A suit", "example"), ABOUT, IN_FULL)
        rows = tuple(
            Row((rank.letter, example_suit(rank), Scientific(count), count), None)
            for rank, count in counts.items()
        )
        small, count = self.highest - 1, counts[self.highest]
        return Report(
            title="Deals with small cards alike",
            question="How many deals there are when small cards are not told apart",
            headline=(
                f"With suits written {example_suit(self.highest)}, there are ",
                count,
                " deals.",
            ),
            table=Table(columns, rows, (small - 1,)),
            chart=count_chart(
                "Highest small card", "Deals", {r.letter: n for r, n in counts.items()}
            ),
            working=(
                (
                    f"In each suit {13 - small} named cards go to any seat, and {small} alike can "
                    f"be shared out in {binomials((small + 3, 3))} ways.",
                ),
                ("Four such suits are joined, keeping the ways that give each seat 13 cards.",),
                ("Each stands on average for ", Figure(Fraction(DEALS, count), 0), " real deals."),
            ),
        )
