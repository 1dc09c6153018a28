"""A message across the top of the window, which waits to be read but stops nothing."""

from PySide6.QtWidgets import QFrame, QHBoxLayout

from bridgecalc.ui.widgets.labels import Text, small_button


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setBackgroundRole(self.palette().ColorRole.Base)
        self.setAutoFillBackground(True)
        self.message = Text("Notice")
        row = QHBoxLayout(self)
        row.addWidget(self.message, 1)
        row.addWidget(small_button("OK", self.hide, "Dismiss the notice"))
        self.hide()

    def say(self, text: str) -> None:
        self.message.say(text)
        self.show()
