"""The suit as a diagram: North above, South below, and the missing cards between the defenders."""

from collections.abc import Collection, Mapping
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QHBoxLayout, QLabel, QWidget

from bridgecalc.model.board.seating import UNTURNED, Seating
from bridgecalc.model.cards import RANKS_DOWN, Rank, Seat
from bridgecalc.model.one_suit.combination import Holding
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.ui.targets import as_target
from bridgecalc.ui.tens import ten
from bridgecalc.ui.theme import colours, scaled
from bridgecalc.ui.widgets.labels import QUIET

FIGURE_SIZE = 0.85


class CardButton(QAbstractButton):
    """One card, with what it is worth beside it. The keyboard plays it by its letter."""

    def __init__(self, rank: Rank) -> None:
        super().__init__()
        self.figure, self.is_missing, self.is_playable, self.is_best = "", False, False, False
        self.setText(rank.letter)
        self.setAccessibleName(rank.word)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def offer(self, playable: bool, figure: str, best: bool) -> None:
        self.figure, self.is_playable, self.is_best = figure, playable, best
        self.setAccessibleDescription(figure)
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if playable else Qt.CursorShape.ArrowCursor
        )
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        room = FIGURE_SIZE * self.fontMetrics().horizontalAdvance(self.figure)
        return as_target(QSize(round(1.2 * line + room + 4 * bool(self.figure)), line + 6))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        in_hand = self.is_playable or not self.is_missing
        face = theme.accent if self.is_best else theme.base if in_hand else theme.window
        ink = theme.on_accent if self.is_best else theme.text if in_hand else theme.quiet
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            painter.setPen(QPen(QColor(theme.accent if self.is_playable else theme.line), 1.2))
            painter.setBrush(QColor(face))
            painter.drawRoundedRect(area, 3, 3)
            painter.setPen(QColor(ink))
            corner = QRectF(0, 0, 1.2 * self.fontMetrics().height(), self.height())
            corner = corner if self.figure else area
            painter.setFont(scaled(self.font(), 1, bold=in_hand))
            painter.drawText(corner, Qt.AlignmentFlag.AlignCenter, ten().cards(self.text()))
            painter.setFont(scaled(self.font(), FIGURE_SIZE))
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(area.adjusted(0, 0, -3, 0), right, self.figure)


class SuitDiagram(QWidget):
    clicked = Signal(object)  # a Rank

    def __init__(self) -> None:
        super().__init__()
        self.cards = {rank: CardButton(rank) for rank in RANKS_DOWN}
        self._seats = {seat: QLabel() for seat in Seat}
        self._rows = [QHBoxLayout() for _ in range(3)]
        self._shown: tuple[Holding, ...] = ()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        for place, row in enumerate(self._rows):
            row.setSpacing(1)
            grid.addLayout(row, place, 1, Qt.AlignmentFlag.AlignHCenter)
        self._rows[0].addWidget(self._seats[Seat.NORTH])
        self._rows[2].addWidget(self._seats[Seat.SOUTH])
        grid.addWidget(self._seats[Seat.WEST], 1, 0)
        grid.addWidget(self._seats[Seat.EAST], 1, 2)
        for label in self._seats.values():
            label.setForegroundRole(QUIET)
            label.setContentsMargins(2, 0, 2, 0)
        for rank, card in self.cards.items():
            card.setParent(self)
            card.hide()
            card.clicked.connect(partial(self._click, rank))
        self.name_seats(UNTURNED)

    def name_seats(self, seating: Seating) -> None:
        for seat, label in self._seats.items():
            label.setText(seating.real(seat).letter)

    def show_cards(self, north: Holding, south: Holding, missing: Holding) -> None:
        self.setEnabled(True)
        if (north, missing, south) == self._shown:
            return
        self._shown = (north, missing, south)
        for rank, card in self.cards.items():
            for row, holding in zip(self._rows, self._shown, strict=True):
                row.removeWidget(card)
                if rank in holding:
                    row.addWidget(card)
            card.is_missing = rank in missing
            card.setVisible(rank in north + south + missing)
        self.setAccessibleName(f"{Cards(north)} opposite {Cards(south)}, missing {Cards(missing)}")
        self.update()

    def offer(
        self,
        playable: Collection[Rank | None],
        figures: Mapping[Rank | None, str],
        best: Rank | None,
    ) -> None:
        for rank, card in self.cards.items():
            card.offer(rank in playable, figures.get(rank, ""), rank == best)

    def _click(self, rank: Rank, _checked: bool = False) -> None:
        self.clicked.emit(rank)
