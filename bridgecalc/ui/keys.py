"""Where a Mac's keyboard differs. Qt itself turns Ctrl into Cmd."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

MAC = sys.platform == "darwin"

# Keys that mean something else in every Mac program, and ours in their place.
_MOVED_ON_MAC = {"Ctrl+W": "Ctrl+J", "F11": "Ctrl+Shift+F"}


def sequences(keys: str) -> list[QKeySequence]:
    """This system's form of some keys, whose alternatives are set apart by spaces."""
    return [QKeySequence(_MOVED_ON_MAC.get(key, key) if MAC else key) for key in keys.split()]


def named(keys: str) -> str:
    """The keys as this system's menus write them."""
    native = QKeySequence.SequenceFormat.NativeText
    return " or ".join(sequence.toString(native) for sequence in sequences(keys))


def add_mac_keys(window: QWidget) -> None:
    if not MAC:
        return
    # A Mac has no Alt keys, and by default its Tab passes over buttons and choices.
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    close = QShortcut(QKeySequence("Ctrl+W"), window)
    close.setContext(Qt.ShortcutContext.ApplicationShortcut)
    close.activated.connect(lambda: (QApplication.activeWindow() or window).close())
