"""Painting a table's rows. Qt's own way asks Python seven questions a cell, and takes a frame."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QTableView

from bridgecalc.ui.answer.table_model import TableModel
from bridgecalc.ui.theme import colours, scaled
from bridgecalc.ui.widgets.tick_box import paint_tick_box

PAD = 5  # pixels at each side of a cell
_MIDDLE = Qt.AlignmentFlag.AlignVCenter.value
WORDS = Qt.AlignmentFlag.AlignLeft.value | _MIDDLE | Qt.TextFlag.TextWordWrap.value
_NUMBERS = Qt.AlignmentFlag.AlignRight.value | _MIDDLE


def _paint_to_fit(painter: QPainter, cell: QRect, text: str) -> None:
    font, metrics = painter.font(), painter.fontMetrics()
    needed, room = metrics.horizontalAdvance(text), max(1, cell.width() - metrics.height() // 4)
    if needed > room:
        painter.setFont(scaled(font, room / needed))
    painter.drawText(cell, _NUMBERS, text)
    painter.setFont(font)


def paint_rows(
    view: QTableView, model: TableModel, selected: set[int], font: QFont, *, tight: bool
) -> None:
    """If the columns are `tight`, a number too long for its own is written smaller."""
    theme, surface = colours(), view.viewport()
    columns = [
        (
            view.columnViewportPosition(place) + PAD + model.indent(place),
            view.columnWidth(place) - 2 * PAD - model.indent(place),
            WORDS if is_words else _NUMBERS,
        )
        for place, is_words in enumerate(model.is_words)
    ]
    current = view.currentIndex() if view.hasFocus() else None
    with QPainter(surface) as painter:
        painter.setFont(font)
        for place in range(max(0, view.rowAt(0)), len(model.order)):
            row, top, height = (
                model.order[place],
                view.rowViewportPosition(place),
                view.rowHeight(place),
            )
            if top > surface.height():
                break
            strip, lit = QRect(0, top, surface.width(), height), row in selected
            if lit or place % 2:
                painter.fillRect(strip, QColor(theme.accent if lit else theme.stripe))
            ink = QColor(theme.on_accent if lit else theme.text)
            painter.setPen(ink)
            cells = zip(columns, model.texts[row], model.table.rows[row].cells, strict=True)
            for (left, width, flags), text, cell in cells:
                if isinstance(cell, bool):
                    paint_tick_box(painter, QRect(left, top, width, height), cell, focused=False)
                elif tight and flags == _NUMBERS:
                    _paint_to_fit(painter, QRect(left, top, width, height), text)
                else:
                    painter.drawText(left, top, width, height, flags, text)
            if current and current.row() == place:
                painter.setPen(QPen(ink, 1, Qt.PenStyle.DotLine))
                painter.drawRect(view.visualRect(current).adjusted(1, 1, -2, -2))
