"""Labels and buttons. Text is always plain, so that what a user typed stays as typed."""

import html
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QToolButton

from bridgecalc.ui.tens import ten

MENTION_MS = 5000
QUIET = QPalette.ColorRole.PlaceholderText
RED = QPalette.ColorRole.BrightText
ACCENT = QPalette.ColorRole.Link


def as_tooltip(text: str) -> str:
    """Tooltips guess whether they are HTML; this leaves nothing to guess."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>" if text else ""


class Text(QLabel):
    """Wrapping text that takes no room while it is empty."""

    def __init__(self, name: str = "", ink: QPalette.ColorRole | None = None) -> None:
        super().__init__()
        self._name, self._said = name, ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # one long word must not widen the window
        if ink:
            self.setForegroundRole(ink)
        self.hide()

    def say(self, text: str) -> None:
        self._said, text = text, ten().after_suits(text)
        if text == self.text():
            return
        self.setText(text)
        self.setAccessibleName(f"{self._name}: {text}" if self._name else text)
        self.setVisible(bool(text))

    def respell(self) -> None:
        if self._said:
            self.say(self._said)


class OneLine(QLabel):
    """A line that keeps its height, and ends in an ellipsis where it has no room."""

    def __init__(self) -> None:
        super().__init__()
        self._lasting = ""
        self._passing = QTimer(self, singleShot=True, interval=MENTION_MS)
        self._passing.timeout.connect(self._revert)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def say(self, text: str) -> None:
        self._lasting = text
        self._revert()

    def mention(self, text: str) -> None:
        """Show this for a few seconds."""
        if text:
            self._write(text)
            self._passing.start()

    def _revert(self) -> None:
        self._write(self._lasting)

    def _write(self, text: str) -> None:
        self.setText(text)
        self.setToolTip(as_tooltip(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.rect().adjusted(8, 0, 0, 0)
        text = self.fontMetrics().elidedText(
            ten().after_suits(self.text()), Qt.TextElideMode.ElideRight, area.width()
        )
        with QPainter(self) as painter:
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


def button(text: str, act: Callable[[], object], name: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.setAccessibleName(name or text.replace("&", ""))
    made.clicked.connect(lambda: act())
    return made


def small_button(text: str, act: Callable[[], object], name: str = "") -> QToolButton:
    """A button no wider than its text."""
    made = QToolButton()
    made.setText(text)
    made.setAccessibleName(name or text.replace("&", ""))
    made.setToolTip(name)
    made.clicked.connect(lambda: act())
    return made
