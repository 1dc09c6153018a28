"""Starting and ending the application."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from bridgecalc.assets import resource
from bridgecalc.files.settings import Settings
from bridgecalc.heap import share_one_heap
from bridgecalc.qt_libraries import why_qt_failed
from bridgecalc.ui.collector import take_over_collection
from bridgecalc.ui.home import settings_folder
from bridgecalc.ui.runner import work_is_running
from bridgecalc.ui.targets import RoomyStyle
from bridgecalc.ui.widgets.overlays import ring_the_focus
from bridgecalc.version import __version__

if TYPE_CHECKING:
    from bridgecalc.ui.window import Window

# Seconds that a count may hold the interpreter while the window waits for it. The window asks
# for it many times a frame, so Python's 5 ms would make typing stutter.
SWITCH_INTERVAL = 0.0002
GATHERING_MS = 100


class Application(QApplication):
    """macOS names no files in the arguments. It sends an event for each, at any time."""

    files_opened = Signal(object)

    def __init__(self, arguments: Sequence[str]) -> None:
        self._arriving: list[Path] = []
        super().__init__(arguments)

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QFileOpenEvent) and event.file()):
            return super().event(event)
        if not self._arriving:  # files chosen together are opened together
            QTimer.singleShot(GATHERING_MS, self._pass_on)
        self._arriving.append(Path(event.file()))
        return True

    def _pass_on(self) -> None:
        files, self._arriving = self._arriving, []
        self.files_opened.emit(files)


def run(files: Sequence[Path] = ()) -> int:
    application = start_application()
    from bridgecalc.ui.window import Window

    window = Window(Settings(settings_folder()))
    sys.excepthook = _apologise
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    window.tabs.current.form.take_focus()
    application.files_opened.connect(partial(_open_files, window))
    if files:
        _open_files(window, files)
    gc.freeze()  # what start-up made lasts, so no collection need look at it
    status = application.exec()
    if work_is_running():
        os._exit(status)  # everything is saved, and a count is not worth waiting for
    return status


def _open_files(window: "Window", files: Sequence[Path]) -> None:
    from bridgecalc.ui.tabs.boards.opening import open_sources

    open_sources(window, files)


def start_application() -> Application:
    share_one_heap()
    complaints: list[str] = []

    def listen(kind: QtMsgType, _context: object, message: str) -> None:
        complaints.append(message)
        if kind is QtMsgType.QtFatalMsg:  # Qt would abort next
            print(f"bridgecalc: {why_qt_failed(' '.join(complaints))}", file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(listen)
    application = Application(["bridgecalc"])
    qInstallMessageHandler(None)
    prepare(application)
    return application


def prepare(application: QApplication) -> None:
    sys.setswitchinterval(SWITCH_INTERVAL)
    take_over_collection(application)
    application.setApplicationName("bridgecalc")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("bridgecalc")
    application.setWindowIcon(QIcon(str(resource("icon.png"))))
    if not isinstance(application.style(), RoomyStyle):
        application.setStyle(RoomyStyle())
        application.focusChanged.connect(ring_the_focus)


def _apologise(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    from bridgecalc.ui.apology import apologise

    sys.__excepthook__(kind, error, trace)
    apologise(error)
