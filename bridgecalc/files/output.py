"""Saving where the user says, but never over a file of another kind."""

import re
from pathlib import Path

from bridgecalc.errors import FileError
from bridgecalc.files.atomic import write_atomically, writing

# How files begin, for the kinds that say what they are whatever they are called.
_SIGNATURES = {
    "pdf": rb"%PDF-",
    "png": rb"\x89PNG",
    "pbn": rb"(\xef\xbb\xbf)?\s*(% ?PBN|\[\w+ +\")",
}


def save_output(path: Path, content: bytes, kind: str) -> None:
    """Write a file of this kind, such as "pdf", whole or not at all. Raises FileError."""
    check_output(path, kind)
    write_atomically(path, content)


def check_output(path: Path, kind: str) -> None:
    """Raise the FileErrors that can be foreseen, so that long work need not be done first."""
    with writing(path):
        path.parent.stat()
        if path.is_file() and _kind_of(path) not in (None, kind):
            raise FileError(
                f"Nothing was saved: {path} exists, and is not a {kind.upper()} file. "
                "Choose another name, or delete it first."
            )


def _kind_of(path: Path) -> str | None:
    """None for an empty file, which has nothing to lose."""
    with path.open("rb") as file:
        start = file.read(200)
    signed = (kind for kind, signature in _SIGNATURES.items() if re.match(signature, start))
    return next(signed, path.resolve().suffix[1:].lower()) if start else None
