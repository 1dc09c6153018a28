"""Tick boxes, drawn here since Qt's stay tiny beside large text, and vanish on a dark window."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from bridgecalc.ui.theme import colours


def paint_tick_box(painter: QPainter, area: QRect, on: bool, focused: bool) -> None:
    """At the left of the area, as tall as the painter's text."""
    theme, side = colours(), 0.85 * painter.fontMetrics().height()
    box = QRectF(area.left() + 1.5, area.top() + (area.height() - side) / 2, side, side)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.text if focused else theme.quiet), 1 + 1.5 * focused))
    painter.setBrush(QColor(theme.accent if on else theme.base))
    painter.drawRoundedRect(box, 2, 2)
    painter.setPen(QColor(theme.on_accent))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, "✓" * on)
    painter.restore()


class TickDelegate(QStyledItemDelegate):
    """For a table's column of tick boxes."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        option.widget.style().drawPrimitive(
            QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, option.widget
        )
        on = index.data(Qt.ItemDataRole.CheckStateRole) == Qt.CheckState.Checked
        focused = QStyle.StateFlag.State_HasFocus in option.state
        paint_tick_box(
            painter, option.rect.adjusted(option.rect.height() // 2, 0, 0, 0), on, focused
        )
