"""The bundled typefaces. They have the suit symbols and digits of equal width on every system."""

from functools import cache
from pathlib import Path

from PySide6.QtGui import QFontDatabase

from bridgecalc.assets import resource

SANS = "DejaVu Sans Condensed"
SERIF = "DejaVu Serif Condensed"


def font_file(typeface: str, bold: bool) -> Path:
    return resource("fonts", f"{typeface.replace(' ', '')}{'-Bold' * bold}.ttf")


@cache
def load_family(typeface: str) -> str:
    """Make a typeface known to Qt, and return this system's name for it. Needs an application."""
    regular, _bold = (
        QFontDatabase.addApplicationFont(str(font_file(typeface, bold))) for bold in (False, True)
    )
    # macOS, and Windows without a display, take "Condensed" for a style of a shorter family.
    families = QFontDatabase.applicationFontFamilies(regular)
    return typeface if typeface in families or not families else families[0]
