"""A form above its answer, kept in step: every edit asks again, and no stale answer stays up."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from bridgecalc.errors import InputError
from bridgecalc.reports.falsecards import Candid
from bridgecalc.reports.report import Question, Report
from bridgecalc.reports.style import Style
from bridgecalc.ui.answer.view import AnswerView
from bridgecalc.ui.form import Form
from bridgecalc.ui.runner import FRAME, Runner
from bridgecalc.ui.widgets.fitted import FittedArea
from bridgecalc.ui.widgets.labels import RED, Text, small_button

GREY_AFTER = 0.08  # seconds; any sooner and quick answers would flicker
PROGRESS_AFTER = 0.3
FIRST_PATIENCE = 0.15  # a tab opens on an answer, unless that would keep the user waiting


class Tab(FittedArea):
    """Where large text has no room, the form gives way before the answer does."""

    settled = Signal()  # `report` has changed

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        self.form = form
        self.answer = AnswerView()
        self.problem = Text("Problem", RED)
        self._asked: Question | None = None
        self._latest: Report | None = None
        self._outdated = True
        self._awaits_board = False
        self._runner = Runner(self)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._waiting = QWidget()
        self.again_button = small_button("Go on" if form.refines else "Start again", self.ask)
        self._lay_out()
        form.changed.connect(self.ask)
        form.known.ready.connect(self._ask_if_waiting)
        form.view_wanted.connect(self.answer.turn_to)
        form.known.changed.connect(self.ask if form.follows_known else self._say_if_aloof)
        self.answer.dragged.connect(form.dragged)
        self.answer.rows_chosen.connect(form.chose_rows)
        self.answer.ticked.connect(form.ticked)
        self.answer.deal_chosen.connect(self._choose_deal)
        self.answer.deal_activated.connect(form.activated_deal)
        self._runner.produced.connect(self._show)
        self._runner.waiting.connect(self._wait)
        self._runner.ended.connect(self._end)
        self._runner.failed.connect(self._fail)

    def _lay_out(self) -> None:
        row = QHBoxLayout(self._waiting)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._bar)
        word = "Stop" if self.form.refines else "Cancel"
        self.cancel_button = small_button(word, self.cancel, f"{word} (Esc)")
        row.addWidget(self.cancel_button)
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(10, 10, 10, 4)
        for widget in (self.form, self.problem, self.again_button, self._waiting):
            column.addWidget(widget)
        column.addWidget(self.answer, 1)
        self._waiting.hide()
        self.again_button.hide()
        self.setWidget(page)

    @property
    def report(self) -> Report | None:
        """The answer to what the form asks now; None while there is none."""
        return self._latest

    @property
    def busy(self) -> bool:
        return self._runner.busy or self._awaits_board

    @property
    def may_scroll(self) -> bool:
        return self.answer.working_button.isChecked()

    def set_style(self, style: Style) -> None:
        self.answer.set_style(style)
        self.form.set_style(style)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._outdated:
            self.ask()

    def ask(self) -> None:
        self._outdated = not self.isVisible()
        self._awaits_board = self.form.follows_known and self.form.known.busy and self.isVisible()
        if self._outdated:
            self._drop_answer()
            return
        if self._awaits_board:
            self._drop_answer()
            self._explain(None)
            self.answer.grey(True)
            return
        try:
            with self.form.quietly():
                self.form.arrange()
            self.form.check_numbers()
            question = self.form.question()
        except Exception as error:
            self._fail(error)
            return
        if question != self._asked:
            self._drop_answer(announce=False)  # a quick answer would only undo it
            self._asked = question
            self._explain(None)
            self._runner.start(
                Candid(question).stages, FRAME if self.answer.shown else FIRST_PATIENCE
            )
            if self._latest is None:
                self.settled.emit()
        self._say_if_aloof()

    def _ask_if_waiting(self) -> None:
        if self._awaits_board:
            self.ask()

    def _say_if_aloof(self) -> None:
        aloof = self._latest and not self._latest.given and not self.form.known.is_blank
        self.answer.aside.say("What is known does not affect this answer." if aloof else "")

    def cancel(self) -> None:
        if self.busy:
            self._runner.cancel()
            self._awaits_board = False
            self._asked = None
            had_focus = self.cancel_button.hasFocus()
            self._waiting.hide()
            self.answer.grey(self._latest is None)
            unfinished = "" if self.form.refines else "Cancelled. What is shown is unfinished."
            self.problem.say(unfinished if self._latest else "Cancelled.")
            self.again_button.show()
            if had_focus:
                self.again_button.setFocus()

    def _drop_answer(self, *, announce: bool = True) -> None:
        self._runner.cancel()
        self._asked = self._latest = None
        self._choose_deal(None)
        self._waiting.hide()
        if announce:
            self.settled.emit()

    def _choose_deal(self, index: int | None) -> None:
        self.form.chose_deal(index if self._latest else None)

    def _show(self, report: Report) -> None:
        self._latest = report
        self.form.staged(report)
        self.answer.show_report(report)
        self._say_if_aloof()
        self.settled.emit()

    def _wait(self, seconds: float, done: float | None) -> None:
        if seconds > GREY_AFTER and self._latest is None:
            self.answer.grey(True)
        if seconds > PROGRESS_AFTER:
            self._bar.setMaximum(0 if done is None else 1000)
            self._bar.setValue(round(1000 * (done or 0)))
            self._waiting.show()

    def _end(self) -> None:
        if self._waiting.isVisible():  # its room may let the text grow back
            self.fit_afresh()
        self._waiting.hide()
        if self._latest:
            with self.form.quietly():
                self.form.answered(self._latest)

    def _fail(self, error: Exception) -> None:
        self._drop_answer()
        self.answer.grey(True)
        if not isinstance(error, InputError):
            self._explain(InputError("Something went wrong, so there is no answer."))
            raise error
        self._explain(error)

    def _explain(self, error: InputError | None) -> None:
        if self.again_button.hasFocus():
            self.form.take_focus()
        self.again_button.hide()
        self.problem.say(str(error or ""))
        self.form.mark(error)
