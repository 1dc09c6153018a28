"""The choices that shape a page."""

from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QLocale, QSizeF
from PySide6.QtGui import QPageSize

from bridgecalc.reports.style import Style

LARGE_PRINT = 1.6  # tables in 14 point and sentences in 16

_LETTER_COUNTRIES = frozenset(
    {"US", "CA", "MX", "PR", "PH", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE"}
)


class Paper(Enum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def page_size(self) -> QPageSize:
        return QPageSize(QPageSize.PageSizeId[self.name.title()])

    @property
    def points(self) -> QSizeF:
        return QSizeF(self.page_size.sizePoints())


def local_paper(locale: QLocale | None = None) -> Paper:
    """The paper sold where the user lives."""
    country = QLocale.territoryToCode((locale or QLocale.system()).territory())
    return Paper.LETTER if country in _LETTER_COUNTRIES else Paper.A4


class PageOptions(NamedTuple):
    paper: Paper = Paper.A4
    colour: bool = True
    large_print: bool = False
    charts: bool = True
    working: bool = False
    style: Style = Style()

    @property
    def zoom(self) -> float:
        return LARGE_PRINT if self.large_print else 1.0
