"""Writing a file so that a failure, or a kill, leaves the old one whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bridgecalc.errors import FileError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's complaint about writing `path` into a message for the user."""
    try:
        yield
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror or error}.") from error


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path` with `content`, all or nothing. Raises FileError."""
    with writing(path):
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a device or a pipe must not be replaced
            return
        target = path.resolve()
        draft = target.with_name(f".bridgecalc-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                target.open("ab").close()  # refuses a read-only file, as a plain write would
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()
