"""The three things that can be printed: an answer, a handout, and reference sheets."""

from collections.abc import Sequence

from bridgecalc.paper.answers import set_report
from bridgecalc.paper.composer import Composer, Document
from bridgecalc.paper.drawing import BLUE, FAINT, Align, Drawing, Text, stack
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.text import BODY, HEADING, SUBHEADING, TITLE, paragraph
from bridgecalc.paper.tiles import flow_tiles
from bridgecalc.reports.report import Report
from bridgecalc.reports.sheets import ABOUT, BOOKLET_TITLE, Chapter

_BETWEEN_REPORTS = 20.0
_FEWEST_FOR_CONTENTS = 3


def answer_document(reports: Sequence[Report], options: PageOptions) -> Document:
    """An answer, followed by any other views of it."""
    first, *others = reports
    composer = Composer(options)
    composer.subject = first.title
    set_report(composer, first, TITLE, 0)
    for report in others:
        set_report(composer, report, HEADING, _BETWEEN_REPORTS)
    return composer.finish(first.title)


def handout_document(title: str, reports: Sequence[Report], options: PageOptions) -> Document:
    composer = Composer(options)
    composer.subject = title.strip() or "Handout"
    if title.strip():
        _open_chapter(composer, title)
    _set_in_turn(composer, reports)
    return composer.finish(composer.subject)


def sheets_document(chapters: Sequence[Chapter], options: PageOptions) -> Document:
    """Each sheet from a new page; and before several of them, a page of contents."""
    composer = Composer(options)
    has_contents = len(chapters) >= _FEWEST_FOR_CONTENTS
    if has_contents:
        composer.subject = BOOKLET_TITLE
        _open_chapter(composer, BOOKLET_TITLE)
        composer.write(ABOUT, BODY, 10)
    contents = []
    for sheet, reports in chapters:
        composer.turn()
        composer.subject = sheet.title
        composer.landmarks.clear()
        composer.landmark(sheet.title)
        _open_chapter(composer, sheet.title)
        if sheet.tiled:
            flow_tiles(composer, reports)
        else:
            _set_in_turn(composer, reports)
        # Large print has no room on one page to list every table.
        entries = composer.landmarks[: 1 if options.large_print else None]
        contents.append(_contents(entries, composer.width))
    if has_contents:
        composer.preface(stack(contents, 9), 18)
    return composer.finish(chapters[0].sheet.title if len(chapters) == 1 else BOOKLET_TITLE)


def _open_chapter(composer: Composer, title: str) -> None:
    composer.write(title, TITLE, hold=True)
    rule = Drawing(composer.width, 2)
    rule.rule(1, BLUE, 1.6)
    composer.hold(rule, 2)


def _set_in_turn(composer: Composer, reports: Sequence[Report]) -> None:
    for place, report in enumerate(reports):
        composer.landmark(report.title)
        set_report(composer, report, HEADING, _BETWEEN_REPORTS if place else 12)


def _contents(entries: list[tuple[str, int]], width: float) -> Drawing:
    """A sheet's title and those of its tables, with their pages."""
    lines = Drawing(width)
    for place, (title, page) in enumerate(entries):
        font, indent = (BODY, 14) if place else (SUBHEADING, 0)
        lines.add(Text(width, lines.height + font.baseline, str(page), font, Align.RIGHT))
        lines.place(indent, lines.height, paragraph(title, font, width - 44))
    lines.rule(-4, FAINT)
    return lines
