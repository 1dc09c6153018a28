"""Working the handouts' dialog."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bridgecalc.files.handouts.file import HandoutFile
from bridgecalc.ui.actions import ADD_TO_HANDOUT, HANDOUT
from bridgecalc.ui.printing.handout.desk import Desk
from tests.ui.driving import settle, wait_until


def add(window, *keys):
    for key in keys:
        settle(window.tabs.open(key))
        window.perform(ADD_TO_HANDOUT)


def in_front():
    """The dialog on top, once it is ready."""
    dialog = QApplication.activeModalWidget()
    dialog.activateWindow()
    wait_until(lambda: dialog.isActiveWindow() and not getattr(dialog, "busy", False))
    return dialog


def editor(window):
    window.perform(HANDOUT)
    return in_front()


def kinds(dialog):
    return [dialog.items.item(row).text().split("\n")[0] for row in range(dialog.items.count())]


def pick(dialog, row):
    items = dialog.items
    items.scrollToItem(items.item(row))
    middle = items.visualItemRect(items.item(row)).center()
    QTest.mouseClick(items.viewport(), Qt.MouseButton.LeftButton, pos=middle)


def stored(window):
    return HandoutFile(Desk.of(window).path).read()
