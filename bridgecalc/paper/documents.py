"""An answer, or several in turn, on pages."""

from collections.abc import Sequence

from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.paper.answers import set_report
from bridgecalc.paper.composer import Composer, Document
from bridgecalc.paper.drawing import BLUE, Drawing
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.text import HEADING, TITLE
from bridgecalc.reports.printed import without_repeats
from bridgecalc.reports.report import Report

_BETWEEN_REPORTS = 20.0


def answer_document(
    reports: Sequence[Report], options: PageOptions, progress: Progress = UNWATCHED
) -> Document:
    """An answer, followed by any other views of it."""
    first, *others = without_repeats(reports)

    def fill(composer: Composer) -> None:
        set_report(composer, first, TITLE, 0, is_alone=not others)
        for report in others:
            is_new = report.given != first.given
            set_report(composer, report, HEADING, _BETWEEN_REPORTS, with_board=is_new)

    whole = Composer(options, first.title, progress)
    whole.section(fill)
    return whole.finish(first.title)


def set_title(composer: Composer, title: str) -> None:
    composer.write(title, TITLE, hold=True)
    rule = Drawing(composer.width, 2)
    rule.rule(1, BLUE, 1.6)
    composer.hold(rule, 2)


def set_in_turn(composer: Composer, reports: Sequence[Report]) -> None:
    for place, report in enumerate(reports):
        composer.landmark(report.title)
        set_report(composer, report, HEADING, _BETWEEN_REPORTS if place else 12)
