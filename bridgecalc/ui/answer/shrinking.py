"""How far large text gives way, where a chart would be all labels or a column cut off."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QFontMetrics

from bridgecalc.ui.theme import scaled

SMALLEST = 0.6  # as a share of the window's text
LEGIBLE = 9.5  # points
CHART_TEXT = 0.88
# In lines of its own text:
ROOMY_CHART = QSize(24, 14)
LEAST_CHART = QSize(17, 9)
AXIS = 5


def shrunk(font: QFont, share: float, at_most: float = 1.0) -> QFont:
    return scaled(font, min(at_most, max(share, SMALLEST, LEGIBLE / font.pointSizeF())))


def chart_font(font: QFont, size: QSize) -> QFont:
    line = min(size.width() / ROOMY_CHART.width(), size.height() / ROOMY_CHART.height())
    return shrunk(font, line / QFontMetrics(font).height(), CHART_TEXT)


def least_chart(font: QFont, bars: int = 0) -> QSize:
    """The room for a chart; and for so many upright bars to carry their values."""
    lines = LEAST_CHART.expandedTo(QSize(AXIS + bars * 9 // 10, 0))
    return lines * QFontMetrics(shrunk(font, 0, CHART_TEXT)).height()
