"""The bundled typeface. It has the suit symbols and digits of equal width on every system."""

from functools import cache

from PySide6.QtGui import QFontDatabase

from bridgecalc.assets import resource

FAMILY = "DejaVu Sans Condensed"


@cache
def load_fonts() -> str:
    """Make the bundled fonts known to Qt, and return the family's name. Needs an application."""
    for name in ("DejaVuSansCondensed.ttf", "DejaVuSansCondensed-Bold.ttf"):
        QFontDatabase.addApplicationFont(str(resource("fonts", name)))
    return FAMILY
