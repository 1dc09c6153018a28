"""The Boards tab's form: which deals are open, and sending a board to the Known panel."""

from collections.abc import Mapping, Sequence
from math import ceil
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFileDialog, QSizePolicy

from bridgecalc.errors import InputError
from bridgecalc.files.deals import DealSource, Pasted
from bridgecalc.files.deals.questions import AuditDeals, OpenDeals
from bridgecalc.files.deals.records.glance import has_play, only_record
from bridgecalc.files.deals.records.opening import Unplayed
from bridgecalc.files.deals.records.questions import BrowseBoards, OpenRecords
from bridgecalc.model.board.record import Record
from bridgecalc.model.cards import Seat
from bridgecalc.reports.audit.boards import describe, describe_selected
from bridgecalc.reports.audit.browsing import PAGE, Viewpoint
from bridgecalc.reports.report import Question, Report
from bridgecalc.ui.actions import OPEN_FILES, PASTE_DEALS, PRINT, SAVE_DEALS, Command
from bridgecalc.ui.form import Form
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.tabs.boards.practice import SetForm
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField, NumberField
from bridgecalc.ui.widgets.file_chooser import choose_paths
from bridgecalc.ui.widgets.labels import ACCENT, Text, small_button

KEY = "audit"  # the tab's name in stored settings
VIEWS = {"audit": "The audit", "boards": "The boards", "set": "A practice set"}
SEATS = (Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST)
VIEWERS: dict[Seat | None, str] = {None: "Declarer"} | {seat: seat.word for seat in SEATS}
HOW_TO_SEND = "Enter or a double click sends it to Known."
NOTHING_OPEN = (
    "No file is open, so these are example deals, dealt at random. Open or drop in your own PBN, "
    "LIN or dealing-machine files, or paste handviewer links."
)
_COME_HERE = Command("Boards", "", lambda window: window.tabs.open(KEY))


class BoardsForm(Form):
    follows_known = False

    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self.records = OpenRecords(OpenDeals())
        self.folder = ""
        self._hides_hands = False  # whether some board on the page was bid or played
        self._tables: Sequence[Unplayed] = ()  # of the selected board
        self.view = self.add("view", "&Show", ChoiceField(VIEWS))
        self.add("files", "", small_button("&Open files…", lambda: self.commanded.emit(OPEN_FILES)))
        self.add("folder", "", small_button("Open fol&der…", self.choose_folder))
        self.add("paste", "", small_button("&Paste", lambda: self.commanded.emit(PASTE_DEALS)))
        self.close_button = self.add("close", "", small_button("&Close", lambda: self._show(())))
        self.keep = self.add("keep", "", CheckField("&Add to these"), "Add to these")
        self._add_practice()
        self.flow.new_line()
        self.page = self.add("page", "Page n&umber", NumberField(1, 10**6, 1))
        self.table = self.add("table", "Tab&le", ChoiceField({0: ""}))
        self.viewer = self.add("viewer", "Seen &by", ChoiceField(VIEWERS))
        self.dummy = self.add("dummy", "", CheckField("With du&mmy"), "With dummy")
        self.dummy.setChecked(True)
        self.all_hands = self.add("all", "", CheckField("Eve&ry hand"), "Every hand")
        self.makeable = self.add("makeable", "", CheckField("Ma&keable"), "Makeable contracts")
        self.flow.new_line()
        self.send_button = self.add("send", "", small_button("Se&nd to Known", self.send))
        self.status = Text("Deals", ACCENT)
        self.status.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.flow.addWidget(self.status)

    def _add_practice(self) -> None:
        self.practice = SetForm(self.known)
        self.new_button = self.add("new", "", small_button("&New set", self.practice.start_anew))
        self.save_button = self.add(
            "save", "", small_button("Save b&oards…", lambda: self.commanded.emit(SAVE_DEALS))
        )
        self.print_button = self.add(
            "print", "", small_button("&Print…", lambda: self.commanded.emit(PRINT))
        )
        self.flow.new_line()
        self.practice.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.add("practice", "", self.practice)
        self.practice.changed.connect(self.edit)
        self.practice.restored.connect(self._show_set)
        self.known.changed.connect(self._follow_known)

    def needs_known(self) -> bool:
        return self.view.value != "audit"  # boards are sent there, and a set is dealt from it

    def _show_set(self) -> None:
        """Undo must not change the set behind the teacher's back."""
        self.view.choose("set")
        if not self.isVisible():
            self.commanded.emit(_COME_HERE)

    def _follow_known(self) -> None:
        if self._makes_set and not self.practice.is_kept:
            self.edit()

    @property
    def _makes_set(self) -> bool:
        return self.view.value == "set"

    @property
    def deals(self) -> OpenDeals:
        return self.records.deals

    def arrange(self) -> None:
        browsing, boards = self.view.value == "boards", self.deals.boards
        self.page.setRange(1, ceil(len(boards) / PAGE) if boards else 1)
        self.show_fields(browsing, "viewer", "dummy", "makeable", "send")
        self.show_fields(browsing and self.page.maximum() > 1, "page")
        self.show_fields(bool(self.deals.sources) and not self._makes_set, "close", "keep")
        self.show_fields(not self._makes_set, "files", "folder", "paste")
        self.show_fields(self._makes_set, "new", "save", "print", "practice")
        with self.practice.quietly():
            self.practice.arrange()
        self._describe()

    def _describe(self) -> None:
        boards, record = self.deals.boards, self._record()
        self.show_fields(len(self._tables) > 1, "table")
        self.show_fields(self.view.value == "boards" and self._hides_hands, "all")
        text = describe(boards) if boards else ""
        if boards and record:
            text = " ".join((describe_selected(boards, record.where), *record.faults, HOW_TO_SEND))
        self.status.say("" if self._makes_set else text if self.deals.sources else NOTHING_OPEN)

    @property
    def _first(self) -> int:
        return (self.page.value() - 1) * PAGE

    @property
    def _viewpoint(self) -> Viewpoint:
        return Viewpoint(self.viewer.value, self.dummy.isChecked())

    def _record(self) -> Record | None:
        return self._tables[self.table.value].record() if self._tables else None

    def question(self) -> Question:
        if self._makes_set:
            return self.practice.question()
        if self.view.value == "boards":
            viewpoint = None if self.all_hands.isChecked() else self._viewpoint
            return BrowseBoards(self.records, self._first, viewpoint, self.makeable.isChecked())
        return AuditDeals(self.deals)

    def staged(self, report: Report) -> None:
        self.practice.staged(report)

    def answered(self, report: Report) -> None:
        if not self._makes_set:
            self.arrange()

    def used(self) -> None:
        if self._makes_set:
            self.practice.used()

    def mark(self, error: InputError | None) -> None:
        super().mark(error)
        self.practice.mark(error)

    def chose_deal(self, index: int | None) -> None:
        self._tables = ()
        self.practice.chose_deal(index if self._makes_set else None)
        if index is not None and not self._makes_set:
            page = self.records.page(self._first)
            self._tables = page[index]
            self._hides_hands = any(tables[0].transcript.is_played for tables in page)
            outcomes = (table.outline().outcome for table in self._tables)
            self.table.offer({n: f"{n + 1}: {outcome}" for n, outcome in enumerate(outcomes)})
        self.send_button.setEnabled(index is not None)
        self._describe()

    def activated_deal(self) -> None:
        self.send()

    def state(self) -> dict[str, object]:
        """Files are not opened again at the next start, so only their folder is remembered."""
        state: dict[str, object] = {"last_folder": self.folder}
        if self.practice.is_begun:
            state |= {"practice": self.practice.state(), "shows_set": self._makes_set}
        return state

    def as_asked(self) -> dict[str, object]:
        """Nothing, if the answer is about files."""
        return {"practice": self.practice.state(), "shows_set": True} if self._makes_set else {}

    def ask_again(self, asked: Mapping[str, object]) -> None:
        self.restore({**asked, "last_folder": self.folder})

    def restore(self, state: Mapping[str, object]) -> None:
        self.folder = str(state.get("last_folder", self.folder))
        self.view.restore(state.get("view"))
        if isinstance(practice := state.get("practice"), dict):
            with QSignalBlocker(self.practice):
                self.practice.restore(practice)
        if state.get("shows_set") is True:
            self.view.choose("set")

    # Opening

    def open(self, sources: Sequence[DealSource]) -> Record | None:
        """One table's record also goes straight to Known, as declarer saw it, and is returned."""
        kept = self.deals.sources if self.keep.isChecked() else ()
        # What was pasted or played is mostly to study; other files are mostly a set to audit.
        record = None if kept else only_record(sources)
        is_pasted = all(isinstance(source, Pasted) for source in sources)
        to_study = not kept and (record or is_pasted or has_play(sources))
        self._show((*kept, *sources), "boards" if to_study else "audit")
        if record:
            self.known.open_board(Viewpoint().board(record))
        return record

    def choose_folder(self) -> None:
        mode = QFileDialog.FileMode.Directory
        choose_paths(self, "Open a folder of deal files", self.folder, self._open_chosen, mode=mode)

    def _open_chosen(self, paths: list[Path]) -> None:
        self.folder = str(paths[0].parent)
        self.open(paths)

    def _show(self, sources: Sequence[DealSource], view: str = "audit") -> None:
        with self.one_edit():
            self.records, self._tables = OpenRecords(OpenDeals(sources)), ()
            self.all_hands.setChecked(False)
            self.page.setValue(1)
            self.view.choose(view)

    # Studying

    def send(self) -> None:
        if not (record := self._record()):
            return
        viewpoint = self._viewpoint
        viewer = viewpoint.viewer(record)
        if not record.deal[viewer]:
            self.status.say(f"This board does not give {viewer.word}’s cards.")
            return
        self.known.open_board(viewpoint.board(record))
        turned = viewpoint.declares(record) and viewer is not Seat.SOUTH
        how = ", turned so that declarer sits South" if turned else ""
        self.status.say(" ".join((f"Known now holds what {viewer.word} saw{how}.", *record.faults)))
