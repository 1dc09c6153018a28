"""The Known panel: the compass, one editor of the board at a time, and how many deals fit."""

from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from bridgecalc.errors import InputError
from bridgecalc.model.cards import Holder
from bridgecalc.model.progress import Progress
from bridgecalc.model.situation import Situation, parse_hand
from bridgecalc.model.words import counted
from bridgecalc.reports.style import Scientific, Style, is_vast
from bridgecalc.ui.known.across import AcrossSeats
from bridgecalc.ui.known.compass import Compass
from bridgecalc.ui.known.drafts import Draft, owners, write_cards
from bridgecalc.ui.known.editor import HandEditor
from bridgecalc.ui.known.folding import FoldingPanel
from bridgecalc.ui.known.played_hint import PlayedHint
from bridgecalc.ui.known.script.box import ScriptBox
from bridgecalc.ui.known.state import AUCTION, PLAY, Known
from bridgecalc.ui.runner import Runner
from bridgecalc.ui.widgets.flow import ACROSS, DOWN
from bridgecalc.ui.widgets.labels import RED, Text, small_button
from bridgecalc.ui.widgets.segments import Segments
from bridgecalc.ui.widgets.tab_order import put_in_tab_order

HANDS = "Hands"
COUNTING = "Counting the deals that fit…"
# Each is made on first use from what is known, and has a `follow()` to catch up with it.
EDITORS = {
    AUCTION: ("auction.editor", "AuctionEditor"),
    PLAY: ("play.editor", "PlayEditor"),
}


def _count(situation: Situation, progress: Progress) -> Iterator[str]:
    from bridgecalc.model import counting  # start-up can do without it

    counting.wait_for_tallies(situation, progress)
    deals = counting.require_possible(situation, progress)
    if situation.picks:
        yield "Allowing for the cards played"
    elif is_vast(deals):
        yield f"{Style().cell(Scientific(deals))} deals fit"
    else:
        yield f"{counted(deals, 'deal')} fit{'s' * (deals == 1)} what is known"


class KnownDock(FoldingPanel):
    counted = Signal(str)  # a line for the status bar

    def __init__(
        self, known: Known, folder: Path, save: Callable[[], object], open_: Callable[[], object]
    ) -> None:
        super().__init__("Known")
        self._known, self._folder = known, folder
        self._runner = Runner(self)
        self.pages = Segments({page: page for page in (HANDS, *EDITORS)})
        self.editors: dict[str, Any] = {}
        self.compass = Compass()
        self.editor = HandEditor(lambda: owners(known.drafts))
        self.across = AcrossSeats(known)
        self.editor.controls.last_entries.append(self.across.opener)
        self.script = ScriptBox(known)
        self.played = PlayedHint(known)
        self.conflict = Text("Problem", RED)
        self.undo = small_button("Undo", known.history.undo)
        self.redo = small_button("Redo", known.history.redo)
        self.clear = small_button("Clear", known.clear, "Clear what is known")
        self.save = small_button("Save", save, "Save this situation")
        self.open = small_button("Open", open_, "Open a saved situation")
        self.back = small_button("◀", lambda: known.step(-1), "Back one call or card (F7)")
        self.forward = small_button("▶", lambda: known.step(1), "Forward one call or card (F8)")
        self._lay_out()
        self.refolded.connect(self._spread)
        self.refolded.connect(self._sum_up)
        self.pages.edited.connect(self._turn_page)
        self.compass.chosen.connect(self._show_holder)
        for tile in self.compass.tiles.values():
            tile.clicked.connect(self._edit_hand)
        for page in self.pages.buttons.values():
            page.clicked.connect(self._follow_the_mouse)
        known.opened.connect(self._show_opened)
        self.editor.edited.connect(self._edit)
        known.changed.connect(self.follow)
        known.ready.connect(self.follow)
        known.history.changed.connect(self._follow_history)
        self._runner.produced.connect(self._say)
        self._runner.failed.connect(self._show_conflict)
        self._show_holder(self.compass.holder)
        self._follow_history()
        if known.record.cards:  # a restart goes on where the player left off
            self.pages.choose(PLAY)

    def _lay_out(self) -> None:
        page, self._column = QWidget(), QVBoxLayout()
        self._halves = QVBoxLayout(page)
        self._halves.setContentsMargins(0, 0, 0, 0)
        self._halves.addWidget(self.compass, 0, Qt.AlignmentFlag.AlignTop)
        self._halves.addLayout(self._column, 1)
        for widget in (self.script, self.editor, self.across, self.played, self.conflict):
            self._column.addWidget(widget)
        self._column.addStretch()
        buttons = QWidget()
        row = QHBoxLayout(buttons)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        for button in (self.undo, self.redo, self.clear, self.save, self.open):
            row.addWidget(button)
        row.insertStretch(row.indexOf(self.save))
        self.fill(self.pages, page, buttons, self.back, self.forward)

    def _spread(self) -> None:
        """Unfolded, the panel has the whole window, which is wide and not tall."""
        self._halves.setDirection(ACROSS if self.folds else DOWN)
        self._halves.setStretch(0, self.folds)
        if AUCTION in self.editors:
            self.editors[AUCTION].spread(self.folds)

    @property
    def busy(self) -> bool:
        return self._runner.busy or self._known.busy

    def describe(self, holder: Holder) -> None:
        """Show the dock, ready to type what is known of `holder`."""
        self.unfold()
        self.pages.choose(HANDS)
        self.compass.tiles[holder].setChecked(True)
        self.take_focus()

    def enter_auction(self) -> None:
        """Show the dock, ready to type the calls."""
        self.unfold()
        self.pages.choose(AUCTION)
        self.take_focus()

    def enter_play(self) -> None:
        """Show the dock, ready to type the cards played."""
        self.unfold()
        self.pages.choose(PLAY)
        self.take_focus()

    def take_focus(self) -> None:
        if self.pages.value == HANDS:
            self.editor.description.setFocus()
        else:
            self.editors[self.pages.value].take_focus()

    def _edit_hand(self) -> None:
        self.pages.choose(HANDS)
        self.editor.cards.setFocus()

    def _follow_the_mouse(self) -> None:
        """The arrow keys click the pages too, and must be able to pass on to the next."""
        if self.pages.underMouse():
            self.take_focus()

    def take_hand(self, text: str) -> bool:
        """Give the chosen seat these cards, if they are a hand."""
        try:
            hand = parse_hand(text)
        except InputError:
            return False
        self.reveal()
        self.pages.choose(HANDS)
        self._known.set_draft(
            self.editor.holder, self.editor.draft._replace(cards=write_cards(hand))
        )
        return True

    def _show_opened(self) -> None:
        board = self._known.record
        if board.deal:  # from a file or a link, which would otherwise seem to do nothing
            self.show()
        if PLAY in self.editors:
            self.editors[PLAY].reveal.setChecked(False)
        if board.cards or board.glimpses or board.deal:
            self.pages.choose(PLAY)
        elif board.auction:
            self.pages.choose(AUCTION)
        elif self.pages.value == PLAY and not board.play:  # the next board starts with its hands
            self.pages.choose(HANDS)

    def _turn_page(self) -> None:
        page = self.pages.value
        if page in EDITORS and page not in self.editors:
            module, name = EDITORS[page]
            make = getattr(import_module(f"bridgecalc.ui.known.{module}"), name)
            editor = make(self._known, self._folder) if page == AUCTION else make(self._known)
            self.editors[page] = editor
            self._column.insertWidget(self._column.indexOf(self.editor), editor, 1)
            put_in_tab_order(self)
            self._spread()
            if page == PLAY:
                editor.reveal.toggled.connect(self._show_board)
        for name, editor in {HANDS: self.editor, **self.editors}.items():
            editor.setVisible(name == page)
        self.compass.setVisible(page != AUCTION)  # the calls need its room
        self._show_board()
        self.area.fit_afresh()

    def _show_board(self) -> None:
        known, page = self._known, self.pages.value
        if known.drafts[self.editor.holder] != self.editor.draft:
            self._show_holder(self.editor.holder)
        if page in self.editors:
            self.editors[page].follow()
        self.across.follow(shown=page == HANDS)
        self.script.follow()
        self.played.follow(shown=page == HANDS)
        revealed = page == PLAY and self.editors[PLAY].reveal.isChecked()
        self.compass.show_board(known.record, known.drafts, playing=page == PLAY, revealed=revealed)

    def _show_holder(self, holder: Holder) -> None:
        self.editor.show_draft(holder, self._known.drafts[holder])

    def _edit(self, typed_in: object) -> None:
        self._known.set_draft(self.editor.holder, self.editor.draft, typed_in)

    def follow(self) -> None:
        """Bring the dock up to date with what is known, and count it."""
        known = self._known
        self._show_board()
        self.clear.setEnabled(known.record.play is not None or not known.is_blank)
        self._runner.cancel()
        self.conflict.say("")
        unreadable = tuple(who for who, draft in known.drafts.items() if not _reads(who, draft))
        self.compass.mark(unreadable)
        self._sum_up()
        if unreadable:
            self.counted.emit(f"What is known of {unreadable[0].word} cannot be read")
        elif self.across.problem.text():
            self.counted.emit("What is known of several seats cannot be read")
        elif known.unread:
            self.counted.emit(f"The {next(iter(known.unread)).lower()} cannot be read")
        elif known.busy:
            self.counted.emit(COUNTING)
        else:
            self._start_count()

    def _sum_up(self) -> None:
        """Folded, the panel can still be stepped, so that the answer is seen to move."""
        board = self._known.record
        for arrow, can in (
            (self.back, board.steps_taken > 0),
            (self.forward, board.step is not None),
        ):
            arrow.setVisible(self.is_folded and board.steps > 0)
            arrow.setEnabled(can)
        if not self.is_folded:
            self.sentence.say("")
        else:
            from bridgecalc.reports.summary import summary  # only large text needs it

            try:
                self.sentence.say(summary(self._known.board))
            except InputError:
                self.sentence.say("Something here cannot be read.")

    def _start_count(self) -> None:
        try:
            situation = self._known.situation
        except InputError as error:
            self.conflict.say(str(error))
            self.counted.emit("No deal fits what is known")
            return
        if situation:
            self.counted.emit(COUNTING)
            self._runner.start(lambda progress: _count(situation, progress), patience=0)
        else:
            self.counted.emit("Nothing known: every deal fits")

    def _follow_history(self) -> None:
        self.undo.setEnabled(self._known.history.can_undo)
        self.redo.setEnabled(self._known.history.can_redo)

    def _say(self, line: str) -> None:
        self.counted.emit(line)

    def _show_conflict(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        at_fault = getattr(error, "holders", ())
        self.compass.mark(at_fault)
        self.conflict.say(str(error))
        self.counted.emit("No deal fits what is known" if at_fault else "Too much to count")


def _reads(holder: Holder, draft: Draft) -> bool:
    try:
        draft.terms(holder)
    except InputError:
        return False
    return True
