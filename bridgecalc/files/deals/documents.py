"""One thing to read: a file, some pasted text, or a member of a zip archive."""

import io
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from bridgecalc.model.words import printable


class DealFile(NamedTuple):
    name: str
    size: int
    open: Callable[[], BinaryIO]  # raises OSError

    @classmethod
    def on_disk(cls, name: str, path: Path, status: os.stat_result) -> "DealFile":
        return cls(printable(name), status.st_size, partial(_open_unchanged, path, status))

    @classmethod
    def in_memory(cls, name: str, content: bytes) -> "DealFile":
        return cls(name, len(content), lambda: io.BytesIO(content))

    def head(self) -> bytes:
        with self.open() as file:
            return file.read(1000)


class Skipped(NamedTuple):
    """What a folder or an archive holds that will not be read."""

    name: str
    cause: str


def _open_unchanged(path: Path, before: os.stat_result) -> BinaryIO:
    """A file is read again for each board that is opened, by the line that its deal was on."""
    now = path.stat()
    if (now.st_size, now.st_mtime_ns) != (before.st_size, before.st_mtime_ns):
        raise OSError("it has changed since it was opened")
    return path.open("rb")


def is_hidden(name: str) -> bool:
    return name.startswith((".", "__MACOSX")) and name not in (".", "..")


def unreadable(error: OSError) -> str:
    return f"Cannot be read: {error.strerror or error}."
