"""The one switch for how chances are shown."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from bridgecalc.reports.style import MAX_DIGITS, Notation, Style
from bridgecalc.reports.tens import Ten
from bridgecalc.ui.widgets.fields import NumberField
from bridgecalc.ui.widgets.segments import Segments

NAMES = {
    Notation.PERCENT: "%",
    Notation.ONE_IN: "1 in N",
    Notation.ODDS: "odds",
    Notation.FRACTION: "fraction",
}


class StyleSwitch(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.notation = Segments(NAMES)
        self.notation.setAccessibleName("Show chances as")
        self.digits = NumberField(0, MAX_DIGITS, 0)
        self.digits.setMaximum(MAX_DIGITS)
        self.digits.setAccessibleName("Digits after the point")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 6, 0)
        for widget in (self.notation, QLabel(" Digits"), self.digits):
            row.addWidget(widget)
        self._ten = Style().ten
        self.set_value(Style())
        self.notation.edited.connect(self.changed)
        self.digits.valueChanged.connect(self.changed)

    @property
    def value(self) -> Style:
        return Style(self.notation.value, self.digits.value(), self._ten)

    def set_value(self, style: Style) -> None:
        self.set_ten(style.ten)
        self.notation.choose(style.notation)
        self.digits.setValue(max(0, min(style.digits, MAX_DIGITS)))

    def set_ten(self, ten: Ten) -> None:
        """The View menu offers this choice, which is too rare to take room here."""
        if ten is not self._ten:
            self._ten = ten
            self.changed.emit()

    def next_notation(self) -> None:
        order = list(Notation)
        self.notation.choose(order[(order.index(self.notation.value) + 1) % len(order)])
