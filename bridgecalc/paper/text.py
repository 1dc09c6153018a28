"""The faces of the page, and measuring and breaking text in them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from PySide6.QtGui import QFont, QFontMetrics

from bridgecalc.paper.drawing import Align, Drawing, Font, Ink, TextMark
from bridgecalc.paper.fonts import SANS, SERIF, load_family
from bridgecalc.paper.widths import ems

Line = TypeVar("Line")

TITLE = Font(21, bold=True, serif=True, ink=Ink.BLUE)
HEADING = Font(13, bold=True, serif=True, ink=Ink.BLUE)
SUBHEADING = Font(10, bold=True, serif=True, ink=Ink.BLUE)
HEADLINE = Font(11, bold=True, serif=True)
BODY = Font(10, serif=True)
NOTE = Font(8.5, serif=True, ink=Ink.QUIET)
FIGURES = Font(9)
LABEL = Font(8)

_SLACK = 0.01
# A line may end after a space. Failing that, after a comma or a slash; failing that, anywhere.
_WORD = re.compile(r"(?: × (?=10[⁻⁰¹²³⁴-⁹])|[^ ])+ *| +")  # a power of ten stays with its number
_PIECES = (_WORD, re.compile(r"[^,/.|]*[,/.|] *|.+"), re.compile(r". *"))


@lru_cache(maxsize=64)
def qt_font(serif: bool, bold: bool, pixels: int) -> QFont:
    """Unhinted, so that a text has the same proportions on every device."""
    font = QFont([load_family(SERIF), load_family(SANS)] if serif else [load_family(SANS)])
    font.setPixelSize(pixels)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # so that a search of the PDF finds "five"
    return font


def width_of(text: str, font: Font) -> float:
    return ems(text, font.serif, font.bold) * font.size


def widest_word(text: str, font: Font) -> float:
    return max((width_of(word, font) for word in text.split()), default=0.0)


def wrap(text: str, font: Font, width: float) -> list[str]:
    """The text in lines no wider than `width`. Nothing is left out."""
    lines: list[str] = []

    def fits(line: str) -> bool:
        return width_of(line.rstrip(), font) <= width + _SLACK

    for line in text.splitlines():
        lines.append("")
        words = re.sub(r"[\x00-\x1f]", " ", line)
        for piece in [words] if fits(words) else _WORD.findall(words):
            _add_piece(lines, piece, 1, fits)
    return [line.rstrip() for line in lines if line.strip()]


def _add_piece(lines: list[str], piece: str, level: int, fits: Callable[[str], bool]) -> None:
    """Within `wrap` it would be a cycle, and collecting thousands of those pauses the window."""
    if fits(lines[-1] + piece):
        lines[-1] += piece
    elif fits(piece) or level == len(_PIECES):
        lines.append(piece)
    else:
        for smaller in _PIECES[level].findall(piece):
            _add_piece(lines, smaller, level + 1, fits)


def shortened(text: str, font: Font, width: float) -> str:
    """One line, ending in an ellipsis if need be. For text that stands in full elsewhere."""
    text = " ".join(text.split())
    if width_of(text, font) <= width + _SLACK:
        return text
    return wrap(text, font, width - width_of("…", font))[0] + "…"


def wrap_within(text: str, font: Font, width: float, most: int) -> list[str]:
    """So many lines at most, the last of them shortened if need be."""
    lines = wrap(text, font, width)
    if len(lines) > most:
        lines[most - 1 :] = [shortened(" ".join(lines[most - 1 :]), font, width)]
    return lines


def unbroken(lines: list[Line]) -> Iterator[list[Line]]:
    """A paragraph's lines in twos or threes, so that a page break strands none."""
    while lines:
        taken, lines = (lines, []) if len(lines) < 4 else (lines[:2], lines[2:])
        yield taken


def set_lines(lines: list[str], font: Font, width: float, align: Align = Align.LEFT) -> Drawing:
    drawing = Drawing(width, len(lines) * font.leading)
    for number, line in enumerate(lines):
        baseline = number * font.leading + font.baseline
        drawing.add(TextMark(align.value * width, baseline, line, font, align))
    return drawing


def paragraph(text: str, font: Font, width: float, align: Align = Align.LEFT) -> Drawing:
    return set_lines(wrap(text, font, width), font, width, align)


def without_a_font(texts: Iterable[str]) -> str:
    """A warning of letters that would print as empty boxes, or nothing."""
    metrics = QFontMetrics(qt_font(True, False, 12))
    letters = (letter for letter in dict.fromkeys("".join(texts)) if letter.isalpha())
    lacking = next((each for each in letters if not metrics.inFontUcs4(ord(each))), None)
    if lacking is None:
        return ""
    script = unicodedata.name(lacking, "some").split()[0].title()
    return f"This computer has no font for {script} letters. They are kept, but will not print."
