"""The frame of the Known panel, which folds to a sentence where it has no room beside a tab."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from bridgecalc.ui.keys import named
from bridgecalc.ui.widgets.fitted import FittedArea
from bridgecalc.ui.widgets.labels import ACCENT, Text, small_button


class FoldingPanel(QWidget):
    """Open beside the tab; or, if it `folds`, a line above the tab until it is unfolded."""

    refolded = Signal()  # `folds` or `is_folded` has changed
    wanted = Signal()  # it must come into view, whichever tab that takes

    def __init__(self, title: str) -> None:
        super().__init__()
        self.folds = self.is_folded = False
        self.sentence = Text(title, ACCENT)
        self.switch = small_button("", self.toggle)
        self.area = FittedArea()
        self._title = QLabel(f"<b>{title}</b>")
        self._unfolded_parts: tuple[QWidget, ...] = ()

    def fill(self, head: QWidget, page: QWidget, foot: QWidget, *beside: QWidget) -> None:
        """Whatever stands `beside` the sentence is for the caller to show and hide."""
        column, top = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(8, 6, 8, 2)
        column.addLayout(top)
        top.addWidget(self._title)
        top.addWidget(head, 1)
        top.addWidget(self.sentence, 1)
        for widget in (*beside, self.switch):
            top.addWidget(widget)
        self.area.setWidget(page)
        column.addWidget(self.area, 1)
        column.addWidget(foot)
        self._unfolded_parts = head, self.area, foot
        self._word_switch()

    def take_focus(self) -> None:
        """Be ready to be typed in."""

    def set_folds(self, folds: bool) -> None:
        if folds != self.folds:
            self.folds = folds
            self._set_folded(folds and not self.area.isAncestorOf(self.window().focusWidget()))

    def reveal(self) -> None:
        """Come into view, if only as a sentence."""
        self.show()
        self.wanted.emit()

    def unfold(self) -> None:
        self.reveal()
        self._set_folded(False)

    def fold(self) -> None:
        if self.folds and not self.is_folded:
            self._set_folded(True)

    def toggle(self) -> None:
        if self.is_folded or not self.isVisible():
            self.unfold()
            if self.folds:
                self.take_focus()
        elif self.folds:
            self.fold()
        else:
            self.hide()

    def _set_folded(self, folded: bool) -> None:
        self.is_folded = folded
        for part in self._unfolded_parts:
            part.setVisible(not folded)
        self._word_switch()
        self.refolded.emit()

    def _word_switch(self) -> None:
        word = "Edit" if self.is_folded else "Done" if self.folds else "Hide"
        hint = "Back to the answer" if word == "Done" else f"{word} what is known"
        self.switch.setText(word)
        self.switch.setAccessibleName(hint)
        self.switch.setToolTip(f"{hint} ({named('Ctrl+K')})")

    def event(self, event: QEvent) -> bool:
        """Escape folds it, and does not go on to cancel a count."""
        is_escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if is_escape and self.folds and not self.is_folded:
            if event.type() == QEvent.Type.KeyPress:
                self.fold()
            event.accept()
            return True
        return super().event(event)
