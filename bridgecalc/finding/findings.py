"""What a typed text may be asking for. Each kind says it back in `words`."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from bridgecalc.model.board.board import Board
from bridgecalc.model.cards import HAND_SIZE, Seat

# The fields that an earlier question may have left set, as they are at first.
NO_VACANCIES = {"west": HAND_SIZE, "east": HAND_SIZE}


class Scope(NamedTuple):
    """What the window has to offer just now."""

    board: Board = Board()
    is_blank: bool = True  # nothing is known, and nothing is half typed
    commands: Sequence[str] = ()  # by name
    saved: Sequence[str] = ()  # the names of the saved situations

    @property
    def unseen_seat(self) -> Seat:
        """Whom a question about "a hand" is about."""
        whole = self.board.view.whole
        return next((seat for seat in Seat if seat not in whole), Seat.NORTH)

    @property
    def any_missing(self) -> dict[str, object]:
        """The fields for how a suit splits, however many are out. Two whole hands settle that."""
        return {"view": "one"} if len(self.board.view.whole) > 1 else {"view": "one", "missing": ""}

    @property
    def blank_board(self) -> Board:
        return Board(system=self.board.system)


class Bearing(Enum):
    """How what is known bears on a question."""

    NONE = auto()
    FOLLOWED = auto()
    IN_THE_WAY = auto()  # the tab would answer another question, so it has to be cleared


class Lookup(NamedTuple):
    """A tab, with some fields of its form set, under the names that settings store them by."""

    words: str
    tab: str
    fields: Mapping[str, object] = {}
    bearing: Bearing = Bearing.FOLLOWED
    board: Board | None = None  # takes the place of what is known


class MenuChoice(NamedTuple):
    words: str  # the command's name


class SavedChoice(NamedTuple):
    words: str
    name: str


class PastedText(NamedTuple):
    """A link, a deal or a script."""

    words: str
    text: str


Finding: TypeAlias = Lookup | MenuChoice | SavedChoice | PastedText
