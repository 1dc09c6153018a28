"""A versioned JSON file that bridgecalc keeps for the user, and never writes over unread."""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from bridgecalc.errors import FileError
from bridgecalc.files.atomic import write_atomically, writing

LARGEST = 20_000_000  # bytes


class StoredFile:
    def __init__(
        self,
        path: Path,
        version: int,
        is_sound: Callable[[dict[str, Any]], bool] = lambda content: True,
    ) -> None:
        self.path = path
        self._version = version
        self._is_sound = is_sound
        self._unread = False

    def read(self) -> dict[str, Any]:
        """The content, or nothing if there is no file yet.

        A file that cannot be understood is moved aside, and a FileError says where to.
        """
        self._unread = True
        try:
            with self.path.open("rb") as file:
                content = json.loads(file.read(LARGEST))
        except (FileNotFoundError, NotADirectoryError):
            self._unread = False
            return {}
        except OSError as error:
            raise FileError(f"Cannot read {self.path}: {error.strerror}.") from error
        except (ValueError, RecursionError):
            content = None
        version = content.pop("version", None) if isinstance(content, dict) else None
        if isinstance(version, int) and version > self._version:
            raise FileError(f"{self.path} is from a newer bridgecalc, so it is left as it is.")
        if version != self._version or not self._is_sound(content):
            raise FileError(f"{self.path.name} was damaged. It is kept as {self._set_aside()}.")
        self._unread = False
        return dict(content)

    def write(self, content: dict[str, Any]) -> None:
        if self._unread:
            raise FileError(f"{self.path} could not be read, so it is not written over.")
        with writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps({"version": self._version, **content}, indent=1)
        write_atomically(self.path, text.encode())

    def _set_aside(self) -> Path:
        places = (self.path.with_suffix(f".damaged-{n}.json") for n in count(1))
        place = next(place for place in places if not place.exists())
        with writing(place):
            self.path.rename(place)
        self._unread = False
        return place
