"""The bidding box: pass, double and redouble, the levels, and a bid in each strain."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.calls import BIDS, DOUBLE, PASS, REDOUBLE, Bid, Call
from bridgecalc.model.contracts import LEVELS, Strain
from bridgecalc.ui.targets import as_target
from bridgecalc.ui.theme import colours, scaled

_NON_BIDS = {PASS: "Pass", DOUBLE: "Double", REDOUBLE: "Redouble"}


def is_red(call: Call) -> bool:
    return isinstance(call, Bid) and call.strain in (Strain.HEARTS, Strain.DIAMONDS)


def spoken(call: Call) -> str:
    """For a screen reader, as in "2 hearts"."""
    if not isinstance(call, Bid):
        return _NON_BIDS[call]
    suit = call.strain.trumps
    return f"{call.level} {'no trumps' if suit is None else suit.plural}"


class _Key(QAbstractButton):
    def __init__(self, text: str, name: str, *, bold: bool = False) -> None:
        super().__init__()
        self.is_red = self.is_lit = False
        self._bold = bold
        self.setText(text)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the cursor in the typing
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return as_target(QSize(2 * line, round(1.7 * line)))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, focused = colours(), self.hasFocus()
        face, ink = theme.base, theme.red if self.is_red else theme.text
        if self.is_lit or self.isDown():
            face, ink = theme.accent, theme.on_accent
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            painter.setPen(QPen(QColor(theme.text if focused else theme.line), 1 + 1.5 * focused))
            painter.setBrush(QColor(face))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 3, 3)
            painter.setPen(QColor(ink))
            painter.setFont(scaled(self.font(), 1.1 if self._bold else 1, bold=self._bold))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())


class BiddingBox(QWidget):
    """It offers the cheapest bid in each strain, until a level is chosen."""

    called = Signal(object)  # a Call
    all_passed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._auction = Auction()
        self._level: int | None = None
        self._offered: dict[Strain, Bid] = {}
        self.non_bids = {call: _Key(call.symbol, name) for call, name in _NON_BIDS.items()}
        self.all_pass = _Key("All pass", "All pass")
        self.levels = {level: _Key(str(level), f"Level {level}") for level in LEVELS}
        self.strains = {strain: _Key("", "", bold=True) for strain in Strain}
        self._lay_out()
        self.all_pass.clicked.connect(self.all_passed)
        for call, key in self.non_bids.items():
            key.clicked.connect(partial(self._call, call))
        for level, key in self.levels.items():
            key.clicked.connect(partial(self._choose_level, level))
        for strain, key in self.strains.items():
            key.clicked.connect(partial(self._bid, strain))
        self._refresh()

    def _lay_out(self) -> None:
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        last_row = (*self.non_bids.values(), self.all_pass)
        wide = (self.non_bids[PASS], self.all_pass)
        for keys in (self.levels.values(), self.strains.values(), last_row):
            row = QHBoxLayout()
            column.addLayout(row)
            for key in keys:
                row.addWidget(key, 3 if key in wide else 2)

    def follow(self, auction: Auction) -> None:
        if auction.calls != self._auction.calls:
            self._level = None
        self._auction = auction
        self._refresh()

    def _refresh(self) -> None:
        legal = [bid for bid in BIDS if self._auction.objection(bid) is None]
        chosen = [bid for bid in legal if self._level in (None, bid.level)]
        self._offered = {bid.strain: bid for bid in reversed(chosen)}
        for strain, key in self.strains.items():
            bid = self._offered.get(strain)
            key.setText(bid.symbol if bid else strain.symbol)
            key.setAccessibleName(spoken(bid) if bid else strain.name.lower())
            key.is_red = is_red(Bid(1, strain))
            key.setEnabled(bid is not None)
        for level, key in self.levels.items():
            key.is_lit = level == self._level
            key.setEnabled(any(bid.level == level for bid in legal))
        for call, key in self.non_bids.items():
            key.setEnabled(self._auction.objection(call) is None)
        self.all_pass.setEnabled(not self._auction.is_over)
        self.update()

    def _choose_level(self, level: int) -> None:
        self._level = None if level == self._level else level
        self._refresh()

    def _bid(self, strain: Strain) -> None:
        self._call(self._offered[strain])

    def _call(self, call: Call) -> None:
        self.called.emit(call)
