"""All of a teacher's handouts. Each is on disk after every change, and is known by its path."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from bridgecalc.assets import resource
from bridgecalc.errors import FileError, MalformedError
from bridgecalc.files.atomic import write_atomically, writing
from bridgecalc.files.handouts.file import KIND, HandoutFile, name_in, tidy_name
from bridgecalc.files.locking import locked
from bridgecalc.reports.handouts.handout import LONGEST_NAME, Handout, new_tag

MOST_EARLIER = 20  # copies from before a removal; deleted handouts are all kept
_DAMAGED = "handout.damaged-*.json"


class Earlier(NamedTuple):
    """A handout that was set aside."""

    path: Path
    name: str
    why: str  # "deleted", "earlier" or "damaged"
    when: datetime


def model_lessons() -> dict[Path, str]:
    return {path: name_in(path) for path in sorted(resource("lessons").glob(f"*.{KIND}"))}


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._own = folder / "handouts"
        self._aside = self._own / "earlier"
        # The only one that early releases had. It stays where it is, so there is nothing to move.
        self.first = folder / "handout.json"
        self._open = HandoutFile(self.first)

    def names(self) -> dict[Path, str]:
        """In alphabetical order."""
        names = {path: name_in(path) for path in self._paths()}
        return dict(sorted(names.items(), key=lambda named: (named[1].casefold(), named[0])))

    def chosen(self, file_name: str) -> Path:
        """The handout with this file name; failing that, the one that was changed last."""
        paths = self._paths()
        named = [path for path in paths if path.name == file_name]
        return max(named or paths, key=_changed_at, default=self.first)

    def _paths(self) -> list[Path]:
        return [*self._folder.glob(self.first.name), *self._own.glob(f"*.{KIND}")]

    def file(self, path: Path) -> HandoutFile:
        if self._open.path != path:
            self._open = HandoutFile(path)
        return self._open

    def keep_open(self, file: HandoutFile) -> None:
        """One that has just been read, so that the next change need not read it all again."""
        self._open = file

    def change(
        self, path: Path, edit: Callable[[Handout], Handout], limit: int | None = None
    ) -> Handout:
        return self.file(path).change(edit, limit)

    def edit(
        self, path: Path, before: Handout, after: Handout, *, set_aside: bool = False
    ) -> Handout:
        """Make the change from `before` to `after`, having first kept a copy if asked to."""

        def follow(handout: Handout) -> Handout:
            if not path.exists():  # another copy of the app has deleted it
                return after
            if set_aside:
                self._keep_copy(self.file(path).packed(handout))
            return handout.following(before, after)

        return self.change(path, follow)

    # Whole handouts

    def add(self, handout: Handout) -> Path:
        """Under a name that no other has."""
        path, named = self._own / f"{new_tag()}.{KIND}", self.free_name(handout.name)
        self.change(path, lambda _: handout._replace(name=named))
        return path

    def take_in(self, source: Path) -> Path:
        """Make a copy of a file one of the teacher's own, unless it already is one, unchanged."""
        handout = HandoutFile(source).look()
        for path, name in self.names().items():
            if name.startswith(handout.name):
                with suppress(FileError):
                    own = self.file(path).read()
                    if (own.title, [*own.items.items()]) == (
                        handout.title,
                        [*handout.items.items()],
                    ):
                        return path
        return self.add(handout)

    def free_name(self, wanted: str) -> str:
        taken = {name.casefold() for name in self.names().values()}
        names = chain([wanted], (f"{wanted[: LONGEST_NAME - 8]} ({n})" for n in count(2)))
        return next(name for name in names if name.casefold() not in taken)

    def checked_name(self, typed: str, renamed: Path | None = None) -> str:
        name = tidy_name(typed)
        if not name:
            raise MalformedError("Give the handout a name.")
        others = (other for path, other in self.names().items() if path != renamed)
        if name.casefold() in map(str.casefold, others):
            raise MalformedError(f"You already have a handout called “{name}”.")
        return name

    def delete(self, path: Path) -> Path | None:
        """Set it aside, even if it cannot be read. Returns where, unless it had already gone."""
        place = self._aside / f"{new_tag()}.deleted.{KIND}"
        with locked(path.parent), writing(place):
            if not path.exists():
                return None
            self._aside.mkdir(parents=True, exist_ok=True)
            path.rename(place)
        with suppress(OSError):
            place.touch()
        return place

    # Those set aside

    def earlier(self) -> list[Earlier]:
        """The latest first. Early releases left theirs beside handout.json."""
        paths = {
            "deleted": self._aside.glob(f"*.deleted.{KIND}"),
            "earlier": chain(self._copies(), self._folder.glob("handout.earlier-*.json")),
            "damaged": self._folder.glob(_DAMAGED),
        }
        found = [
            Earlier(path, name_in(path), why, datetime.fromtimestamp(_changed_at(path)))
            for why, some in paths.items()
            for path in some
        ]
        return sorted(found, key=lambda earlier: earlier.when, reverse=True)

    def has_one_called_damaged(self) -> bool:
        """1.0.0 took a sound handout of over 20 MB for damaged, and set it aside."""
        for path in self._folder.glob(_DAMAGED):
            with suppress(FileError):
                return bool(HandoutFile(path).look().items)
        return False

    def bring_back(self, earlier: Path) -> Path:
        """It becomes a handout of its own, so that it replaces nothing."""
        path = self.add(HandoutFile(earlier).look())
        with suppress(OSError):
            earlier.unlink()
        return path

    def _copies(self) -> list[Path]:
        return sorted(self._aside.glob(f"*.earlier.{KIND}"), key=_changed_at, reverse=True)

    def _keep_copy(self, raw: bytes) -> None:
        path = self._aside / f"{zlib.crc32(raw):08x}.earlier.{KIND}"
        with writing(path):
            self._aside.mkdir(parents=True, exist_ok=True)
        write_atomically(path, raw)
        for old in [copy for copy in self._copies() if copy != path][MOST_EARLIER - 1 :]:
            with suppress(OSError):
                old.unlink()


def _changed_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # another copy of the app has just moved it
        return 0.0
