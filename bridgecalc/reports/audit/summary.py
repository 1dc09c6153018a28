"""The verdict, with a row for each test."""

import sys
from fractions import Fraction
from math import exp, log

from bridgecalc.errors import MalformedError
from bridgecalc.model.audit.boards import Boards
from bridgecalc.model.audit.census import Census
from bridgecalc.model.audit.totals import AuditedSum
from bridgecalc.model.audit.verdict import (
    ENOUGH_DEALS,
    FALSE_ALARMS,
    Audit,
    AuditFinding,
    AuditTopic,
    Verdict,
    audit,
)
from bridgecalc.model.cards import Seat
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import counted
from bridgecalc.reports.audit.boards import describe, problems_view
from bridgecalc.reports.audit.findings import complaint, p_value, seen, shown, wording
from bridgecalc.reports.audit.views import VIEWS
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.report import Column, Report, Row, Table
from bridgecalc.reports.style import Prose, Style

POWER = 0.8  # a bias counts as caught when this share of audits would show it


def audit_report(boards: Boards, progress: Progress = UNWATCHED, *, brief: bool = False) -> Report:
    """A `brief` report has no other views. Raises MalformedError if no deal is complete."""
    deals = boards.complete()
    if not len(deals):
        raise MalformedError(f"There is no complete deal to audit. {boards.problems[0]}")
    census = Census(deals, progress)
    result = audit(census, progress)
    missed = [_could_miss(result, finding, progress) for finding in result.findings]
    views = [] if brief else [view(census, progress) for view in VIEWS]
    if boards.problems and not brief:
        views.append(problems_view(boards))
    return Report(
        title="Audit",
        question=f"Were these dealt fairly? {describe(boards)}",
        headline=_headline(result),
        table=_table(result, missed),
        chart=_chart(result),
        working=_working(result),
        note=_note(result, missed),
        own_words=(describe(boards),),
        related=tuple(views),
        extras={
            "deals": census.deals,
            "mean_hcp": {seat.letter: census.mean_points(seat) for seat in Seat},
            "verdict": result.verdict.value,
            "repeats": boards.repeats,
            "problems": boards.problem_count,
        },
    )


def _could_miss(result: Audit, finding: AuditFinding, progress: Progress) -> float | None:
    progress.step()
    if not isinstance(finding.figure, AuditedSum):
        return None
    return finding.figure.caught_from(result.threshold / finding.picked_from, POWER)


def _headline(result: Audit) -> Prose:
    count = result.census.deals
    if result.verdict is Verdict.BIASED:
        return f"Biased: in {counted(count, 'deal')}, ", *complaint(result.driver), "."
    if result.verdict is Verdict.TOO_FEW:
        return (f"Too few deals: no clear bias in {count}, but {ENOUGH_DEALS} are needed.",)
    return (f"These {count:,} deals are consistent with fair dealing.",)


def _note(result: Audit, missed: list[float | None]) -> str:
    style = Style()
    sizes = {
        finding.topic: (finding, size)
        for finding, size in zip(result.findings, missed, strict=True)
        if size and finding.subject in (Seat.NORTH, None)
    }
    (voids, more_voids), points = (
        sizes[AuditTopic.VOIDS],
        style.cell(shown(*sizes[AuditTopic.POINTS])),
    )
    lead = "The test that decides" if result.verdict is Verdict.BIASED else "The nearest to failing"
    return (
        f"{lead} is “{wording(result.driver).name}” (p-value "
        f"{style.cell(p_value(result.driver))}; under {result.threshold:.4f} shows bias). "
        f"This many deals could have missed a seat favoured by up to {points} points a hand, "
        f"or up to {more_voids / voids.figure.expected:,.0%} too many voids."
    )


def _table(result: Audit, missed: list[float | None]) -> Table:
    columns = (
        Column("Test"),
        Column("Seen", "observed"),
        Column("Fair", "expected"),
        Column("p-value"),
        Column("Could miss"),
    )
    rows = tuple(
        Row(
            (
                wording(finding).name,
                seen(finding),
                shown(finding, finding.figure.expected),
                p_value(finding),
                shown(finding, size) if size else None,
            ),
            extras={
                "p_value": max(exp(finding.log_p), sys.float_info.min),
                "biased": result.fails(finding),
            },
        )
        for finding, size in zip(result.findings, missed, strict=True)
    )
    return Table(columns, rows, (result.findings.index(result.driver),))


def _chart(result: Audit) -> BarChart:
    """A bar reaches the top only if its test shows bias, so heights are rounded down."""
    evidence = (min(1, finding.log_p / log(result.threshold)) for finding in result.findings)
    return BarChart(
        x_title="",
        labels=tuple(wording(finding).short for finding in result.findings),
        series=(Series("Evidence", tuple(Fraction(int(100 * share), 100) for share in evidence)),),
        y_title="Evidence (1 shows bias)",
        reach=1,
        chances=False,
    )


def _working(result: Audit) -> tuple[Prose, ...]:
    tests = len(result.findings)
    lines = (
        "A p-value says how often fair dealing strays as far as these deals do. It comes from the "
        "exact law of one whole deal, so it allows for the four hands sharing one pack.",
        f"With {tests} tests, each must pass {FALSE_ALARMS} ÷ {tests} = {result.threshold:.4f}, so "
        "that fair deals are called biased less than one time in twenty. The pattern and the card "
        "shown are the oddest of many, and their p-values allow for that.",
        f"“Could miss” is the excess that would be caught in {POWER:.0%} of sets of this size. "
        "“Evidence” is the logarithm of the p-value over that of the pass mark, up to 1.",
        "Spread is a hand’s average distance from ten points. Wildness is its longest suit less "
        "its shortest. A bad break is 3-0, 4-0, 4-1, 5-0, 5-1 or 6-0.",
    )
    return tuple((line,) for line in lines)
