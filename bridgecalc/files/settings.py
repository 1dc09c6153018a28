"""What the window remembers between launches."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from bridgecalc.files.stored import Content, StoredFile

Value = TypeVar("Value")

_FIELD_DEPTH = 2  # forms, and their fields


class _SettingsFile(StoredFile[Content]):
    def empty(self) -> Content:
        return {}

    def encode(self, value: Content) -> Content:
        return value

    def decode(self, content: Content, version: int) -> Content:
        return content


class Settings:
    """JSON values by name. One of the wrong type counts as absent.

    Only what was changed here is saved, so that what another copy of the app changed stands.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._file = _SettingsFile(folder / "settings.json")
        self._values: Content = {}
        self._in_parts: set[str] = set()
        self._saved: Content = {}  # as this copy last read or saved them

    def load(self) -> None:
        """Raises FileError, and keeps the defaults, if the file is damaged."""
        self._values = self._file.read()
        self._saved = dict(self._values)

    def save(self) -> None:
        self._file.change(self._merged)
        self._saved = dict(self._values)

    def _merged(self, stored: Content) -> Content:
        merged = self._values | stored
        for name, value in self._values.items():
            depth = _FIELD_DEPTH if name in self._in_parts else 0
            merged[name] = _changed(merged[name], self._saved.get(name), value, depth)
        return merged

    def get(self, name: str, default: Value) -> Value:
        value = self._values.get(name)
        if isinstance(value, type(default)):
            return value
        # As if saved, so that setting it to the default is no change.
        self._values[name] = self._saved[name] = default
        return default

    def set(self, name: str, value: object) -> None:
        self._values[name] = value

    def set_parts(self, name: str, parts: Mapping[str, object]) -> None:
        """Set some entries of a mapping. Each, and each field of it, is saved apart."""
        self._values[name] = self.get(name, {}) | dict(parts)
        self._in_parts.add(name)


def _changed(stored: object, before: object, after: object, depth: int) -> object:
    """What is stored, changed as `before` was into `after`, entry by entry to some depth."""
    if after == before:
        return stored
    if not (depth and isinstance(stored, dict) and isinstance(after, dict)):
        return after
    old = before if isinstance(before, dict) else {}
    kept = {key: part for key, part in stored.items() if key not in old or key in after}
    return kept | {
        key: _changed(stored.get(key, part), old.get(key), part, depth - 1)
        for key, part in after.items()
    }
