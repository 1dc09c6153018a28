"""The window's commands for handouts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from bridgecalc.errors import FileError
from bridgecalc.model.words import counted
from bridgecalc.reports.handouts.handout import Handout
from bridgecalc.reports.handouts.items import KeptAnswer, Quiz
from bridgecalc.ui.printing.handout.asking import ChangingBar, answer_in_view
from bridgecalc.ui.printing.handout.desk import Desk
from bridgecalc.ui.printing.handout.dialog import HandoutDialog
from bridgecalc.ui.workspace import Workspace


def add_to_handout(window: Workspace) -> None:
    answer = answer_in_view(window)
    try:
        handout = Desk.of(window).add(answer)
    except FileError as error:
        raise FileError(f"Nothing was added. {error}") from error
    window.tell(f"Added. “{handout.name}” now has {counted(len(handout.items), 'item')}.")


def show_handout(window: Workspace) -> None:
    desk = Desk.of(window)
    desk.return_to_work()
    dialog = _show(window)
    if desk.shelf.has_one_called_damaged():
        dialog.announce("A handout that was set aside as damaged is sound. See Open, Bring back.")


def open_handouts(window: Workspace, paths: Sequence[Path]) -> None:
    """Files that were dropped on the window, or named to it."""
    dialog = QApplication.activeModalWidget()  # macOS sends files at any time
    if dialog is None:
        Desk.of(window).return_to_work()
        dialog = _show(window)
    if isinstance(dialog, HandoutDialog):
        dialog.shelf_row.take_in(paths)
    else:
        window.notice.say("Finish with the dialog, and then open the handout again.")


def _show(window: Workspace, tag: str = "") -> HandoutDialog:
    dialog = HandoutDialog(window, Desk.of(window), tag)
    dialog.reopening.connect(partial(_reopen, window))
    dialog.begin(dialog.items)
    return dialog


def _reopen(window: Workspace, handout: Handout, tag: str, answer: KeptAnswer) -> None:
    if answer.asking:
        put = partial(_put_back, window, Desk.of(window).path, handout, tag, answer)
        ChangingBar.of(window).ask_again(answer.asking, handout.name, put)


def _put_back(window: Workspace, path: Path, opened: Handout, tag: str, old: KeptAnswer) -> None:
    """The teacher's words and choices for the answer stay, even those made since it was opened."""
    desk, new = Desk.of(window), answer_in_view(window)
    before = desk.shelf.file(path).read() if path.exists() else opened
    if isinstance(now := before.items.get(tag), KeptAnswer):
        old = now
    changed = replace(old, report=new.report, asking=new.asking)
    desk.choose(path)
    desk.edit(before, before.putting(tag, changed, list(opened.items).index(tag)))
    check = " Check that your own words still fit it." * (old.quiz not in (None, Quiz()))
    _show(window, tag).announce(f"The answer is back in its place.{check}")
