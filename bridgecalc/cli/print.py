"""`bridgecalc print`: reference sheets, the dictionary or a handout, as a PDF, with no display."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from bridgecalc.cli.common import add_system, system
from bridgecalc.cli.handouts import add_handout_arguments, handout_asked, handout_pages
from bridgecalc.errors import MalformedError
from bridgecalc.reports.sheets import (
    CARD,
    OPENINGS,
    PARTNER,
    SHEETS,
    Sheet,
    chapters,
    find_sheets,
)
from bridgecalc.reports.sheets.player import ANYONE, EXAMPLE_HAND, Player, parse_own_hand

DICTIONARY = "dictionary"


def configure(parser: ArgumentParser) -> None:
    keys = ", ".join(sheet.key for sheet in SHEETS)
    parser.add_argument(
        "sheets",
        nargs="*",
        metavar="SHEET",
        help=f"{keys}; by default, all. Or {DICTIONARY}, by itself",
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.pdf")
    parser.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), help="by default, your locale's"
    )
    parser.add_argument("--black-and-white", action="store_true")
    parser.add_argument("--large-print", action="store_true")
    parser.add_argument("--pocket", action="store_true", help="the card alone, to fold in four")
    parser.add_argument(
        "--hand", default="", metavar="CARDS", help=f"yours, for partner: such as {EXAMPLE_HAND}"
    )
    add_system(parser)
    add_handout_arguments(parser)
    parser.set_defaults(run=_save)


def _sheets(arguments: Namespace) -> list[Sheet]:
    if not arguments.pocket:
        return find_sheets(arguments.sheets, also=[DICTIONARY])
    if find_sheets(arguments.sheets or [CARD.key]) != [CARD]:
        raise MalformedError("Only the card has a pocket size. Print the other sheets apart.")
    if arguments.large_print:
        raise MalformedError("The pocket card has no room for large print. Leave one of them out.")
    return [CARD]


def _player(arguments: Namespace, sheets: list[Sheet]) -> Player:
    player = Player(parse_own_hand(arguments.hand), system(arguments))
    if player.hand and PARTNER not in sheets:
        raise MalformedError(f"--hand is for the sheet “{PARTNER.key}”.")
    if player.system != ANYONE.system and not {PARTNER, OPENINGS}.intersection(sheets):
        raise MalformedError(f"--system is for the sheets “{OPENINGS.key}” and “{PARTNER.key}”.")
    return player


def _save(arguments: Namespace) -> None:
    from bridgecalc.paper.booklet import sheets_document
    from bridgecalc.paper.headless import start_without_display
    from bridgecalc.paper.options import PageOptions, Paper, local_paper
    from bridgecalc.paper.output import save_pdf
    from bridgecalc.paper.pocket import pocket_document

    handout = handout_asked(arguments)
    is_dictionary = DICTIONARY in map(str.lower, arguments.sheets)
    sheets = [] if handout or is_dictionary else _sheets(arguments)
    made = chapters(sheets, _player(arguments, sheets))
    start_without_display()
    options = PageOptions(
        Paper(arguments.paper) if arguments.paper else local_paper(),
        colour=not arguments.black_and_white,
        large_print=arguments.large_print,
    )
    if handout:
        pages = handout_pages(handout, options, answers=not arguments.without_answers)
    elif is_dictionary:
        from bridgecalc.cli.dictionary import dictionary_pages

        pages = dictionary_pages(arguments, options)
    elif arguments.pocket:
        pages = pocket_document(made[0], options)
    else:
        pages = sheets_document(made, options)
    save_pdf(pages, arguments.output)
