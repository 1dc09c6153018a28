"""How many auctions are there?"""

from dataclasses import dataclass

from bridgecalc.errors import blame
from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.auction_text import parse_calls
from bridgecalc.model.board.calls import Call
from bridgecalc.model.classic.auctions import (
    JUST_BID,
    auctions_after,
    bids_left,
    ways_to_end,
    ways_to_next_bid,
)
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import counted
from bridgecalc.reports.counts.deals import ABOUT, count_chart
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.rounding import superscript
from bridgecalc.reports.style import Prose, Scientific


@dataclass(frozen=True)
class Auctions(Question):
    after: str = ""

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        with blame("after"):
            start = parse_calls(self.after)
        counts = auctions_after(start)
        begun = " ".join(map(str, start.calls))
        bids = "Bids to come" if start else "Bids"
        columns = (Column(bids, "label"), ABOUT, Column("Auctions", "count", summed=True))
        rows = tuple(Row((str(n), Scientific(count), count)) for n, count in counts.items())
        return Report(
            title="Auctions",
            question=f"Auctions that begin {begun}" if start else "Every legal auction",
            headline=_headline(begun, start, counts.total),
            table=Table(columns, rows),
            chart=count_chart(bids, "Auctions", {str(n): count for n, count in counts.items()}),
            working=_working(start, counts.total),
            total=counts.total,
            related=(_factors(start),) if bids_left(start) and not start.is_over else (),
        )


def _headline(begun: str, start: Auction, total: int) -> Prose:
    if start.is_over:
        return ("That auction is over: no call can follow.",)
    size = (total,) if total < 10**12 else (total, " (", Scientific(total), ")")
    ending = "auction" if total == 1 else "auctions"
    if begun:
        return (*size, f" {ending} can follow {begun if len(begun) < 40 else 'those calls'}.")
    return ("There are ", *size, " auctions.")


def _stages(start: Auction) -> dict[str, list[tuple[Call, ...]]]:
    return {
        f"Before the {'next' if start.last_bid else 'first'} bid": ways_to_next_bid(start),
        "Between two bids": ways_to_next_bid(JUST_BID),
        "After the last bid": ways_to_end(JUST_BID),
    }


def _working(start: Auction, total: int) -> tuple[Prose, ...]:
    first, between, last = map(len, _stages(start).values())
    left, ends = bids_left(start), len(ways_to_end(start))
    with_no_bid = (f"With no further bid the auction can end in {counted(ends, 'way')}.",)
    if start.is_over or not left:
        return (with_no_bid,)
    return (
        (f"Ways to reach a bid: {first}. Between two bids: {between}. To end after one: {last}.",),
        (f"With k of the {left} bids left: C({left},k) × {first} × {between}ᵏ⁻¹ × {last}.",),
        with_no_bid,
        (
            f"In all: {first} × {last} × ({between + 1}{superscript(left)} − 1) ÷ {between} "
            f"+ {ends} = ",
            Scientific(total),
            ".",
        ),
    )


def _factors(start: Auction) -> Report:
    stages = _stages(start)
    first, between, last = map(len, stages.values())
    rows = tuple(
        Row((stage, number, " ".join(map(str, run)) or "no call"), None)
        for stage, runs in stages.items()
        for number, run in enumerate(sorted(runs, key=len), 1)
    )
    return Report(
        title=f"The calls behind {first} × {between} × {last}",
        question="Passes (P), doubles (X) and redoubles (XX) around the bids",
        headline=(
            f"There {'is' if first == 1 else 'are'} {counted(first, 'way')} to reach a bid, "
            f"{between} between two bids, and {last} to end.",
        ),
        table=Table((Column("Stage", "label"), Column("Way"), Column("Calls")), rows),
        chart=count_chart(
            "", "Ways", {stage: len(runs) for stage, runs in stages.items()}
        )._replace(log=False),
    )
