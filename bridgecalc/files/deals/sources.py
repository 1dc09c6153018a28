"""What there is to read: files, the files in folders, and pasted text."""

import io
import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeAlias

from bridgecalc.errors import FileError, LimitError
from bridgecalc.model.audit.boards import PASTED
from bridgecalc.model.progress import Progress

MOST_BYTES = 10**9
MOST_FILES = 50_000


class Pasted(NamedTuple):
    content: bytes
    name: str = PASTED

    @classmethod
    def text(cls, text: str) -> "Pasted":
        return cls(text.encode(errors="replace"))


Source: TypeAlias = Path | Pasted


class Document(NamedTuple):
    name: str
    size: int
    content: Path | bytes

    def open(self) -> BinaryIO:
        return (
            io.BytesIO(self.content) if isinstance(self.content, bytes) else self.content.open("rb")
        )


def piped(pipe: BinaryIO, name: str) -> Pasted:
    """All that comes down a pipe, or just enough of it to be refused."""
    content = io.BytesIO()
    while content.tell() <= MOST_BYTES and (more := pipe.read(1 << 20)):
        content.write(more)
    return Pasted(content.getvalue(), name)


def gather(sources: Iterable[Source], progress: Progress) -> list[Document]:
    """Raises FileError for a path that cannot be read, and LimitError for too much."""
    documents, size = [], 0
    for source in sources:
        for document in _documents(source, progress):
            documents.append(document)
            size += document.size
            if size > MOST_BYTES:
                raise LimitError(f"That is over the limit of {MOST_BYTES // 10**6:,} MB at a time.")
            if len(documents) > MOST_FILES:
                raise LimitError(f"That is over the limit of {MOST_FILES:,} files at a time.")
    return documents


def _documents(source: Source, progress: Progress) -> Iterator[Document]:
    if isinstance(source, Pasted):
        yield Document(source.name, len(source.content), source.content)
        return
    try:
        status = source.stat()
        if stat.S_ISDIR(status.st_mode):
            yield from _in_folder(source, progress)
        elif stat.S_ISREG(status.st_mode):
            yield Document(_printable(source.name), status.st_size, source)
        else:  # a pipe can be read only once
            with source.open("rb") as pipe:
                yield from _documents(piped(pipe, _printable(str(source))), progress)
    except OSError as error:
        name = _printable(str(error.filename or source))
        raise FileError(f"Cannot read {name}: {error.strerror or error}.") from error


def _in_folder(folder: Path, progress: Progress) -> Iterator[Document]:
    """Every file at any depth, in order of name, but for hidden ones."""

    def refuse(error: OSError) -> None:
        raise error

    empty = True
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for name in sorted(names):
            progress.step()
            path = Path(parent, name)
            if not name.startswith(".") and path.is_file():
                empty = False
                yield Document(_printable(str(path.relative_to(folder))), path.stat().st_size, path)
    if empty:
        raise FileError(f"The folder {_printable(str(folder))} has no files in it.")


def _printable(name: str) -> str:
    """A name on disk may be no valid text at all."""
    return "".join(char if char.isprintable() else "�" for char in name)
