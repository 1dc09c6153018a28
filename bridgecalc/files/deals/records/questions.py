"""The questions that need more of a board than its cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from bridgecalc.errors import LimitError
from bridgecalc.files.deals.questions import OpenDeals
from bridgecalc.files.deals.records.opening import Unplayed, tables_at
from bridgecalc.model.board.record import Record
from bridgecalc.model.double_dummy.makeable import Setting
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.reports.audit.boards import describe_origins
from bridgecalc.reports.audit.browsing import PAGE, Viewpoint, page_report
from bridgecalc.reports.audit.records import Vantage, records_report
from bridgecalc.reports.report import Question, Report, StagedQuestion
from bridgecalc.reports.tricks.deal_tables import with_tables

MOST_RECORDS = 50_000  # listed at a time
MOST_TABLES = 200  # of one board, in the window


class OpenRecords:
    """The tables' records of some open deals. Each is read when it is first wanted."""

    def __init__(self, deals: OpenDeals) -> None:
        self.deals = deals
        self._pages: dict[int, list[list[Unplayed]]] = {}
        self._every: list[Record] = []

    def page(self, first: int, progress: Progress = UNWATCHED) -> list[list[Unplayed]]:
        """The tables of each board on a page."""
        if first not in self._pages:
            boards = self.deals.read(progress)
            indexes = range(first, min(first + PAGE, len(boards)))
            entries = [boards.entries_of(index, MOST_TABLES) for index in indexes]
            found = iter(tables_at([*chain(*entries)], self.deals.documents, progress))
            self._pages[first] = [_played([*chain(*islice(found, len(own)))]) for own in entries]
        return self._pages[first]

    def every(self, progress: Progress = UNWATCHED) -> list[Record]:
        """In order, repeats and all. Raises LimitError if they are too many."""
        if not self._every:
            boards = self.deals.read(progress)
            if len(boards) + boards.repeats > MOST_RECORDS:
                raise LimitError(f"That is over the limit of {MOST_RECORDS:,} records at a time.")
            tables = tables_at(boards.entries(), self.deals.documents, progress)
            self._every = [table.record() for table in chain(*tables)]
        return self._every


def _played(tables: list[Unplayed]) -> list[Unplayed]:
    """A hand record adds nothing to the tables that played it."""
    return [table for table in tables if table.transcript.is_played][:MOST_TABLES] or tables[:1]


@dataclass(frozen=True)
class BrowseBoards(StagedQuestion):
    records: OpenRecords
    first: int = 0
    viewpoint: Viewpoint | None = None  # None shows all four hands
    makeable: bool = False

    def stages(self, progress: Progress) -> Iterator[Report]:
        page = [tables[0].outline() for tables in self.records.page(self.first, progress)]
        deals = self.records.deals
        report = deals.labelled(page_report(deals.read(), self.first, page, self.viewpoint))
        if not self.makeable:
            yield report
            return
        settings = list(map(Setting.of, page))
        yield from with_tables(report, settings, progress)


@dataclass(frozen=True)
class ListRecords(Question):
    records: OpenRecords
    vantage: Vantage | None = None

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        every, source = self.records.every(progress), describe_origins(self.records.deals.read())
        return records_report(every, source, self.vantage, progress)
