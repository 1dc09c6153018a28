"""A Report as plain text."""

from textwrap import fill

from bridgecalc.reports.given import given_in_words
from bridgecalc.reports.report import Report
from bridgecalc.reports.style import Style


def to_text(report: Report, style: Style, *, working: bool = False) -> str:
    """The question, the headline and the table in aligned columns."""
    table = report.table
    lines = [[column.title for column in table.columns]]
    columns = map(style.column, zip(*(row.cells for row in table.rows), strict=True))
    lines += map(list, zip(*columns, strict=True))
    widths = [max(map(len, texts)) for texts in zip(*lines, strict=True)]
    pads = [str.ljust if table.is_words(place) else str.rjust for place in range(len(widths))]
    grid = (
        "  ".join(pad(text, width) for text, pad, width in zip(line, pads, widths, strict=True))
        for line in lines
    )
    given = f"\nGiven: {given_in_words(report.given)}" if report.given else ""
    parts = (
        f"{report.title}: {report.question}{given}",
        style.prose(report.headline),
        "\n".join(line.rstrip() for line in grid) if table.rows else "",
        fill(report.note, 100),
        "\n".join(map(style.prose, report.working)) if working else "",
    )
    return "\n\n".join(filter(None, parts)) + "\n"
