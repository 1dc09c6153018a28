"""Telling each file's format from its content, and reading many files as one set of boards."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from bridgecalc.errors import LimitError, MalformedError
from bridgecalc.files.deals import lin, machines, pbn
from bridgecalc.files.deals.collector import Collector
from bridgecalc.files.deals.sources import Document, Source, gather
from bridgecalc.files.deals.text import Passage, passages
from bridgecalc.model.audit.boards import Boards, Origin
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import counted

MOST_DEALS = 2_000_000
SURVEY_SHARE = 0.1  # of the time that reading takes

NO_DEAL = "No deal found. bridgecalc reads PBN, LIN, handviewer links, DUP, BRI, DGE and DLM."


class Format(NamedTuple):
    mark: re.Pattern[str]  # occurs about once for each deal, in lower-case text
    read: Callable[[Iterable[Passage], Collector], None]
    unit: str = "line"


# A file has the first format whose mark it shows: PBN may quote a link, and DUP holds DGE.
FORMATS = (
    Format(pbn.DEAL_TAG, pbn.read_pbn),
    Format(lin.DEAL_MARK, lin.read_lin),
    Format(machines.DLM_MARK, machines.read_dlm),
    Format(machines.BRI_RECORD, machines.read_bri, "record"),
    Format(machines.DGE_MARK, machines.read_dge, "record"),
    Format(pbn.BARE_DEAL, pbn.read_bare_deals),
)
_NOT_PLAIN_TEXT = {
    b"PK\x03\x04": "This is a zip archive or an office document. Unpack it, or save it as text.",
    b"%PDF": "This is a PDF. Ask for the same deals as a PBN file.",
    b"{\\rtf": "This is rich text. Save it as plain text.",
    b"\x1f\x8b": "This file is compressed. Unpack it first.",
}
_LINK = re.compile(rb"\s*(?:https?://|www\.|\w+\.\w+/)\S+\s*(?:\Z|http)")


def read_boards(sources: Iterable[Source], progress: Progress = UNWATCHED) -> Boards:
    """The distinct boards in files, folders and pasted text, with what was wrong in them.

    Raises FileError for a path that is not there, LimitError for too much to read, and
    MalformedError if there is no board at all.
    """
    documents = gather(sources, progress)
    size = sum(document.size for document in documents)
    survey = _Pass(progress, 0, SURVEY_SHARE, size)
    formats = [survey.recognise(document) for document in documents]
    reading, found = _Pass(progress, SURVEY_SHARE, 1 - SURVEY_SHARE, size), Collector(progress)
    for document, known in zip(documents, formats, strict=True):
        found.begin(Origin(document.name, known.unit) if known else Origin(document.name))
        try:
            if known:
                known.read(reading.through(document), found)
            if not found.end():
                found.fault(0, _why_no_deal(document))
        except OSError as error:
            found.end()
            found.fault(0, f"Cannot be read: {error.strerror or error}.")
    boards = found.boards()
    if not boards:
        raise MalformedError(_nothing_read(boards))
    return boards


class _Pass:
    """One reading of all the documents, as a share of the whole work."""

    def __init__(self, progress: Progress, start: float, share: float, size: int) -> None:
        self._progress = progress
        self._done = start
        self._per_byte = share / max(size, 1)
        self._deals = 0

    def through(self, document: Document) -> Iterator[Passage]:
        with document.open() as file:
            for passage in passages(file):
                self._progress.step(min(1.0, self._done + file.tell() * self._per_byte))
                yield passage
        self._done += document.size * self._per_byte

    def recognise(self, document: Document) -> Format | None:
        """Counts the deals as it goes, so that too many are refused before any is read."""
        best, deals = len(FORMATS), 0
        try:
            if _head(document).startswith(tuple(_NOT_PLAIN_TEXT)):
                return None
            for passage in self.through(document):
                text = passage.text.lower()
                for place, candidate in enumerate(FORMATS[: best + 1]):
                    if marks := len(candidate.mark.findall(text)):
                        best, deals = place, marks + deals * (place == best)
                        break
                if self._deals + deals > MOST_DEALS:
                    raise LimitError(f"That is over the limit of {MOST_DEALS:,} deals at a time.")
        except OSError:
            return None  # the second pass meets the same error, and reports it
        self._deals += deals
        return FORMATS[best] if deals else None


def _head(document: Document) -> bytes:
    with document.open() as file:
        return file.read(1000)


def _why_no_deal(document: Document) -> str:
    head = _head(document)
    if not head.strip():
        return "No deal found: it is empty."
    for start, advice in _NOT_PLAIN_TEXT.items():
        if head.startswith(start):
            return f"No deal found. {advice}"
    return lin.NO_CARDS_IN_LINK if _LINK.match(head) else NO_DEAL


def _nothing_read(boards: Boards) -> str:
    if not boards.problems:
        return NO_DEAL
    first, others = boards.problems[0], boards.problem_count - 1
    lead = "No deal could be read. " if first.place or others else ""
    return f"{lead}{first}" + (f" ({counted(others, 'more problem')})" if others else "")
