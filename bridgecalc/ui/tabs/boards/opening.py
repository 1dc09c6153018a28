"""The window's ways of opening files, from whichever tab is in view."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from bridgecalc.files.deals import DealSource, Pasted
from bridgecalc.files.handouts.file import is_handout
from bridgecalc.ui.known.script.commands import take_script
from bridgecalc.ui.tabs.boards.form import KEY, BoardsForm
from bridgecalc.ui.widgets.file_chooser import choose_paths
from bridgecalc.ui.workspace import Workspace

FILTERS = (
    "Deals, scripts and handouts "
    "(*.pbn *.lin *.dup *.bri *.dge *.dlm *.rbn *.gib *.ben *.csv *.txt *.zip *.dlr *.handout)",
    "All files (*)",
)


def open_sources(window: Workspace, sources: Sequence[DealSource]) -> None:
    """Deals or a script, and any handouts among them, however they were brought."""
    handouts = [each for each in sources if isinstance(each, Path) and is_handout(each)]
    others = [each for each in sources if each not in handouts]
    paths = [each for each in others if isinstance(each, Path)]
    if others and not (paths == others and take_script(window, paths, "")):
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
    if paths or not take_script(window, (), text):
        open_sources(window, paths or [Pasted.text(text)])


def choose_files(window: Workspace) -> None:
    form = cast(BoardsForm, window.tabs.tab(KEY).form)

    def take(paths: list[Path]) -> None:
        form.folder = str(paths[0].parent)
        open_sources(window, paths)

    choose_paths(window, "Open deals, a script or a handout", form.folder, take, filters=FILTERS)


def choose_folder(window: Workspace) -> None:
    cast(BoardsForm, window.tabs.open(KEY).form).choose_folder()


def show_practice_set(window: Workspace) -> None:
    cast(BoardsForm, window.tabs.tab(KEY).form).view.choose("set")
    window.tabs.open(KEY)


def paste(window: Workspace) -> None:
    clipboard = QApplication.clipboard()
    if not window.dock.take_hand(clipboard.text()):
        open_dropped(window, clipboard.mimeData())
