"""The dock's controls in a pop-up, for building an event without the notation."""

from dataclasses import dataclass, field

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from bridgecalc.errors import InputError
from bridgecalc.model.cards import HOLDERS, Holder, Seat
from bridgecalc.model.situation import (
    Either,
    Link,
    Situation,
    any_hand,
    either,
    every_hand,
    write_terms,
)
from bridgecalc.ui.known.drafts import BLANK, Draft, drafts_of, owners
from bridgecalc.ui.known.editor import HandEditor
from bridgecalc.ui.known.state import Known
from bridgecalc.ui.widgets.fields import ChoiceField
from bridgecalc.ui.widgets.fitted import FittedArea
from bridgecalc.ui.widgets.flow import Flow
from bridgecalc.ui.widgets.labels import button, small_button
from bridgecalc.ui.widgets.popup import Popup
from bridgecalc.ui.widgets.segments import Segments

ANY, EVERY = "any hand", "every hand"
CHANCES = ("Either this", "Or that", "Or a third", "Or a fourth")


@dataclass
class ChanceDraft:
    """One of the ways in which the event may come about, as it stands in the boxes."""

    seats: dict[Holder, Draft] = field(default_factory=lambda: dict(BLANK))
    table: dict[str, Draft] = field(default_factory=lambda: {ANY: Draft(), EVERY: Draft()})
    links: tuple[Link, ...] = ()  # which no box can show

    @classmethod
    def of(cls, situation: Situation) -> "ChanceDraft":
        some = next((k for k in situation.links if isinstance(k, Either) and k.of_any_hand), None)
        links = tuple(link for link in situation.links if link is not some)
        chance = cls(dict(drafts_of(situation)), links=links)
        chance.table[ANY] = Draft("", write_terms(some.of_any_hand if some else ()))
        if every := situation.of_every_hand:
            chance.seats |= dict.fromkeys(Seat, Draft())
            chance.table[EVERY] = Draft("", write_terms(every))
        return chance

    @property
    def situation(self) -> Situation:
        """Raises InputError while a box cannot be read."""
        own = Situation(((who, draft.terms(who)) for who, draft in self.seats.items()), self.links)
        some, every = (self.table[who].terms(Seat.NORTH) for who in (ANY, EVERY))
        return own & every_hand(every) & any_hand(some)

    @property
    def typed(self) -> str:
        named = {who.letter: draft for who, draft in self.seats.items()} | self.table
        said = {name: ", ".join(filter(None, draft)) for name, draft in named.items()}
        return "; ".join(
            [*(f"{n}: {text}" for n, text in said.items() if text), *map(str, self.links)]
        )


class EventBuilder(Popup):
    built = Signal(str)

    def __init__(self, anchor: QWidget, known: Known) -> None:
        top, scroller = QWidget(), FittedArea()
        names: dict[Holder | str, str] = {who: who.letter for who in HOLDERS}
        holder = Segments(names | {ANY: "Any", EVERY: "All"})
        super().__init__(anchor, top, holder, scroller, button("Done", lambda: self.close()))
        self._chances = [ChanceDraft()]
        self.holder = holder
        self.editor = HandEditor(lambda: owners(known.drafts) | owners(self._chance.seats))
        self.editor.boxes.setChecked(True)
        self.editor.boxes.hide()
        self.which = ChoiceField({0: CHANCES[0]})
        self.another = small_button("Or another chance", self.add_chance)
        self.remove = small_button("Remove", self._remove_chance, "Remove this chance")
        row = Flow(top, across=6)
        for widget in (self.which, self.another, self.remove):
            row.addWidget(widget)
        scroller.setWidget(self.editor)
        self.which.setAccessibleName("Which chance")
        holder.setAccessibleName("Whose hand")
        for who in (ANY, EVERY):
            holder.buttons[who].setToolTip(who.capitalize())
        self.which.edited.connect(lambda: self._show_chance(self.which.value))
        holder.edited.connect(self._show_holder)
        self.editor.edited.connect(self._edit)

    @property
    def _chance(self) -> ChanceDraft:
        return self._chances[self.which.value]

    def build_on(self, event: Situation) -> None:
        options = event.chances if len(event.chances) <= len(CHANCES) else (event,)
        self._chances = list(map(ChanceDraft.of, options))
        self._show_chance(0)
        line = self.anchor.fontMetrics().height()
        wanted = QSize(21 * line, 18 * line + 140)  # with room for a complaint
        self.setFixedSize(wanted.boundedTo(self.anchor.window().size()))
        self.drop()
        self.holder.buttons[self.holder.value].setFocus()

    def add_chance(self) -> None:
        if len(self._chances) < len(CHANCES) and self._chances[-1].typed:
            self._chances.append(ChanceDraft())
        self._show_chance(len(self._chances) - 1)

    def _remove_chance(self) -> None:
        del self._chances[self.which.value]
        self._show_chance(0)
        self._announce()

    def _show_chance(self, place: int) -> None:
        several = len(self._chances) > 1
        self.which.offer(dict(enumerate(CHANCES[: len(self._chances)])))
        self.which.choose(place)
        self.which.setVisible(several)
        self.remove.setVisible(several)
        self.another.setEnabled(len(self._chances) < len(CHANCES))
        drafts = (*self._chance.seats.items(), *self._chance.table.items())
        self.holder.choose(next((who for who, draft in drafts if any(draft)), self.holder.value))
        self._show_holder()

    def _show_holder(self) -> None:
        who = self.holder.value
        if isinstance(who, str):
            self.editor.show_draft(Seat.NORTH, self._chance.table[who], who)
        else:
            self.editor.show_draft(who, self._chance.seats[who])

    def _edit(self) -> None:
        who = self.holder.value
        if isinstance(who, str):
            self._chance.table[who] = self.editor.draft
        else:
            self._chance.seats[who] = self.editor.draft
        self._announce()

    def _announce(self) -> None:
        chances = [chance for chance in self._chances if chance.typed] or [ChanceDraft()]
        try:
            text = str(either(chance.situation for chance in chances))
        except InputError:  # pass the slip on, so that the old answer does not stay up
            typed = [chance.typed for chance in chances]
            text = typed[0] if len(typed) == 1 else " or ".join(f"({each})" for each in typed)
        self.built.emit(text)
