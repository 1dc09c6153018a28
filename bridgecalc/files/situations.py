"""Situations saved by name."""

from pathlib import Path
from typing import Any, NamedTuple

from bridgecalc.errors import LimitError, MalformedError
from bridgecalc.files.stored import StoredFile

VERSION = 1
LONGEST_NAME = 100


class Saved(NamedTuple):
    given: str  # in the notation
    tab: str = ""  # the tab in view when it was saved
    form: dict[str, Any] | None = None  # and what that tab asked


class SavedSituations:
    """Every call reads the file afresh, so that two windows do not undo each other's saves."""

    def __init__(self, folder: Path) -> None:
        self._file = StoredFile(folder / "situations.json", VERSION, _is_sound)

    def all(self) -> dict[str, Saved]:
        """By name, in alphabetical order. Raises FileError if the file was damaged."""
        stored = self._file.read().get("situations", {})
        return {
            name: Saved(saved["given"], saved.get("tab", ""), saved.get("form"))
            for name, saved in sorted(stored.items(), key=lambda item: item[0].casefold())
        }

    def save(self, name: str, saved: Saved) -> None:
        if not name.strip():
            raise MalformedError("Give the situation a name.")
        if len(name) > LONGEST_NAME:
            raise LimitError(f"A name can have {LONGEST_NAME} characters at most.")
        self._write(self.all() | {name.strip(): saved})

    def delete(self, name: str) -> None:
        self._write({other: saved for other, saved in self.all().items() if other != name})

    def _write(self, situations: dict[str, Saved]) -> None:
        self._file.write({"situations": {name: s._asdict() for name, s in situations.items()}})


def _is_sound(content: dict[str, Any]) -> bool:
    situations = content.get("situations")
    return isinstance(situations, dict) and all(
        isinstance(saved, dict)
        and isinstance(saved.get("given"), str)
        and isinstance(saved.get("tab", ""), str)
        and isinstance(saved.get("form"), dict | None)
        for saved in situations.values()
    )
