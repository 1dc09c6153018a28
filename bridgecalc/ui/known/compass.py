"""The four seats round a table, and during the play the trick between them."""

from contextlib import suppress

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bridgecalc.errors import InputError
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.play import Play
from bridgecalc.model.board.position import Spread, spreads
from bridgecalc.model.cards import HOLDERS, Holder, Seat, Side
from bridgecalc.model.situation import Holds
from bridgecalc.ui.known.drafts import Draft, Drafts, write_cards
from bridgecalc.ui.known.tile import TOWARDS, Tile
from bridgecalc.ui.tens import ten
from bridgecalc.ui.theme import colours, scaled

_ALIGNED = Qt.AlignmentFlag
_EDGES = {
    Seat.NORTH: _ALIGNED.AlignTop | _ALIGNED.AlignHCenter,
    Seat.EAST: _ALIGNED.AlignRight | _ALIGNED.AlignVCenter,
    Seat.SOUTH: _ALIGNED.AlignBottom | _ALIGNED.AlignHCenter,
    Seat.WEST: _ALIGNED.AlignLeft | _ALIGNED.AlignVCenter,
}


class TrickView(QWidget):
    """The last trick begun, which stays on the table until the next card is led."""

    def __init__(self) -> None:
        super().__init__()
        self._play: Play | None = None
        self.setAccessibleName("The trick")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_play(self, play: Play | None) -> None:
        self._play = play
        cards = play.tricks[-1].by_seat.items() if play and play.cards else ()
        self.setAccessibleDescription(", ".join(f"{s.word}: {card.words}" for s, card in cards))
        self.setVisible(play is not None)
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(5 * line, 3 * line + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, play = colours(), self._play
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not play:
                return
            trick = play.tricks[-1] if play.cards else play.trick
            line = self.fontMetrics().height()
            table = self.rect().adjusted(1, 2, -1, -2)
            size = QSize(table.width() // 2 - 4, line)
            for seat, edge in _EDGES.items():
                place = self.style().alignedRect(self.layoutDirection(), edge, size, table)
                card = trick.by_seat.get(seat)
                if card is not None:
                    wins = seat is trick.winner
                    _draw_card(painter, place, theme.accent if wins else theme.line)
                    painter.setFont(scaled(self.font(), 1, bold=wins))
                    painter.setPen(QColor(theme.of_suit(card.suit)))
                    painter.drawText(place, _ALIGNED.AlignCenter, ten().cards(card.symbol))
                elif seat is play.turn:
                    painter.setFont(self.font())
                    painter.setPen(QColor(theme.quiet))
                    painter.drawText(place, _ALIGNED.AlignCenter, "?")


def _draw_card(painter: QPainter, place: QRect, edge: str) -> None:
    painter.setPen(QColor(edge))
    painter.setBrush(QColor(colours().base))
    painter.drawRoundedRect(place, 3, 3)


def _with_predealt(board: Board, holder: Holder, draft: Draft) -> Draft:
    """The cards that a script deals to a seat are shown with those typed for it."""
    if board.script and isinstance(holder, Seat) and (cards := board.script.predeal[holder]):
        with suppress(InputError):
            typed = draft.hand()
            return draft._replace(cards=write_cards(Holds(typed.cards | cards, typed.small)))
    return draft


class Compass(QWidget):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.tiles = {holder: Tile(holder) for holder in HOLDERS}
        self.trick = TrickView()
        group = QButtonGroup(self)
        for tile in self.tiles.values():
            group.addButton(tile)
        self._lay_out()
        self.trick.hide()
        group.buttonToggled.connect(self._toggle)
        self.tiles[Seat.SOUTH].setChecked(True)

    def _lay_out(self) -> None:
        """West and East stand half-way down, so that the table is two hands tall and not three."""
        row, left, middle, right = QHBoxLayout(self), QVBoxLayout(), QVBoxLayout(), QVBoxLayout()
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(1)
        for column in (left, middle, right):
            row.addLayout(column, 1)
        for part in (self.tiles[Seat.NORTH], self.trick, self.tiles[Seat.SOUTH]):
            middle.addWidget(part)
        for column, seat, side in ((left, Seat.WEST, Side.NS), (right, Seat.EAST, Side.EW)):
            column.addStretch(2)
            column.addWidget(self.tiles[seat])
            column.addStretch(1)
            column.addWidget(self.tiles[side])
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def holder(self) -> Holder:
        return next(holder for holder, tile in self.tiles.items() if tile.isChecked())

    def show_board(self, board: Board, drafts: Drafts, *, playing: bool, revealed: bool) -> None:
        """While `playing`, the trick is shown, and the seat lit up is the one to play."""
        seen: dict[Holder, tuple[Spread, ...]] = {}
        if board.cards or board.glimpses or revealed:
            with suppress(InputError):  # the dock says what is wrong
                seen.update(spreads(board).items())
                seen.update(spreads(board, revealed=True).items() if revealed else ())
        play = board.so_far.play if playing else None
        turn = play.turn if play and not play.is_over else None
        for holder, tile in self.tiles.items():
            tile.show_draft(_with_predealt(board, holder, drafts[holder]), seen.get(holder, ()))
            tile.light(holder is turn if playing else None)
        self.trick.show_play(play)

    def mark(self, at_fault: tuple[Holder, ...]) -> None:
        for holder, tile in self.tiles.items():
            if tile.at_fault != (holder in at_fault):
                tile.at_fault = holder in at_fault
                tile.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        seat = TOWARDS.get(event.key())
        if seat is None:
            super().keyPressEvent(event)
            return
        tile = self.tiles[seat.side if self.holder is seat else seat]
        tile.setChecked(True)
        tile.setFocus()

    def _toggle(self, tile: Tile, checked: bool) -> None:
        # One stop for the Tab key, on the chosen seat; the arrows reach the others.
        tile.setFocusPolicy(Qt.FocusPolicy.StrongFocus if checked else Qt.FocusPolicy.ClickFocus)
        if checked:
            self.chosen.emit(tile.holder)
