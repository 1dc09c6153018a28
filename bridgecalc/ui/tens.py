"""The way that the window writes the ten. Like its colours, it holds for every widget."""

from PySide6.QtWidgets import QApplication

from bridgecalc.reports.style import Style
from bridgecalc.reports.tens import Ten

_in_force = Style().ten


def ten() -> Ten:
    """A widget asks as it paints. One that keeps its text has a `respell` method."""
    return _in_force


def apply_ten(chosen: Ten) -> None:
    global _in_force
    if chosen is not _in_force:
        _in_force = chosen
        for widget in QApplication.allWidgets():
            getattr(widget, "respell", widget.update)()
