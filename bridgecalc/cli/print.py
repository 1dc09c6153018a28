"""`bridgecalc print`: reference sheets as a PDF, with no display."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from bridgecalc.reports.sheets import SHEETS, Sheet, chapter, find_sheets


def configure(parser: ArgumentParser) -> None:
    keys = ", ".join(sheet.key for sheet in SHEETS)
    parser.add_argument("sheets", nargs="*", metavar="SHEET", help=f"{keys}; by default, all")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.pdf")
    parser.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), help="by default, your locale's"
    )
    parser.add_argument("--black-and-white", action="store_true")
    parser.add_argument("--large-print", action="store_true")
    parser.set_defaults(run=lambda arguments: _save(find_sheets(arguments.sheets), arguments))


def _save(sheets: list[Sheet], arguments: Namespace) -> None:
    from bridgecalc.paper.booklet import sheets_document
    from bridgecalc.paper.headless import start_without_display
    from bridgecalc.paper.options import PageOptions, Paper, local_paper
    from bridgecalc.paper.output import save_pdf

    start_without_display()
    options = PageOptions(
        Paper(arguments.paper) if arguments.paper else local_paper(),
        colour=not arguments.black_and_white,
        large_print=arguments.large_print,
    )
    save_pdf(sheets_document([chapter(sheet) for sheet in sheets], options), arguments.output)
