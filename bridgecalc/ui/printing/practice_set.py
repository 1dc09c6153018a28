"""Printing and saving a practice set."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLabel

from bridgecalc.files.output import save_output
from bridgecalc.files.writers.formats import FORMATS, left_out, write_boards
from bridgecalc.model.cards import Seat
from bridgecalc.paper.hand_records import hand_records, seat_sheets
from bridgecalc.reports.deal_table import DealTable
from bridgecalc.reports.practice_set import TITLE, SetReport, with_makeable
from bridgecalc.reports.report import Report
from bridgecalc.ui.printing.dialog import PrintingDialog
from bridgecalc.ui.printing.sending import ask_path
from bridgecalc.ui.runner import Runner
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField, TextField
from bridgecalc.ui.workspace import Workspace

_PAGES: dict[tuple[Seat, ...], str] = {
    (): "Hand records",
    tuple(Seat): "A sheet for each seat",
    **{(seat,): f"{seat.word}’s sheet" for seat in Seat},
}
_LONGEST_TITLE = 100


class SetDialog(PrintingDialog):
    def __init__(self, window: Workspace, report: SetReport) -> None:
        super().__init__(window, "Print the set")
        self._report = report
        self._tables: Sequence[DealTable] = ()
        self.pages = ChoiceField(_PAGES)
        self.title = TextField(hint=TITLE, letters=20)
        self.title.setMaxLength(_LONGEST_TITLE)
        self.makeable = CheckField("&Makeable contracts", bool(report.deal_tables))
        for caption, field in (("Pag&es", self.pages), ("&Title", self.title)):
            label = QLabel(caption)
            label.setBuddy(field)
            field.setAccessibleName(caption.replace("&", ""))
            field.edited.connect(self.refresh)
            self.choices.addWidget(label)
            self.choices.addWidget(field)
        self.choices.addWidget(self.makeable)
        self.choices.addSpacing(12)
        self.makeable.edited.connect(self.refresh)
        self.options.working.hide()
        self.options.charts.hide()
        self._runner = Runner(self)
        self._runner.produced.connect(self._solved)
        self._runner.failed.connect(self._give_up)
        self.finished.connect(self._runner.cancel)

    def refresh(self) -> None:
        title, boards = self.title.text().strip() or TITLE, self._report.boards
        seats, options = self.pages.value, self.options.value
        self.makeable.setEnabled(not seats)
        if seats:
            self._runner.cancel()
            self.compose(partial(seat_sheets, title, boards, seats, options))
        elif not self.makeable.isChecked():
            self._runner.cancel()
            self.compose(partial(hand_records, title, boards, options, ()))
        elif self._tables:
            self.compose(partial(hand_records, title, boards, options, self._tables))
        elif not self._runner.busy:
            self.offer("Solving the boards…")
            report = self._report
            self._runner.start(lambda progress: deque(with_makeable(report, progress), maxlen=1))

    def _solved(self, report: Report) -> None:
        self._tables = report.deal_tables
        self.refresh()


def print_set(window: Workspace, report: SetReport) -> None:
    dialog = SetDialog(window, report)
    dialog.begin(dialog.pages)


def save_set(window: Workspace, report: SetReport) -> None:
    last = window.settings.get("set_format", "")  # a teacher's is the same from week to week
    kinds = dict(sorted(FORMATS.items(), key=lambda kind: kind[0] != last))
    if path := ask_path(window, window.settings, report.title, kinds):
        kind = path.suffix[1:].lower()
        window.settings.set("set_format", kind)
        given = [lesson.words for lesson in report.mix.lessons]
        save_output(path, write_boards(kind, report.boards, given).encode("ascii"), kind)
        if warnings := left_out(kind, report.boards):
            window.notice.say(" ".join((f"Saved {path}.", *warnings)))
        else:
            window.tell(f"Saved {path}.")
