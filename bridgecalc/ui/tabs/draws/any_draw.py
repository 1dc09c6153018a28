"""The form for any draw: a deck, a number of cards and conditions."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from bridgecalc.errors import InputError, MalformedError, blame
from bridgecalc.model.cards import DECK, HAND_SIZE
from bridgecalc.model.draws.counting import MOST_WANTS
from bridgecalc.model.draws.draw import Draw, Want, deck_without
from bridgecalc.model.draws.groups import read_group
from bridgecalc.model.draws.naming import group_name
from bridgecalc.reports.draws.any_draw import AnyDraw
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.tabs.draws.deck_form import DeckForm
from bridgecalc.ui.tabs.draws.fields import GroupField, QuotaField
from bridgecalc.ui.widgets.fields import NumberField
from bridgecalc.ui.widgets.labels import small_button
from bridgecalc.ui.widgets.read_back import ReadBack
from bridgecalc.ui.widgets.tab_order import put_in_tab_order

_FIRST_WANT = "2+ of A"
_NEW_WANT = "1+ of spades"


class ConditionRow(QWidget):
    """One row: how many, of which cards."""

    def __init__(self, form: "AnyDrawForm", place: int) -> None:
        super().__init__()
        self.name = f"group {place + 1}"
        self.quota = QuotaField("0", len(DECK))
        self.group = GroupField("", "which cards?", form.marks, letters=8)
        self.remove_button = small_button(
            "✕", partial(form.remove_condition, place), f"Remove condition {place + 1}"
        )
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        words = QLabel("and" if place else "Get")
        for part in (words, self.quota, QLabel("of"), self.group, self.remove_button):
            row.addWidget(part)
        self.quota.edited.connect(form.edit)
        form.register(self.name, self.group, f"Cards of condition {place + 1}")

    @property
    def text(self) -> str:
        return f"{self.quota.state()} of {self.group.text()}"

    def fill(self, text: str) -> None:
        quota, _, group = text.partition(" of ")
        self.quota.restore(quota)
        self.group.restore(group)

    def want(self) -> Want:
        with blame(self.name):
            if not self.group.cards:
                raise MalformedError("Pick the cards that this condition counts.")
            return Want(self.quota.quota, self.group.cards)


class AnyDrawForm(DeckForm):
    def __init__(self, known: Known) -> None:
        super().__init__(known)
        self._rows: list[ConditionRow] = []  # those past the last in use are hidden, and used again
        self.size_field = self.add("size", "Draw", NumberField(1, len(DECK), HAND_SIZE))
        self.add_pile("removed", "Removed")
        self.add_pile("seen", "Seen")
        self.add_button = small_button("Add a condition", self._add_condition)
        self.flow.addWidget(self.add_button)
        self.read_back = ReadBack()
        self.flow.new_line()
        self.flow.addWidget(self.read_back)
        self.flow.new_line()
        self._show_conditions([_FIRST_WANT])

    @property
    def conditions(self) -> list[ConditionRow]:
        return self._rows[: self._in_use]

    def question(self) -> AnyDraw:
        deck = deck_without(*self.read_piles().values())
        wants = tuple(condition.want() for condition in self.conditions)
        return AnyDraw(Draw(self.size_field.value(), wants, deck))

    def arrange(self) -> None:
        """The headline reads the groups back, so this speaks only of one with another reading."""
        super().arrange()
        self.read_back.hide()
        for box in (field for field in self.findChildren(GroupField) if field.isVisibleTo(self)):
            try:
                group = read_group(box.text())
            except InputError as error:
                self.read_back.ask(box, error)
                return
            if group.others:
                self.read_back.say(box, f"all the {group_name(group.cards)}", group.others)

    def remove_condition(self, place: int) -> None:
        texts = [condition.text for condition in self.conditions]
        del texts[place]
        with self.known.history.replacing(self):
            self._show_conditions(texts)
        self.add_button.setFocus()

    def state(self) -> dict[str, object]:
        rows = {row.name for row in self._rows}
        fields = {name: state for name, state in super().state().items() if name not in rows}
        return fields | {"want": [condition.text for condition in self.conditions]}

    def restore(self, state: Mapping[str, object]) -> None:
        with self.one_edit():
            super().restore(state)
            texts = state.get("want")
            if isinstance(texts, list) and texts:
                self._show_conditions([str(text) for text in texts[:MOST_WANTS]])

    def _add_condition(self) -> None:
        self._show_conditions([*(condition.text for condition in self.conditions), _NEW_WANT])
        self.conditions[-1].quota.manner.setFocus()

    def _show_conditions(self, texts: list[str]) -> None:
        with self.one_edit():
            self._in_use = len(texts)
            while len(self._rows) < len(texts):
                self._rows.append(ConditionRow(self, len(self._rows)))
                self.flow.addWidget(self._rows[-1])
                put_in_tab_order(self)
            for row, text in zip(self._rows, texts, strict=False):
                row.fill(text)
            for place, row in enumerate(self._rows):
                row.setVisible(place < len(texts))
                row.remove_button.setVisible(len(texts) > 1)
            self.add_button.setEnabled(len(texts) < MOST_WANTS)
