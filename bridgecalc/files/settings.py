"""What the window remembers between launches."""

from pathlib import Path
from typing import Any, TypeVar

from bridgecalc.files.stored import StoredFile

VERSION = 1

Value = TypeVar("Value")


class Settings:
    """JSON values by name. One of the wrong type counts as absent."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._file = StoredFile(folder / "settings.json", VERSION)
        self._values: dict[str, Any] = {}

    def load(self) -> None:
        """Raises FileError, and keeps the defaults, if the file is damaged."""
        self._values = self._file.read()

    def save(self) -> None:
        self._file.write(self._values)

    def get(self, name: str, default: Value) -> Value:
        value = self._values.get(name)
        return value if isinstance(value, type(default)) else default

    def set(self, name: str, value: object) -> None:
        self._values[name] = value
