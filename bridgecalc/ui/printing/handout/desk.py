"""The handout that a window is working on, and the changes that can still be taken back."""

from collections import defaultdict
from pathlib import Path

from PySide6.QtCore import QObject, Qt

from bridgecalc.files.handouts.file import MOST_BYTES
from bridgecalc.files.handouts.shelf import Shelf
from bridgecalc.reports.handouts.handout import Handout, new_tag
from bridgecalc.reports.handouts.items import Item
from bridgecalc.ui.workspace import Workspace

_Change = tuple[Handout, Handout]  # as it was before and after


class Desk(QObject):
    """Outlasts the dialog, so that what is added or put back from the window can be undone."""

    def __init__(self, window: Workspace) -> None:
        super().__init__(window)
        self.shelf = Shelf(window.settings.folder)
        self._settings = window.settings
        self._done: defaultdict[Path, list[_Change]] = defaultdict(list)
        self._undone: defaultdict[Path, list[_Change]] = defaultdict(list)
        self._copied: set[Path] = set()  # set aside, since the dialog opened, before a removal
        self.path = self.shelf.first
        self.return_to_work()

    @classmethod
    def of(cls, window: Workspace) -> "Desk":
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        return window.findChild(cls, options=direct) or cls(window)

    def return_to_work(self) -> None:
        """Take up the handout last chosen, or another if that has been deleted."""
        self.path = self.shelf.chosen(self._settings.get("handout", ""))
        self._copied.clear()

    def choose(self, path: Path) -> None:
        self.path = path
        self._settings.set("handout", path.name)

    def add(self, item: Item) -> Handout:
        """To the end of the handout as it is on disk now."""
        self.return_to_work()
        tag = new_tag()
        after = self.shelf.change(self.path, lambda now: now.putting(tag, item), MOST_BYTES)
        self.choose(self.path)
        self._record(after.removing(tag), after)
        return after

    def edit(self, before: Handout, after: Handout) -> Handout:
        """One step of undo. Returns the handout, with what other copies of the app have done."""
        removes = not before.items.keys() <= after.items.keys()
        set_aside = removes and (self.path not in self._copied or not after.items)
        edited = self.shelf.edit(self.path, before, after, set_aside=set_aside)
        if set_aside:
            self._copied.add(self.path)
        self._record(before, after)
        return edited

    def _record(self, before: Handout, after: Handout) -> None:
        self._done[self.path].append((before, after))
        self._undone[self.path].clear()

    @property
    def can_undo(self) -> bool:
        return bool(self._done[self.path])

    @property
    def can_redo(self) -> bool:
        return bool(self._undone[self.path])

    def undo(self) -> Handout:
        return self._reverse(self._done[self.path], self._undone[self.path])

    def redo(self) -> Handout:
        return self._reverse(self._undone[self.path], self._done[self.path])

    def _reverse(self, source: list[_Change], target: list[_Change]) -> Handout:
        before, after = source[-1]
        handout = self.shelf.edit(self.path, after, before)
        source.pop()
        target.append((after, before))
        return handout
