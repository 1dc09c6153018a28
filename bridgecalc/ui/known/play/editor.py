"""The contract, and the cards played: clicked, typed, or stepped through."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from bridgecalc.errors import InputError
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.calls import BIDS
from bridgecalc.model.board.play import TRICK, Play, Played
from bridgecalc.model.board.play_text import write_cards
from bridgecalc.model.board.position import playable, state_of_play
from bridgecalc.model.board.text import parse_play
from bridgecalc.model.cards import HAND_SIZE, Seat
from bridgecalc.model.contracts import Contract, Strain, parse_contract
from bridgecalc.ui.known.play.cards import CardRows
from bridgecalc.ui.known.play.options import Options
from bridgecalc.ui.known.state import PLAY, Known
from bridgecalc.ui.tens import ten
from bridgecalc.ui.widgets.fields import ChoiceField, TextField
from bridgecalc.ui.widgets.labels import RED, OneLine, Text, small_button
from bridgecalc.ui.widgets.overlays import ring
from bridgecalc.ui.widgets.pad import Pad
from bridgecalc.ui.widgets.text_box import TextBox

CONTRACT = "Contract"
SEATS = {seat: seat.word for seat in Seat}


class PlayEditor(QWidget):
    def __init__(self, known: Known) -> None:
        super().__init__()
        self._known = known
        self._written: object = None  # the play that the box stands for
        self.contract = TextField(hint="e.g. 4S", letters=5)
        self.pick = small_button("Pick…", self._drop_pad, "Pick the contract")
        self.declarer = ChoiceField(SEATS)
        self.declarer.choose(Seat.SOUTH)
        self.options = Options()
        self.reveal = self.options.reveal
        self.back = small_button("◀", lambda: known.step(-1), "Back one card (F7)")
        self.forward = small_button("▶", lambda: known.step(1), "Forward one card (F8)")
        self.turn, self._waiting = OneLine(), OneLine()
        self.tricks = ChoiceField({1: ""})
        self.cards = CardRows()
        self.text = TextBox("Type cards, e.g. h5 2 6 a, or just: East dropped the SJ")
        self.problem = Text("Problem", RED)
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        for control, name in (
            (self.contract, "Contract"),
            (self.declarer, "Declarer"),
            (self.tricks, "Go to a trick"),
            (self.text, "The cards played"),
        ):
            control.setAccessibleName(name)
        self._terms = _row(
            QLabel("Contract"), self.contract, self.pick, QLabel("by"), self.declarer, OneLine()
        )
        stepping = _row(self.back, self.tricks, self.forward, self._waiting, self.options)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        for part in (self._terms, stepping, self.turn, self.cards, self.text, self.problem):
            column.addWidget(part)
        column.addStretch()

    def _connect(self) -> None:
        self.contract.textEdited.connect(self._set_contract)
        self.contract.returnPressed.connect(self.take_focus)
        self.declarer.edited.connect(self._set_contract)
        self.options.falsecards.triggered.connect(self._set_falsecards)
        self.options.contract.triggered.connect(self._offer_contract)
        self.options.viewer_chosen.connect(self._set_viewer)
        self.text.edited.connect(self._typed)
        self.cards.picked.connect(self._play)
        self.tricks.activated.connect(self._jump)  # the trick in view starts again

    def take_focus(self) -> None:
        (self.text if self._known.record.play else self.contract).setFocus()

    def follow(self) -> None:
        board, unread = self._known.record, self._known.unread.get(PLAY)
        play = board.so_far.play
        self._show_terms(board)
        self._show_text(unread.text if unread else None)
        can_step = play is not None and board.steps > 0
        for part in (self.back, self.forward, self.tricks, self.turn):
            part.setVisible(can_step)
        self.cards.setVisible(play is not None)
        self.turn.say(state_of_play(board))
        self._waiting.say("" if can_step else self.turn.text())
        if play:
            self.back.setEnabled(board.steps_taken > 0)
            self.forward.setEnabled(board.step is not None)
            reached = min(HAND_SIZE, len(board.cards) // TRICK + 1)
            self.tricks.offer({number: f"Trick {number}" for number in range(1, reached + 1)})
            self.tricks.choose(min(play.trick_number, reached))
            self.cards.offer(playable(board), play.trick.led)

    def _show_terms(self, board: Board) -> None:
        # Once the play is under way, its room is needed.
        is_settled = board.auction.is_over or bool(board.cards)
        has_focus = self.contract.hasFocus() or self.declarer.hasFocus()
        in_use = has_focus or CONTRACT in self._known.unread
        self._terms.setVisible(not is_settled or (in_use and not board.auction.is_over))
        self.options.follow(board)
        unread = self._known.unread.get(CONTRACT)
        if not self.contract.hasFocus():
            written = str(board.play.contract) if board.play else ""
            self.contract.setText(unread.text if unread else written)
        ring(self.contract, unread.why if unread else "")
        if board.play:
            with QSignalBlocker(self.declarer):
                self.declarer.choose(board.play.declarer)

    def _show_text(self, unread: str | None) -> None:
        # What is still to come would give the hands away.
        board, text = self._known.record.so_far, self.text.text()
        if unread is not None:
            text = unread
        elif self._written != (board.cards, board.glimpses):
            cards = ten().cards(write_cards(board.play)) if board.play else ""
            text = "; ".join(filter(None, (cards, *map(str, board.glimpses))))
        self._written = None if unread is not None else (board.cards, board.glimpses)
        if text != self.text.text():
            with QSignalBlocker(self.text):
                self.text.setText(text)
        self._mark(self._read(text)[1] if unread is not None else None)

    def _read(self, text: str) -> tuple[Board, InputError | None]:
        try:
            return parse_play(text, self._known.record), None
        except InputError as error:
            return self._known.record, error.with_traceback(None)

    def _mark(self, error: InputError | None) -> None:
        contract = self._known.unread.get(CONTRACT)
        self.problem.say(contract.why if contract else str(error or ""))
        self.text.underline(error.span if error else None)
        ring(self.text, str(error or ""))

    def _typed(self) -> None:
        self._take(self._known.record, self.text)

    def _take(self, board: Board, typed_in: QWidget) -> None:
        """Read the box as the play of this board."""
        text, known = self.text.text(), self._known
        is_changed = board != known.record or CONTRACT in known.unread
        try:
            read = parse_play(text, board)
        except InputError as error:
            with known.history.replacing(known, typed_in=typed_in):
                if is_changed:
                    known.set_board(board)
                known.set_unread(PLAY, text, str(error))
        else:
            self._written = read.cards, read.glimpses
            goes_along = board.cards[: len(read.cards)] == read.cards and not read.glimpses
            if board.step is not None and goes_along:
                read = board.after_cards(len(read.cards))
            known.set_board(read, typed_in, is_play=True)

    def _offer_contract(self) -> None:
        self._terms.show()
        self.contract.setFocus()
        self.contract.selectAll()

    def _drop_pad(self) -> None:
        def take(contract: str) -> None:
            self.contract.setFocus()
            self.contract.setText(contract)
            self._set_contract()

        bids = {str(Contract(bid.level, bid.strain)): bid.symbol for bid in BIDS}
        Pad(self.pick, bids, len(Strain), take).drop_on(self.contract.text().upper())

    def _set_contract(self) -> None:
        typed, play = self.contract.text(), None
        try:
            if typed.strip():
                play = Play(parse_contract(typed), self.declarer.value)
        except InputError as error:
            self._known.set_unread(CONTRACT, typed, str(error), self.contract)
            return
        board = self._known.record
        if board.play and board.step is not None:
            with QSignalBlocker(self.text):  # so that the cards to come are not lost
                self.text.setText(ten().cards(write_cards(board.play)))
        self._take(replace(board, play=play, step=None), self.contract)

    def _set_falsecards(self) -> None:
        self._known.set_board(
            replace(self._known.record, falsecards=self.options.falsecards.isChecked())
        )

    def _set_viewer(self, viewer: Seat) -> None:
        self._known.set_board(self._known.record.seen_by(viewer))

    def _play(self, card: Played) -> None:
        before = self._known.record
        try:
            board = before.after(card)
        except InputError as error:
            self.problem.say(str(error))
            return
        if board.cards == before.cards and not self._known.unread:
            self._known.go_to(board.steps_taken)
        else:
            self._known.set_board(board, is_play=True)

    def _jump(self) -> None:
        board = self._known.record.after_cards(TRICK * (self.tricks.value - 1))
        self._known.go_to(board.steps_taken)


def _row(*widgets: QWidget) -> QWidget:
    made = QWidget()
    row = QHBoxLayout(made)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(4)
    for widget in widgets:
        row.addWidget(widget, isinstance(widget, OneLine))
    return made
