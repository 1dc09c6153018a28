"""The order in which the Tab key visits controls."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def put_in_tab_order(page: QWidget) -> None:
    """Qt puts a control that is added late after everything else in the window."""
    stops = [
        child
        for child in page.findChildren(QWidget)
        if child.focusPolicy() is not Qt.FocusPolicy.NoFocus
        and child.window() is page.window()
        and not child.focusProxy()
    ]
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)
