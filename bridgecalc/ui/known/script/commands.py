"""The window's ways of opening, editing and saving a script."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtWidgets import QFileDialog

from bridgecalc.errors import InputError
from bridgecalc.files.scripts import cleaned, is_script, script_text
from bridgecalc.model.board.board import Board
from bridgecalc.model.scripts.notation import looks_like_a_script
from bridgecalc.model.scripts.parser import MAX_LENGTH, parse_script
from bridgecalc.model.scripts.syntax import Script
from bridgecalc.model.scripts.writing import write_script
from bridgecalc.ui.known.script.dialog import ScriptDialog, save_text
from bridgecalc.ui.tabs.odds import OddsForm
from bridgecalc.ui.widgets.file_chooser import choose_paths
from bridgecalc.ui.workspace import Workspace

_MOST_NOTICED = 2  # the answer has them all
_FILTERS = ("Scripts for dealer (*.dlr *.txt)", "All files (*)")


def take_script(window: Workspace, paths: Sequence[Path], text: str) -> bool:
    """Open what was dropped or pasted, if it is a script."""
    if len(paths) > 1 and all(map(is_script, paths)):
        window.notice.say("Open one script at a time.")
    elif len(paths) == 1 and is_script(paths[0]):
        _open_file(window, str(paths[0]))
    elif not paths and looks_like_a_script(text):
        _open(window, cleaned(text), "")
    else:
        return False
    return True


def choose_script(window: Workspace) -> None:
    choose_paths(
        window,
        "Open a script",
        window.settings.get("script_folder", ""),
        lambda paths: _open_file(window, str(paths[0])),
        filters=_FILTERS,
        mode=QFileDialog.FileMode.ExistingFile,
    )


def edit_script(window: Workspace) -> None:
    """The script that is open; or else what is known, written as one."""
    known = window.known
    if script := known.record.script:

        def keep(edited: Script) -> None:
            known.set_board(replace(known.record, script=edited))

        ScriptDialog(window, script.text, script.title, keep).open()
    else:
        text = "" if known.is_blank else _written(known.board)
        ScriptDialog(window, text, "", partial(_use, window)).open()


def save_script(window: Workspace) -> None:
    board = window.known.board
    save_text(window, _written(board), board.script.title if board.script else "")


def _written(board: Board) -> str:
    if board.script and not replace(board, script=None).situation:
        return board.script.text
    dealer = board.auction.dealer if board.auction else None
    return write_script(board.situation, dealer, board.vulnerability)


def _open_file(window: Workspace, name: str) -> None:
    path = Path(name)
    window.settings.set("script_folder", str(path.parent))
    try:
        _open(window, script_text(path), path.stem)
    except InputError as error:
        window.notice.say(str(error))


def _open(window: Workspace, text: str, name: str) -> None:
    """One that cannot be read opens in the editor, at its error."""
    try:
        _use(window, parse_script(text, name))
    except InputError as error:
        if len(text) > MAX_LENGTH:
            window.notice.say(str(error))
        else:
            ScriptDialog(window, text, name, partial(_use, window)).open()


def _use(window: Workspace, script: Script) -> None:
    form = cast(OddsForm, window.tabs.tab("odds").form)
    with window.known.history.replacing(window.known, form), form.one_edit():
        window.known.open_board(Board(script=script))
        form.arrange()
        form.view.choose("script")
    window.dock.show()
    window.tabs.open("odds")
    if script.warnings:
        window.notice.say("\n".join(script.warnings[:_MOST_NOTICED]))
