"""Qt for a program that draws pages but shows nothing."""

from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication


@cache
def start_without_display() -> QCoreApplication:
    """Make sure that there is an application: without one, Qt aborts on the first text."""
    return QGuiApplication.instance() or QGuiApplication(["bridgecalc", "-platform", "offscreen"])
