"""A message across the top of the window, which waits to be read but stops nothing."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout

from bridgecalc.errors import InputError
from bridgecalc.ui.widgets.labels import Text, small_button


class Notice(QFrame):
    said = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setBackgroundRole(self.palette().ColorRole.Base)
        self.setAutoFillBackground(True)
        self.message = Text("Notice")
        self.undo = small_button("Undo", self._take_back, "Undo what the notice says")
        self._undo: Callable[[], object] | None = None
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 3, 8, 3)
        row.addWidget(self.message, 1)
        row.addWidget(self.undo)
        row.addWidget(small_button("OK", self.hide, "Dismiss the notice"))
        self.hide()

    def say(self, text: str, undo: Callable[[], object] | None = None) -> None:
        """With `undo`, the notice offers to take back what it tells of."""
        self._undo = undo
        self.undo.setVisible(undo is not None)
        self.message.say(text)
        self.show()
        self.said.emit(text)

    def _take_back(self) -> None:
        try:
            if self._undo:
                self._undo()
            self.hide()
        except InputError as error:
            self.say(str(error), self._undo)
