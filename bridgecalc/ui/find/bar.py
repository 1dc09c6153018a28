"""The box across the top of the window, with a list of what its text may mean."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QApplication,
    QGridLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QSizePolicy,
    QToolBar,
    QWidget,
)
from shiboken6 import isValid

from bridgecalc.errors import InputError
from bridgecalc.files.situations import SavedSituations
from bridgecalc.finding.findings import Finding, Lookup, MenuChoice, PastedText, SavedChoice, Scope
from bridgecalc.finding.reading import Found, find
from bridgecalc.ui.actions import FIND, MENUS, Command
from bridgecalc.ui.announcing import announce
from bridgecalc.ui.find.trial import Trial
from bridgecalc.ui.tabs import TABS
from bridgecalc.ui.tens import ten
from bridgecalc.ui.widgets.labels import QUIET, RED, Text, small_button
from bridgecalc.ui.workspace import Workspace

PAUSE_MS = 250  # in the typing, before the window follows it
MOST_ROWS = 5
EXAMPLES = {
    "5": "how five missing cards split",
    "Qxxx": "how those cards may lie",
    "AJ9x Kxx": "how to play a suit",
    "4432": "a shape",
    "15-17": "points",
    "1NT P 2C": "an auction",
    "West has the heart queen": "any event",
    "AKQ2.K73.J52.Q84": "your hand",
    "yarborough": "or any other word",
}
_TITLES = {tab.key: tab.title for tab in TABS}
_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -MOST_ROWS,
    Qt.Key.Key_PageDown: MOST_ROWS,
}


class FindBar(QToolBar):
    """The chosen reading is tried out in its tab. Escape takes it back, and all else keeps it."""

    def __init__(self, window: Workspace) -> None:
        super().__init__("Find", movable=False)
        self.setObjectName("find")
        self._window = window
        self._trial: Trial | None = None
        self._scope, self._found = Scope(), Found()
        self._commands: dict[str, Command] = {}
        self._focus_before: QWidget | None = None
        self._is_steering = False
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self.box = QLineEdit(placeholderText="A number, cards, an auction, a link or a word")
        self.box.setAccessibleName("Find")
        self.readings = QListWidget()
        self.readings.setWordWrap(True)
        self.readings.setAccessibleName("What it may mean")
        self.count, self.complaint = Text(ink=QUIET), Text("Problem", RED)
        self.go = small_button("Go", self._go, "Go (Enter)")
        self.cancel = small_button("Cancel", self._cancel, "Cancel (Esc)")
        self._lay_out()
        self.box.installEventFilter(self)
        window.installEventFilter(self)
        window.windowHandle().installEventFilter(self)  # every click passes through it
        self.box.textChanged.connect(self._read)
        self.box.returnPressed.connect(self._go)
        self.readings.itemClicked.connect(self._go)
        self._pause.timeout.connect(self._try)
        window.commanding.connect(self._keep)

    def _lay_out(self) -> None:
        page = QWidget()
        page.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        grid = QGridLayout(page)
        grid.setContentsMargins(6, 2, 6, 4)
        for column, widget in enumerate(
            (QLabel("Find"), self.box, self.count, self.go, self.cancel)
        ):
            grid.addWidget(widget, 0, column)
        grid.addWidget(self.readings, 1, 0, 1, -1)
        grid.addWidget(self.complaint, 1, 0, 1, -1)
        self.count.setWordWrap(False)
        self.count.setMinimumWidth(0)
        self.complaint.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.readings.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for widget in (self.readings, self.go, self.cancel):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the box has the keys for them
        self.addWidget(page)
        self.setAutoFillBackground(True)
        self._window.addToolBarBreak()
        self._window.addToolBar(self)

    def begin(self) -> None:
        window, known = self._window, self._window.known
        self._commands = {
            command.name: command
            for commands in MENUS.values()
            for command in commands
            if command and command is not FIND and (window.report or not command.needs_answer)
        }
        saved: tuple[str, ...] = ()
        with suppress(InputError):  # Open says what is wrong with the file
            saved = tuple(SavedSituations(window.settings.folder).all())
        self._scope = Scope(known.record, known.is_blank, tuple(self._commands), saved)
        self._focus_before = QApplication.focusWidget()
        self.box.setText("")
        self._read()
        self._trial = Trial(window)
        # One height whatever is found, so that the answer below stays still.
        row = self.readings.sizeHintForRow(0)
        rows = max(2, min(MOST_ROWS, window.height() // (6 * row)))
        for widget in (self.readings, self.complaint):
            widget.setFixedHeight(rows * row + 2 * self.readings.frameWidth())
        self.show()
        self.raise_()
        self.box.setFocus()

    @property
    def busy(self) -> bool:
        return self._pause.isActive()

    @property
    def _chosen(self) -> Finding | None:
        findings = self._found.findings
        return findings[self.readings.currentRow()] if findings else None

    def _read(self) -> None:
        self._found = found = find(self.box.text(), self._scope)
        examples = [f"{text}   –   {words}" for text, words in EXAMPLES.items()]
        self.readings.clear()
        self.readings.addItems([_line(each) for each in found.findings] or examples)
        self.readings.setCurrentRow(0 if found.findings else -1)
        self.readings.setVisible(not found.complaint)
        self.complaint.say(found.complaint)
        self.count.say(f"{len(found.findings)} readings" if len(found.findings) > 1 else "")
        self.go.setEnabled(bool(found.findings))
        if self._trial:
            self._pause.start()

    def _step(self, rows: int) -> None:
        last = self.readings.count() - 1
        self.readings.setCurrentRow(max(0, min(last, self.readings.currentRow() + rows)))
        self._found = self._found._replace(is_half_typed=False)
        self._pause.start()

    def _try(self) -> None:
        if self._trial is None:
            return
        with self._steering():
            if isinstance(chosen := self._chosen, Lookup) and not self._found.is_half_typed:
                self._trial.show(chosen)
            else:
                self._trial.withdraw()
        row = self.readings.currentRow()
        if self._found.complaint:
            announce(self.box, self._found.complaint)
        elif row >= 0:
            place = f"{row + 1} of {self.readings.count()}"
            announce(self.box, f"{self.readings.item(row).text()}, {place}")

    @contextmanager
    def _steering(self) -> Iterator[None]:
        """A tab that opens takes the focus, which would otherwise mean that the user has left."""
        self._is_steering = True
        try:
            yield
        finally:
            self._is_steering = False
            self.box.setFocus()

    def _go(self) -> None:
        chosen, trial, row = self._chosen, self._trial, self.readings.currentRow()
        if chosen is None or trial is None:
            if row >= 0 and not self._found.complaint:
                self.box.setText(list(EXAMPLES)[row])
        elif isinstance(chosen, Lookup):
            with self._steering():
                trial.show(chosen)
            self._keep()
        else:
            self._cancel()
            self._window.tabs.commanded.emit(self._command_for(chosen))

    def _command_for(self, chosen: MenuChoice | SavedChoice | PastedText) -> Command:
        if isinstance(chosen, MenuChoice):
            return self._commands[chosen.words]
        return Command(chosen.words, "", lambda window: _open(window, chosen))

    def _keep(self) -> None:
        if trial := self._trial:
            self._trial = None
            self._pause.stop()
            if self._window.focusWidget() is self.box:
                self._give_focus(None if trial.shown else self._focus_before)
            trial.keep()
            self._put_away()

    def _cancel(self) -> None:
        if self._trial:
            with self._steering():
                self._trial.withdraw()
            self._keep()

    def _give_focus(self, widget: QWidget | None) -> None:
        if widget and isValid(widget) and widget.isVisible():
            widget.setFocus()
        else:
            self._window.tabs.current.form.take_focus()

    def _put_away(self) -> None:
        """Wait for the mouse's button to come up, or what was clicked would slide from under it."""
        if QApplication.mouseButtons() != Qt.MouseButton.NoButton:
            QTimer.singleShot(30, self, self._put_away)
        elif self._trial is None:
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if watched is self.box and isinstance(event, QKeyEvent):
            return self._take_key(event)
        if kind == QEvent.Type.Close:  # Undo does not outlive the window
            self._cancel()
        elif not self._is_steering and self._is_departure(watched, event):
            self._keep()
        return False

    def _is_departure(self, watched: QObject, event: QEvent) -> bool:
        """The focus has gone elsewhere in the window; or a click has, which may not take it."""
        if watched is self.box:
            return (
                event.type() == QEvent.Type.FocusOut and self._window.focusWidget() is not watched
            )
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            return not self.geometry().contains(event.position().toPoint())
        return False

    def _take_key(self, event: QKeyEvent) -> bool:
        key = event.key()
        if key != Qt.Key.Key_Escape and key not in _STEPS:
            return False
        event.accept()  # before any of the window's shortcuts
        if event.type() == QEvent.Type.KeyPress and key in _STEPS:
            self._step(_STEPS[key])
        elif event.type() == QEvent.Type.KeyPress:
            self._cancel()
        return True


def _line(finding: Finding) -> str:
    if isinstance(finding, Lookup):
        return f"{ten().words(finding.words)}   –   {_TITLES[finding.tab]}"
    return f"{finding.words}   –   press Enter"


def _open(window: Workspace, chosen: SavedChoice | PastedText) -> None:
    from bridgecalc.ui.known.saving import open_saved
    from bridgecalc.ui.tabs.boards.opening import open_dropped

    if isinstance(chosen, PastedText):
        content = QMimeData()
        content.setText(chosen.text)
        open_dropped(window, content)
    elif saved := SavedSituations(window.settings.folder).all().get(chosen.name):
        open_saved(window, saved)
    else:
        window.notice.say(f"“{chosen.name}” is no longer saved.")


def show_find(window: Workspace) -> None:
    (window.findChild(FindBar) or FindBar(window)).begin()
