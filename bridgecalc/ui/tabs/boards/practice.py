"""The part of the Boards tab that makes a practice set.

A new set follows Known. Once the teacher has worked on it, it is kept: then only its own buttons
replace a deal, each as a step of Undo.
"""

import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QListView, QSizePolicy, QToolButton

from bridgecalc.errors import InputError
from bridgecalc.files.set_codec import decode_lessons, encode_lessons
from bridgecalc.files.writers.lin import handviewer_link
from bridgecalc.model.board.board import Board
from bridgecalc.model.cards import Seat
from bridgecalc.model.contracts import Vulnerability
from bridgecalc.model.practice.marking import Cycle, Marking
from bridgecalc.model.practice.mix import MOST_BOARDS, MOST_LESSONS, Lesson, Mix
from bridgecalc.reports.practice_set import PracticeSet, SetReport
from bridgecalc.reports.report import Question, Report
from bridgecalc.ui.form import Form
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.tabs.boards.lessons import SEATS, LessonRows
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField, NumberField
from bridgecalc.ui.widgets.labels import ACCENT, Text, small_button

DEALERS: dict[Seat | Cycle | None, str] = {None: "Automatic", Cycle.USUAL: "Usual cycle"}
DEALERS.update(SEATS.items())
VULNERABLE: dict[Vulnerability | Cycle | None, str] = {
    None: "Automatic",
    Cycle.USUAL: "Usual cycle",
}
VULNERABLE.update(zip(Vulnerability, ("None", "NS", "EW", "Both"), strict=True))
TURNS: dict[Seat | Cycle | None, str] = {None: "Not turned"}
TURNS.update([*((seat, f"To {seat.word}") for seat in Seat), (Cycle.USUAL, "Round the table")])

FOLLOWING = "This set follows Known until you keep, save or work on it."
KEPT = "This set is kept. Describe another situation in Known to mix it in."
OTHER = "This set is kept. To use what is known now, add it or press “New set”."
UNREAD = "The set that was stored could not be read, so this is a new one."


def _seed() -> int:
    return random.randrange(10**12)


class SetForm(Form):
    restored = Signal()

    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self.is_kept = False
        self._lessons: tuple[Lesson, ...] = ()
        self._order = _seed()
        self._unread: dict[str, object] = {}  # a stored state, which stays until a set is kept
        self._report: SetReport | None = None
        self._chosen: int | None = None
        self._add_fields()
        self.rows.changed.connect(self._take_row)
        self.rows.removed.connect(self._remove)
        known.changed.connect(lambda: self.status.say(self._standing))

    def _add_fields(self) -> None:
        self.boards = self.add("boards", "&Boards", NumberField(1, MOST_BOARDS, 16))
        self.first = self.add("first", "fro&m", NumberField(1, 999, 1), "First board")
        self.dealer = self.add("dealer", "&Dealer", ChoiceField(DEALERS))
        self.vulnerable = self.add("vulnerable", "V&ulnerable", ChoiceField(VULNERABLE))
        self.flow.new_line()
        self.student = ChoiceField(SEATS)
        self.student.choose(Seat.SOUTH)
        self.student.edited.connect(self._seat_student)  # before the form hears of it
        self.add("student", "S&tudent’s hand", self.student)
        self.turn = self.add("turn", "Tu&rn the hand", ChoiceField(TURNS))
        self.shuffle = self.add("shuffle", "", CheckField("Shuff&le", True), "Shuffle")
        self.makeable = self.add("makeable", "", CheckField("Ma&keable"), "Makeable contracts")
        self.flow.new_line()
        self.rows = self.add("rows", "", LessonRows())
        self.flow.new_line()
        self.keep_button = self.add("keep", "", small_button("Keep th&is set", self._keep))
        self.add_button = self.add("add", "", small_button("Add what &is known", self._add))
        self.another_button = self.add("another", "", small_button("Deal &another", self._another))
        self.link_button = self.add("link", "", small_button("&Copy link", self._copy_link))
        self.flow.new_line()
        self.status = Text("Set", ACCENT)
        self.status.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.flow.addWidget(self.status)

    @property
    def is_begun(self) -> bool:
        return bool(self._lessons or self._unread)

    @property
    def _mix(self) -> Mix:
        order = self._order if self.shuffle.isChecked() else None
        return Mix(self._lessons, self.boards.value(), order)

    @property
    def _standing(self) -> str:
        if not self.is_kept:
            return UNREAD if self._unread else FOLLOWING
        dealt_from = (lesson.known for lesson in self._lessons)
        return KEPT if self.known.is_blank or self.known.record.so_far in dealt_from else OTHER

    def _known(self) -> Board:
        board = self.known.board.so_far
        board.check()
        return board

    def _fresh(self) -> Lesson:
        return Lesson(self._known(), _seed(), self.student.value)

    def arrange(self) -> None:
        is_mixed = len(self._lessons) > 1
        self.show_fields(is_mixed, "rows", "shuffle")
        self.show_fields(not is_mixed, "student")
        self.show_fields(self.is_kept, "add")
        self.show_fields(not self.is_kept, "keep")
        self.rows.show_lessons(self._lessons if is_mixed else ())
        if len(self._lessons) == 1:
            self.student.choose(self._lessons[0].student)
        self.status.say(self._standing)

    def question(self) -> Question:
        if not self.is_kept and [lesson.known for lesson in self._lessons] != [self._known()]:
            self._lessons = (self._fresh(),)
        marks = (self.dealer.value, self.vulnerable.value, self.turn.value)
        return PracticeSet(
            self._mix, Marking(self.first.value(), *marks), self.makeable.isChecked()
        )

    def staged(self, report: Report) -> None:
        if isinstance(report, SetReport):
            self._report, self._lessons = report, report.mix.lessons

    def used(self) -> None:
        if not self.is_kept:
            self.is_kept, self._unread = True, {}
            self.edit()

    def chose_deal(self, index: int | None) -> None:
        self._chosen = index
        number = ""
        if index is not None and self._report:
            number = f" {self._report.boards[index].number}"
            seat = f" The student is {self._report.students[index].word} on board{number}."
            self.status.say(self._standing + seat * (self.turn.value is Cycle.USUAL))
        self.another_button.setText(f"Deal &another board{number}")
        for each in (self.another_button, self.link_button, self.keep_button):
            each.setEnabled(index is not None)

    # Working on the set

    @contextmanager
    def _step(self, *, keeps: bool = True) -> Iterator[None]:
        with self.known.history.replacing(self):
            yield
            self.is_kept = keeps
            if keeps:
                self._unread = {}
        if not isinstance(self.window().focusWidget(), QListView | QToolButton):
            self.setFocus()  # or Ctrl+Z would undo the typing in the box that was used last
        self.edit()

    def start_anew(self) -> None:
        with self._step(keeps=False):
            self._lessons, self._order = (), _seed()

    def _keep(self) -> None:
        self.used()
        self.add_button.setFocus()

    def _add(self) -> None:
        try:
            lesson = self._fresh()
        except InputError as error:
            self.status.say(str(error))
            return
        if lesson.known in (each.known for each in self._lessons):
            self.status.say("The set has this situation already. Describe another in Known first.")
        elif len(self._lessons) == MOST_LESSONS:
            self.status.say(f"A set can mix {MOST_LESSONS} situations at most.")
        else:
            with self._step():
                self._lessons += (lesson,)

    def _remove(self, place: int) -> None:
        with self._step():
            self._lessons = self._lessons[:place] + self._lessons[place + 1 :]
            if len(self._lessons) == 1:  # its share is now out of sight
                self._lessons = (replace(self._lessons[0], share=1),)

    def _another(self) -> None:
        if self._chosen is not None:
            with self._step():
                self._lessons = self._mix.thrown_out(self._chosen).lessons

    def _copy_link(self) -> None:
        if self._chosen is not None and self._report:
            board = self._report.boards[self._chosen]
            self.used()
            QApplication.clipboard().setText(handviewer_link(board))
            self.status.say(f"Copied a handviewer link to board {board.number}.")

    def _seat_student(self) -> None:
        if len(self._lessons) == 1:
            self._revise(0, self.student.value, 1)

    def _take_row(self, place: int) -> None:
        row = self.rows.rows[place]
        self._revise(place, row.student.value, row.share.value())

    def _revise(self, place: int, student: Seat, share: int) -> None:
        lessons = list(self._lessons)
        lessons[place] = replace(lessons[place], student=student, share=share)
        self._lessons = tuple(lessons)
        self.edit()

    # Remembering

    def state(self) -> dict[str, object]:
        own = {"kept": self.is_kept, "order": self._order, "set": encode_lessons(self._lessons)}
        return self._unread or super().state() | own

    def restore(self, state: Mapping[str, object]) -> None:
        with self.one_edit():
            self._lessons = ()
            super().restore(state)
            lessons, order = decode_lessons(state.get("set")), state.get("order")
            self._lessons, self._unread = lessons or (), dict(state) if lessons is None else {}
            self._order = order if isinstance(order, int) else _seed()
            self.is_kept = bool(lessons) and state.get("kept") is True
        self.restored.emit()
