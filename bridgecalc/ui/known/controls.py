"""A description as form controls: points, suit lengths and balance, and more on request."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QLabel, QMenu, QPushButton, QWidget

from bridgecalc.model.cards import HAND_SIZE, Holder, Seat, Suit
from bridgecalc.model.measures import FIT, HCP, Measure
from bridgecalc.model.situation import Balance, Not, Range, Term
from bridgecalc.ui.known.more_terms import MoreTerms
from bridgecalc.ui.widgets.fields import ChoiceField, NumberField
from bridgecalc.ui.widgets.flow import Flow
from bridgecalc.ui.widgets.labels import RED

MOST_POINTS = 40
BALANCES: dict[Term | None, str] = {
    None: "Any shape",
    Balance.BALANCED: "Balanced",
    Balance.SEMIBALANCED: "Semibalanced",
    Not(Balance.BALANCED): "Unbalanced",
}


class RangeControl(QWidget):
    edited = Signal()

    def __init__(self, measure: Measure, label: str, spoken: str, least: int, most: int) -> None:
        super().__init__()
        self.measure, self._ends = measure, (least, most)
        self.low, self.high = NumberField(least, most, least), NumberField(least, most, most)
        self.low.setAccessibleName(f"Fewest {spoken}")
        self.high.setAccessibleName(f"Most {spoken}")
        caption = QLabel(label)
        if measure.length_of and measure.length_of.is_red:
            caption.setForegroundRole(RED)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        for widget in (caption, self.low, QLabel("–"), self.high):
            row.addWidget(widget)
        self.low.edited.connect(self.edited)
        self.high.edited.connect(self.edited)

    @property
    def term(self) -> Range | None:
        low, high = self.low.value(), self.high.value()
        if (low, high) == self._ends:
            return None
        return Range(self.measure, low, None if high == self._ends[1] else high)

    def take(self, terms: list[Term]) -> None:
        """Show the first term that this control can stand for, and remove it from `terms`."""
        low, high = self._ends
        for term in terms:
            if isinstance(term, Range) and term.measure == self.measure:
                ends = (term.low, high if term.high is None else term.high)
                if max(ends) <= self.high.maximum():
                    low, high = ends
                    terms.remove(term)
                    break
        self.low.setValue(low)
        self.high.setValue(high)


class Controls(QWidget):
    """Terms that no control can show are kept, untouched, beside those that one can."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._others: list[Term] = []
        self.points = RangeControl(HCP, "Points", "points", 0, MOST_POINTS)
        self.lengths = [
            RangeControl(Measure.length(suit), suit.symbol, suit.plural, 0, HAND_SIZE)
            for suit in Suit
        ]
        self.fit = RangeControl(FIT, "Fit", "cards in the best fit", 7, HAND_SIZE)
        self.balance = ChoiceField(BALANCES)
        self.balance.setAccessibleName("Shape")
        self._ranges = (self.points, *self.lengths, self.fit)
        self._holder: Holder = Seat.NORTH
        self.extras = MoreTerms()  # placed by the owner, below the text that it would push away
        self.last_entries: list[QAction] = []  # of the More menu
        self.more = QPushButton("More")  # the owner places this too
        self.more.setAccessibleName("More terms")
        self.menu = QMenu(self.more)
        self.more.setMenu(self.menu)
        self.flow = Flow(self, across=8, down=4)
        self.flow.addWidget(self.points)
        self.flow.addWidget(self.fit)
        self.flow.addWidget(self.balance)
        self.flow.new_line()
        for length in self.lengths:
            self.flow.addWidget(length)
        self.menu.aboutToShow.connect(self._fill_menu)
        self.extras.edited.connect(self.edited)
        self.balance.edited.connect(self.edited)
        for control in self._ranges:
            control.edited.connect(self.edited)

    def _fill_menu(self) -> None:
        self.extras.fill(self.menu, self._holder)
        self.menu.addSeparator()
        self.menu.addActions(self.last_entries)

    @property
    def terms(self) -> list[Term]:
        shown = (*(control.term for control in self._ranges), self.balance.value)
        return [*(term for term in shown if term), *self.extras.terms, *self._others]

    @property
    def fault(self) -> str:
        """Why a number box cannot be read, if one cannot."""
        boxes = (box for control in self._ranges for box in (control.low, control.high))
        return next((box.fault for box in boxes if box.fault), "")

    def allow(self, allowed: bool) -> None:
        for control in (*self._ranges, self.balance, self.more, self.extras):
            control.setEnabled(allowed)

    def show_terms(self, holder: Holder, terms: tuple[Term, ...]) -> None:
        self._holder, self._others = holder, list(terms)
        with QSignalBlocker(self):
            for control in self._ranges:
                control.take(self._others)
            self.extras.take(self._others)
            balance = next((term for term in terms if term in BALANCES), None)
            self.balance.choose(balance)
        if balance:
            self._others.remove(balance)
        self.balance.setVisible(isinstance(holder, Seat))
        self.fit.setVisible(not isinstance(holder, Seat))
