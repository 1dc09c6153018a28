"""What there is to read: files, the files in folders and zip archives, and pasted text."""

import io
import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeAlias

from bridgecalc.errors import FileError, LimitError
from bridgecalc.files.deals.archives import members
from bridgecalc.files.deals.documents import DealFile, Skipped, is_hidden, unreadable
from bridgecalc.model.audit.boards import PASTED
from bridgecalc.model.progress import Progress
from bridgecalc.model.words import printable

MOST_BYTES = 10**9
MOST_FILES = 50_000
DEEPEST_ZIP = 3  # archives inside each other

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")


class Pasted(NamedTuple):
    content: bytes
    name: str = PASTED

    @classmethod
    def text(cls, text: str) -> "Pasted":
        return cls(text.encode(errors="replace"))


DealSource: TypeAlias = Path | Pasted


def piped(pipe: BinaryIO, name: str) -> Pasted:
    """All that comes down a pipe, or just enough of it to be refused."""
    content = io.BytesIO()
    while content.tell() <= MOST_BYTES and (more := pipe.read(1 << 20)):
        content.write(more)
    return Pasted(content.getvalue(), name)


def gather(sources: Iterable[DealSource], progress: Progress) -> list[DealFile | Skipped]:
    """Raises FileError for a named path that cannot be read, and LimitError for too much."""
    allowance = _Allowance()
    # All are counted before any is opened, so that a refusal is quick.
    found = [allowance.take(each) for source in sources for each in _documents(source, progress)]
    return [part for each in found for part in _unzipped(each, allowance, progress)]


class _Allowance:
    def __init__(self) -> None:
        self._size = self._files = 0

    def take(self, document: DealFile | Skipped) -> DealFile | Skipped:
        self._files += 1
        self._size += document.size if isinstance(document, DealFile) else 0
        if self._size > MOST_BYTES:
            raise LimitError(f"That is over the limit of {MOST_BYTES // 10**6:,} MB at a time.")
        if self._files > MOST_FILES:
            raise LimitError(f"That is over the limit of {MOST_FILES:,} files at a time.")
        return document


def _documents(source: DealSource, progress: Progress) -> Iterator[DealFile | Skipped]:
    if isinstance(source, Pasted):
        yield DealFile.in_memory(source.name, source.content)
        return
    try:
        status = source.stat()
        if stat.S_ISDIR(status.st_mode):
            yield from _in_folder(source, progress)
        elif stat.S_ISREG(status.st_mode):
            yield DealFile.on_disk(source.name, source, status)
        else:  # a pipe can be read only once
            with source.open("rb") as pipe:
                yield from _documents(piped(pipe, printable(str(source))), progress)
    except OSError as error:
        name = printable(str(error.filename or source))
        raise FileError(f"Cannot read {name}: {error.strerror or error}.") from error


def _in_folder(top: Path, progress: Progress) -> Iterator[DealFile | Skipped]:
    """Every file at any depth, in order of name, but for hidden ones. Links are followed."""
    waiting, entered, empty = _contents(top), {top.resolve()}, True
    while waiting:
        progress.step()
        path = waiting.pop()
        name = printable(str(path.relative_to(top)))
        try:
            status = path.stat()
            if stat.S_ISREG(status.st_mode):
                yield DealFile.on_disk(name, path, status)
            elif not stat.S_ISDIR(status.st_mode):
                yield Skipped(name, "Skipped: it is neither a file nor a folder.")
            elif (real := path.resolve()) in entered or real in top.resolve().parents:
                yield Skipped(name, "Skipped: it leads to a folder that is being read already.")
            else:
                entered.add(real)
                waiting += _contents(path)
                continue
        except OSError as error:
            yield Skipped(name, unreadable(error))
        empty = False
    if empty:
        raise FileError(f"The folder {printable(str(top))} has no files in it.")


def _contents(folder: Path) -> list[Path]:
    """Files before folders, and each by name, from the end of the list back."""
    with os.scandir(folder) as entries:
        shown = [
            (e.is_dir(follow_symlinks=False), e.name) for e in entries if not is_hidden(e.name)
        ]
    return [folder / name for _, name in sorted(shown, reverse=True)]


def _unzipped(
    document: DealFile | Skipped, allowance: _Allowance, progress: Progress, depth: int = 0
) -> Iterator[DealFile | Skipped]:
    progress.step()
    try:
        if isinstance(document, Skipped) or not document.head().startswith(_ZIP_STARTS):
            yield document
        elif depth == DEEPEST_ZIP:
            yield Skipped(document.name, "Skipped: it is inside too many other zip archives.")
        else:
            for member in [allowance.take(member) for member in members(document)]:
                yield from _unzipped(member, allowance, progress, depth + 1)
    except OSError as error:
        yield Skipped(document.name, unreadable(error))
