"""Saving the situation by name, and finding it again."""

from collections.abc import Callable
from functools import partial
from itertools import chain, count

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QListWidget, QVBoxLayout

from bridgecalc.errors import InputError
from bridgecalc.files.board_codec import details, stored_board
from bridgecalc.files.situations import LONGEST_NAME, Saved, SavedSituations
from bridgecalc.model.board.board import Board
from bridgecalc.reports.given import given_in_words
from bridgecalc.reports.summary import summary
from bridgecalc.ui.tab_strip import KEYS
from bridgecalc.ui.widgets.fields import TextField
from bridgecalc.ui.widgets.labels import QUIET, RED, Text, button
from bridgecalc.ui.workspace import Workspace


class SavedDialog(QDialog):
    """One list for both jobs: Enter saves when it was opened to save, and else opens."""

    def __init__(self, window: Workspace, saving: bool) -> None:
        super().__init__(window)
        self.setWindowTitle("Save this situation" if saving else "Saved situations")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._window, self._store = window, SavedSituations(window.settings.folder)
        self._saved: dict[str, Saved] = {}
        self._saving = saving
        self._suggested = ""
        self._deleted: list[tuple[str, Saved]] = []
        self.name = TextField(grows=True)
        self.name.setAccessibleName("Name" if saving else "Find")
        self.name.setMaxLength(LONGEST_NAME)
        self.names = QListWidget()
        self.names.setAccessibleName("Saved situations")
        self.preview, self.problem = Text(ink=QUIET), Text("Problem", RED)
        self.go = button("Save" if saving else "Open", self._go)
        self.delete = button("&Delete", lambda: self._attempt(self._delete))
        self.undelete = button("&Undo delete", lambda: self._attempt(self._undelete))
        self._lay_out()
        self.name.edited.connect(self._typed)
        self.names.currentTextChanged.connect(self._show_preview)
        self.names.itemDoubleClicked.connect(self._take)
        self._attempt(lambda: None)
        if saving:
            self._suggest_name()
        else:
            for key, rows in ((Qt.Key.Key_Up, -1), (Qt.Key.Key_Down, 1)):
                QShortcut(key, self).activated.connect(partial(self._move, rows))

    def _suggest_name(self) -> None:
        """Enter is then enough, and never replaces anything."""
        stem = _name_for(self._window.known.record)[: LONGEST_NAME - 6]
        names = chain([stem], (f"{stem} ({number})" for number in count(2)))
        self._suggested = next(name for name in names if name not in self._saved)
        self.name.setText(self._suggested)
        self.name.selectAll()

    def _move(self, rows: int) -> None:
        if 0 <= (row := self.names.currentRow() + rows) < self.names.count():
            self.names.setCurrentRow(row)

    def _lay_out(self) -> None:
        column = QVBoxLayout(self)
        top, foot = QHBoxLayout(), QHBoxLayout()
        column.addLayout(top)
        top.addWidget(QLabel(self.name.accessibleName()))
        top.addWidget(self.name)
        for widget in (self.names, self.preview, self.problem):
            column.addWidget(widget)
        column.addLayout(foot)
        foot.addWidget(self.delete)
        foot.addWidget(self.undelete)
        foot.addStretch()
        foot.addWidget(self.go)
        foot.addWidget(button("Cancel", self.reject))
        self.go.setDefault(True)
        line = self.fontMetrics().height()
        self.resize(28 * line, 20 * line)

    def _attempt(self, change: Callable[[], None]) -> bool:
        """Change the store and list it again. False, with the cause shown, if that fails."""
        self.problem.say("")
        try:
            change()
            self._saved = self._store.all()
        except InputError as error:
            self.problem.say(str(error))
        self.undelete.setVisible(bool(self._deleted))
        self._typed()
        return not self.problem.text()

    def _typed(self) -> None:
        typed = self.name.text().strip()
        self.names.clear()
        sought = "" if typed == self._suggested else typed.casefold()
        self.names.addItems([name for name in self._saved if sought in name.casefold()])
        if self._saving:
            self.go.setText("Replace" if typed in self._saved else "Save")
        else:
            self.names.setCurrentRow(0)
            self.go.setEnabled(self.names.count() > 0)
        self._show_preview(self._chosen)

    @property
    def _chosen(self) -> str:
        item = self.names.currentItem()
        return item.text() if item else ""

    def _show_preview(self, name: str) -> None:
        self.delete.setEnabled(bool(name))
        if name in self._saved:
            self.preview.say(given_in_words(self._saved[name].given) or "Nothing known.")
        else:
            self.preview.say("" if self._saved else "Nothing has been saved yet.")

    def _take(self) -> None:
        if self._saving:
            self.name.setText(self._chosen)
        else:
            self._go()

    def _go(self) -> None:
        if self._attempt(self._save if self._saving else self._open):
            self.accept()

    def _save(self) -> None:
        window, name = self._window, self.name.text().strip()
        form = window.tabs.current.form
        state = form.state() if form.follows_known else None
        board = window.known.board
        board.check()
        saved = Saved(str(board), window.tabs.key, state, details(board) or None)
        replaced = self._store.save(name, saved)
        if replaced and replaced != saved:
            undo = partial(self._store.save, name, replaced)
            window.notice.say(f"Saved “{name}”, in place of the one that had that name.", undo)
        else:
            window.tell(f"Saved “{name}”.")

    def _open(self) -> None:
        open_saved(self._window, self._saved[self._chosen])

    def _delete(self) -> None:
        name = self._chosen
        if deleted := self._store.delete(name):
            self._deleted.append((name, deleted))

    def _undelete(self) -> None:
        self._store.put_back(*self._deleted[-1])
        self._deleted.pop()


def _name_for(board: Board) -> str:
    """As in "Board 7, 4♠ by South, trick 5"."""
    parts = [board.label]
    if play := board.so_far.play:
        parts.append(f"{play.contract.words} by {play.declarer.word}")
        parts.append(f"trick {play.trick_number}" * bool(play.cards and not play.is_over))
    return ", ".join(filter(None, parts)) or summary(board).rstrip(".") * bool(str(board))


def open_saved(window: Workspace, saved: Saved) -> None:
    board = stored_board(saved.given, saved.details)
    forms = [window.tabs.tab(saved.tab).form] if saved.tab in KEYS and saved.form else []
    with window.known.history.replacing(window.known, *forms):
        # With no calls to explain, the system that it was saved under does not matter.
        (window.known.replace_with if board.auction else window.known.open_board)(board)
        window.dock.show()
        if forms and saved.form:
            window.tabs.open(saved.tab).form.restore(saved.form)


def save_situation(window: Workspace) -> None:
    SavedDialog(window, saving=True).open()


def open_situation(window: Workspace) -> None:
    SavedDialog(window, saving=False).open()
