"""Each table's record as a row: the contract, the auction and the play."""

from collections.abc import Sequence
from typing import NamedTuple

from bridgecalc.model.board.record import Record
from bridgecalc.model.cards import Seat, write_deal
from bridgecalc.model.progress import Progress
from bridgecalc.model.words import counted
from bridgecalc.reports.report import Column, Report, Row, Table

_TITLES = ("Dealer", "Vulnerable", "Contract", "Declarer", "Deal", "Auction", "Play")


class Vantage(NamedTuple):
    """A player, and a point in the play."""

    viewer: Seat | None  # None for whoever declares
    cards: int

    def given(self, record: Record) -> str | None:
        """What he knew then, in the notation; None if it is declarer and there was none."""
        if self.viewer is None and record.play is None:
            return None
        viewer = record.chief if self.viewer is None else self.viewer
        return str(record.seen_by(viewer, self.cards).so_far)


def records_report(
    records: Sequence[Record], source: str, vantage: Vantage | None, progress: Progress
) -> Report:
    rows = []
    for record in records:
        progress.step()
        rows.append(_row(record, vantage))
    titles = (*_TITLES, "Given") if vantage else _TITLES
    faulty = sum(bool(record.faults) for record in records)
    faults = f", {faulty:,} with a fault" if faulty else ""
    return Report(
        title="Boards",
        question=f"What was bid and played at each table, in {source}",
        headline=(f"{counted(len(records), 'record')}{faults}.",),
        table=Table(
            (Column("Board"), *(Column(title, title.lower()) for title in titles)), tuple(rows)
        ),
    )


def _row(record: Record, vantage: Vantage | None) -> Row:
    play = record.play
    calls = [str(call) for call in record.auction.calls]
    cards = [str(card) for card in play.cards] if play else []
    facts = {
        "dealer": None if record.dealer is None else record.dealer.letter,
        "vulnerable": record.vulnerability.value if record.vulnerability else None,
        "contract": str(play.contract) if play else "pass" if record.is_passed_out else None,
        "declarer": play.declarer.letter if play else None,
        "deal": write_deal(record.deal),
    }
    given = {"given": vantage.given(record)} if vantage else {}
    label = str(record.number or "?")
    return Row(
        (label, *facts.values(), " ".join(calls), " ".join(cards), *given.values()),
        extras={
            **facts,
            "auction": calls,
            "play": cards,
            **given,
            "notes": [turn.note for turn in record.auction.turns],
            "faults": list(record.faults),
            "from": record.where,
        },
    )
