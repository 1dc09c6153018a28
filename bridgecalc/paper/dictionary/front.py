"""The title page: where each group begins, and how to read an entry."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from bridgecalc.model.one_suit.combination import Holding
from bridgecalc.paper.composer import Composer
from bridgecalc.paper.documents import set_title
from bridgecalc.paper.drawing import BLUE, FAINT, Align, Drawing, TextMark
from bridgecalc.paper.text import BODY, FIGURES, SUBHEADING
from bridgecalc.reports.dictionary.contents import missing_in_words
from bridgecalc.reports.dictionary.entries import DictionaryEntry
from bridgecalc.reports.dictionary.guide import GUIDE, TITLE, about

EntryGroup: TypeAlias = tuple[Holding, int]  # the pictures missing, and the number of cards held

_ROW = 14.0
_NAMES = 118.0


def set_front(
    composer: Composer,
    entries: Sequence[DictionaryEntry],
    pages: Mapping[EntryGroup, int],
    index: int,
) -> None:
    set_title(composer, TITLE)
    composer.write(about(entries), BODY, 10)
    composer.write("The page on which each group begins", SUBHEADING, 12, hold=True)
    composer.put(_contents(pages, composer.width), 4)
    composer.write(f"The index begins on page {index}.", FIGURES, 4)
    for heading, text in GUIDE:
        composer.write(heading, SUBHEADING, 9, hold=True)
        composer.write(text, BODY._replace(size=9.5), 1)


def _contents(pages: Mapping[EntryGroup, int], width: float) -> Drawing:
    lengths = sorted({held for _, held in pages})
    pitch = (width - _NAMES) / len(lengths)
    rows = [
        ["Missing", *map(str, lengths)],
        *(
            [
                missing_in_words(missing).removeprefix("Missing ").capitalize(),
                *(str(pages.get((missing, held), "")) for held in lengths),
            ]
            for missing in dict.fromkeys(missing for missing, _ in pages)
        ),
    ]
    table = Drawing(width, (len(rows) + 1) * _ROW)
    bold = FIGURES._replace(bold=True)
    table.add(TextMark(_NAMES + (width - _NAMES + pitch) / 2, 11, "Cards held", bold, Align.CENTRE))
    for place, (name, *cells) in enumerate(rows, 1):
        font, baseline = bold if place == 1 else FIGURES, place * _ROW + 10.3
        table.add(TextMark(2, baseline, name, font))
        for column, cell in enumerate(cells, 1):
            table.add(TextMark(_NAMES + column * pitch - 2, baseline, cell, font, Align.RIGHT))
        table.rule((place + 1) * _ROW, BLUE if place in (1, len(rows)) else FAINT)
    table.rule(0, BLUE, 1.0)
    return table
