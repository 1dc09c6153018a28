"""The files in a zip archive, unpacked as they are read and never written to disk."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bridgecalc.files.deals.documents import DealFile, Skipped, is_hidden
from bridgecalc.model.words import printable

_ENCRYPTED = 0x1
_OFFICE_PARTS = {"[Content_Types].xml", "mimetype"}


def members(archive: DealFile) -> Iterator[DealFile | Skipped]:
    """In order of name, but for hidden ones. Raises OSError if the archive cannot be read."""
    # In memory, so that no file is held open while its deals are on show.
    with archive.open() as file, _as_os_error():
        zipped = ZipFile(io.BytesIO(file.read()))
    if _OFFICE_PARTS.intersection(zipped.namelist()):
        yield Skipped(archive.name, "This is an office document. Save it as text or CSV.")
        return
    shown = [
        member
        for member in zipped.infolist()
        if member.filename[-1:] != "/" and not any(map(is_hidden, member.filename.split("/")))
    ]
    if not shown:
        yield Skipped(archive.name, "The zip archive has no files in it.")
    for member in sorted(shown, key=lambda member: member.filename):
        name = f"{archive.name}/{printable(member.filename)}"
        if member.flag_bits & _ENCRYPTED:
            yield Skipped(name, "It is locked with a password. Unpack the archive first.")
        elif member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            # Only these two are unpacked a piece at a time, and so cannot outgrow the limits.
            yield Skipped(name, "It is packed in an unusual way. Unpack the archive first.")
        else:
            yield DealFile(name, member.file_size, partial(_open, zipped, member))


def _open(zipped: ZipFile, member: ZipInfo) -> BinaryIO:
    return io.BufferedReader(_Member(zipped, member))


class _Member(io.RawIOBase):
    """A member that fails as a file does, with OSError."""

    def __init__(self, zipped: ZipFile, member: ZipInfo) -> None:
        with _as_os_error():
            self._file = zipped.open(member)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _as_os_error():
            content = self._file.read(len(buffer))
        buffer[: len(content)] = content
        return len(content)

    def tell(self) -> int:
        return self._file.tell()


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError) as error:
        raise OSError("the zip archive is damaged or cut short") from error
