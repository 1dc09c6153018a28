"""The order in which the Tab key visits controls."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def put_in_tab_order(page: QWidget, after: QWidget | None = None) -> None:
    """Qt puts a control that is added late after everything else in the window."""
    inside = [child for child in page.findChildren(QWidget) if child.window() is page.window()]
    # One that passes its focus on is a stop as well, but Qt moves only those that keep it.
    proxies = {each: (proxy, each.focusPolicy()) for each in inside if (proxy := each.focusProxy())}
    for each in proxies:
        each.setFocusProxy(None)  # type: ignore[arg-type]
        each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    stops = [each for each in inside if each.focusPolicy() is not Qt.FocusPolicy.NoFocus]
    for first, second in pairwise([after, *stops] if after else stops):
        QWidget.setTabOrder(first, second)
    for each, (proxy, policy) in proxies.items():
        each.setFocusPolicy(policy)
        each.setFocusProxy(proxy)
