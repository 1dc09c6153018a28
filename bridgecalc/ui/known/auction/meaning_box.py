"""The pop-up in which one call is given another meaning, for this board or for good."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bridgecalc.errors import InputError
from bridgecalc.files.systems import LONGEST_NAME, OwnSystems
from bridgecalc.model.board.auction import Turn
from bridgecalc.model.board.calls import PASS, Call
from bridgecalc.model.board.meanings import Meaning, Origin, meanings
from bridgecalc.model.board.read_back import other_readings
from bridgecalc.model.board.robots import explained
from bridgecalc.model.board.systems import System
from bridgecalc.model.situation import Term, parse_terms, terms_in_words, write_terms
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.widgets.completer import Completer
from bridgecalc.ui.widgets.fields import TextField
from bridgecalc.ui.widgets.labels import RED, Text, button
from bridgecalc.ui.widgets.overlays import ring
from bridgecalc.ui.widgets.popup import Popup
from bridgecalc.ui.widgets.read_back import ReadBack
from bridgecalc.ui.widgets.suggestion import Suggestion
from bridgecalc.ui.widgets.text_box import TextBox


class MeaningBox(Popup):
    stored = Signal()  # the player's systems have changed

    def __init__(self, anchor: QWidget, known: Known, store: OwnSystems) -> None:
        page = QWidget()
        super().__init__(anchor, page)
        self.setFrameShape(self.Shape.Box)  # it lies over the list, whose colour is its own
        self._known, self._store = known, store
        self._place, self._before = 0, Turn(PASS)
        self._calls: tuple[Call, ...] = ()  # up to the one whose meaning this is
        self.heading, self.read_back = Text(), ReadBack()
        self.shows = TextBox("e.g. 12-14 hcp, balanced", lines=4)
        self.completer = Completer(self.shows, lambda: self._meaning.seat)
        self.problem, self.suggestion = Text("Problem", RED), Suggestion()
        self.name = TextField(grows=True)
        self.keep = button("&Keep in", self._keep, "Keep in my system")
        self.reset = button("", self._reset, "Go back to the usual meaning")
        self.done = button("Done", self.close)
        self._lay_out(page)
        self.shows.edited.connect(self._edit)

    def _lay_out(self, page: QWidget) -> None:
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in (self.heading, self.shows, self.problem, self.suggestion, self.read_back):
            column.addWidget(widget)
        for left, right in ((self.keep, self.name), (self.reset, self.done)):
            row = QHBoxLayout()
            column.addLayout(row)
            row.addWidget(left)
            row.addWidget(right)
        self.shows.setAccessibleName("What the call shows")
        self.name.setAccessibleName("Name of your system")
        self.name.setMaxLength(LONGEST_NAME)

    def open_on(self, place: int) -> None:
        board = self._known.record
        self._place, self._before = place, board.auction.turns[place]
        self._calls, meaning = board.auction.calls[: place + 1], self._meaning
        self.heading.say(f"What does {meaning.seat.word}’s {meaning.call.symbol} show?")
        with QSignalBlocker(self.shows):
            self.shows.setText(write_terms(meaning.terms))
        self.name.setText(board.system.name if board.system.own else f"My {board.system.name}")
        self.setFixedWidth(self.anchor.width())  # the answer stays in view
        self._read()
        self._offer_reset()
        self.drop()
        self.shows.setFocus()
        self.shows.selectAll()

    def follow(self) -> None:
        """Close if the call has gone, as it does when a board is dropped on the window."""
        if self._known.record.auction.calls[: self._place + 1] != self._calls:
            self.close()

    @property
    def _meaning(self) -> Meaning:
        board = self._known.record
        return meanings(board.auction, board.system)[self._place]

    def _read(self) -> tuple[Term, ...] | None:
        """The meaning typed, which is read back; None if it cannot be read."""
        terms, error, seat = None, None, self._meaning.seat
        try:
            terms = parse_terms(self.shows.text(), seat)
        except InputError as caught:
            error = caught.with_traceback(None)
        if error:
            self.read_back.ask(self.shows, error)
        else:
            said = f"{seat.word} has {terms_in_words(terms)}" if terms else "the call says nothing"
            self.read_back.say(self.shows, said, other_readings(self.shows.text(), seat))
        self.problem.say(str(error or ""))
        ring(self.shows, str(error or ""))
        self.shows.underline(error.span if error else None)
        self.suggestion.offer(self.shows, error)
        self.keep.setEnabled(error is None)
        self.adjustSize()
        return terms

    def _edit(self) -> None:
        terms = self._read()
        self.completer.follow(readable=terms is not None)
        if terms is None:  # the first half of a meaning must not pass for the whole
            self._amend(self._before.typed, off=self._before.off)
        else:
            self._amend(write_terms(terms), off=not terms)
        self._offer_reset()

    def _offer_reset(self) -> None:
        meaning = self._meaning
        is_kept = meaning.origin is Origin.OWN_SYSTEM and not meaning.off
        self.reset.setText("&Remove from my system" if is_kept else "&Reset")
        self.reset.setEnabled(is_kept or meaning.off or meaning.origin is Origin.TYPED)

    def _amend(self, typed: str, *, off: bool = False, system: System | None = None) -> None:
        board = self._known.record
        auction = board.auction.amended(self._place, typed=typed, off=off)
        changed = replace(board, auction=auction, system=system or board.system)
        self._known.set_board(changed, None if system else (self, self._place))

    def _keep(self) -> None:
        shows, system = write_terms(self._read() or ()), self._known.record.system
        # A file's explanation wins over any system, so on this board the meaning stays typed.
        stays = shows if explained(self._before.note) else ""
        self._store_and_close(
            lambda: self._store.keep(self.name.text(), system, self._calls, shows), stays
        )

    def _reset(self) -> None:
        meaning = self._meaning
        if meaning.origin is Origin.OWN_SYSTEM and not meaning.off:
            self._store_and_close(
                lambda: self._store.forget(self._known.record.system, self._calls)
            )
        else:
            self._amend("")
            self.close()

    def _store_and_close(self, change: Callable[[], System], typed: str = "") -> None:
        try:
            system = change()
        except InputError as error:
            self.problem.say(str(error))
            self.adjustSize()
        else:
            self._amend(typed, system=system)
            self.stored.emit()
            self.close()
