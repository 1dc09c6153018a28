"""Undo and redo, for what is known and for whatever else replaces the user's own work."""

import time
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol

from PySide6.QtCore import QObject, Signal

UNDO_STEPS = 200
TYPING_PAUSE = 1.5  # seconds; keystrokes closer than this are undone together


class Part(Protocol):
    """What is known, or a form: anything that can be put back as it was."""

    def state(self) -> dict[str, object]: ...

    def restore(self, state: Mapping[str, object]) -> None: ...


States = dict[Part, dict[str, object]]


def _states(parts: Iterable[Part]) -> States:
    return {part: part.state() for part in parts}


class History(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._undo: deque[States] = deque(maxlen=UNDO_STEPS)
        self._redo: deque[States] = deque(maxlen=UNDO_STEPS)
        self._typing: tuple[object, float] = (None, 0.0)
        self._replacing = False

    @contextmanager
    def replacing(self, *parts: Part, typed_in: object = None) -> Iterator[None]:
        """Make all that the block does to these parts one step, blocks within it included.

        Name what is known before a form, whose choices depend on it. Quick edits with the same
        `typed_in` join the step before.
        """
        if self._replacing:
            yield
            return
        before, self._replacing = _states(parts), True
        try:
            yield
        finally:
            self._replacing = False
            self.record(before, typed_in)

    def unrecorded(self) -> AbstractContextManager[None]:
        """For edits that will be taken back, or else given to `record`."""
        return self.replacing()

    def record(self, before: States, typed_in: object = None) -> None:
        """Make one step of whatever has changed since the parts had these states."""
        if _states(before) == before:
            return
        (last_box, last_time), now = self._typing, time.monotonic()
        if not (typed_in and typed_in == last_box and now - last_time < TYPING_PAUSE):
            self._undo.append(before)
        self._redo.clear()
        self._typing = (typed_in, now)
        self.changed.emit()

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> None:
        self._step(self._undo, self._redo)

    def redo(self) -> None:
        self._step(self._redo, self._undo)

    def _step(self, source: deque[States], target: deque[States]) -> None:
        if source:
            wanted = source.pop()
            target.append(_states(wanted))  # as they are now, so that later typing comes back too
            for part, state in wanted.items():
                part.restore(state)
            self._typing = (None, 0.0)
            self.changed.emit()
