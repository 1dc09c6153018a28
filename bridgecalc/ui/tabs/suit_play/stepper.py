"""The suit as a diagram to play on, card by card, beside the tricks so far."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from bridgecalc.model.board.seating import Seating
from bridgecalc.model.card_text import RANK_MARKS
from bridgecalc.model.cards import Rank, Seat
from bridgecalc.reports.style import Style
from bridgecalc.reports.suit_play.stepping import StepReport
from bridgecalc.ui.tabs.suit_play.diagram import SuitDiagram
from bridgecalc.ui.tabs.suit_play.trick_table import TrickTable
from bridgecalc.ui.widgets.flow import Flow
from bridgecalc.ui.widgets.labels import small_button

TYPED: dict[str, Rank | None] = {**RANK_MARKS, "1": Rank.TEN, "-": None}


class Stepper(QWidget):
    """A card can also be typed. Enter plays the best, and Backspace takes one back."""

    chosen = Signal(object)  # a Rank, or None for showing out
    taken_back = Signal(bool)  # whether every card is

    def __init__(self) -> None:
        super().__init__()
        self._choices: list[Rank | None] = []
        self._best: Rank | None = None
        self._can_take_back = False
        self._step: StepReport | None = None
        self._style = Style()
        self.diagram = SuitDiagram()
        self.diagram.clicked.connect(self._click)
        self.tricks = TrickTable()
        self.shows_out = small_button("Shows out", partial(self._click, None), "Shows out (-)")
        self.back = small_button("Take back", partial(self._take_back, False), "Take back a card")
        self.restart = small_button("Start over", partial(self._take_back, True))
        buttons = QWidget()
        column = QVBoxLayout(buttons)
        column.setContentsMargins(0, 0, 0, 0)
        for button in (self.shows_out, self.back, self.restart):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            column.addWidget(button)
        flow = Flow(self)
        for widget in (buttons, self.diagram, self.tricks):
            flow.addWidget(widget)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.clear()

    def name_seats(self, seating: Seating) -> None:
        self.tricks.seating = seating
        self.diagram.name_seats(seating)

    def set_style(self, style: Style) -> None:
        self._style = style
        self._offer(self._step)

    def clear(self) -> None:
        """Grey the cards, until the answer says what they are."""
        self._offer(None)
        self.diagram.setEnabled(False)

    def show_step(self, step: StepReport) -> None:
        walk = step.walk
        self._offer(step)
        self.diagram.show_cards(walk.hand(Seat.NORTH), walk.hand(Seat.SOUTH), walk.position.missing)

    def _offer(self, step: StepReport | None) -> None:
        self._step = step
        self._choices = [card.rank for card in step.walk.choices] if step else []
        self._best = step.best.rank if step and step.best else None
        self._can_take_back = bool(step and step.can_take_back)
        self.diagram.offer(self._choices, _figures(step, self._style) if step else {}, self._best)
        self.tricks.show_walk(step.walk if step else None)
        self.setAccessibleDescription(self.tricks.accessibleName().partition(": ")[2])
        self.shows_out.setEnabled(None in self._choices)
        self.back.setEnabled(self._can_take_back)
        self.restart.setEnabled(self._can_take_back)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            self._take_back(False)
        elif event.key() == Qt.Key.Key_Home:
            self._take_back(True)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            if self._best is not None:
                self._choose(self._best)
        elif event.text().lower() in TYPED:
            self._choose(TYPED[event.text().lower()])
        else:
            super().keyPressEvent(event)

    def _click(self, card: Rank | None) -> None:
        if card in self._choices:
            self.setFocus()
            self._choose(card)

    def _choose(self, card: Rank | None) -> None:
        if card in self._choices:
            self._choices = []  # until the answer says what may follow
            self.chosen.emit(card)

    def _take_back(self, everything: bool) -> None:
        if self._can_take_back:
            self._choices, self._can_take_back = [], False
            self.taken_back.emit(everything)


def _figures(step: StepReport, style: Style) -> dict[Rank | None, str]:
    brief = style._replace(digits=min(style.digits, 1))  # a card has little room
    return {
        card.rank: "≥" * (card in step.lower_bounds) + _as_quoted(brief.cell(figure))
        for card, figure in step.figures.items()
    }


def _as_quoted(figure: str) -> str:
    """Odds as a bookmaker has them: 2–1, or 2–1 on."""
    return figure.replace(" to 1", "–1").removesuffix(" against")
