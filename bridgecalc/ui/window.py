"""The main window: the workspace, with the menus, keys and drops that command it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence

from bridgecalc.errors import InputError
from bridgecalc.files.settings import Settings
from bridgecalc.ui.actions import (
    EDIT_SCRIPT,
    OPEN_SITUATION,
    PASTE_DEALS,
    REDO,
    SAVE_SITUATION,
    UNDO,
    Command,
)
from bridgecalc.ui.announcing import Announcer
from bridgecalc.ui.menus import build_menus
from bridgecalc.ui.widgets.pasting import pastes_a_deal
from bridgecalc.ui.workspace import Workspace


class Window(Workspace):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.setAcceptDrops(True)
        self.commands = build_menus(self, self.perform, self.update_actions)
        self.place.save_wanted.connect(lambda: self.perform(SAVE_SITUATION))
        self.place.open_wanted.connect(lambda: self.perform(OPEN_SITUATION))
        self.place.script_wanted.connect(lambda: self.perform(EDIT_SCRIPT))
        self.tabs.commanded.connect(self.perform)
        self.tabs.settled.connect(self.update_actions)
        Announcer(self)

    def perform(self, command: Command) -> None:
        self.commanding.emit()
        try:
            command.act(self)
        except InputError as error:
            self.notice.say(str(error))

    def update_actions(self) -> None:
        answered = self.report is not None
        for command, action in self.commands.items():
            if command.needs_answer:
                action.setEnabled(answered)
            if command.ticked:
                action.setChecked(command.ticked(self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if pastes_a_deal(event):
            self.perform(PASTE_DEALS)
        elif event.matches(QKeySequence.StandardKey.Undo):
            self.perform(UNDO)
        elif event.matches(QKeySequence.StandardKey.Redo):
            self.perform(REDO)
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and (event.mimeData().hasUrls() or event.mimeData().hasText()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the original
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        from bridgecalc.ui.tabs.boards.opening import open_dropped

        open_dropped(self, event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
