"""The dialog in which a handout is written, arranged and printed."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import cast

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QWidget,
)

from bridgecalc.errors import InputError
from bridgecalc.files.handouts.file import HandoutFile
from bridgecalc.paper.handout import handout_document
from bridgecalc.reports.handouts.handout import LONGEST_NAME, Handout, new_tag
from bridgecalc.reports.handouts.items import Item, KeptAnswer, OwnHeading, Quiz, quiz_of, with_quiz
from bridgecalc.ui.printing.dialog import PrintingDialog
from bridgecalc.ui.printing.handout.asking import why_not_again
from bridgecalc.ui.printing.handout.desk import Desk
from bridgecalc.ui.printing.handout.editing import ItemDialog
from bridgecalc.ui.printing.handout.item_forms import (
    BoardForm,
    HeadingForm,
    ItemForm,
    SuitForm,
    TextForm,
    form_for,
)
from bridgecalc.ui.printing.handout.item_list import ItemList
from bridgecalc.ui.printing.handout.shelf_row import ShelfRow
from bridgecalc.ui.runner import Runner
from bridgecalc.ui.theme import reduced
from bridgecalc.ui.widgets.fields import CheckField, TextField
from bridgecalc.ui.widgets.labels import button
from bridgecalc.ui.workspace import Workspace

_TYPING_PAUSE_MS = 250
_ROOMY = 24  # lines of text
_SMALLER = 0.7
_HOW_TO_BEGIN = (
    "This handout is empty. Add to it on the left, or with “Add to handout” on any tab.\n\n"
    "“Open” has model lessons."
)


class HandoutDialog(PrintingDialog):
    reopening = Signal(object, str, object)  # the handout, and an answer's tag and itself

    def __init__(self, window: Workspace, desk: Desk, tag: str = "") -> None:
        super().__init__(window, "Handouts", options_below=True)
        self.setAcceptDrops(True)
        self._window, self._desk = window, desk
        self.handout: Handout | None = None  # None while it is being read, or if it cannot be
        self._no_pages = ""
        self._wanted = tag  # the item to go to, once the handout has been read
        self._news = ""  # to say again when the pages come
        self.shelf_row = ShelfRow(desk, window.settings)
        self.title = TextField("", "Printed at the top", 16, grows=True)
        self.title.setMaxLength(LONGEST_NAME)
        self.title.setAccessibleName("Title")
        self.items = ItemList()
        self.add_buttons = {
            "heading": self._adder("Headin&g…", HeadingForm),
            "text": self._adder("Te&xt…", TextForm),
            "suit": self._adder("Su&it…", SuitForm),
            "board": self._adder("Boar&d…", BoardForm),
        }
        self.edit_button = button("&Edit…", self._edit)
        self.remove_button = button("&Remove", self._remove)
        self.up_button = button("Move up", lambda: self._move(-1))
        self.down_button = button("Move down", lambda: self._move(1))
        self.undo_button = button("Undo", lambda: self._store(self._desk.undo))
        self.redo_button = button("Redo", lambda: self._store(self._desk.redo))
        self.question = CheckField("Set as a &question")
        self.reopen_button = button("&Change in the window", self._reopen)
        self.answers = CheckField("Answers page", checked=True)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._reader = Runner(self)
        self._lay_out_choices()
        self._connect()

    def _adder(self, text: str, form: Callable[[Workspace], ItemForm]) -> QPushButton:
        name = f"Add a {text.replace('&', '').rstrip('…').lower()}".replace("a text", "text")
        return button(text, lambda: self._open_editor(form(self._window), new_tag()), name)

    def _lay_out_choices(self) -> None:
        cast(QBoxLayout, self.layout()).insertWidget(0, self.shelf_row)
        self.whole_page.setText("Whole page")
        label, titled = QLabel("&Title"), QHBoxLayout()
        label.setBuddy(self.title)
        titled.addWidget(label)
        titled.addWidget(self.title)
        adding = QHBoxLayout()
        adding.addWidget(QLabel("Add"))
        for each in self.add_buttons.values():
            each.setMinimumWidth(self.fontMetrics().horizontalAdvance(each.text()) + 6)
            adding.addWidget(each)
        grid = QGridLayout()
        for place, each in enumerate(self._changers):
            grid.addWidget(each, *divmod(place, 3))
        asked = QHBoxLayout()
        asked.addWidget(self.question)
        asked.addWidget(self.reopen_button)
        self.choices.addLayout(titled)
        self.choices.addLayout(adding)
        self.choices.addWidget(self.items, 1)
        self.choices.addLayout(grid)
        self.choices.addLayout(asked)
        cast(QLayout, self.options.layout()).addWidget(self.answers)
        self.side.setStretchFactor(self.choices, 1)
        self.resize(self._window.width() - 24, self.height())
        if self.height() < _ROOMY * self.fontMetrics().height():
            for seldom_used in (self.shelf_row, self.options):  # on a line each, to spare the list
                seldom_used.setFont(reduced(self.font(), _SMALLER))

    @property
    def _changers(self) -> tuple[QPushButton, ...]:
        first_row = (self.edit_button, self.up_button, self.undo_button)
        return (*first_row, self.remove_button, self.down_button, self.redo_button)

    def _connect(self) -> None:
        self._reader.produced.connect(self._show_read)
        self._reader.failed.connect(self._show_unread)
        self.shelf_row.changed.connect(self._read)
        self._typing.timeout.connect(self._retitle)
        self.title.textEdited.connect(lambda: self._typing.start())
        self.items.currentRowChanged.connect(self._follow_choice)
        self.items.edit_wanted.connect(self.edit_button.click)
        self.items.dragged.connect(self._move_to)
        self.question.clicked.connect(self._set_question)
        self.answers.edited.connect(self.refresh)
        sent = (self.print_button.pressed, self.pdf_button.pressed)
        for leaving in (*sent, self.finished, self.shelf_row.leaving):
            leaving.connect(self._retitle)
        self.finished.connect(self._reader.cancel)
        for keys, owner, pressed in (
            ("Del", self.items, self.remove_button),
            ("Ctrl+Up", self, self.up_button),
            ("Ctrl+Down", self, self.down_button),
            ("Ctrl+Z", self, self.undo_button),
            ("Ctrl+Shift+Z", self, self.redo_button),
            ("Ctrl+Y", self, self.redo_button),
        ):
            shortcut = QShortcut(QKeySequence(keys), owner)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(pressed.click)
            pressed.setToolTip(shortcut.key().toString(QKeySequence.SequenceFormat.NativeText))

    def begin(self, focus: QWidget) -> None:
        super().begin(focus)
        own = (self.title, *self.add_buttons.values(), self.items, *self._changers)
        rest = (self.question, self.reopen_button)
        for first, second in pairwise((self.close_button, *self.shelf_row.controls, *own, *rest)):
            self.setTabOrder(first, second)
        self.setTabOrder(self.options.working, self.answers)
        self._read()

    def announce(self, news: str) -> None:
        self._news = news
        self.news.say(news)

    # Reading and showing

    @property
    def busy(self) -> bool:
        return self._reader.busy or super().busy

    def _read(self, news: str = "", problem: str = "") -> None:
        """A long handout takes a while, so a worker does it, with a file object of its own."""
        self.handout, self._no_pages = None, "Opening the handout…"
        self.shelf_row.list_names()
        file = HandoutFile(self._desk.path)
        self._reader.start(lambda _: [(file, file.read())])
        if self._reader.busy:
            self._show(None)
        self.announce(news)
        self.problem.say(problem)

    def _show_read(self, read: tuple[HandoutFile, Handout]) -> None:
        file, handout = read
        self._desk.shelf.keep_open(file)
        tag, self._wanted = self._wanted, ""
        self.items.setCurrentRow(-1)
        self._show(handout, tag)
        if self.isVisible() and self.focusWidget() is None:
            self.items.setFocus()

    def _show_unread(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        self._no_pages = f"{error}\n\nChoose another handout, or start a new one."
        self._show(None)

    def _show(self, handout: Handout | None, tag: str = "") -> None:
        self.handout = handout
        shown = handout or Handout()
        if not self._typing.isActive() and self.title.text() != shown.title:
            self.title.setText(shown.title)
            self.title.setCursorPosition(0)
        with QSignalBlocker(self.items):
            self.items.show_handout(shown, self.options.value.style, tag)
        self.shelf_row.allow(handout is not None)
        self.refresh()
        self._follow_choice()

    def refresh(self) -> None:
        if self.handout and self.handout.items:
            answers = self.answers.isChecked()
            self.compose(
                partial(handout_document, self.handout, self.options.value, answers=answers)
            )
        else:
            self.offer(_HOW_TO_BEGIN if self.handout else self._no_pages)
            self.news.say(self._news)

    def composed(self) -> None:
        self.news.say(self._news)
        self._turn_to_choice()

    @property
    def _chosen(self) -> Item | None:
        return self.handout.items.get(self.items.tag) if self.handout else None

    def _follow_choice(self) -> None:
        item, place, is_open = self._chosen, self.items.currentRow(), self.handout is not None
        for widget, is_usable in (
            *((each, is_open) for each in (self.title, *self.add_buttons.values())),
            (self.edit_button, item is not None),
            (self.remove_button, item is not None),
            (self.up_button, place > 0),
            (self.down_button, 0 <= place < self.items.count() - 1),
            (self.undo_button, is_open and self._desk.can_undo),
            (self.redo_button, is_open and self._desk.can_redo),
            (self.question, item is not None and not isinstance(item, OwnHeading)),
            (self.reopen_button, isinstance(item, KeptAnswer)),
            (self.answers, bool(self.handout and self.handout.questions)),
        ):
            if not is_usable and widget.hasFocus():
                self.items.setFocus()  # or it would pass to a neighbour that does something else
            widget.setEnabled(is_usable)
        self.question.setChecked(bool(item and quiz_of(item)))
        if not super().busy:
            self._turn_to_choice()

    def _turn_to_choice(self) -> None:
        document, place = self.preview.document, self.items.currentRow()
        if document and 0 <= place < len(document.landmarks):
            page = document.landmarks[place].page
            if not self.preview.position.startswith(f"Page {page} "):
                self.preview.turn_to(page)

    # Changing

    def _take_change(self, change: Callable[[], Handout], tag: str = "") -> None:
        """Show the handout as the change leaves it, at `tag` or else where it differs."""
        before, after = self.handout or Handout(), change()
        differing = (key for key, item in after.items.items() if before.items.get(key) is not item)
        self.problem.say("")
        self.announce("")
        if after.name != before.name or not before.items:
            self.shelf_row.list_names()
        self._show(after, tag or next(differing, ""))

    def _store(self, change: Callable[[], Handout], tag: str = "") -> bool:
        """False, with the cause shown, if it fails."""
        try:
            self._take_change(change, tag)
        except InputError as error:
            self.problem.say(str(error))
            self._follow_choice()
            return False
        return True

    def _edited(self, edit: Callable[[Handout], Handout]) -> Handout:
        before = self.handout or Handout()
        return self._desk.edit(before, edit(before))

    def _change(self, edit: Callable[[Handout], Handout], tag: str = "") -> None:
        self._store(partial(self._edited, edit), tag)

    def _retitle(self) -> None:
        self._typing.stop()
        if self.handout and self.title.isModified() and self.title.text() != self.handout.title:
            desk, retitled = self._desk, self.handout._replace(title=self.title.text())
            if not self._store(partial(desk.shelf.edit, desk.path, self.handout, retitled)):
                self._show(retitled)  # it can still be printed under that title

    def _move(self, steps: int) -> None:
        self._move_to(self.items.currentRow() + steps)

    def _move_to(self, place: int) -> None:
        self._change(lambda handout: handout.moving(self.items.currentRow(), place), self.items.tag)

    def _remove(self) -> None:
        self._change(lambda handout: handout.removing(self.items.tag))

    def _set_question(self) -> None:
        """The teacher's own words for it are in the step of undo."""
        if item := self._chosen:
            asked = with_quiz(item, Quiz() if self.question.isChecked() else None)
            self._change(lambda handout: handout.putting(self.items.tag, asked), self.items.tag)
            if quiz_of(item) not in (None, Quiz()):
                self.announce("Your words for the question have gone with it. Undo restores them.")

    def _edit(self) -> None:
        if item := self._chosen:
            self._open_editor(form_for(item, self._window), self.items.tag, item)

    def _open_editor(self, form: ItemForm, tag: str, item: Item | None = None) -> None:
        self._retitle()
        place = self.items.currentRow() + 1

        def keep(made: Item) -> None:
            if made != item:
                put = partial(self._edited, lambda handout: handout.putting(tag, made, place))
                self._take_change(put, tag)
            self.items.setFocus()

        ItemDialog(self, form, item, self.options.value, keep).open()

    def _reopen(self) -> None:
        if isinstance(answer := self._chosen, KeptAnswer):
            self.problem.say(why_not_again(answer))
            if not why_not_again(answer):
                self.accept()
                self.reopening.emit(self.handout, self.items.tag, answer)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.shelf_row.take_in([Path(url.toLocalFile()) for url in urls if url.isLocalFile()])
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
