"""The auction's editor: the dealer and the system, the bidding box, and the calls made."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from bridgecalc.errors import InputError
from bridgecalc.files.systems import OwnSystems
from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.calls import Call
from bridgecalc.model.board.meanings import Meaning, meanings
from bridgecalc.model.board.systems import SHIPPED, System
from bridgecalc.model.cards import Seat
from bridgecalc.model.contracts import Vulnerability
from bridgecalc.ui.known.auction.bidding_box import BiddingBox
from bridgecalc.ui.known.auction.call_line import calls_text, retyped
from bridgecalc.ui.known.auction.call_list import CallList
from bridgecalc.ui.known.auction.meaning_box import MeaningBox
from bridgecalc.ui.known.state import AUCTION, Known
from bridgecalc.ui.widgets.fields import ChoiceField, TextField
from bridgecalc.ui.widgets.flow import ACROSS, DOWN
from bridgecalc.ui.widgets.labels import RED, Text, small_button
from bridgecalc.ui.widgets.overlays import ring
from bridgecalc.ui.widgets.suggestion import Suggestion

_VULNERABILITIES: dict[Vulnerability | None, str] = {
    None: "?",
    Vulnerability.NONE: "none",
    Vulnerability.NS: "N-S",
    Vulnerability.EW: "E-W",
    Vulnerability.BOTH: "both",
}


class AuctionEditor(QWidget):
    def __init__(self, known: Known, folder: Path) -> None:
        super().__init__()
        self._known, self._store = known, OwnSystems(folder)
        self._own: tuple[System, ...] = ()
        self.dealer = ChoiceField({seat: seat.letter for seat in Seat})
        self.vulnerable = ChoiceField(_VULNERABILITIES)
        self.system = ChoiceField({system: system.name for system in SHIPPED})
        self.line = TextField(hint="Type or click: 1h x 2h", letters=6, grows=True)
        self.back = small_button("Back", self._take_back, "Take back the last call")
        self.problem, self.suggestion = Text("Problem", RED), Suggestion()
        self.damage = Text("Problem", RED)  # to the file of systems
        self.turn, self.box, self.calls = Text(), BiddingBox(), CallList()
        self.meaning = MeaningBox(self.turn, known, self._store)
        self._lay_out()
        self._connect()
        self.follow()
        self._read_systems()

    def _lay_out(self) -> None:
        self._halves, column = QVBoxLayout(self), QVBoxLayout()
        self._halves.setContentsMargins(0, 0, 0, 0)
        self._halves.addLayout(column)
        column.setSpacing(4)
        rows: tuple[dict[str, QWidget], ...] = (
            {"Dealer": self.dealer, "Vulnerable": self.vulnerable},
            {"System": self.system},
            {"Calls": self.line},
        )
        for fields in rows:
            row = QHBoxLayout()
            column.addLayout(row)
            for name, field in fields.items():
                field.setAccessibleName(name)
                row.addWidget(QLabel(name))
                row.addWidget(field, 1)
        row.addWidget(self.back)
        for widget in (self.box, self.damage, self.problem, self.suggestion, self.turn):
            column.addWidget(widget)
        column.addStretch()
        self._halves.addWidget(self.calls, 1)

    def take_focus(self) -> None:
        self.line.setFocus()

    def spread(self, wide: bool) -> None:
        """Put the list beside the bidding box, or below it."""
        self._halves.setDirection(ACROSS if wide else DOWN)
        self._halves.setStretch(0, wide)

    def _connect(self) -> None:
        self.dealer.edited.connect(self._choose_dealer)
        self.vulnerable.edited.connect(self._choose_vulnerability)
        self.system.edited.connect(self._choose_system)
        self.line.edited.connect(self._read_line)
        self.box.called.connect(self._call)
        self.box.all_passed.connect(self._all_pass)
        self.calls.switched.connect(self._switch)
        self.calls.opened.connect(self.meaning.open_on)
        self.meaning.stored.connect(self._read_systems)

    @property
    def _auction(self) -> Auction:
        return self._known.record.auction

    def follow(self) -> None:
        board, unread = self._known.record, self._known.unread.get(AUCTION)
        with _unheard(self.dealer, self.vulnerable, self.system, self.line):
            self.dealer.choose(board.auction.dealer)
            self.vulnerable.choose(board.vulnerability)
            by_name = {system.name: system for system in (*SHIPPED, *self._own, board.system)}
            self.system.offer({system: name for name, system in by_name.items()})
            self.system.choose(board.system)
            if unread and unread.text != self.line.text():
                self.line.setText(unread.text)
            elif not unread and self._typed() != board.auction:
                self.line.setText(calls_text(board.auction))
        typed = self._typed()
        self._complain(typed if isinstance(typed, InputError) else None)
        self.back.setEnabled(bool(board.auction or unread))
        self.meaning.follow()
        self.box.follow(board.auction)
        self.box.setVisible(not board.auction.is_over)
        self.turn.say(_where_it_stands(board.auction))
        self.calls.show_meanings(_all_meanings(self._known), board.steps_taken)

    def _read_systems(self) -> None:
        try:
            self._own = self._store.read()
        except InputError as error:
            self.damage.say(str(error))
        else:
            self.damage.say("")
            self.follow()

    def _typed(self) -> Auction | InputError:
        try:
            return retyped(self.line.text(), self._auction)
        except InputError as error:
            return error.with_traceback(None)

    def _complain(self, error: InputError | None) -> None:
        self.problem.say(str(error or ""))
        ring(self.line, str(error or ""))
        self.line.underline(error.span if error else None)
        self.suggestion.offer(self.line, error)

    def _read_line(self) -> None:
        typed = self._typed()
        if isinstance(typed, InputError):
            self._known.set_unread(AUCTION, self.line.text(), str(typed), self.line)
        else:
            self._known.set_board(self._known.record.with_auction(typed), self.line)

    def _set(self, auction: Auction) -> None:
        self._known.set_board(self._known.record.with_auction(auction))

    def _call(self, call: Call) -> None:
        self._set(self._auction.after(call))

    def _all_pass(self) -> None:
        self._set(self._auction.all_pass())

    def _take_back(self) -> None:
        """The slip in the line, if there is one, and else the last call."""
        self._set(self._auction if AUCTION in self._known.unread else self._auction.first(-1))

    def _switch(self, place: int) -> None:
        self._set(self._auction.amended(place, off=not self._auction.turns[place].off))

    def _choose_dealer(self) -> None:
        self._set(replace(self._auction, dealer=self.dealer.value))

    def _choose_vulnerability(self) -> None:
        self._known.set_board(replace(self._known.record, vulnerability=self.vulnerable.value))

    def _choose_system(self) -> None:
        self._known.set_board(replace(self._known.record, system=self.system.value))


@contextmanager
def _unheard(*fields: QWidget) -> Iterator[None]:
    with ExitStack() as stack:
        for field in fields:
            stack.enter_context(QSignalBlocker(field))
        yield


def _where_it_stands(auction: Auction) -> str:
    if auction.contract and auction.declarer is not None:
        return f"The contract is {auction.contract.words} by {auction.declarer.word}."
    return "Passed out." if auction.is_over else f"{auction.to_call.word} to call."


def _all_meanings(known: Known) -> tuple[Meaning, ...]:
    """Those of the calls after the step shown, too."""
    board = known.record
    judged: tuple[Meaning, ...] = ()
    with suppress(InputError):  # the hands forbid the play, which the dock says
        judged = () if known.busy else board.meanings
    return judged + meanings(board.auction, board.system)[len(judged) :]
