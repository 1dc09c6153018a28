"""Light and dark colours, and the size of text."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from bridgecalc.model.cards import Suit
from bridgecalc.paper.fonts import SANS, load_family

THEMES = ("system", "light", "dark")
ZOOMS = (80, 90, 100, 115, 130, 150, 175, 200)  # percent


class Colours(NamedTuple):
    window: str
    base: str
    stripe: str
    button: str
    text: str
    quiet: str
    line: str
    accent: str
    on_accent: str
    red: str
    series: tuple[str, ...]  # the first is for bars that are not selected

    def of_suit(self, suit: Suit) -> str:
        return self.red if suit.is_red else self.text


LIGHT = Colours(
    window="#f3f2ee",
    base="#ffffff",
    stripe="#f5f6f8",
    button="#fbfaf8",
    text="#1b1d21",
    quiet="#5a5f68",
    line="#c9cbd0",
    accent="#1c5fa8",
    on_accent="#ffffff",
    red="#b81f28",
    series=("#8db3dd", "#b9b4a8", "#d9861a", "#3f9272", "#8e6bb5"),
)
DARK = Colours(
    window="#26282d",
    base="#191b1f",
    stripe="#202328",
    button="#383b42",
    text="#eceef1",
    quiet="#a9afb9",
    line="#51555e",
    accent="#7db8f7",
    on_accent="#0e1620",
    red="#ff8a8a",
    series=("#41699a", "#7d7a72", "#e2a552", "#5cb894", "#b294d6"),
)


def colours() -> Colours:
    """Those in force. A widget that keeps any should renew them on QEvent.PaletteChange."""
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def apply_theme(theme: str) -> str:
    """Returns the theme applied, which is the system's if this one is unknown."""
    theme = theme if theme in THEMES else "system"
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if theme == "dark" or (theme == "system" and system_is_dark) else LIGHT
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.button), QColor(chosen.window))
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (chosen.text, inks),
        (chosen.base, (role.Base, role.ToolTipBase)),
        (chosen.stripe, (role.AlternateBase,)),
        (chosen.quiet, (role.PlaceholderText,)),
        (chosen.line, (role.Mid,)),
        (chosen.accent, (role.Highlight, role.Accent, role.Link)),
        (chosen.on_accent, (role.HighlightedText,)),
        (chosen.red, (role.BrightText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for ink in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, ink, QColor("#85898f"))
    palette.setColor(QPalette.ColorGroup.Disabled, role.Base, QColor(chosen.window))
    QApplication.setPalette(palette)
    return theme


def apply_zoom(percent: int) -> int:
    """Returns the zoom applied, which is normal size if this one is not on offer."""
    percent = percent if percent in ZOOMS else 100
    font = QFont(load_family(SANS))
    font.setPointSizeF(_normal_size() * percent / 100)
    QApplication.setFont(font)
    return percent


def scaled(font: QFont, factor: float, *, bold: bool = False) -> QFont:
    larger = QFont(font)
    larger.setPointSizeF(font.pointSizeF() * factor)
    larger.setBold(bold)
    return larger


def reduced(font: QFont, share: float) -> QFont:
    """Large text made smaller, but no smaller than normal."""
    smaller, size = QFont(font), font.pointSizeF()
    smaller.setPointSizeF(max(size * share, min(size, _normal_size())))
    return smaller


@cache
def _normal_size() -> float:
    return max(11.0, QApplication.font().pointSizeF())
