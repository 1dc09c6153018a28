"""The window's ways of opening deals, from whichever tab is in view."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from bridgecalc.ui.tabs.audit.form import AuditForm
from bridgecalc.ui.window import Window


def open_paths(window: Window, paths: Sequence[Path]) -> None:
    _form(window).open(paths)


def open_dropped(window: Window, content: QMimeData) -> None:
    _form(window).take(content)


def choose_files(window: Window) -> None:
    _form(window).choose_files()


def choose_folder(window: Window) -> None:
    _form(window).choose_folder()


def paste(window: Window) -> None:
    if not window.dock.take_hand(QApplication.clipboard().text()):
        _form(window).paste()


def _form(window: Window) -> AuditForm:
    return cast(AuditForm, window.tabs.open("audit").form)
