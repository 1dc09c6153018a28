"""The options that commands share, and printing an answer."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NoReturn

from bridgecalc.errors import MalformedError
from bridgecalc.files.export import to_csv, to_json
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.systems import (
    SHIPPED,
    STANDARD_AMERICAN,
    System,
    find_system,
    named_system,
)
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.card_text import parse_suit
from bridgecalc.model.cards import Suit
from bridgecalc.model.classic.splits import A_PRIORI, Vacant
from bridgecalc.model.situation import Situation
from bridgecalc.reports.falsecards import Candid
from bridgecalc.reports.report import Question
from bridgecalc.reports.splits.basis import Basis
from bridgecalc.reports.splits.choice import basis_for
from bridgecalc.reports.style import MAX_DIGITS, Notation, Style
from bridgecalc.reports.text import to_text


class Parser(ArgumentParser):
    def __init__(self, **options: object) -> None:
        # An abbreviation that works today would be a promise that a new flag could break.
        super().__init__(allow_abbrev=False, **options)  # type: ignore[arg-type]

    def error(self, message: str) -> NoReturn:
        raise MalformedError(f"{message}. See {self.prog} --help.")


def answers(
    parser: ArgumentParser, ask: Callable[[Namespace], Question], *, related: bool = False
) -> None:
    """Make the command print the answer to the question that `ask` builds from its arguments.

    With `related`, text goes on to the answer's other views.
    """
    parser.add_argument("--format", choices=("text", "csv", "json"), default="text")
    parser.add_argument(
        "--plain", action="store_true", help="CSV for a script: no guards against spreadsheets"
    )
    parser.add_argument(
        "--show",
        choices=[notation.value for notation in Notation],
        default=Style().notation.value,
        help="how text shows a chance",
    )
    parser.add_argument(
        "--digits", type=int, choices=range(MAX_DIGITS + 1), default=Style().digits, metavar="N"
    )
    parser.add_argument("--working", action="store_true", help="end the text with the working")

    def run(arguments: Namespace) -> None:
        report = Candid(ask(arguments)).answer()
        if arguments.format == "text":
            style = Style(Notation(arguments.show), arguments.digits)
            views = (report, *(report.related if related else ()))
            text = "\n".join(to_text(view, style, working=arguments.working) for view in views)
        elif arguments.format == "csv":
            text = to_csv(report, plain=arguments.plain)
        else:
            text = to_json(report)
        sys.stdout.write(text.replace("\r\n", "\n"))

    parser.set_defaults(run=run)


def add_given(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--given", default="", metavar="TEXT", help='what is known, such as "N: 15-17 hcp"'
    )
    add_system(parser)


def given(arguments: Namespace) -> Situation:
    return given_board(arguments).situation


def given_board(arguments: Namespace) -> Board:
    """It warns of each call whose meaning is set aside."""
    board = parse_board(arguments.given, system(arguments))
    for meaning in board.meanings:
        if meaning.aside:
            print(f"{meaning.sentence}.", file=sys.stderr)
    return board


def add_system(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--system",
        default=STANDARD_AMERICAN.name,
        metavar="NAME",
        help="what an auction's calls mean: Standard American, Acol, or a system of your own",
    )


def system(arguments: Namespace) -> System:
    if shipped := find_system(arguments.system, SHIPPED):
        return shipped
    from bridgecalc.files.systems import OwnSystems
    from bridgecalc.ui.home import settings_folder  # Qt is loaded only for this

    return named_system(arguments.system, (*SHIPPED, *OwnSystems(settings_folder()).read()))


def add_suit(parser: ArgumentParser) -> None:
    parser.add_argument("--suit", help="the suit in question, with --given")


def suit(arguments: Namespace) -> Suit | None:
    """The suit to look at in what is known; None if nothing is."""
    chosen = None if arguments.suit is None else parse_suit(arguments.suit)
    if arguments.given.strip() and chosen is None:
        raise MalformedError("Give --suit with --given, to say which suit is meant.")
    return chosen if arguments.given.strip() else None


def basis(arguments: Namespace) -> Basis:
    """What weighs a suit's layouts: --vacant, or --given with --suit."""
    chosen = suit(arguments)
    return basis_for(vacant(arguments), None if chosen is None else given(arguments), chosen)


def add_vacant(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--vacant", nargs=2, type=int, metavar=("WEST", "EAST"), help="vacant places, 0 to 13"
    )


def vacant(arguments: Namespace) -> Vacant:
    if arguments.vacant and arguments.given.strip():
        raise MalformedError("Give --vacant or --given, not both: what is known sets the places.")
    return Vacant(*arguments.vacant) if arguments.vacant else A_PRIORI
