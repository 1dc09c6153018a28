"""A choice of a few, all in view, as a row of buttons."""

from collections.abc import Mapping
from typing import Generic

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QWidget

from bridgecalc.ui.widgets.fields import Value, stored_name
from bridgecalc.ui.widgets.toggle import Toggle


class Segments(QWidget, Generic[Value]):
    edited = Signal()

    def __init__(self, choices: Mapping[Value, str]) -> None:
        super().__init__()
        self.buttons = {value: Toggle(text) for value, text in choices.items()}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        group = QButtonGroup(self)
        for button in self.buttons.values():
            group.addButton(button)
            row.addWidget(button)
        self.choose(next(iter(choices)))
        self.setFocusProxy(self.buttons[self.value])
        group.buttonToggled.connect(self._toggle)

    @property
    def value(self) -> Value:
        return next(value for value, button in self.buttons.items() if button.isChecked())

    def choose(self, value: Value) -> None:
        self.buttons[value].setChecked(True)

    def _toggle(self, button: QWidget, checked: bool) -> None:
        if checked:
            self.setFocusProxy(button)
            self.edited.emit()

    def state(self) -> object:
        return stored_name(self.value)

    def restore(self, state: object) -> None:
        for value in self.buttons:
            if stored_name(value) == state:
                self.choose(value)
