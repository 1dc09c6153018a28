"""The fields for entries, which stay out of sight until they are asked for."""

from bridgecalc.model.board.board import Board
from bridgecalc.model.board.seating import Seating, hand_on_lead
from bridgecalc.model.cards import Seat, Side
from bridgecalc.model.suit_play.entries import ANY, UNLIMITED, Entries
from bridgecalc.ui.form import Form
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField

COUNTS = {count: str(count) for count in range(7)} | {ANY: "any"}


class EntryFields:
    def __init__(self, form: Form) -> None:
        self._form = form
        self.limited = form.add("few_entries", "", CheckField("Few entr&ies"), "Few entries")
        form.flow.new_line()
        self.north = form.add(
            "north_entries", "Entries: North", ChoiceField(COUNTS), "North's entries"
        )
        self.south = form.add("south_entries", "South", ChoiceField(COUNTS), "South's entries")
        self.on_lead = form.add("on_lead", "On &lead", ChoiceField(_leaders(Board())))
        self.north.choose(1)
        self.south.choose(ANY)

    @property
    def value(self) -> Entries:
        if not self.limited.isChecked():
            return UNLIMITED
        entries = Entries(self.north.value, self.south.value, self.on_lead.value)
        return entries.starting_in(hand_on_lead(self._form.known.record))

    def arrange(self) -> None:
        self.on_lead.offer(_leaders(self._form.known.record))
        self._form.show_fields(
            self.limited.isChecked(), "north_entries", "south_entries", "on_lead"
        )


def _leaders(board: Board) -> dict[Seat | None, str]:
    seating, unnamed = Seating.for_declarer(board), "neither"
    if hand_on_lead(board) is not None:
        unnamed = "as played"
    return {None: unnamed, **{seat: seating.real(seat).word for seat in Side.NS.seats}}
