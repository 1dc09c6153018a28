"""The tricks of a suit so far."""

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bridgecalc.model.board.seating import UNTURNED
from bridgecalc.model.cards import Seat
from bridgecalc.model.suit_play.position import SuitTrick, winner
from bridgecalc.model.suit_play.walk import Walk
from bridgecalc.reports.suit_play.assumptions import entries_left
from bridgecalc.reports.suit_play.stepping import tricks_in_short
from bridgecalc.ui.tens import ten
from bridgecalc.ui.theme import colours, scaled


class TrickTable(QWidget):
    """A row for each seat, and a column for each trick."""

    def __init__(self) -> None:
        super().__init__()
        self._walk: Walk | None = None
        self.seating = UNTURNED
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_walk(self, walk: Walk | None) -> None:
        self._walk = walk
        self.setAccessibleName(
            self.seating.words(f"Tricks: {tricks_in_short(walk)}") if walk else "Tricks"
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(8 * self._line, 5 * self._line + 4)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().base))
            if self._walk:
                self._paint(painter, self._walk)

    @property
    def _line(self) -> int:
        return round(1.1 * self.fontMetrics().height())

    def _paint(self, painter: QPainter, walk: Walk) -> None:
        width = self.fontMetrics().horizontalAdvance
        position = walk.position
        rounds = len(walk.finished) + 1 + max(len(position.north), len(position.south))
        names = [
            f"Won {position.won}",
            *(self.seating.real(seat).word + entries_left(position, seat) for seat in Seat),
        ]
        x = 6 + max(width(f"{name}  ") for name in names)
        for row, name in enumerate(names):
            painter.setPen(QColor(colours().text if row else colours().quiet))
            painter.drawText(self._cell(6, row, x), Qt.AlignmentFlag.AlignVCenter, name)
        room = min(width("Trick 10  "), (self.width() - x) // rounds)
        for place, trick in enumerate(filter(None, (*walk.finished, walk.trick))):
            title = f"Trick {place + 1}" if room > width("Trick 10") else str(place + 1)
            self._paint_trick(painter, trick, title, x + place * room, room)

    def _paint_trick(
        self, painter: QPainter, trick: SuitTrick, title: str, x: int, room: int
    ) -> None:
        """An arrow marks the lead, and the winning card is bold and coloured."""
        centred = Qt.AlignmentFlag.AlignCenter
        painter.setFont(self.font())
        painter.setPen(QColor(colours().quiet))
        painter.drawText(self._cell(x, 0, room), centred, title)
        complete = len(trick) == len(Seat)
        for played in trick:
            wins = complete and played == winner(trick)
            painter.setFont(scaled(self.font(), 1, bold=wins))
            painter.setPen(QColor(colours().accent if wins else colours().text))
            text = ten().cards(played.rank.letter) if played.rank else "–"
            cell = self._cell(x, 1 + played.seat, room)
            painter.drawText(cell, centred, text)
            if played is trick[0]:
                painter.drawText(cell.translated(-self._line * 2 // 3, 0), centred, "▸")
        if not complete:
            painter.setPen(QColor(colours().accent))
            painter.drawText(self._cell(x, 1 + (trick[-1].seat + 1) % 4, room), centred, "?")

    def _cell(self, x: int, row: int, room: int) -> QRect:
        return QRect(x, 2 + row * self._line, room, self._line)
