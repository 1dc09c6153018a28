"""The controls of the Suit splits tab that only card layouts need."""

import re
from fractions import Fraction

from bridgecalc.errors import MalformedError
from bridgecalc.model.cards import Suit
from bridgecalc.reports.report import Question, Report
from bridgecalc.reports.splits.basis import Basis
from bridgecalc.ui.form import Form
from bridgecalc.ui.widgets.fields import NumberField, TextField
from bridgecalc.ui.widgets.labels import small_button

EXAMPLE = "QJxx"
Ticks = tuple[frozenset[str], ...]  # the layouts in which each line works
NO_TICKS: Ticks = (frozenset(), frozenset())


def names_cards(missing: str) -> bool:
    """Whether the Missing box has cards, and not a number: `432` is three of them."""
    return not re.fullmatch(r"\s*[0-9]{0,2}\s*", missing)


class LayoutControls:
    """Adds its fields to a form, and keeps the ticks until other cards are ticked."""

    def __init__(self, form: Form) -> None:
        self._form = form
        self.west = form.add(
            "west_played", "&Played: West", TextField(hint="none", letters=5), "West's cards played"
        )
        self.east = form.add(
            "east_played", "East", TextField(hint="none", letters=5), "East's cards played"
        )
        self.share = form.add(
            "share", "Picked from e&quals, %", NumberField(0, 100, 50), "Share from two equals"
        )
        self.share.setToolTip("How often a defender with two equal honours plays the one seen")
        self.untick = form.add("untick", "", small_button("Clear ticks", self._untick))
        self._cards: object = None
        self._ticked: tuple[object, Ticks] = (None, NO_TICKS)  # some cards, and their ticks
        self._coming: Ticks | None = None  # for the cards of the next question

    def ticked(self) -> list[list[str]]:
        return list(map(sorted, self._ticks))

    def tick_again(self, ticked: object) -> None:
        match ticked:
            case [list(first), list(second)]:
                self._coming = frozenset(map(str, first)), frozenset(map(str, second))

    @property
    def _ticks(self) -> Ticks:
        cards, ticks = self._ticked
        return ticks if cards == self._cards else NO_TICKS

    def arrange(self, shown: bool) -> None:
        self._form.show_fields(shown, "untick")
        self._form.show_fields(shown and self._takes_cards, "west_played", "east_played")
        self._form.show_fields(shown and any(map(str.strip, self._played)), "share")

    @property
    def _takes_cards(self) -> bool:
        """Once the board has any play, that is the one place for it."""
        board = self._form.known.record
        return not (board.cards or board.glimpses)

    @property
    def _played(self) -> tuple[str, str]:
        return (self.west.text(), self.east.text()) if self._takes_cards else ("", "")

    def question(self, missing: str, basis: Basis, suit: Suit | None) -> Question:
        """`suit` is None while nothing is known."""
        from bridgecalc.reports.reseated import reseated  # the first answer can do without these
        from bridgecalc.reports.splits.layouts import Layouts

        if not names_cards(missing) and (missing.strip() or suit is None):
            raise MalformedError(f"Type the missing cards, such as {EXAMPLE}.", field="missing")
        self._cards = (missing.strip().lower(), suit)
        if self._coming:
            self._ticked, self._coming = (self._cards, self._coming), None
        self.untick.setEnabled(any(self._ticks))
        played = self._played
        share = Fraction(self.share.value() if any(map(str.strip, played)) else 50, 100)
        return reseated(Layouts(missing, basis, played, share, self._ticks), basis.viewers_seating)

    def tick(self, report: Report, row: int, column: int) -> None:
        cells = report.table.rows[row].cells
        line = sum(isinstance(cell, bool) for cell in cells[:column])
        layouts = set(report.table.keys(str, [row]))
        ticks = (old ^ layouts if place == line else old for place, old in enumerate(self._ticks))
        self._ticked = self._cards, tuple(ticks)
        self._form.edit()

    def _untick(self) -> None:
        self._ticked = None, NO_TICKS
        self._form.edit()
