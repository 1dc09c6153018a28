"""The cards that the next player may hold, a row for each suit, to be clicked."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bridgecalc.model.board.play import Played
from bridgecalc.model.cards import Suit
from bridgecalc.ui.targets import TARGET
from bridgecalc.ui.tens import ten
from bridgecalc.ui.theme import colours, scaled

HALF_A_SUIT = 7  # with its x


class CardRows(QWidget):
    """Painted as one widget, since all of it changes with every card. The keyboard types them.

    Where the suits are too long for a row each, a suit is chosen first, and then its card.
    """

    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._rows: dict[Suit, list[Played]] = {suit: [] for suit in Suit}
        self._led: Suit | None = None
        self._chosen = Suit.SPADES
        self.setAccessibleName("Cards to play")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def offer(self, cards: Iterable[Played], led: Suit | None) -> None:
        """The suit led stands out."""
        offered = list(cards)
        self._rows = {suit: [card for card in offered if card.suit is suit] for suit in Suit}
        self._led = led if led is not None and self._rows[led] else None
        self.setAccessibleDescription(" ".join(map(str, offered)))
        self._chosen = self._chosen if self._led is None else self._led
        self.update()

    @property
    def _side(self) -> int:
        return max(TARGET, self.fontMetrics().height() + 6)

    @property
    def _most_in_a_row(self) -> int:
        return max(1, (self.width() - self.fontMetrics().height()) // self._side)

    @property
    def _is_crowded(self) -> bool:
        return any(len(row) > self._most_in_a_row for row in self._rows.values())

    def sizeHint(self) -> QSize:
        return QSize(100, len(Suit) * self._side)

    @property
    def suit_places(self) -> dict[Suit, QRectF]:
        width = self.width() / len(Suit)
        suits = Suit if self._is_crowded else ()
        return {suit: QRectF(suit * width, 0, width, self._side) for suit in suits}

    @property
    def places(self) -> dict[Played, QRectF]:
        side = self._side
        if self._is_crowded:
            width, height = self.width() / HALF_A_SUIT, 1.3 * side
            return {
                card: QRectF(
                    n % HALF_A_SUIT * width, (1 + n // HALF_A_SUIT) * height, width, height
                )
                for n, card in enumerate(self._rows[self._chosen])
            }
        line = self.fontMetrics().height()
        width = min(1.4 * side, (self.width() - line) / max(1, *map(len, self._rows.values())))
        return {
            card: QRectF(line + column * width, suit * side, width, side)
            for suit, row in self._rows.items()
            for column, card in enumerate(row)
        }

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        for suit, place in self.suit_places.items():
            if place.contains(event.position()):
                self._chosen = suit
                self.update()
        for card, place in self.places.items():
            if place.contains(event.position()):
                self.picked.emit(card)
                return

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A slip of the finger must not play a card for the next hand too."""

    def _paint_suit(self, painter: QPainter, suit: Suit) -> None:
        theme, key = colours(), self.suit_places.get(suit)
        is_lit = key is not None and suit is self._chosen
        if key is not None:
            painter.setPen(QColor(theme.line))
            painter.setBrush(QColor(theme.accent if is_lit else theme.button))
            painter.drawRoundedRect(key.adjusted(1, 1, -1, -1), 3, 3)
        painter.setPen(QColor(theme.on_accent if is_lit else theme.of_suit(suit)))
        margin = QRectF(0, suit * self._side, self.fontMetrics().height(), self._side)
        painter.drawText(key or margin, Qt.AlignmentFlag.AlignCenter, suit.symbol)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, centred = colours(), Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for suit in Suit:
                self._paint_suit(painter, suit)
            for card, place in self.places.items():
                follows = self._led in (None, card.suit)
                painter.setPen(QColor(theme.line))
                painter.setBrush(QColor(theme.base if follows else theme.window))
                painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), 3, 3)
                painter.setPen(QColor(theme.of_suit(card.suit) if follows else theme.quiet))
                painter.setFont(scaled(self.font(), 1, bold=card.suit is self._led))
                painter.drawText(place, centred, ten().cards(card.symbol[1:]))
