"""The 52 cards as a grid of buttons that shows what has become of each."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from bridgecalc.model.cards import DECK, RANKS_DOWN, Card, Suit
from bridgecalc.ui.targets import as_target
from bridgecalc.ui.tens import ten
from bridgecalc.ui.theme import colours, scaled

_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class _Tile(QAbstractButton):
    """One card, or the heading that stands for a whole suit or rank."""

    def __init__(self, text: str, name: str, cards: tuple[Card, ...]) -> None:
        super().__init__()
        self.cards, self.name = cards, name
        self.mark, self.chosen = "", False
        self.setText(text)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return as_target(QSize(round(2.1 * line), round(2 * line)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            event.ignore()  # the grid moves the focus
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = colours(), self.rect().adjusted(1, 1, -1, -1)
        is_card = len(self.cards) == 1
        one_suit = self.cards[0].suit == self.cards[-1].suit
        face = theme.base if is_card and not self.mark else theme.window
        ink = theme.of_suit(self.cards[0].suit) if one_suit else theme.text
        if self.chosen:
            face, ink = theme.accent, theme.on_accent
        elif self.mark:
            ink = theme.quiet
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            focused = self.hasFocus()
            painter.setPen(QPen(QColor(theme.text if focused else theme.line), 1 + 1.5 * focused))
            painter.setBrush(QColor(face))
            painter.drawRoundedRect(area, 3, 3)
            painter.setPen(QColor(ink))
            top = QRect(area)
            if self.mark:
                top.setHeight(area.height() * 6 // 10)
            painter.drawText(top, Qt.AlignmentFlag.AlignCenter, ten().cards(self.text()))
            painter.setFont(scaled(self.font(), 0.8, bold=True))
            below = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
            painter.drawText(area, below, self.mark)


class CardPicker(QWidget):
    """One stop for the Tab key; the arrows move and Space picks.

    With `headings`, a whole suit or rank can be picked at once.
    """

    picked = Signal(object)  # a tuple of Cards

    def __init__(self, *, headings: bool = False) -> None:
        super().__init__()
        self.setAccessibleName("Card picker")
        self._tiles = {
            (int(card.suit), RANKS_DOWN.index(card.rank)): _Tile(card.symbol, card.words, (card,))
            for card in DECK
        }
        if headings:
            for suit in Suit:
                cards = tuple(card for card in DECK if card.suit is suit)
                self._tiles[suit, -1] = _Tile(suit.symbol, f"all {suit.plural}", cards)
            for column, rank in enumerate(RANKS_DOWN):
                cards = tuple(card for card in DECK if card.rank is rank)
                self._tiles[-1, column] = _Tile(rank.letter, f"all {rank.plural}", cards)
        grid = QGridLayout(self)
        grid.setSpacing(0)
        grid.setContentsMargins(0, 0, 0, 0)
        for (row, column), tile in self._tiles.items():
            grid.addWidget(tile, row + 1, column + 1)
            tile.clicked.connect(self._pick)
        self._at = (0, 0)
        self._tiles[self._at].setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def tile(self, card: Card) -> QAbstractButton:
        return self._tiles[card.suit, RANKS_DOWN.index(card.rank)]

    def show_marks(self, marks: Mapping[Card, str], chosen: Collection[Card] = ()) -> None:
        """Write a short mark (`N`, `out`) on some cards, and light up the `chosen` ones."""
        for tile in self._tiles.values():
            if len(tile.cards) == 1:
                tile.mark, tile.chosen = marks.get(tile.cards[0], ""), tile.cards[0] in chosen
                tile.setAccessibleDescription(tile.mark or "chosen" * tile.chosen)
        self.update()

    def take_focus(self) -> None:
        self._tiles[self._at].setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.take_focus()  # it is only ever shown to be used

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _STEPS:
            super().keyPressEvent(event)
            return
        down, across = _STEPS[event.key()]
        self._move_to((self._at[0] + down, self._at[1] + across))

    def _move_to(self, place: tuple[int, int]) -> None:
        if place in self._tiles:
            self._tiles[self._at].setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            self._at = place
            self._tiles[place].setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.take_focus()

    def _pick(self) -> None:
        place = next(place for place, tile in self._tiles.items() if tile is self.sender())
        self._move_to(place)
        self.picked.emit(self._tiles[place].cards)
