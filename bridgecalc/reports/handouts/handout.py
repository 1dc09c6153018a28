"""A handout, and the changes to it. Two copies of the app may change one at the same time."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from bridgecalc.errors import LimitError
from bridgecalc.reports.handouts.items import Item, KeptAnswer, quiz_of
from bridgecalc.reports.report import Report

FIRST_NAME = "My handout"
LONGEST_NAME = 120  # of a title too
MOST_ITEMS = 500
MOST_ANSWERS = 100
MOST_ROWS = 3000  # table rows and deals together: well over fifty pages


def new_tag() -> str:
    return os.urandom(6).hex()


class Handout(NamedTuple):
    name: str = FIRST_NAME  # in the teacher's list
    title: str = ""  # on the page
    items: Mapping[str, Item] = {}  # in order, each under a tag that stays with it

    @property
    def reports(self) -> tuple[Report, ...]:
        return tuple(item.report for item in self.items.values() if isinstance(item, KeptAnswer))

    @property
    def questions(self) -> dict[str, int]:
        """The number of each item that is set as a question, by its tag."""
        tags = (tag for tag, item in self.items.items() if quiz_of(item))
        return {tag: number for number, tag in enumerate(tags, 1)}

    def putting(self, tag: str, item: Item, place: int | None = None) -> "Handout":
        """With the item in place of the one so tagged; or else new, at `place` or the end."""
        items = list({**self.items, tag: item}.items())
        if tag not in self.items and place is not None:
            items.insert(place, items.pop())
        put = self._replace(items=dict(items))
        put.check_size()
        if len(put.reports) > max(MOST_ANSWERS, len(self.reports)):
            raise LimitError(f"A handout holds at most {MOST_ANSWERS} answers.")
        if put._rows() > max(MOST_ROWS, self._rows()):
            raise LimitError(f"A handout holds at most {MOST_ROWS:,} table rows and deals.")
        return put

    def check_size(self) -> None:
        if len(self.items) > MOST_ITEMS:
            raise LimitError(f"A handout holds at most {MOST_ITEMS} items.")

    def _rows(self) -> int:
        return sum(len(report.deals or report.table.rows) for report in self.reports)

    def removing(self, tag: str) -> "Handout":
        return self._replace(items={key: item for key, item in self.items.items() if key != tag})

    def moving(self, place: int, to: int) -> "Handout":
        items = list(self.items.items())
        items.insert(to, items.pop(place))
        return self._replace(items=dict(items))

    def following(self, before: "Handout", after: "Handout") -> "Handout":
        """Changed as `before` was into `after`, with whatever else has changed here left alone.

        An item that was edited here is not removed. If both edited it, both versions are kept.
        """
        old, new = before.items, after.items
        items = {
            tag: item
            for tag, item in self.items.items()
            if tag in new or tag not in old or not _same(item, old[tag])
        }
        tags = list(items)
        kept = [tag for tag in new if tag in old]
        if kept != [tag for tag in old if tag in new]:
            moved = (tag for tag in kept if tag in items)
            tags = [next(moved) if tag in kept else tag for tag in tags]
        for place, (tag, item) in enumerate(new.items()):
            if _same(item, old.get(tag)) or _same(item, items.get(tag)):
                continue
            if tag not in items:
                tags.insert(place, tag)
            elif not _same(items[tag], old.get(tag)):
                tags.insert(tags.index(tag) + 1, tag := new_tag())
            items[tag] = item
        return Handout(
            self.name if after.name == before.name else after.name,
            self.title if after.title == before.title else after.title,
            {tag: items[tag] for tag in tags},
        )


def _same(one: Item, other: Item | None) -> bool:
    return one is other or one == other  # comparing large answers is slow
