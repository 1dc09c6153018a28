"""A whole deal or script pasted into a text box is meant for the window, not for the box."""

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from bridgecalc.model.card_text import looks_like_a_deal
from bridgecalc.model.scripts.notation import looks_like_a_script


def pastes_a_deal(event: QKeyEvent) -> bool:
    pastes = event.matches(QKeySequence.StandardKey.Paste)
    text = QApplication.clipboard().text()[:20_000] if pastes else ""
    return looks_like_a_deal(text) or looks_like_a_script(text)
