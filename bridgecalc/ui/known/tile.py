"""One seat or side of the compass: its cards, those gone struck out, and what is said of it."""

import re
from contextlib import suppress

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from bridgecalc.errors import InputError
from bridgecalc.model.board.position import Spread
from bridgecalc.model.cards import Holder, Seat, Side, Suit
from bridgecalc.model.situation import Holds, write_holding
from bridgecalc.model.situation.captions import caption
from bridgecalc.ui.known.drafts import Draft, draft_of
from bridgecalc.ui.targets import as_target
from bridgecalc.ui.tens import ten
from bridgecalc.ui.theme import colours, scaled
from bridgecalc.ui.widgets.labels import as_tooltip

# An arrow leads to a seat, and pressed again, to that seat's side.
TOWARDS: dict[int, Seat] = {
    Qt.Key.Key_Up: Seat.NORTH,
    Qt.Key.Key_Right: Seat.EAST,
    Qt.Key.Key_Down: Seat.SOUTH,
    Qt.Key.Key_Left: Seat.WEST,
}
PAD = 4
_SYMBOLS = "".join(suit.symbol for suit in Suit)
_BETWEEN_WORDS = re.compile(rf"(?<![\d+]) | (?![{_SYMBOLS}])")  # a length stays with its suit


class Tile(QAbstractButton):
    def __init__(self, holder: Holder) -> None:
        super().__init__()
        self.holder = holder
        self.at_fault = False
        self._words = ""  # what the suit lines do not show
        self._suits: tuple[Spread, ...] = ()
        self._lit: bool | None = None
        self._shown: object = (Draft(), ())
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setText(holder.word if isinstance(holder, Seat) else "-".join(holder.letter))
        self.setAccessibleName(holder.word)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def show_draft(self, draft: Draft, suits: tuple[Spread, ...] = ()) -> None:
        """`suits`, which follow the play, stand in for the cards of the draft."""
        if (draft, suits) == self._shown:
            return
        self._shown = draft, suits
        with suppress(InputError):  # a hand typed among the words is still a hand
            draft = draft_of(self.holder, draft.terms(self.holder))
        try:
            hand, words = draft.hand(), caption(draft.described(self.holder))
        except InputError:
            hand, words = Holds(), " ".join(draft)
        self._suits = suits if any(suit.marks or not suit.is_open for suit in suits) else ()
        if hand.size and not self._suits:
            holdings = (write_holding(hand, suit) for suit in Suit)
            self._suits = tuple(Spread(tuple((x, False) for x in h), False) for h in holdings)
        self._words = " ".join(words.split())
        gone = " ".join(
            suit.letter + mark
            for suit, spread in zip(Suit, suits, strict=False)
            for mark, has_gone in spread.marks
            if has_gone
        )
        summary = ", ".join(filter(None, (*draft, gone and f"played {gone}")))
        self.setAccessibleDescription(summary)
        self.setToolTip(as_tooltip(summary))
        self.updateGeometry()
        self.update()

    def light(self, lit: bool | None) -> None:
        """With None, it is lit while it is the chosen one."""
        if lit != self._lit:
            self._lit = lit
            self.update()

    def sizeHint(self) -> QSize:
        """A seat is as tall as for a whole hand, so that typing moves nothing."""
        line = self.fontMetrics().height()
        most = 6 if self.holder in Side.EW.seats else 5  # there is room beside North and South
        lines = min(most, len(self._suits) + 2 * bool(self._words))
        least = len(Suit) if isinstance(self.holder, Seat) else 0
        return as_target(QSize(line, (1 + max(least, lines)) * line + 2 * PAD + 2))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in TOWARDS:
            event.ignore()  # the compass moves the focus
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, on = colours(), self.isChecked() if self._lit is None else self._lit
        edge = theme.red if self.at_fault else theme.accent if on else theme.line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(edge), 1 + (on or self.at_fault)))
            painter.setBrush(QColor(theme.base if on else theme.window))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.text), 2, Qt.PenStyle.DotLine))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(4, 4, -4, -4), 2, 2)
            area = self.rect().adjusted(PAD + 3, PAD, -PAD - 1, -PAD)
            painter.setFont(scaled(self.font(), 1, bold=True))
            _write_line(painter, area, self.text(), theme.accent if on else theme.text)
            painter.setFont(self.font())
            for suit, spread in zip(Suit, self._suits, strict=False):
                _write_suit(painter, area, suit, spread)
            self._write_words(painter, area)

    def _write_words(self, painter: QPainter, area: QRect) -> None:
        words, metrics = (
            _BETWEEN_WORDS.split(ten().after_suits(self._words))[:60],
            painter.fontMetrics(),
        )
        words = list(filter(None, words))
        if not words and not self._suits and isinstance(self.holder, Seat):
            for suit in Suit:
                _write_line(painter, area, f"{suit.symbol}  ?", colours().quiet)
        while words and area.height() >= metrics.height():
            taken = len(words)
            if area.height() >= 2 * metrics.height():
                while (
                    taken > 1 and metrics.horizontalAdvance(" ".join(words[:taken])) > area.width()
                ):
                    taken -= 1
                if 1 < taken < len(words) and words[taken - 1] in _SYMBOLS:
                    taken -= 1  # it belongs with the next word
            _write_line(painter, area, " ".join(words[:taken]), colours().text)
            words = words[taken:]


def _write_suit(painter: QPainter, area: QRect, suit: Suit, spread: Spread) -> None:
    """A long suit is squeezed, as no card can be spared."""
    theme, metrics = colours(), painter.fontMetrics()
    marks = [(ten().cards(mark), has_gone) for mark, has_gone in spread.marks]
    marks += [(" ?" if spread.marks else "?", False)] * spread.is_open
    indent, base = metrics.height(), area.top() + metrics.ascent()
    widths = [metrics.horizontalAdvance(mark) for mark, _ in marks]
    painter.setPen(QColor(theme.of_suit(suit)))
    painter.drawText(area.left(), base, suit.symbol)
    painter.save()
    painter.translate(area.left() + indent, base)
    painter.scale(min(1.0, (area.width() - indent) / max(1, sum(widths))), 1)
    for (mark, has_gone), width in zip(marks, widths, strict=True):
        painter.setPen(QColor(theme.quiet if has_gone or "?" in mark else theme.text))
        painter.drawText(0, 0, mark)
        if has_gone:
            painter.setPen(QPen(QColor(theme.red), 1))
            middle = -metrics.capHeight() / 2
            painter.drawLine(QPointF(0, middle), QPointF(width, middle))
        painter.translate(width, 0)
    painter.restore()
    area.setTop(area.top() + metrics.height())


def _write_line(painter: QPainter, area: QRect, text: str, ink: str) -> None:
    """Write at the top of `area`, and take that line out of it."""
    metrics = painter.fontMetrics()
    fitting = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    inks, left = {suit.symbol: colours().of_suit(suit) for suit in Suit}, area.left()
    for part in re.split(f"([{_SYMBOLS}])", fitting):
        painter.setPen(QColor(ink if ink == colours().quiet else inks.get(part, ink)))
        painter.drawText(left, area.top() + metrics.ascent(), part)
        left += metrics.horizontalAdvance(part)
    area.setTop(area.top() + metrics.height())
