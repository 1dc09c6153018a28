"""Adding the makeable contracts to any report's diagrams."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bridgecalc.model.cards import Seat, is_whole
from bridgecalc.model.contracts import Strain
from bridgecalc.model.double_dummy.library import library
from bridgecalc.model.double_dummy.makeable import Makeable, Setting, makeable
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import counted
from bridgecalc.reports.deal_table import DealTable
from bridgecalc.reports.report import Report
from bridgecalc.reports.tricks.sample import DOUBLE_DUMMY

ABOUT_TABLES = f"Each table gives the highest level that makes. {DOUBLE_DUMMY}"

_BETWEEN_STAGES = 0.3  # seconds
_AWAITED = DealTable("Not solved yet")
_UNSOLVED = DealTable("The solver gave up on this deal")
_PARTIAL = DealTable("Not a whole deal")


def deal_table(found: Makeable | None) -> DealTable:
    if found is None:
        return _UNSOLVED
    levels = tuple(tuple(found.level(seat, strain) for strain in Strain) for seat in Seat)
    return DealTable(f"Par: {found.par.words}", levels)


def with_tables(
    report: Report, settings: Sequence[Setting], progress: Progress = UNWATCHED
) -> Iterator[Report]:
    """The report with ever more of its tables. `settings` has one for each of its deals."""
    library()
    tables = [_AWAITED if is_whole(setting.deal) else _PARTIAL for setting in settings]
    places = [place for place, table in enumerate(tables) if table is _AWAITED]

    def so_far() -> Report:
        unsolved = tables.count(_UNSOLVED)
        notes = (
            report.note,
            ABOUT_TABLES,
            f"{counted(unsolved, 'deal')} could not be solved." * bool(unsolved),
        )
        return replace(report, deal_tables=tuple(tables), note=" ".join(filter(None, notes)))

    yield so_far()
    due = 0.0
    for place, found in zip(places, makeable([settings[n] for n in places], progress), strict=True):
        tables[place] = deal_table(found)
        if time.monotonic() > due:
            yield so_far()
            due = time.monotonic() + _BETWEEN_STAGES
    yield so_far()
