"""Controls for a set of cards, and for "how many"."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from bridgecalc.errors import InputError
from bridgecalc.model.card_text import parse_cards
from bridgecalc.model.cards import Card, Hand
from bridgecalc.model.draws.draw import Quota
from bridgecalc.model.draws.groups import parse_group
from bridgecalc.model.draws.naming import write_group
from bridgecalc.model.draws.text import parse_quota, write_quota
from bridgecalc.reports.draws.phrases import card_list
from bridgecalc.ui.widgets.card_picker import CardPicker
from bridgecalc.ui.widgets.fields import ChoiceField, NumberField, TextField
from bridgecalc.ui.widgets.labels import button, small_button
from bridgecalc.ui.widgets.popup import Popup

_MANNERS = ("exactly", "at least", "at most", "between")


class CardsField(TextField):
    """Cards: typed, or chosen on a picker that writes the same text."""

    taken = Signal(object)  # the Hand that a pick has added
    headings = False  # the picker offers whole ranks and suits

    def __init__(
        self, text: str, hint: str, marks: Callable[[], Mapping[Card, str]], letters: int
    ) -> None:
        """`marks` tells the picker what has become of the deck's other cards."""
        super().__init__(text, hint, letters, grows=True)
        self._marks = marks
        self._popup: Popup | None = None
        self.picker: CardPicker | None = None
        self.pick_button = small_button("Pick…", self._drop_picker, "Pick the cards")
        self.pick_button.setParent(self)
        self.pick_button.setCursor(Qt.CursorShape.ArrowCursor)

    def read(self, text: str) -> Hand:
        return frozenset(parse_cards(text))

    def write(self, cards: Hand) -> str:
        return card_list(cards)

    @property
    def cards(self) -> Hand:
        """Raises InputError if the text cannot be read."""
        return self.read(self.text())

    @property
    def legible(self) -> Hand:
        """The cards of the text, or else of every word that can be read."""
        with suppress(InputError):
            return self.cards
        cards: Hand = frozenset()
        for word in self.text().replace(",", " ").split():
            with suppress(InputError):
                cards |= self.read(word)
        return cards

    def set_cards(self, cards: Hand) -> None:
        self.setText(self.write(cards))
        self.setCursorPosition(0)

    def restore(self, state: object) -> None:
        super().restore(state)
        self.setCursorPosition(0)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self.pick_button.sizeHint().width(), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        width = self.pick_button.sizeHint().width()
        self.pick_button.setGeometry(self.width() - width, 0, width, self.height())
        self.setTextMargins(0, 0, width, 0)

    def _drop_picker(self) -> None:
        if self._popup is None:
            self.picker = CardPicker(headings=self.headings)
            self.picker.picked.connect(self._toggle)
            buttons = QWidget()
            row = QHBoxLayout(buttons)
            row.setContentsMargins(0, 0, 0, 0)
            row.addWidget(button("Clear", lambda: self._toggle(tuple(self.legible))))
            row.addStretch()
            self._popup = Popup(self, self.picker, buttons)
            row.addWidget(button("Done", self._popup.close))
        self._show_marks()
        self._popup.drop()

    def _toggle(self, picked: tuple[Card, ...]) -> None:
        before = self.legible
        if before.issuperset(picked):
            self.set_cards(before.difference(picked))
        else:
            self.taken.emit(frozenset(picked))
            self.set_cards(before.union(picked))
        self._show_marks()

    def _show_marks(self) -> None:
        if self.picker:
            self.picker.show_marks(self._marks(), self.legible)


class GroupField(CardsField):
    """Whole ranks and suits too. Not for a hand, where `KK` would pass for four kings."""

    headings = True

    def read(self, text: str) -> Hand:
        return parse_group(text)

    def write(self, cards: Hand) -> str:
        return write_group(cards)


class QuotaField(QWidget):
    """Exactly, at least or at most a number, or between two."""

    edited = Signal()

    def __init__(self, quota: str, most: int) -> None:
        super().__init__()
        self.manner = ChoiceField({manner: manner for manner in _MANNERS})
        self.number, self.upper = NumberField(0, most, 0), NumberField(0, most, 0)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        names = ("Exactly, at least, at most or between", "How many", "And how many at most")
        for part, name in zip((self.manner, self.number, self.upper), names, strict=True):
            part.setAccessibleName(name)
            row.addWidget(part)
        self._and = QLabel("and")
        row.insertWidget(2, self._and)
        for edited in (self.manner.edited, self.number.edited, self.upper.edited):
            edited.connect(self._edit)
        self.restore(quota)

    @property
    def quota(self) -> Quota:
        number = self.number.value()
        match self.manner.value:
            case "exactly":
                return Quota(number, number)
            case "at least":
                return Quota(number, None)
            case "at most":
                return Quota(0, number)
        return Quota(*sorted((number, self.upper.value())))

    def state(self) -> object:
        return write_quota(self.quota)

    def restore(self, state: object) -> None:
        try:
            low, high = parse_quota(str(state))
        except InputError:
            return
        if high is None or low == high:
            manner, number = "at least" if high is None else "exactly", low
        else:
            manner, number = ("between", low) if low else ("at most", high)
        with QSignalBlocker(self):
            self.manner.choose(manner)
            self.number.restore(number)
            self.upper.restore(high or low)
        self._edit()

    def _edit(self) -> None:
        for part in (self._and, self.upper):
            part.setVisible(self.manner.value == "between")
        self.edited.emit()
