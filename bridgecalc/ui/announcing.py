"""Telling a screen reader of what changes away from the focus."""

from PySide6.QtCore import QObject, QTimer

from bridgecalc.ui.workspace import Workspace

SETTLE_MS = 700  # without an edit, so that each key of a word does not start a sentence


def announce(source: QObject, text: str) -> None:
    """It is read out politely: after whatever is being read, such as the key just typed."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # not at start-up

    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


class Announcer(QObject):
    """Says the headline, or why there is none, once the typing and the count have stopped."""

    def __init__(self, window: Workspace) -> None:
        super().__init__(window)
        self._window = window
        self._said = ""
        self._settling = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settling.timeout.connect(self._speak)
        tabs = window.tabs
        for signal in (tabs.settled, tabs.edited, window.known.changed, window.switch.changed):
            signal.connect(self._settling.start)
        window.notice.said.connect(lambda text: announce(window, text))

    def _speak(self) -> None:
        tab = self._window.tabs.current
        if tab.busy:
            self._settling.start()
            return
        headline = tab.answer.headline.text().replace("\u200b", "") if tab.report else ""
        text = " ".join(filter(None, (tab.problem.text(), headline)))
        if text and text != self._said:
            announce(self._window, text)
        self._said = text
