"""Asking which files to open."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget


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
    dialog = QFileDialog(parent, title, folder)
    dialog.setFileMode(mode)
    if filters:
        dialog.setNameFilters(filters)
    dialog.filesSelected.connect(lambda names: names and take(list(map(Path, names))))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
