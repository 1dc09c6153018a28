"""What the commands that read deal files share: naming them, and saying what was wrong."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bridgecalc.cli.wildcards import expanded
from bridgecalc.errors import FileError
from bridgecalc.files.deals.questions import OpenDeals
from bridgecalc.files.deals.sources import DealSource, Pasted, piped
from bridgecalc.model.audit.boards import Boards
from bridgecalc.model.words import counted


def add_files(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a PBN, LIN or other deal file, a folder, a zip, a handviewer link, "
        "or - for standard input",
    )


def named_deals(arguments: Namespace) -> OpenDeals:
    return OpenDeals(map(_source, expanded(arguments.files)))


def warn(message: object) -> None:
    print(f"bridgecalc: {message}", file=sys.stderr)


def warn_of_problems(boards: Boards) -> None:
    for problem in boards.problems:
        warn(problem)
    if unlisted := boards.problem_count - len(boards.problems):
        warn(f"and {counted(unlisted, 'more problem')}")


def _source(name: str) -> DealSource:
    if name == "-":
        return piped(sys.stdin.buffer, "standard input")
    if not name:  # a Path would take it for the current folder
        raise FileError("A file's name is empty.")
    return Pasted(name.encode(errors="replace"), "the link") if "://" in name else Path(name)
