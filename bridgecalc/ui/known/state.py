"""The one board that every bridge tab follows, with undo and redo."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QSignalBlocker, Signal

from bridgecalc.errors import InputError, MalformedError, blame
from bridgecalc.files.board_codec import details, stored_board
from bridgecalc.model.board.board import Board, board_of, written
from bridgecalc.model.board.text import parse_play
from bridgecalc.model.cards import HOLDERS, Holder
from bridgecalc.model.progress import Progress
from bridgecalc.model.situation import NOTHING_KNOWN, Situation, parse_situation
from bridgecalc.ui.history import History
from bridgecalc.ui.known.drafts import BLANK, Draft, Drafts, across_of, drafts_of, readable
from bridgecalc.ui.runner import Runner

AUCTION, PLAY = "Auction", "Play"
PATIENCE = 0.05  # seconds that the window waits for a board to be worked out


class Unread(NamedTuple):
    """What stands in an editor's box while it cannot be read."""

    text: str
    why: str


class Known(QObject):
    """Holds a Board, and beside it the text of the boxes, which may be half typed."""

    changed = Signal()
    opened = Signal()  # a whole board has taken the place of the last
    ready = Signal()  # the board is no longer `busy`

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.record = Board()  # as much as can be read
        self.drafts = BLANK
        self.across = ""  # what is typed of several seats at once
        self.unread: Mapping[str, Unread] = {}  # by the name of the editor
        self.history = History(self)
        self._runner = Runner(self)
        self._runner.ended.connect(self.ready)

    @property
    def busy(self) -> bool:
        """Whether `situation` would keep the window waiting, as it is being worked out."""
        return self._runner.busy

    @property
    def is_blank(self) -> bool:
        typed = any(
            text.strip() for draft in (*self.drafts.values(), [self.across]) for text in draft
        )
        record = self.record
        return not (typed or self.unread or record.steps or record.glimpses or record.script)

    @property
    def board(self) -> Board:
        """Raises InputError while something in the dock cannot be read."""
        for holder, draft in self.drafts.items():
            try:
                draft.terms(holder)
            except InputError as error:
                raise MalformedError(f"{holder.word}: {error}", field="given") from error
        try:
            parse_situation(self.across)
        except InputError as error:
            raise MalformedError(f"Several seats: {error}", field="given") from error
        for editor, unread in self.unread.items():
            raise MalformedError(f"{editor}: {unread.why}", field="given")
        return self.record

    @property
    def situation(self) -> Situation:
        """At the step shown. Raises as `board` does, or if the hands forbid the play."""
        with blame("given"):
            return self.board.situation

    # Editing. Quick edits with the same `typed_in` make one step of undo.

    def set_draft(self, holder: Holder, draft: Draft, typed_in: object = None) -> None:
        self.set_drafts({**self.drafts, holder: draft}, typed_in and (holder, typed_in))

    def set_drafts(self, drafts: Drafts, typed_in: object = None) -> None:
        self._edit(self.record, drafts, self.unread, typed_in)

    def set_across(self, text: str, typed_in: object = None) -> None:
        self._edit(self.record, self.drafts, self.unread, typed_in, text)

    def set_board(self, board: Board, typed_in: object = None, *, is_play: bool = False) -> None:
        """Take an edited `record`. The hands' boxes are written afresh only if they must be.

        Unread play outlives an edit of anything else, which may be just what it was waiting for.
        """
        kept = AUCTION if is_play else PLAY
        unread = {editor: text for editor, text in self.unread.items() if editor == kept}
        if board.hands == self.record.hands:
            self._edit(board, self.drafts, unread, typed_in)
        else:
            self._edit(board, drafts_of(board.hands), unread, typed_in, across_of(board.hands))

    def set_unread(self, editor: str, text: str, why: str, typed_in: object = None) -> None:
        self._edit(self.record, self.drafts, {**self.unread, editor: Unread(text, why)}, typed_in)

    def open_board(self, board: Board) -> None:
        """Replace all that is known, but for the bidding system."""
        self.replace_with(replace(board, system=self.record.system))

    def replace_with(self, board: Board) -> None:
        self._edit(board, drafts_of(board.hands), {}, across=across_of(board.hands))
        self.opened.emit()

    def set_situation(self, situation: Situation) -> None:
        self.open_board(board_of(situation))

    def clear(self) -> None:
        self._edit(Board(system=self.record.system), BLANK, {}, across="")
        self.opened.emit()

    def go_to(self, step: int) -> None:
        """Show another call or card. That loses nothing, so it is no step of undo."""
        self._take(self.record.at(step), self.drafts, self.unread, self.across)

    def step(self, steps: int) -> None:
        self.go_to(self.record.steps_taken + steps)

    def _edit(
        self,
        board: Board,
        drafts: Drafts,
        unread: Mapping[str, Unread],
        typed_in: object = None,
        across: str | None = None,
    ) -> None:
        with self.history.replacing(self, typed_in=typed_in):
            self._take(board, drafts, unread, self.across if across is None else across)

    def _take(
        self, board: Board, drafts: Drafts, unread: Mapping[str, Unread], across: str
    ) -> None:
        hands = readable(drafts)
        with suppress(InputError):
            hands &= parse_situation(across)
        written.keep(str(hands), Board(hands=hands))  # or the Given line would read them again
        board, unread = _with_play_read_again(replace(board, hands=hands), unread)
        now = board, drafts, unread, across
        if now != (self.record, self.drafts, self.unread, self.across):
            self.record, self.drafts, self.unread, self.across = now
            self._work_out(board.so_far)
            self.changed.emit()

    def _work_out(self, board: Board) -> None:
        """The play may disprove a call or a forced honour, and it takes a count to tell."""
        self._runner.cancel()
        if board.cards or board.glimpses:
            with QSignalBlocker(self):  # if it is quick, `changed` says it all
                self._runner.start(partial(_worked_out, board), PATIENCE)

    # Remembering

    def state(self) -> dict[str, object]:
        parts = {
            "board": str(replace(self.record, hands=NOTHING_KNOWN)),
            "across": self.across,
            "details": details(self.record),
            "unread": [[editor, *unread] for editor, unread in self.unread.items()],
        }
        hands = {holder.letter: list(draft) for holder, draft in self.drafts.items() if any(draft)}
        return {name: part for name, part in (hands | parts).items() if part}

    def restore(self, state: Mapping[str, object]) -> None:
        board, unread = Board(), {}
        with suppress(InputError):
            board = stored_board(str(state.get("board", "")), state.get("details"))
        for entry in stored if isinstance(stored := state.get("unread"), list) else ():
            match entry:
                case [str(editor), str(text), str(why)]:
                    unread[editor] = Unread(text, why)
        drafts = {holder: _stored_draft(state.get(holder.letter)) for holder in HOLDERS}
        across = state.get("across")
        self._take(board, drafts, unread, across if isinstance(across, str) else "")


def _worked_out(board: Board, progress: Progress) -> Iterator[Situation]:
    with suppress(InputError):  # whoever asks for the situation is told
        yield board.worked_out(progress)


def _with_play_read_again(
    board: Board, unread: Mapping[str, Unread]
) -> tuple[Board, Mapping[str, Unread]]:
    others = dict(unread)
    if play := others.pop(PLAY, None):
        try:
            return parse_play(play.text, board), others
        except InputError as error:
            others[PLAY] = play._replace(why=str(error))
    return board, others


def _stored_draft(stored: object) -> Draft:
    match stored:
        case [str(cards), str(description)]:
            return Draft(cards, description)
    return Draft()
