"""A panel that drops from a control."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget


class Popup(QFrame):
    """It closes on Escape or on a click elsewhere."""

    def __init__(self, anchor: QWidget, *content: QWidget) -> None:
        super().__init__(anchor, Qt.WindowType.Popup)
        self.anchor = anchor
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setAttribute(Qt.WidgetAttribute.WA_WindowPropagation)
        column = QVBoxLayout(self)
        for widget in content:
            column.addWidget(widget)

    def drop(self) -> None:
        self.adjustSize()
        screen = self.anchor.screen().availableGeometry()
        corner = self.anchor.mapToGlobal(self.anchor.rect().bottomLeft())
        self.move(
            max(screen.left(), min(corner.x(), screen.right() - self.width())),
            max(screen.top(), min(corner.y(), screen.bottom() - self.height())),
        )
        self.show()
