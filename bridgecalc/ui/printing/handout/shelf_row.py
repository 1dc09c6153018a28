"""The top of the dialog: choosing a handout, and what is done to a whole one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QMenu,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from bridgecalc.errors import InputError
from bridgecalc.files.handouts.file import KIND, name_in
from bridgecalc.files.handouts.shelf import Earlier, model_lessons
from bridgecalc.files.settings import Settings
from bridgecalc.model.words import listed
from bridgecalc.reports.handouts.handout import FIRST_NAME, LONGEST_NAME, Handout
from bridgecalc.ui.printing.handout.desk import Desk
from bridgecalc.ui.printing.sending import ask_path
from bridgecalc.ui.widgets.fields import ChoiceField, TextField
from bridgecalc.ui.widgets.file_chooser import choose_paths, documents
from bridgecalc.ui.widgets.flow import Flow
from bridgecalc.ui.widgets.labels import RED, Text, small_button

_FILTERS = (f"Handouts (*.{KIND} handout*.json)", "All files (*)")
_WHY = {"deleted": "deleted", "earlier": "before a removal", "damaged": "set aside as damaged"}


class NameDialog(QDialog):
    """Stays open, with the cause, while `take` refuses the name."""

    def __init__(self, parent: QWidget, title: str, name: str, take: Callable[[str], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._take = take
        self.name = TextField(name, letters=36, grows=True)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setAccessibleName("Name")
        self.name.selectAll()
        self.problem = Text("Problem", RED)
        label = QLabel("&Name, for your list of handouts")
        label.setBuddy(self.name)
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for widget in (label, self.name, self.problem, buttons):
            column.addWidget(widget)

    def accept(self) -> None:
        try:
            self._take(self.name.text())
        except InputError as error:
            self.problem.say(str(error))
        else:
            super().accept()


class ShelfRow(QWidget):
    leaving = Signal()  # what has been typed must be saved now
    changed = Signal(str, str)  # the desk's handout must be read again; with news, and a problem

    def __init__(self, desk: Desk, settings: Settings) -> None:
        super().__init__()
        self._desk, self._shelf, self._settings = desk, desk.shelf, settings
        self.names: ChoiceField[Path] = ChoiceField({})
        self.names.setAccessibleName("Handout")
        self.names.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.names.setMinimumContentsLength(10)
        self.names.activated.connect(lambda: self._attempt(partial(self._turn, self.names.value)))
        self.new_button = small_button("&New…", self._new, "Start a new handout")
        self.rename_button = small_button("Rename…", self._rename, "Rename this handout")
        self.copy_button = small_button("Copy…", self._copy, "Make a copy of this handout")
        self.delete_button = small_button(
            "Delete", lambda: self._attempt(self._delete), "Delete this handout"
        )
        self.open_button = QPushButton("&Open", autoDefault=False)
        self.open_button.setAccessibleName("Open a file, a model lesson or a deleted handout")
        self.open_menu = QMenu(self)
        self.open_menu.aboutToShow.connect(self._fill_menu)
        self.open_button.setMenu(self.open_menu)
        self.file_button = small_button(
            "Save as a &file…", lambda: self._attempt(self._save_file), "Save a file to send"
        )
        self._lay_out()

    def _lay_out(self) -> None:
        chooser, label = QWidget(), QLabel("Hando&ut")
        label.setBuddy(self.names)
        chooser.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout(chooser)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(label)
        row.addWidget(self.names, 1)
        flow = Flow(self)
        for widget in (chooser, *self.controls[1:]):
            flow.addWidget(widget)

    @property
    def controls(self) -> tuple[QWidget, ...]:
        changes = (self.new_button, self.rename_button, self.copy_button, self.delete_button)
        return (self.names, *changes, self.open_button, self.file_button)

    def list_names(self) -> None:
        path, names = self._desk.path, self._shelf.names()
        self.names.offer({path: FIRST_NAME, **names} if path not in names else names)
        self.names.choose(path)
        self.delete_button.setEnabled(path in names)

    def allow(self, readable: bool) -> None:
        for each in (self.rename_button, self.copy_button, self.file_button):
            each.setEnabled(readable)

    def _attempt(self, work: Callable[[], str | None]) -> None:
        self.leaving.emit()
        try:
            news, problem = work() or "", ""
        except InputError as error:
            news, problem = "", str(error)
        self.changed.emit(news, problem)

    def _turn(self, path: Path) -> None:
        self._desk.choose(path)

    def _read(self) -> Handout:
        return self._shelf.file(self._desk.path).read()

    # Names

    def _ask_name(self, title: str, name: str, take: Callable[[str], None]) -> None:
        self.leaving.emit()
        dialog = NameDialog(self, title, name, take)
        dialog.accepted.connect(lambda: self.changed.emit("", ""))
        dialog.open()

    def _new(self) -> None:
        def take(typed: str) -> None:
            name = self._shelf.checked_name(typed)
            self._turn(self._shelf.add(Handout(name, name)))

        self._ask_name("New handout", "", take)

    def _copy(self) -> None:
        def take(typed: str) -> None:
            self._turn(self._shelf.add(self._read()._replace(name=self._shelf.checked_name(typed))))

        self._ask_name("Copy this handout", self._shelf.free_name(self.names.currentText()), take)

    def _rename(self) -> None:
        def take(typed: str) -> None:
            path, before = self._desk.path, self._read()
            name = self._shelf.checked_name(typed, path)
            title = name if before.title == before.name else before.title
            self._desk.edit(before, before._replace(name=name, title=title))

        self._ask_name("Rename this handout", self.names.currentText(), take)

    def _delete(self) -> str:
        name = self.names.currentText()
        self._shelf.delete(self._desk.path)
        self._desk.return_to_work()
        return f"Deleted “{name}”. To have it again, choose Open, then Bring back."

    # Files

    def _fill_menu(self) -> None:
        menu = self.open_menu
        menu.clear()
        menu.addAction("A handout &file…", self._choose_file)
        menu.addSeparator()
        for path, name in model_lessons().items():
            menu.addAction(f"Model lesson: {name}", partial(self.take_in, [path]))
        menu.addSeparator()
        back = menu.addMenu("&Bring back")
        for earlier in self._shelf.earlier():
            when = f"{earlier.when.day} {earlier.when:%b %Y, %H:%M}"
            words = f"{earlier.name.replace('&', '&&')}: {_WHY[earlier.why]}, {when}"
            back.addAction(words, partial(self._attempt, partial(self._bring_back, earlier)))
        back.setEnabled(not back.isEmpty())

    def _bring_back(self, earlier: Earlier) -> str:
        self._turn(self._shelf.bring_back(earlier.path))
        return f"Brought back as “{name_in(self._desk.path)}”."

    def _choose_file(self) -> None:
        folder = self._settings.get("export_folder", documents())
        choose_paths(self, "Open a handout", folder, self.take_in, filters=_FILTERS)

    def take_in(self, paths: Sequence[Path]) -> None:
        """One that cannot be read does not stop the others."""
        self.leaving.emit()
        names, problems = [], []
        for path in paths:
            try:
                self._turn(self._shelf.take_in(path))
                names.append(f"“{name_in(self._desk.path)}”")
            except InputError as error:
                problems.append(str(error))
        news = f"Opened your own copy of {listed(names)}." if names else ""
        self.changed.emit(news, "\n".join(problems))

    def _save_file(self) -> str:
        handout = self._read()
        path = ask_path(self, self._settings, handout.name, {KIND: "bridgecalc handout"})
        if path is None:
            return ""
        self._shelf.file(self._desk.path).save_copy(handout, path)
        return f"Saved {path}. A colleague opens it by dropping it on bridgecalc’s window."
