"""Telling each file's format from its content, and reading many files as one set of boards."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from bridgecalc.errors import LimitError, MalformedError
from bridgecalc.files.deals import lin, listings, machines, pbn
from bridgecalc.files.deals.collector import DealCollector
from bridgecalc.files.deals.documents import DealFile, Skipped, unreadable
from bridgecalc.files.deals.text import Passage, passages
from bridgecalc.model.audit.boards import Boards, DealOrigin
from bridgecalc.model.progress import Progress
from bridgecalc.model.words import counted

MOST_DEALS = 2_000_000
SURVEY_SHARE = 0.1  # of the time that reading takes

NO_DEAL = (
    "No deal found. bridgecalc reads PBN, LIN, handviewer links, RBN, DUP, BRI, DGE, DLM "
    "and the output of dealing programs."
)
_MIXED = "Only its {} was read. Its {} deals were skipped: they need a file of their own."


class Format(NamedTuple):
    name: str
    count: Callable[[str], int]  # about how many deals some lower-case text holds
    read: Callable[[Iterable[Passage], DealCollector], None]
    unit: str = "line"
    clues: tuple[str, ...] = ()  # for a format that needs a file to itself: quick to look for


def _marks(pattern: re.Pattern[str]) -> Callable[[str], int]:
    return lambda text: len(pattern.findall(text))


_LISTED = Format("listed", listings.count_listed, lin.read_lin)
# A file has the first format that it shows: PBN may quote a link, and DUP holds DGE. The reader of
# PBN also reads LIN, and that of LIN reads listings.
FORMATS = (
    Format("PBN", _marks(pbn.DEAL_TAG), pbn.read_pbn),
    Format("LIN", _marks(lin.DEAL_MARK), lin.read_lin),
    Format("DLM", _marks(machines.DLM_MARK), machines.read_dlm, clues=("[document]",)),
    Format("BRI or DUP", _marks(machines.BRI_RECORD), machines.read_bri, "record", ("\0", "\6")),
    Format("DGE", _marks(machines.DGE_MARK), machines.read_dge, "record", ("\6",)),
    _LISTED,
)
_NOT_PLAIN_TEXT = {
    b"%PDF": "This is a PDF. Ask for the same deals as a PBN file.",
    b"{\\rtf": "This is rich text. Save it as plain text.",
    b"\xd0\xcf\x11\xe0": "This is an office document. Save it as text or CSV.",
    **dict.fromkeys(
        (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"),
        "This file is compressed, and is not a zip. Unpack it first.",
    ),
}
_LINK = re.compile(rb"\s*(?:https?://|www\.|\w+\.\w+/)\S+\s*(?:\Z|http)")


class _Survey(NamedTuple):
    format: Format | None
    trouble: str = ""  # why it will not be read, or not all of it


def read_documents(documents: Sequence[DealFile | Skipped], progress: Progress) -> Boards:
    """The distinct boards, with what was wrong in the files.

    Raises LimitError for too many deals, and MalformedError if there is no board at all.
    """
    size = sum(document.size for document in documents if isinstance(document, DealFile))
    first = _Pass(progress, 0, SURVEY_SHARE, size)
    surveys = [first.survey(document) for document in documents]
    second, found = _Pass(progress, SURVEY_SHARE, 1 - SURVEY_SHARE, size), DealCollector(progress)
    for index, (document, (known, trouble)) in enumerate(zip(documents, surveys, strict=True)):
        found.begin(DealOrigin(document.name, known.unit if known else "line", index))
        if trouble:
            found.fault(0, trouble)
        if known and isinstance(document, DealFile):
            second.read(document, known, found)
        _check_deals(found.record_count)  # the survey counts only one format of a mixed file
    boards = found.boards()
    if not boards:
        raise MalformedError(_nothing_read(boards))
    return boards


def _check_deals(count: int) -> None:
    if count > MOST_DEALS:
        raise LimitError(f"That is over the limit of {MOST_DEALS:,} deals at a time.")


class _Pass:
    """One reading of all the documents, as a share of the whole work."""

    def __init__(self, progress: Progress, start: float, share: float, size: int) -> None:
        self._progress = progress
        self._done = start
        self._per_byte = share / max(size, 1)
        self._deals = 0

    def through(self, document: DealFile) -> Iterator[Passage]:
        with document.open() as file:
            for passage in passages(file):
                self._progress.step(min(1.0, self._done + file.tell() * self._per_byte))
                yield passage
        self._done += document.size * self._per_byte

    def survey(self, document: DealFile | Skipped) -> _Survey:
        if isinstance(document, Skipped):
            return _Survey(None, document.cause)
        try:
            is_text = not document.head().startswith(tuple(_NOT_PLAIN_TEXT))
            shown = self._formats_in(document) if is_text else []
            if not shown:
                return _Survey(None, _why_no_deal(document))
        except OSError as error:
            return _Survey(None, unreadable(error))
        best, *others = shown
        for other in others:
            if best.clues if other is _LISTED else other.clues and best.unit == "line":
                return _Survey(best, _MIXED.format(best.name, other.name))
        return _Survey(best)

    def _formats_in(self, document: DealFile) -> list[Format]:
        """Best first. Counts the deals, so that too many are refused before any is read."""
        best, counts = len(FORMATS), [0] * len(FORMATS)
        for passage in self.through(document):
            text = passage.text.lower()
            for place, candidate in enumerate(FORMATS):
                if place <= best or any(clue in text for clue in candidate.clues):
                    counts[place] += candidate.count(text)
                    best = min(best, place) if counts[place] else best
                elif candidate is _LISTED and FORMATS[best].clues and "\n" in text:
                    counts[place] += sum(bool(n.deal) for n in listings.listed_deals("\n" + text))
            _check_deals(self._deals + sum(counts[best : best + 1]))
        self._deals += sum(counts[best : best + 1])
        return list(compress(FORMATS, counts))

    def read(self, document: DealFile, known: Format, found: DealCollector) -> None:
        try:
            known.read(self.through(document), found)
            if not found.end():
                found.fault(0, _why_no_deal(document))
        except OSError as error:
            found.end()
            found.fault(0, unreadable(error))


def _why_no_deal(document: DealFile) -> str:
    head = document.head()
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
