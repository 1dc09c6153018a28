"""Reference sheets on pages."""

from collections.abc import Sequence

from bridgecalc.paper.composer import Composer, Document, Landmark
from bridgecalc.paper.documents import set_in_turn, set_title
from bridgecalc.paper.drawing import FAINT, Align, Drawing, Text, stack
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.text import BODY, SUBHEADING, paragraph
from bridgecalc.paper.tiles import flow_tiles
from bridgecalc.reports.sheets import ABOUT, BOOKLET_TITLE, Chapter

_FEWEST_FOR_CONTENTS = 3


def sheets_document(chapters: Sequence[Chapter], options: PageOptions) -> Document:
    """Each sheet from a new page; and before several of them, a page of contents."""
    composer = Composer(options._replace(working=False), BOOKLET_TITLE)
    has_contents = len(chapters) >= _FEWEST_FOR_CONTENTS
    if has_contents:
        set_title(composer, BOOKLET_TITLE)
        composer.write(ABOUT, BODY, 10)
    contents = []
    for sheet, reports in chapters:
        composer.turn()
        composer.subject = sheet.title
        first = len(composer.landmarks)
        composer.landmark(sheet.title)
        set_title(composer, sheet.title)
        if sheet.tiled:
            flow_tiles(composer, reports)
        else:
            set_in_turn(composer, reports)
        # Large print has no room on one page to list every table.
        entries = composer.landmarks[first : first + 1 if options.large_print else None]
        contents.append(_contents(entries, composer.width))
    if has_contents:
        composer.preface(stack(contents, 9), 18)
    return composer.finish(chapters[0].sheet.title if len(chapters) == 1 else BOOKLET_TITLE)


def _contents(entries: list[Landmark], width: float) -> Drawing:
    """A sheet's title and those of its tables, with their pages."""
    lines = Drawing(width)
    for place, (title, page) in enumerate(entries):
        font, indent = (BODY, 14) if place else (SUBHEADING, 0)
        lines.add(Text(width, lines.height + font.baseline, str(page), font, Align.RIGHT))
        lines.place(indent, lines.height, paragraph(title, font, width - 44))
    lines.rule(-4, FAINT)
    return lines
