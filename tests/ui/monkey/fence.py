"""Keeps the monkey in: files only in its folder, no printer and no browser."""

from contextlib import ExitStack, contextmanager
from unittest import mock

from PySide6.QtCore import QObject, QSettings, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.ui.monkey.texts import write_files

SCHEMES = ("http", "https", "file", "mailto")
DEALS_SOLVED = 2  # solving is slow


class _NoBrowser(QObject):
    @Slot(QUrl)
    def drop(self, url):
        pass


@contextmanager
def fenced(folder, random):
    """A file dialog is never shown. It is cancelled, or answered from `folder`."""
    folder.mkdir()
    write_files(folder)
    # Qt's file dialog keeps a history of its own.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(folder.parent))
    QApplication.clipboard().clear()

    def answer(dialog):
        if dialog.acceptMode() is QFileDialog.AcceptMode.AcceptSave:
            path = folder / f"saved.{dialog.defaultSuffix()}"
        elif dialog.fileMode() is QFileDialog.FileMode.Directory:
            path = folder
        else:
            path = random.choice(sorted(folder.iterdir()))
        dialog.chosen = [str(path)]
        is_accepted = random.random() < 0.7
        if is_accepted:
            dialog.fileSelected.emit(str(path))
            dialog.filesSelected.emit(dialog.chosen)
        dialog.finished.emit(int(is_accepted))
        return int(is_accepted)

    browser = _NoBrowser()
    with ExitStack() as stack:
        for owner, name, stand_in in (
            (QFileDialog, "exec", answer),
            (QFileDialog, "open", answer),
            (QFileDialog, "selectedFiles", lambda dialog: dialog.chosen),
            (QPrinterInfo, "availablePrinterNames", list),
            (QPrintDialog, "exec", lambda _: 0),
        ):
            stack.enter_context(mock.patch.object(owner, name, stand_in))
        stack.enter_context(
            mock.patch("bridgecalc.reports.tricks.sample.USUAL_DEALS", DEALS_SOLVED)
        )
        for scheme in SCHEMES:
            QDesktopServices.setUrlHandler(scheme, browser, "drop")
            stack.callback(QDesktopServices.unsetUrlHandler, scheme)
        yield
