"""Collecting answers into a handout, and the dialog that arranges and prints it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QLabel, QListWidget, QMenu

from bridgecalc.errors import InputError
from bridgecalc.files.handout import Earlier, Handout, HandoutFile
from bridgecalc.model.words import counted
from bridgecalc.paper.documents import handout_document
from bridgecalc.reports.report import Report
from bridgecalc.reports.style import Style
from bridgecalc.ui.printing.answer import report_in_view
from bridgecalc.ui.printing.dialog import PrintingDialog
from bridgecalc.ui.widgets.fields import TextField
from bridgecalc.ui.widgets.labels import button
from bridgecalc.ui.workspace import Workspace

_LONGEST_TITLE = 120
_TYPING_PAUSE_MS = 250
_HOW_TO_BEGIN = (
    "The handout is empty.\n\nClose this, find an answer or some example deals on any tab, and "
    "choose “Add to handout”. What you add is kept until you remove it."
)


class HandoutDialog(PrintingDialog):
    def __init__(self, window: Workspace) -> None:
        self._file = HandoutFile(window.settings.folder)
        self.handout = self._file.read()
        super().__init__(window, "Handout")
        self._steps: list[tuple[Handout, Handout]] = []  # each as it was before and after
        self._copied = False  # whether what is removed one by one has been set aside
        self.title = TextField(self.handout.title, "e.g. Lesson 4", 20, grows=True)
        self.title.setMaxLength(_LONGEST_TITLE)
        self.title.setAccessibleName("Title")
        self.answers = QListWidget()
        self.answers.setAccessibleName("Answers in the handout")
        self.answers.setWordWrap(True)
        self.answers.setSpacing(2)
        self.answers.setAlternatingRowColors(True)
        self.answers.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.up_button = button("Move &up", lambda: self._move(-1))
        self.down_button = button("Move &down", lambda: self._move(1))
        self.remove_button = button("&Remove", self._remove)
        self.clear_button = button("R&emove all", self._clear)
        self.undo_button = button("U&ndo", self._undo)
        self.earlier_button = button("Earl&ier…", self._offer_earlier, "Open an earlier handout")
        self._lay_out_choices()
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._retitle)
        self.title.edited.connect(self._typing.start)
        self.answers.currentRowChanged.connect(self._follow_choice)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self.answers)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        delete.activated.connect(self.remove_button.click)
        for leaving in (self.print_button.pressed, self.pdf_button.pressed, self.finished):
            leaving.connect(self._retitle)
        self._list(0)

    def _lay_out_choices(self) -> None:
        label = QLabel("&Title")
        label.setBuddy(self.title)
        grid = QGridLayout()
        buttons = (self.up_button, self.down_button, self.remove_button, self.clear_button)
        for place, each in enumerate((*buttons, self.undo_button, self.earlier_button)):
            grid.addWidget(each, *divmod(place, 2))
        self.choices.addWidget(label)
        self.choices.addWidget(self.title)
        self.choices.addWidget(self.answers, 1)
        self.choices.addLayout(grid)
        self.choices.addSpacing(8)
        self.side.setStretchFactor(self.choices, 1)

    def refresh(self) -> None:
        title, reports = self.handout.title, self.handout.reports
        self.offer(
            handout_document(title, reports, self.options.value) if reports else _HOW_TO_BEGIN
        )

    @property
    def _place(self) -> int:
        return max(0, self.answers.currentRow())

    def _list(self, current: int) -> None:
        style = self.options.value.style
        with QSignalBlocker(self.answers):
            self.answers.clear()
            self.answers.addItems([_describe(report, style) for report in self.handout.reports])
            self.answers.setCurrentRow(min(current, self.answers.count() - 1))
        self._follow_choice()

    def _follow_choice(self) -> None:
        place, count = self.answers.currentRow(), self.answers.count()
        self.up_button.setEnabled(place > 0)
        self.down_button.setEnabled(0 <= place < count - 1)
        self.remove_button.setEnabled(place >= 0)
        self.clear_button.setEnabled(count > 0)
        self.undo_button.setEnabled(bool(self._steps))
        self.earlier_button.setEnabled(bool(self._file.set_aside()))
        if (document := self.preview.document) and place >= 0:
            self.preview.turn_to(document.landmarks[place].page)

    def _store(self, change: Callable[[], Handout], current: int) -> bool:
        """Show the handout as the change leaves it. False, with the cause shown, if it fails."""
        try:
            self.handout = change()
        except InputError as error:
            self.problem.say(str(error))
            return False
        self.problem.say("")
        if not self._typing.isActive() and self.title.text() != self.handout.title:
            with QSignalBlocker(self.title):
                self.title.setText(self.handout.title)
        self.refresh()
        self._list(current)
        return True

    def _rearrange(self, after: Handout, current: int, *, set_aside: bool = False) -> bool:
        before = self.handout
        if done := self._store(
            partial(self._file.edit, before, after, set_aside=set_aside), current
        ):
            self._steps.append((before, after))
            self._follow_choice()
        return done

    def _retitle(self) -> None:
        self._typing.stop()
        if self.title.text() != self.handout.title:
            retitled = self.handout._replace(title=self.title.text())
            if not self._store(partial(self._file.edit, self.handout, retitled), self._place):
                self.handout = retitled  # it can still be printed under that title
                self.refresh()

    def _move(self, steps: int) -> None:
        self._rearrange(self.handout.moving(self._place, self._place + steps), self._place + steps)

    def _remove(self) -> None:
        shorter = self.handout.removing(self._place)
        self._copied |= self._rearrange(shorter, self._place, set_aside=not self._copied)

    def _clear(self) -> None:
        self._rearrange(self.handout._replace(answers={}), 0, set_aside=True)

    def _undo(self) -> None:
        before, after = self._steps[-1]
        if self._store(partial(self._file.edit, after, before), self._place):
            self._steps.pop()
            self._follow_choice()

    def _offer_earlier(self) -> None:
        try:
            found = self._file.earlier()
        except InputError as error:
            self.problem.say(str(error))
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for earlier in found:
            menu.addAction(_name(earlier).replace("&", "&&"), partial(self._reopen, earlier))
        if menu.isEmpty():
            menu.addAction("None can be opened").setEnabled(False)
        menu.popup(self.earlier_button.mapToGlobal(self.earlier_button.rect().bottomLeft()))

    def _reopen(self, earlier: Earlier) -> None:
        self._retitle()
        had_answers = bool(self.handout.answers)
        if self._store(partial(self._file.reopen, earlier.path), 0):
            self._steps, self._copied = [], False
            self._follow_choice()
            self.news.say("The handout that was here is now under Earlier." if had_answers else "")

    def mention_any_sound(self) -> None:
        """1.0.0 took a handout of over 20 MB for damaged, and set it aside."""
        if self._file.earlier("damaged"):
            self.news.say("A handout that was set aside as damaged is sound. Earlier opens it.")


def _name(earlier: Earlier) -> str:
    when = earlier.when
    size = counted(earlier.answers, "answer")
    return f"{earlier.title.strip() or 'No title'}: {size}, {when.day} {when:%b %Y, %H:%M}"


def _describe(report: Report, style: Style) -> str:
    detail = (
        counted(len(report.deals), "deal")
        if report.deals
        else style.ten.words(style.prose(report.headline), report.own_words)
    )
    return f"{report.title}\n{detail}"


def add_to_handout(window: Workspace) -> None:
    handout = HandoutFile(window.settings.folder).add(report_in_view(window))
    count = counted(len(handout.answers), "answer")
    window.tell(f"Added. The handout now has {count}.")


def show_handout(window: Workspace) -> None:
    dialog = HandoutDialog(window)
    dialog.begin(dialog.answers if dialog.handout.title else dialog.title)
    dialog.mention_any_sound()
