"""Deal files that are open, and their audit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bridgecalc.files.deals.documents import DealFile, Skipped
from bridgecalc.files.deals.reading import read_documents
from bridgecalc.files.deals.sources import DealSource, gather
from bridgecalc.model.audit.boards import Boards, example_boards
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.reports.audit.summary import audit_report
from bridgecalc.reports.report import Question, Report


class OpenDeals:
    """Some sources, read once however many questions are asked. With none, example deals."""

    def __init__(self, sources: Iterable[DealSource] = ()) -> None:
        self.sources = tuple(sources)
        self.boards: Boards | None = None  # until they have been read
        self.documents: Sequence[DealFile | Skipped] = ()
        self._audit: Report | None = None

    def read(self, progress: Progress = UNWATCHED) -> Boards:
        if self.boards is None and self.sources:
            self.documents = gather(self.sources, progress)
            self.boards = read_documents(self.documents, progress)
        elif self.boards is None:
            self.boards = example_boards()
        return self.boards

    def audit(self, progress: Progress) -> Report:
        self._audit = self._audit or self.labelled(audit_report(self.read(progress), progress))
        return self._audit

    def labelled(self, report: Report) -> Report:
        """The report, marked in every view so that an example never passes for a real answer."""
        if self.sources:
            return report
        related = tuple(map(self.labelled, report.related))
        return replace(report, headline=("Example. ", *report.headline), related=related)


@dataclass(frozen=True)
class AuditDeals(Question):
    deals: OpenDeals
    brief: bool = False  # the verdict alone, for the command line, which shows no other view

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        if self.brief:
            return audit_report(self.deals.read(progress), progress, brief=True)
        return self.deals.audit(progress)
