"""The calls made so far, each with what it is taken to mean and a tick to switch that off."""

from collections.abc import Sequence
from typing import TypeAlias

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from bridgecalc.model.board.meanings import Meaning, Origin
from bridgecalc.model.words import capital
from bridgecalc.ui.known.auction.bidding_box import is_red, spoken
from bridgecalc.ui.targets import TARGET, as_target
from bridgecalc.ui.theme import colours, scaled
from bridgecalc.ui.widgets.overlays import FocusRing
from bridgecalc.ui.widgets.tick_box import paint_tick_box

_Index: TypeAlias = QModelIndex | QPersistentModelIndex

_MARGIN = 3
_LONGEST_NOTE = 200
_WRAPPED = int(Qt.AlignmentFlag.AlignTop) | int(Qt.TextFlag.TextWordWrap)
_ORIGINS = {Origin.TYPED: "Typed", Origin.FILE: "From the file", Origin.OWN_SYSTEM: "Your system"}
_NOTHING = "Says nothing"
_HINT = "Each call is listed here with what it shows. Click a call to change its meaning."


def _title(meaning: Meaning) -> str:
    return meaning.name or _ORIGINS.get(meaning.origin, "") or _NOTHING


def _body(meaning: Meaning) -> str:
    words = capital(meaning.words) or (_NOTHING if _title(meaning) != _NOTHING else "")
    if meaning.name and meaning.origin is Origin.FILE:
        words += " (from the file)"
    note = meaning.note[:_LONGEST_NOTE] + "…" * (len(meaning.note) > _LONGEST_NOTE)
    return "\n".join(filter(None, (words, note and f"Note: {note}")))


class CallList(QListWidget):
    """A click on the tick, or Space, switches a call. A click elsewhere, or Enter, opens it."""

    switched = Signal(int)
    opened = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.meanings: Sequence[Meaning] = ()
        self.made = 0
        self.setAccessibleName("Calls and their meanings")
        self.setItemDelegate(_Row(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would re-wrap the rows, and might then go again.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        FocusRing(self)

    def sizeHint(self) -> QSize:
        return QSize(100, 5 * self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def remark(self, row: int) -> str:
        """Why a meaning does not count, if it does not."""
        meaning = self.meanings[row]
        if row >= self.made:
            return "Not yet made."
        if meaning.off:
            return "Switched off."
        return f"Set aside: {meaning.aside}." if meaning.aside else ""

    def show_meanings(self, meanings: Sequence[Meaning], made: int) -> None:
        """`made` is how many of the calls come before the step shown."""
        made = min(made, len(meanings))
        if (meanings, made) == (self.meanings, self.made):
            return
        added, row = len(meanings) - len(self.meanings), self.currentRow()
        scrolled = self.verticalScrollBar().value()
        self.clear()
        self.meanings, self.made = meanings, made
        for place, each in enumerate(meanings):  # what a screen reader says
            who = f"{each.seat.word}, {spoken(each.call)}"
            self.addItem(f"{who}. {_title(each)}. {_body(each)} {self.remark(place)}")
        self.setCurrentRow(min(row, len(meanings) - 1))
        self.doItemsLayout()
        if added == 1:
            self.scrollToBottom()
        else:
            self.verticalScrollBar().setValue(scrolled)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        row = self.indexAt(point).row()
        if row >= 0 and event.button() == Qt.MouseButton.LeftButton:
            on_tick = point.x() < max(TARGET, self.fontMetrics().height() + 2 * _MARGIN)
            (self.switched if on_tick and self.meanings[row].terms else self.opened).emit(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentRow()
        if row >= 0 and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit(row)
        elif row >= 0 and event.key() == Qt.Key.Key_Space and self.meanings[row].terms:
            self.switched.emit(row)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.meanings:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().quiet))
                painter.drawText(self.viewport().rect().adjusted(6, 6, -6, -6), _WRAPPED, _HINT)


class _Row(QStyledItemDelegate):
    def __init__(self, calls: CallList) -> None:
        super().__init__(calls)
        self._calls = calls

    def _areas(self, row: int, top: int) -> list[QRect]:
        """Where the first line goes, then the meaning, then the remark."""
        metrics = self._calls.fontMetrics()
        left = round(1.3 * metrics.height())
        width = self._calls.viewport().width() - left - _MARGIN
        areas = [QRect(left, top + _MARGIN, width, metrics.height())]
        for text in (_body(self._calls.meanings[row]), self._calls.remark(row)):
            room = QRect(left, areas[-1].bottom() + 1, width, 0)
            room.setHeight(metrics.boundingRect(room, _WRAPPED, text).height() if text else 0)
            areas.append(room)
        return areas

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return as_target(QSize(1, self._areas(index.row(), 0)[-1].bottom() + _MARGIN + 2))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme, calls, area, row = colours(), self._calls, option.rect, index.row()
        meaning, why_not = calls.meanings[row], calls.remark(row)
        is_current = calls.hasFocus() and row == calls.currentRow()
        first, body, remark = self._areas(row, area.top())
        painter.save()
        painter.fillRect(area, QColor(theme.window if is_current else theme.base))
        painter.fillRect(area.left(), area.bottom(), area.width(), 1, QColor(theme.line))
        if meaning.terms:
            tick = first.translated(_MARGIN - first.left(), 0)
            paint_tick_box(painter, tick, not meaning.off, is_current)
        painter.setPen(QColor(theme.text if meaning.terms and not why_not else theme.quiet))
        painter.drawText(body, _WRAPPED, _body(meaning))
        painter.setPen(QColor(theme.red if meaning.aside else theme.quiet))
        painter.drawText(remark, _WRAPPED, why_not)
        bold = scaled(calls.font(), 1, bold=True)
        for text, font, ink in (
            (meaning.seat.word, bold, theme.text),
            (meaning.call.symbol, bold, theme.red if is_red(meaning.call) else theme.text),
            (_title(meaning), calls.font(), theme.accent if meaning.terms else theme.quiet),
        ):
            painter.setFont(font)
            painter.setPen(QColor(ink))
            metrics = painter.fontMetrics()
            fitted = metrics.elidedText(text, Qt.TextElideMode.ElideRight, first.width())
            painter.drawText(first, Qt.AlignmentFlag.AlignVCenter, fitted)
            first.setLeft(first.left() + metrics.horizontalAdvance(f"{text} "))
        painter.restore()
