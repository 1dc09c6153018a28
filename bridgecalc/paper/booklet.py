"""Reference sheets on pages."""

from collections.abc import Sequence
from functools import partial

from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.paper.composer import Composer, Document, Landmark
from bridgecalc.paper.documents import set_in_turn, set_title
from bridgecalc.paper.drawing import FAINT, Align, Drawing, TextMark, abreast, stack
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.text import BODY, SUBHEADING, paragraph
from bridgecalc.paper.tiles import flow_tiles
from bridgecalc.reports.sheets import ABOUT, BOOKLET_TITLE, CARD, Chapter

_FEWEST_FOR_CONTENTS = 3
_BETWEEN_COLUMNS = 30.0
_INTRODUCTION = BODY._replace(size=12)


def sheets_document(
    chapters: Sequence[Chapter], options: PageOptions, progress: Progress = UNWATCHED
) -> Document:
    """Each sheet from a new page; and before several of them, a page of contents."""
    composer = Composer(options._replace(working=False), BOOKLET_TITLE, progress)
    has_contents = len(chapters) >= _FEWEST_FOR_CONTENTS
    if has_contents:
        set_title(composer, BOOKLET_TITLE)
        composer.write(ABOUT, BODY, 10)
    contents = []
    for chapter in chapters:
        composer.subject = chapter.sheet.title
        first = len(composer.landmarks)
        composer.section(partial(_set_sheet, chapter))
        contents.append(composer.landmarks[first:])
    if has_contents:
        composer.preface(_contents(contents, composer), 18)
    return composer.finish(chapters[0].sheet.title if len(chapters) == 1 else BOOKLET_TITLE)


def _set_sheet(chapter: Chapter, composer: Composer) -> None:
    composer.landmark(chapter.sheet.title)
    set_title(composer, chapter.sheet.title)
    introduction = composer.options.style.ten.after_suits(chapter.introduction)
    composer.write(introduction, _INTRODUCTION, 8, hold=True)
    if chapter.sheet is CARD:
        flow_tiles(composer, chapter.reports)
    else:
        set_in_turn(composer, chapter.reports)


def _contents(sheets: list[list[Landmark]], composer: Composer) -> Drawing:
    """In two columns. Large print has no room on one page to list every table."""
    if composer.options.large_print:
        return stack((_entries(each[:1], composer.width) for each in sheets), 9)
    pitch = (composer.width + _BETWEEN_COLUMNS) / 2
    blocks = [_entries(each, pitch - _BETWEEN_COLUMNS) for each in sheets]
    cuts = ([stack(blocks[:n], 12), stack(blocks[n:], 12)] for n in range(len(blocks), 0, -1))
    return min((abreast(columns, pitch) for columns in cuts), key=lambda both: both.height)


def _entries(entries: list[Landmark], width: float) -> Drawing:
    """A sheet's title and those of its tables, with their pages."""
    lines = Drawing(width)
    for place, (title, page) in enumerate(entries):
        font, indent = (BODY, 14) if place else (SUBHEADING, 0)
        lines.add(TextMark(width, lines.height + font.baseline, str(page), font, Align.RIGHT))
        lines.place(indent, lines.height, paragraph(title, font, width - 32))
    lines.rule(-4, FAINT)
    return lines
