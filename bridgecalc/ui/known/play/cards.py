"""The cards that the next player may hold, a row for each suit, to be clicked."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bridgecalc.model.board.play import Played
from bridgecalc.model.cards import Suit
from bridgecalc.ui.tens import ten
from bridgecalc.ui.theme import colours, scaled


class CardRows(QWidget):
    """Painted as one widget, since all of it changes with every card. The keyboard types them."""

    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._rows: dict[Suit, list[Played]] = {suit: [] for suit in Suit}
        self._led: Suit | None = None
        self.setAccessibleName("Cards to play")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def offer(self, cards: Iterable[Played], led: Suit | None) -> None:
        """The suit led stands out."""
        offered = list(cards)
        self._rows = {suit: [card for card in offered if card.suit is suit] for suit in Suit}
        self._led = led if led is not None and self._rows[led] else None
        self.setAccessibleDescription(" ".join(map(str, offered)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, len(Suit) * (self.fontMetrics().height() + 4))

    @property
    def places(self) -> dict[Played, QRectF]:
        line, height = self.fontMetrics().height(), self._row_height
        width = min(1.9 * line, (self.width() - line) / max(1, *map(len, self._rows.values())))
        return {
            card: QRectF(line + column * width, suit * height, width, height)
            for suit, row in self._rows.items()
            for column, card in enumerate(row)
        }

    @property
    def _row_height(self) -> float:
        return min(self.height() / len(Suit), 2 * self.fontMetrics().height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            for card, place in self.places.items():
                if place.contains(event.position()):
                    self.picked.emit(card)
                    return

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A slip of the finger must not play a card for the next hand too."""

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, centred = colours(), Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for suit in Suit:
                painter.setPen(QColor(theme.of_suit(suit)))
                row = QRectF(0, suit * self._row_height, self.width(), self._row_height)
                painter.drawText(row, Qt.AlignmentFlag.AlignVCenter, suit.symbol)
            for card, place in self.places.items():
                follows = self._led in (None, card.suit)
                painter.setPen(QColor(theme.line))
                painter.setBrush(QColor(theme.base if follows else theme.window))
                painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), 3, 3)
                painter.setPen(QColor(theme.of_suit(card.suit) if follows else theme.quiet))
                painter.setFont(scaled(self.font(), 1, bold=card.suit is self._led))
                painter.drawText(place, centred, ten().cards(card.symbol[1:]))
