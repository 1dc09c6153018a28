"""Setting a teacher's own words: just as typed, in whatever script."""

import unicodedata

from bridgecalc.paper.composer import Composer
from bridgecalc.paper.drawing import RIGHT_TO_LEFT, Align, Drawing, Font, stack
from bridgecalc.paper.text import set_lines, unbroken, wrap

BETWEEN_PARAGRAPHS = 5.0
_LEFTWARD = frozenset({"R", "AL"})


def own_paragraph(text: str, font: Font, width: float, align: Align = Align.LEFT) -> Drawing:
    """All in one piece. Each line of the text is a paragraph."""
    paragraphs = (stack(_lines(words, font, width, align)) for words in text.splitlines())
    return stack(paragraphs, BETWEEN_PARAGRAPHS)


def write_own(composer: Composer, text: str, font: Font, gap: float, *, hold: bool = False) -> None:
    """A paragraph may break across pages, with two lines or more on each."""
    for words in text.splitlines():
        for place, lines in enumerate(unbroken(_lines(words, font, composer.width, Align.LEFT))):
            (composer.hold if hold else composer.put)(stack(lines), 0.0 if place else gap)
            gap = BETWEEN_PARAGRAPHS


def _lines(words: str, font: Font, width: float, align: Align) -> list[Drawing]:
    if _LEFTWARD.intersection(map(unicodedata.bidirectional, words)):
        font = font._replace(serif=False)  # of the bundled faces, only this has their letters
    lines = wrap(words, font, width)
    if _runs_leftward(words):
        lines = [f"{RIGHT_TO_LEFT}{line}\N{POP DIRECTIONAL FORMATTING}" for line in lines]
        align = Align.RIGHT if align is Align.LEFT else align
    return [set_lines([line], font, width, align) for line in lines]


def _runs_leftward(words: str) -> bool:
    """As Hebrew and Arabic do. The first letter decides."""
    directions = map(unicodedata.bidirectional, words)
    return next((each for each in directions if each == "L" or each in _LEFTWARD), "L") != "L"
