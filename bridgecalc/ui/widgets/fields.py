"""The controls of a form. Each has an `edited` signal, and a JSON state that it can restore."""

from collections.abc import Mapping
from enum import Enum
from typing import Generic, Protocol, TypeVar, runtime_checkable

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QValidator,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QSizePolicy,
    QSpinBox,
    QToolButton,
)

from bridgecalc.model.words import whole_number
from bridgecalc.ui.targets import TARGET, as_target
from bridgecalc.ui.theme import colours
from bridgecalc.ui.widgets.labels import small_button
from bridgecalc.ui.widgets.overlays import ring
from bridgecalc.ui.widgets.pasting import pastes_a_deal
from bridgecalc.ui.widgets.tick_box import paint_tick_box
from bridgecalc.ui.widgets.undoing import undoes_past

Value = TypeVar("Value")

LONGEST_NUMBER = 20  # characters
MOST_ON_PAD = 60  # numbers


@runtime_checkable
class Field(Protocol):
    @property
    def edited(self) -> SignalInstance: ...

    def state(self) -> object: ...

    def restore(self, state: object) -> None:
        """Take a value from `state()`, and ignore anything else."""


class NumberField(QSpinBox):
    """The arrows keep to the range. Typing may leave it, so that the answer can say why not.

    No key is dropped, for then `2.5` would be 25. Text that is no whole number has a `fault`.
    Qt's own arrows are too small to hit, so a short range has a pad, and a long one has − and +.
    """

    edited = Signal()

    def __init__(self, low: int, high: int, value: int) -> None:
        super().__init__()
        self._low, self._high = low, high
        self.setRange(0, min(10 ** max(2, len(str(high))), 2**31) - 1)
        self._fault = ""
        self.setValue(value)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.keys = self._make_keys()
        self.valueChanged.connect(self.edited)
        # Qt is silent when it writes the text itself, as it does on leaving a box with a fault.
        for signal in (self.lineEdit().textChanged, self.valueChanged, self.editingFinished):
            signal.connect(self._follow_text)

    def _make_keys(self) -> list[QToolButton]:
        if self._high - self._low < MOST_ON_PAD:
            keys = [small_button("▾", self._drop_pad, "Choose a number")]
        else:
            keys = [
                small_button("−", self.stepDown, "One less"),
                small_button("+", self.stepUp, "One more"),
            ]
        for key in keys:
            key.setParent(self)
            key.setAutoRaise(True)
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.lineEdit().setTextMargins(0, 0, TARGET * len(keys) - 3, 0)
        return keys

    def _drop_pad(self) -> None:
        from bridgecalc.ui.widgets.pad import Pad  # start-up can do without it

        numbers = {number: str(number) for number in range(self._low, self._high + 1)}
        Pad(self, numbers, 10 if len(numbers) > 20 else 7, self.setValue).drop_on(self.value())

    def sizeHint(self) -> QSize:
        digits = self.fontMetrics().horizontalAdvance(str(self.maximum()))
        return QSize(digits + 10 + TARGET * len(self.keys), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        left = self.width() - TARGET * len(self.keys)
        for place, key in enumerate(self.keys):
            key.setGeometry(left + place * TARGET, 0, TARGET, self.height())

    @property
    def fault(self) -> str:
        """Why the text cannot be taken. Meanwhile `value()` is the last that could."""
        return self._fault_in(self.lineEdit().text())

    def _fault_in(self, text: str) -> str:
        number = whole_number(text)
        if number is None:
            return f"“{text.strip()}” is not a whole number." if text.strip() else ""
        return f"{text.strip()} is too large here." if number > self.maximum() else ""

    def _follow_text(self) -> None:
        if self._fault != self.fault:
            self._fault = self.fault
            ring(self, self._fault)
            self.edited.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change what it passes over

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if undoes_past(self.lineEdit(), event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def setValue(self, value: int) -> None:
        super().setValue(value)
        self._follow_text()  # Qt is silent if a slip gives way to the value before it

    def stepBy(self, steps: int) -> None:
        self.setValue(max(self._low, min(self._high, self.value() + steps)))
        self.selectAll()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if len(text) > LONGEST_NUMBER:
            return QValidator.State.Invalid, text, position
        is_taken = text.strip() and not self._fault_in(text)
        return (
            QValidator.State.Acceptable if is_taken else QValidator.State.Intermediate,
            text,
            position,
        )

    def valueFromText(self, text: str) -> int:
        return self.value() if self._fault_in(text) else whole_number(text) or 0

    def fixup(self, text: str) -> str:
        return text  # Qt would take out the commas of "2,5"

    def state(self) -> object:
        return self.value()

    def restore(self, state: object) -> None:
        if isinstance(state, int) and 0 <= state <= self.maximum():
            self.setValue(state)


class CheckField(QCheckBox):
    edited = Signal()

    def __init__(self, text: str, checked: bool = False) -> None:
        super().__init__(text)
        self.setChecked(checked)
        self.toggled.connect(self.edited)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        text = metrics.size(Qt.TextFlag.TextShowMnemonic, self.text())
        return as_target(text + QSize(round(1.3 * metrics.height()), 6))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        line = self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            paint_tick_box(painter, self.rect(), self.isChecked(), self.hasFocus())
            painter.setPen(QColor(colours().text))
            beside = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextShowMnemonic
            painter.drawText(self.rect().adjusted(round(1.2 * line), 0, 0, 0), beside, self.text())

    def state(self) -> object:
        return self.isChecked()

    def restore(self, state: object) -> None:
        if isinstance(state, bool):
            self.setChecked(state)


class ChoiceField(QComboBox, Generic[Value]):
    """Values stay in Python, since Qt's item data would change their types."""

    edited = Signal()

    def __init__(self, choices: Mapping[Value, str]) -> None:
        super().__init__()
        self._choices: dict[Value, str] = {}
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(20)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.offer(choices)
        self.currentIndexChanged.connect(self.edited)

    @property
    def value(self) -> Value:
        return list(self._choices)[self.currentIndex()]

    def choose(self, value: Value) -> None:
        self.setCurrentIndex(list(self._choices).index(value))

    def offer(self, choices: Mapping[Value, str], default: Value | None = None) -> None:
        """Change the choices without a signal, keeping the chosen one if it is still there."""
        if choices == self._choices:
            return
        wanted = self.value if self._choices and self.value in choices else default
        self._choices = dict(choices)
        with QSignalBlocker(self):
            self.clear()
            self.addItems(list(choices.values()))
            self.setCurrentIndex(next((i for i, v in enumerate(choices) if v == wanted), 0))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change what it passes over

    def minimumSizeHint(self) -> QSize:
        hint = self.sizeHint()  # Qt keeps its own minimum through a change of font
        return QSize(min(hint.width(), 10 * self.fontMetrics().height()), hint.height())

    def state(self) -> object:
        return stored_name(self.value)

    def restore(self, state: object) -> None:
        for value in self._choices:
            if stored_name(value) == state:
                self.choose(value)


def stored_name(value: object) -> str:
    return value.name if isinstance(value, Enum) else str(value)


class TextField(QLineEdit):
    """A line of text, about `letters` wide, that can underline the part at fault."""

    edited = Signal()

    def __init__(
        self, text: str = "", hint: str = "", letters: int = 12, *, grows: bool = False
    ) -> None:
        super().__init__(text)
        self._letters = letters
        self._fault: tuple[int, int] | None = None
        self.setPlaceholderText(hint)
        self.setAcceptDrops(False)  # a dropped file is for the window
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Expanding if grows else policy.Preferred, policy.Fixed)
        self.textChanged.connect(self.edited)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance("0") * self._letters + 10
        return QSize(width, super().sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if pastes_a_deal(event) or undoes_past(self, event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def underline(self, span: tuple[int, int] | None) -> None:
        if span != self._fault:
            self._fault = span
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._fault:
            width, text = self.fontMetrics().horizontalAdvance, self.text()
            cursor = self.cursorRect()
            origin = cursor.center().x() + 1 - width(text[: self.cursorPosition()])
            start, end = (origin + width(text[:place]) for place in self._fault)
            with QPainter(self) as painter:
                red = QColor(colours().red)
                painter.fillRect(start, cursor.bottom() - 2, max(end - start, 6), 2, red)

    def state(self) -> object:
        return self.text()

    def restore(self, state: object) -> None:
        if isinstance(state, str):
            self.setText(state)
