"""Asking which files to open."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget


def documents() -> str:
    """Where a chooser starts at first. Left to Qt, it would be where the program was started."""
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)


def choose_paths(
    parent: QWidget,
    title: str,
    folder: str,
    take: Callable[[list[Path]], object],
    *,
    filters: Sequence[str] = (),
    mode: QFileDialog.FileMode = QFileDialog.FileMode.ExistingFiles,
) -> None:
    """Returns at once. `take` is called only if something is chosen."""
    dialog = QFileDialog(parent, title, folder or documents())
    dialog.setFileMode(mode)
    if filters:
        dialog.setNameFilters(filters)

    def hand_over() -> None:
        if names := dialog.selectedFiles():
            take(list(map(Path, names)))

    # Not `filesSelected`, which comes while the chooser is still up: `take` may open a dialog.
    dialog.accepted.connect(hand_over)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
