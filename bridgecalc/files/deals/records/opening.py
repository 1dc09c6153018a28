"""Going back to where some deals were found, for all else that is written there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from typing import NamedTuple

from bridgecalc.files.deals.documents import DealFile, Skipped, unreadable
from bridgecalc.files.deals.records.lin import lin_transcripts
from bridgecalc.files.deals.records.listings import listed_transcripts
from bridgecalc.files.deals.records.pbn import pbn_transcripts
from bridgecalc.files.deals.records.replay import replayed
from bridgecalc.files.deals.records.transcript import Transcript
from bridgecalc.files.deals.text import Passage, passages
from bridgecalc.model.audit.boards import Entry
from bridgecalc.model.board.play import TRICK
from bridgecalc.model.board.record import Record
from bridgecalc.model.progress import Progress


class Unplayed(NamedTuple):
    """A table's record, waiting to be replayed."""

    bare: Record  # its deal, number and place
    transcript: Transcript

    def record(self) -> Record:
        return replayed(self.bare, self.transcript)

    def outline(self) -> Record:
        """With the first trick alone, as the cards take most of the time."""
        return replayed(self.bare, replace(self.transcript, play=self.transcript.play[:TRICK]))


def tables_at(
    entries: Sequence[Entry], documents: Sequence[DealFile | Skipped], progress: Progress
) -> list[list[Unplayed]]:
    """For each entry, its own table and any that follow it with no deal of their own."""
    tables: list[list[Unplayed]] = [[] for _ in entries]
    in_order = sorted(range(len(entries)), key=lambda n: entries[n].origin.document)
    for origin, group in groupby(in_order, lambda n: entries[n].origin):
        indexes, faults = list(group), []
        by_line: dict[int, list[Transcript]] = {}
        document = documents[origin.document] if documents and origin.unit == "line" else None
        if isinstance(document, DealFile):
            try:
                by_line = _transcripts(document, {entries[n].place for n in indexes}, progress)
            except OSError as error:
                faults.append(f"{unreadable(error)} Only the deal is kept.")
        for n in indexes:
            progress.step()
            entry = entries[n]
            own = _take(by_line.get(entry.place, []), entry)
            for transcript in (own, *own.other_tables):
                where = origin.at(transcript.line or entry.place)
                bare = Record(deal=entry.deal, number=entry.number, where=where, faults=(*faults,))
                tables[n].append(Unplayed(bare, transcript))
    return tables


def _take(on_line: list[Transcript], entry: Entry) -> Transcript:
    """A line may hold many records."""
    at = next((n for n, each in enumerate(on_line) if each.is_of(entry.deal)), None)
    return Transcript() if at is None else on_line.pop(at)


def _transcripts(
    document: DealFile, lines: set[int], progress: Progress
) -> dict[int, list[Transcript]]:
    by_line = defaultdict(list)
    for text, first_line in _stretches(document, lines, progress):
        readers = (pbn_transcripts, lin_transcripts, listed_transcripts)
        for transcript in chain(*(read(Passage(text, first_line)) for read in readers)):
            progress.step()
            if transcript.line in lines:
                by_line[transcript.line].append(transcript)
    return by_line


def _stretches(
    document: DealFile, lines: set[int], progress: Progress
) -> Iterator[tuple[str, int]]:
    """The passages that hold these lines, and one on either side: text, and its first line."""
    stretch: list[tuple[str, int]] = []
    last, is_wanted, was_wanted = max(lines), False, False
    with document.open() as file:
        for passage in passages(file):
            progress.step()
            first = passage.line_at(0)
            was_wanted, is_wanted = (
                is_wanted,
                not lines.isdisjoint(range(first, passage.line_at(len(passage.text)) + 1)),
            )
            stretch.append((passage.text, first))
            if was_wanted and not is_wanted:
                yield "".join(text for text, _ in stretch), stretch[0][1]
                if first > last:
                    return
            if not is_wanted:
                del stretch[:-1]
    if is_wanted:
        yield "".join(text for text, _ in stretch), stretch[0][1]
