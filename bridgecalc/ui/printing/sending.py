"""Asking where a Document goes, and sending it there. Failures are FileErrors."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QFileDialog, QProgressDialog, QWidget

from bridgecalc.errors import FileError
from bridgecalc.files.settings import Settings
from bridgecalc.model.progress import Cancelled
from bridgecalc.paper.composer import Document
from bridgecalc.paper.output import Watcher, finish_pages, paint_pages, save_pdf
from bridgecalc.ui.widgets.file_chooser import documents

_STEPS = 1000
_UNNAMED = "FILE:"  # the file name that Windows' "Print to file" leaves


def ask_path(
    parent: QWidget, settings: Settings, name: str, kinds: Mapping[str, str]
) -> Path | None:
    """Where to save. `kinds` describes each suffix on offer; the first is the default."""
    filters = {f"{words} (*.{suffix})": suffix for suffix, words in kinds.items()}
    dialog = QFileDialog(parent, "Save", settings.get("export_folder", documents()))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(filters))
    # The dialog adds the suffix, so that it also asks before that file is replaced.
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    dialog.selectFile(" ".join(re.findall(r"[\w'-]+", name))[:60])
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    suffix = dialog.defaultSuffix()
    dialog.deleteLater()
    if path is None:
        return None
    settings.set("export_folder", str(path.parent))
    if path.suffix[1:].lower() not in kinds:  # the dialog takes the 1 of "Lesson 4.1" for a suffix
        path = path.with_name(f"{path.name}.{suffix}")
        if os.path.lexists(path):
            raise FileError(
                f"Nothing was saved: {path} exists. To replace it, give its whole name."
            )
    return path


def send_to_pdf(parent: QWidget, settings: Settings, document: Document) -> str:
    """Returns what to tell the user, which is nothing if they thought better of it."""
    path = ask_path(parent, settings, document.title, {"pdf": "PDF"})
    return _save(parent, document, path) if path else ""


def send_to_printer(parent: QWidget, settings: Settings, document: Document) -> str:
    """Returns what to tell the user, which is nothing if they thought better of it."""
    if not QPrinterInfo.availablePrinterNames():
        raise FileError("No printer was found. Save as PDF, and print that file elsewhere.")
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(document.title)
    printer.setPageSize(document.options.paper.page_size)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(document.pages))
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return ""
    chosen = document._replace(pages=tuple(document.pages[i] for i in _pages(printer, document)))
    if not chosen.pages:
        raise FileError(f"No such pages: they run from 1 to {len(document.pages)}.")
    if printer.outputFileName() == _UNNAMED:
        return send_to_pdf(parent, settings, chosen)
    if printer.outputFileName():  # "Print to file", which Qt would let fail in silence
        return _save(parent, chosen, Path(printer.outputFileName()))
    return _print(parent, chosen, printer)


def _pages(printer: QPrinter, document: Document) -> list[int]:
    """The indexes of the pages that the print dialog asked for, with any copies left to us."""
    ranges = printer.pageRanges()
    limited = printer.printRange() is QPrinter.PrintRange.PageRange and not ranges.isEmpty()
    pages = [i for i in range(len(document.pages)) if not limited or ranges.contains(i + 1)]
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return pages * copies if printer.collateCopies() else [p for p in pages for _ in range(copies)]


def _print(parent: QWidget, document: Document, printer: QPrinter) -> str:
    """Qt cannot call a job back: its abort() does nothing on Windows, and on macOS prints the
    pages so far. So Cancel is offered while the pages are made, and then the job goes whole."""
    finished = None
    with _watched(parent) as watch:
        finished = finish_pages(document, watch)
    if finished is None:
        return ""
    printer.setFullPage(True)
    with _progress(parent, "Sending the pages to the printer…") as progress:
        progress.setCancelButton(None)
        paint_pages(finished, printer, lambda done: progress.setValue(int(done * _STEPS)))
    return "Sent to the printer."


def _save(parent: QWidget, document: Document, path: Path) -> str:
    with _watched(parent) as watch:
        save_pdf(document, path, watch)
        return f"Saved {path}."
    return ""


@contextmanager
def _watched(parent: QWidget) -> Iterator[Watcher]:
    """Show progress if the block is slow. Cancelling it there ends the block quietly."""

    def watch(done: float) -> None:
        progress.setValue(int(done * _STEPS))
        if progress.wasCanceled():
            raise Cancelled

    with _progress(parent, "Making the pages…") as progress, suppress(Cancelled):
        yield watch


@contextmanager
def _progress(parent: QWidget, words: str) -> Iterator[QProgressDialog]:
    progress = QProgressDialog(words, "Cancel", 0, _STEPS, parent)
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setMinimumDuration(700)
    try:
        yield progress
    finally:
        progress.reset()
        progress.deleteLater()
