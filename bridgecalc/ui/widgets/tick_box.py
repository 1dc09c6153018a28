"""Tick boxes, drawn here since Qt's stay tiny beside large text, and vanish on a dark window."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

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
