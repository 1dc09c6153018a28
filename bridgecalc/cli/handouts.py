"""`bridgecalc print` of a handout: a file, one of the user's own, or a model lesson."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from bridgecalc.errors import FileError, MalformedError

if TYPE_CHECKING:
    from bridgecalc.paper.composer import Document
    from bridgecalc.paper.options import PageOptions


def add_handout_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--handout",
        metavar="NAME",
        help="in place of sheets: one of your handouts, a model lesson, or a handout file",
    )
    parser.add_argument(
        "--without-answers", action="store_true", help="leave out a handout's page of answers"
    )


def handout_asked(arguments: Namespace) -> str:
    """Empty if it is sheets that are wanted. A file may stand where a sheet's name does."""
    names: list[str] = arguments.sheets
    files = [name for name in names if Path(name).suffix.lower() in (".handout", ".json")]
    asked = [*files, *filter(None, [arguments.handout])]
    if len(asked) > 1 or (asked and len(files) < len(names)):
        raise MalformedError("Print one handout at a time, with no sheets beside it.")
    if asked and arguments.pocket:
        raise MalformedError("A handout has no pocket size.")
    if arguments.without_answers and not asked:
        raise MalformedError("--without-answers is for a handout.")
    return asked[0] if asked else ""


def handout_pages(asked: str, options: "PageOptions", *, answers: bool) -> "Document":
    from bridgecalc.files.handouts.file import HandoutFile
    from bridgecalc.paper.handout import handout_document
    from bridgecalc.paper.text import without_a_font
    from bridgecalc.reports.handouts.items import own_words

    handout = HandoutFile(_path_of(asked)).look()
    if not handout.items:
        raise FileError(f"“{handout.name}” is empty, so there is nothing to print.")
    typed = [handout.title, *map(own_words, handout.items.values())]
    if warning := without_a_font(typed):
        print(f"bridgecalc: {warning}", file=sys.stderr)
    return handout_document(handout, options, answers=answers)


def _path_of(asked: str) -> Path:
    from bridgecalc.files.handouts.file import is_handout
    from bridgecalc.files.handouts.shelf import Shelf, model_lessons
    from bridgecalc.ui.home import settings_folder

    names = Shelf(settings_folder()).names() | model_lessons()
    for path, name in names.items():
        if name.casefold() == asked.strip().casefold():
            return path
    if is_handout(Path(asked)) or Path(asked).suffix.lower() == ".json":
        return Path(asked)
    there_are = ", ".join(f"“{name}”" for name in dict.fromkeys(names.values()))
    raise FileError(f"There is no handout called “{asked}”. There are: {there_are}.")
