"""A button that stays pressed."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from bridgecalc.ui.targets import as_target
from bridgecalc.ui.theme import colours


class Toggle(QAbstractButton):
    """A button whose being on can be seen at a glance, which is not so of Qt's own."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setText(text)
        self.setAccessibleName(text.replace("&", ""))
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        text = metrics.size(Qt.TextFlag.TextShowMnemonic, self.text())
        return as_target(text + QSize(metrics.height(), 8))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, on, focused = colours(), self.isChecked(), self.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            painter.setPen(QPen(QColor(theme.text if focused else theme.line), 1 + focused))
            painter.setBrush(QColor(theme.accent if on else theme.button))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 3, 3)
            painter.setPen(QColor(theme.on_accent if on else theme.text))
            centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextShowMnemonic
            painter.drawText(self.rect(), centred, self.text())
