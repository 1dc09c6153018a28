"""A versioned JSON file that bridgecalc keeps for the user."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from bridgecalc.errors import FileError, LimitError
from bridgecalc.files.atomic import write_atomically, writing
from bridgecalc.files.locking import locked

Value = TypeVar("Value")
Content = dict[str, Any]

MEGABYTE = 1_000_000
# What reading a shape that was never written can raise.
MISSHAPEN = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


class DamagedError(FileError):
    """The file is not one that this or an earlier release wrote."""


class StoredFile(ABC, Generic[Value]):
    """A subclass says what the file holds. This keeps the promises.

    Nothing is written over unread, and nothing is written that would not be read back. Each change
    starts from the file as it is now, under a lock, so copies of the app keep each other's saves.
    """

    version = 1
    largest = 20 * MEGABYTE

    def __init__(self, path: Path) -> None:
        self.path = path

    @abstractmethod
    def empty(self) -> Value:
        """What there is before the first save."""

    @abstractmethod
    def encode(self, value: Value) -> Content: ...

    @abstractmethod
    def decode(self, content: Content, version: int) -> Value:
        """Read any version up to today's. A ValueError, or the like, means that it is damaged."""

    def read(self) -> Value:
        """Raises FileError. A damaged file is moved aside, and the error says where to."""
        with locked(self.path.parent):  # Windows cannot replace a file while it is being read
            return self._current()

    def change(self, edit: Callable[[Value], Value], limit: int | None = None) -> Value:
        """Store and return the edited value. If an InputError is raised, nothing is lost.

        `limit` is the most bytes that this change may leave, if that is less than `largest`.
        """
        with writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        with locked(self.path.parent) as alone:
            value = edit(self._current())
            write_atomically(self.path, self._packed(value, limit or self.largest), alone=alone)
        return value

    def _current(self) -> Value:
        try:
            return self._load(self.path)
        except DamagedError as error:
            raise FileError(f"{error} It is kept as {self._move_aside()}.") from error

    def _load(self, path: Path) -> Value:
        try:
            if path.stat().st_size > self.largest:
                raise DamagedError(
                    f"{path.name} is past the limit of {in_megabytes(self.largest)}."
                )
            return self._unpacked(path.read_bytes(), path)
        except (FileNotFoundError, NotADirectoryError):
            return self.empty()
        except OSError as error:
            raise FileError(f"Cannot read {path}: {error.strerror}.") from error

    def _unpacked(self, raw: bytes, path: Path) -> Value:
        try:
            content = json.loads(raw)
            version = content.pop("version")
            if version in range(1, self.version + 1):
                return self.decode(content, version)
            if version < self.version:
                raise ValueError(f"no version {version}")
        except DamagedError:  # it has said how
            raise
        except json.JSONDecodeError as error:
            raise DamagedError(f"{path.name} was damaged, at line {error.lineno}.") from error
        except MISSHAPEN as error:
            raise DamagedError(f"{path.name} was damaged.") from error
        raise FileError(f"{path} is from a newer bridgecalc, so it is left as it is.")

    def _packed(self, value: Value, limit: int) -> bytes:
        content = {"version": self.version, **self.encode(value)}
        raw = json.dumps(content, indent=1).encode()  # so that a person can read it
        if len(raw) > limit:
            raise LimitError(
                f"This is not saved, as {self.path.name} would pass {in_megabytes(limit)}."
            )
        try:
            self._unpacked(raw, self.path)
        except DamagedError as error:
            raise FileError("This is not saved, as it could not be opened again.") from error
        return raw

    def _move_aside(self) -> Path:
        places = (self.path.with_suffix(f".damaged-{n}.json") for n in count(1))
        place = next(place for place in places if not place.exists())
        with writing(place):
            self.path.rename(place)
        return place


def in_megabytes(limit: int) -> str:
    return f"{limit / MEGABYTE:g} MB"
