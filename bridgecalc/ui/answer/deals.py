"""Deals as compass diagrams. Only those in view are drawn, so there may be thousands."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from bridgecalc.model.cards import (
    Deal,
    Hand,
    Seat,
    Suit,
    ranks_in,
    write_hand,
    write_points,
    write_ranks,
)
from bridgecalc.reports.deal_table import DealTable
from bridgecalc.ui.answer.table_model import Index
from bridgecalc.ui.tens import ten
from bridgecalc.ui.theme import colours, scaled

# Where each hand starts: in thirds of the width, and in lines.
_CORNERS = {Seat.NORTH: (1, 0), Seat.WEST: (0, 3.4), Seat.EAST: (1.9, 3.4), Seat.SOUTH: (1, 6.8)}
_ROOT = QModelIndex()


class _Deals(QAbstractListModel):
    deals: Sequence[Deal] = ()
    titles: Sequence[str] = ()
    tables: Sequence[DealTable] = ()

    def title(self, row: int) -> str:
        return self.titles[row] if self.titles else f"Deal {row + 1}"

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.deals)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        hands = (
            f"{seat.word} {write_hand(hand) if hand else 'unseen'}"
            for seat, hand in zip(Seat, self.deals[index.row()], strict=True)
        )
        table = f". {self.tables[index.row()].words}" if self.tables else ""
        return f"{self.title(index.row())}: {', '.join(hands)}{table}"


class _Diagram(QStyledItemDelegate):
    def __init__(self, view: "DealsView", model: _Deals) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = self._view.fontMetrics().height()
        # The view lays out as if its scroll bar were showing, and wraps a row that fits exactly.
        bar = self._view.verticalScrollBar().sizeHint().width()
        room, least = self._view.maximumViewportSize().width() - bar - 4, round(17.5 * line)
        lines = 13.6 if self._model.tables else 11.9
        return QSize(max(least, room // max(1, room // least)), round(lines * line))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, line = colours(), self._view.fontMetrics().height()
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        frame = option.rect.adjusted(3, 3, -3, -3)
        painter.setPen(QPen(QColor(theme.accent if selected else theme.line), 1 + selected))
        painter.drawRoundedRect(frame, 4, 4)
        area = frame.adjusted(8, 5, -8, -5)
        if self._model.tables:
            _draw_table(painter, self._model.tables[index.row()], area)
            area.setBottom(area.bottom() - line)
        painter.setPen(QColor(theme.quiet))
        corner = QRect(area.topLeft(), QSize(area.width() // 3 - 4, 3 * line))
        painter.drawText(corner, Qt.TextFlag.TextWordWrap, self._model.title(index.row()))
        deal = self._model.deals[index.row()]
        points = (f"{seat.letter} {write_points(deal[seat])}" for seat in Seat)
        foot = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
        painter.drawText(area, foot, "Points\n{}  {}\n{}  {}".format(*points))
        for seat, (thirds, lines) in _CORNERS.items():
            left, top = area.left() + thirds * area.width() / 3, area.top() + lines * line
            _draw_hand(painter, deal[seat], round(left), round(top))


def _draw_table(painter: QPainter, table: DealTable, area: QRect) -> None:
    """In the corner under West, with its caption along the foot."""
    theme, line = colours(), painter.fontMetrics().height()
    painter.save()
    painter.setFont(scaled(painter.font(), 0.85))
    painter.setPen(QColor(theme.text if table.levels else theme.quiet))
    caption = painter.fontMetrics().elidedText(
        table.caption, Qt.TextElideMode.ElideRight, area.width()
    )
    painter.drawText(area, Qt.AlignmentFlag.AlignBottom, caption)
    width, height = min(line, (area.width() / 3 - 6) / 6), 0.82 * line
    for down, texts in enumerate(table.lines):
        for across, text in enumerate(texts):
            suit = next((suit for suit in Suit if suit.symbol == text), None)
            ink = theme.text if text.isdigit() else theme.quiet
            painter.setPen(QColor(ink if suit is None else theme.of_suit(suit)))
            left, top = area.left() + across * width - 2, area.top() + 7.7 * line + down * height
            centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
            painter.drawText(QRectF(left, top, width, height), centred, text)
    painter.restore()


def _draw_hand(painter: QPainter, hand: Hand, left: int, top: int) -> None:
    theme, metrics = colours(), painter.fontMetrics()
    for suit in Suit:
        baseline = top + suit * metrics.height() + metrics.ascent()
        painter.setPen(QColor(theme.of_suit(suit)))
        painter.drawText(left, baseline, suit.symbol)
        painter.setPen(QColor(theme.text))
        painter.drawText(
            left + metrics.height(),
            baseline,
            ten().cards(write_ranks(ranks_in(hand, suit))) or ("—" if hand else "?"),
        )


class DealsView(QListView):
    chosen = Signal(object)  # an index, or None
    deal_activated = Signal()  # unlike `activated`, by the same keys and clicks on every desktop

    def __init__(self) -> None:
        super().__init__()
        self._deals = _Deals(self)
        self.setModel(self._deals)
        self.setItemDelegate(_Diagram(self, self._deals))
        self.setAccessibleName("Deals")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.doubleClicked.connect(self.deal_activated)

    def show_deals(
        self, deals: Sequence[Deal], titles: Sequence[str] = (), tables: Sequence[DealTable] = ()
    ) -> None:
        before, self._deals.tables = self._deals.tables, tables
        if before and tables and (deals, titles) == (self._deals.deals, self._deals.titles):
            self.viewport().update()  # as tables come in, the reader keeps his place
            self.chosen.emit(self.currentIndex().row())
            return
        is_same = deals == self._deals.deals or (titles and titles == self._deals.titles)
        row = self.currentIndex().row() if is_same else 0
        self._deals.beginResetModel()
        self._deals.deals, self._deals.titles = deals, titles
        self._deals.endResetModel()
        self.setCurrentIndex(self._deals.index(row))
        if not deals:
            self.chosen.emit(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.deal_activated.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()  # the diagrams share out the new width

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.chosen.emit(current.row() if current.isValid() else None)
