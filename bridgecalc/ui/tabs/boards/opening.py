"""The window's ways of opening deals, from whichever tab is in view."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from bridgecalc.files.deals import DealSource, Pasted
from bridgecalc.files.handouts.file import is_handout
from bridgecalc.ui.known.script.commands import take_script
from bridgecalc.ui.tabs.boards.form import KEY, BoardsForm
from bridgecalc.ui.workspace import Workspace


def open_sources(window: Workspace, sources: Sequence[DealSource]) -> None:
    """Deals, and any handouts among them."""
    handouts = [each for each in sources if isinstance(each, Path) and is_handout(each)]
    if others := [each for each in sources if each not in handouts]:
        _open_deals(window, others)
    if handouts:
        from bridgecalc.ui.printing.handout.commands import open_handouts

        open_handouts(window, handouts)


def _open_deals(window: Workspace, sources: Sequence[DealSource]) -> None:
    """If a record goes straight to Known, the tab in view stays, and follows it."""
    record = cast(BoardsForm, window.tabs.tab(KEY).form).open(sources)
    if record is None or not window.tabs.current.form.needs_known():
        window.tabs.open(KEY)
    if record and record.faults:
        window.notice.say(" ".join(record.faults))


def open_dropped(window: Workspace, content: QMimeData | None) -> None:
    """Files, links or text."""
    urls = content.urls() if content else []
    paths = [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]
    text = content.text() if content else ""
    if any(map(is_handout, paths)) or not take_script(window, paths, text):
        open_sources(window, paths or [Pasted.text(text)])


def choose_files(window: Workspace) -> None:
    _form(window).choose_files()


def choose_folder(window: Workspace) -> None:
    _form(window).choose_folder()


def paste(window: Workspace) -> None:
    clipboard = QApplication.clipboard()
    if not window.dock.take_hand(clipboard.text()):
        open_dropped(window, clipboard.mimeData())


def _form(window: Workspace) -> BoardsForm:
    return cast(BoardsForm, window.tabs.open(KEY).form)
