"""The one situation that every bridge tab follows, with undo and redo."""

import time
from collections import deque
from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal

from bridgecalc.errors import InputError, MalformedError
from bridgecalc.model.cards import HOLDERS, Holder
from bridgecalc.model.situation import Situation
from bridgecalc.ui.known.drafts import BLANK, Draft, Drafts, drafts_of

UNDO_STEPS = 200
TYPING_PAUSE = 1.5  # seconds; keystrokes closer than this are undone together


class Known(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.drafts = BLANK
        self._undo: deque[Drafts] = deque(maxlen=UNDO_STEPS)
        self._redo: deque[Drafts] = deque(maxlen=UNDO_STEPS)
        self._typing: tuple[object, float] = (None, 0.0)

    @property
    def is_blank(self) -> bool:
        return not any(text.strip() for draft in self.drafts.values() for text in draft)

    @property
    def situation(self) -> Situation:
        """Raises InputError while something in the dock cannot be read."""
        clauses = []
        for holder, draft in self.drafts.items():
            try:
                clauses.append((holder, draft.terms(holder)))
            except InputError as error:
                raise MalformedError(f"{holder.word}: {error}", field="given") from error
        return Situation(clauses)

    def set_situation(self, situation: Situation) -> None:
        self.set_drafts(drafts_of(situation))

    def set_draft(self, holder: Holder, draft: Draft, typed_in: object = None) -> None:
        """Quick edits with the same `typed_in` make one step of undo."""
        self.set_drafts({**self.drafts, holder: draft}, typed_in and (holder, typed_in))

    def set_drafts(self, drafts: Drafts, typed_in: object = None) -> None:
        if drafts == self.drafts:
            return
        (last_box, last_time), now = self._typing, time.monotonic()
        if not (typed_in and typed_in == last_box and now - last_time < TYPING_PAUSE):
            self._undo.append(self.drafts)
        self._redo.clear()
        self._typing = (typed_in, now)
        self.drafts = drafts
        self.changed.emit()

    def clear(self) -> None:
        self.set_drafts(BLANK)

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

    def _step(self, source: deque[Drafts], target: deque[Drafts]) -> None:
        if source:
            target.append(self.drafts)
            self.drafts = source.pop()
            self._typing = (None, 0.0)
            self.changed.emit()

    def state(self) -> dict[str, object]:
        return {holder.letter: list(draft) for holder, draft in self.drafts.items() if any(draft)}

    def restore(self, state: Mapping[str, object]) -> None:
        self.drafts = {holder: _stored_draft(state.get(holder.letter)) for holder in HOLDERS}
        self.changed.emit()


def _stored_draft(stored: object) -> Draft:
    match stored:
        case [str(cards), str(description)]:
            return Draft(cards, description)
    return Draft()
