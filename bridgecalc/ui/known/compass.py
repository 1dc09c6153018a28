"""The four seats round a table, each showing what is known of it."""

from contextlib import suppress

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QGridLayout, QSizePolicy, QWidget

from bridgecalc.errors import InputError
from bridgecalc.model.cards import Holder, Seat, Side, Suit
from bridgecalc.model.situation import Holds, write_holding
from bridgecalc.ui.known.drafts import Draft, Drafts, draft_of
from bridgecalc.ui.theme import colours, scaled
from bridgecalc.ui.widgets.labels import as_tooltip

# Row, column and columns spanned.
PLACES: dict[Holder, tuple[int, int, int]] = {
    Seat.NORTH: (0, 1, 2),
    Seat.WEST: (1, 0, 2),
    Seat.EAST: (1, 2, 2),
    Seat.SOUTH: (2, 1, 2),
    Side.NS: (2, 0, 1),
    Side.EW: (2, 3, 1),
}
# An arrow leads to a seat, and pressed again, to that seat's side.
TOWARDS: dict[int, Seat] = {
    Qt.Key.Key_Up: Seat.NORTH,
    Qt.Key.Key_Right: Seat.EAST,
    Qt.Key.Key_Down: Seat.SOUTH,
    Qt.Key.Key_Left: Seat.WEST,
}
PAD = 4
ROOMY_LINE = 21  # pixels; with larger text, a small screen cannot spare the empty lines


class Tile(QAbstractButton):
    def __init__(self, holder: Holder) -> None:
        super().__init__()
        self.holder = holder
        self.at_fault = False
        self._draft, self._hand = Draft(), Holds()
        self._words = ""  # what the suit lines do not show
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setText(holder.word if isinstance(holder, Seat) else "-".join(holder.letter))
        self.setAccessibleName(holder.word)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def show_draft(self, draft: Draft) -> None:
        if draft == self._draft:
            return
        self._draft = draft
        with suppress(InputError):  # a hand typed among the words is still a hand
            draft = draft_of(self.holder, draft.terms(self.holder))
        try:
            self._hand, words = draft.hand(), draft.description
        except InputError:
            self._hand, words = Holds(), " ".join(draft)
        self._words = " ".join(words.split())
        summary = ", ".join(filter(None, draft))
        self.setAccessibleDescription(summary)
        self.setToolTip(as_tooltip(summary))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        """Where there is room, as tall as for a whole hand, so that typing moves nothing."""
        line = self.fontMetrics().height()
        lines = 4 * bool(self._hand.size) + 2 * bool(self._words) or 1
        least = 4 if line <= ROOMY_LINE else 1
        return QSize(line, (1 + max(least, min(lines, 5))) * line + 2 * PAD + 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in TOWARDS:
            event.ignore()  # the compass moves the focus
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, on = colours(), self.isChecked()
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
            for suit in Suit if self._hand.size else ():
                painter.setPen(QColor(theme.of_suit(suit)))
                painter.drawText(area, suit.symbol)
                indent = painter.fontMetrics().height()
                _write_line(painter, area, write_holding(self._hand, suit), theme.text, indent)
            self._write_words(painter, area)

    def _write_words(self, painter: QPainter, area: QRect) -> None:
        words, metrics = self._words.split()[:60], painter.fontMetrics()
        if not words and not self._hand.size and isinstance(self.holder, Seat):
            roomy = area.height() >= 4 * metrics.height()
            for line in [f"{suit.symbol}  ?" for suit in Suit] if roomy else ["unknown"]:
                _write_line(painter, area, line, colours().quiet)
        while words and area.height() >= metrics.height():
            taken = len(words)
            if area.height() >= 2 * metrics.height():
                while (
                    taken > 1 and metrics.horizontalAdvance(" ".join(words[:taken])) > area.width()
                ):
                    taken -= 1
            _write_line(painter, area, " ".join(words[:taken]), colours().text)
            words = words[taken:]


def _write_line(painter: QPainter, area: QRect, text: str, ink: str, indent: int = 0) -> None:
    """Write at the top of `area`, and take that line out of it."""
    metrics = painter.fontMetrics()
    fitting = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width() - indent)
    painter.setPen(QColor(ink))
    painter.drawText(area.left() + indent, area.top() + metrics.ascent(), fitting)
    area.setTop(area.top() + metrics.height())


class Compass(QWidget):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.tiles = {holder: Tile(holder) for holder in PLACES}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        group = QButtonGroup(self)
        for holder, (row, column, span) in PLACES.items():
            group.addButton(self.tiles[holder])
            grid.addWidget(self.tiles[holder], row, column, 1, span)
            grid.setColumnStretch(column, 1)
        group.buttonToggled.connect(self._toggle)
        self.tiles[Seat.SOUTH].setChecked(True)

    @property
    def holder(self) -> Holder:
        return next(holder for holder, tile in self.tiles.items() if tile.isChecked())

    def show_drafts(self, drafts: Drafts) -> None:
        for holder, tile in self.tiles.items():
            tile.show_draft(drafts[holder])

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
