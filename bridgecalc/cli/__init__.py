"""The command line. Each command is a module with `configure(parser)`, imported only if named."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from bridgecalc.cli.streams import (
    give_up_output,
    reader_has_left,
    speak_utf8,
    stand_in_for_closed_streams,
)
from bridgecalc.cli.wildcards import expanded
from bridgecalc.errors import FileError, InputError
from bridgecalc.version import __version__

COMMANDS = {
    "table": "a classic table: splits, layouts, patterns, points, deals or auctions",
    "odds": "the chance of an event, given what is known",
    "sample": "random boards that fit what is known or a script, as PBN, LIN or for a machine",
    "script": "the chance, averages and frequencies of a dealer script",
    "play": "the best way to play a suit",
    "combine": "the best order of play in several suits together",
    "tricks": "how often a contract makes, double dummy",
    "leads": "how often each lead beats a contract, double dummy",
    "draw": "the chance of a draw from any deck",
    "poker": "the chance of each poker hand",
    "boards": "the deal, auction and play at each table, from deal files",
    "audit": "test deal files for fair dealing",
    "print": "reference sheets, the dictionary or a handout, as a PDF",
}
BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, or open the window if none is named. Returns the exit status."""
    # On a busy machine BLAS threads wait for each other, and counting is several times slower.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    speak_utf8()
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        if sys.stdout:
            sys.stdout.flush()
    except InputError as error:
        return _complain(f"{error} {error.hint}".rstrip())
    except ImportError as error:
        if "lib" not in str(error):
            raise
        from bridgecalc.qt_libraries import why_qt_failed

        return _complain(why_qt_failed(str(error)))
    except OSError as error:
        give_up_output()
        return 1 if reader_has_left(error) else _complain(str(error))
    except KeyboardInterrupt:
        return 130
    return status


def _run(arguments: list[str]) -> int:
    if all(map(_names_a_file, arguments)):
        names = expanded(arguments)
        if absent := [name for name in names if not os.path.lexists(name)]:
            raise FileError(f"There is no file {absent[0]}.")
        from bridgecalc.ui.launching import launch

        return launch([Path(name) for name in names])

    from bridgecalc.cli.common import Parser

    stand_in_for_closed_streams()
    parser = Parser(
        prog="bridgecalc",
        description="The exact odds of contract bridge. With no command the window opens, "
        "with any deal files that you name.",
    )
    parser.add_argument("--version", action="version", version=f"bridgecalc {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == arguments[0]:
            import_module(f"bridgecalc.cli.{name}").configure(command)
    parsed = parser.parse_args(arguments)
    parsed.run(parsed)
    return 0


def _names_a_file(word: str) -> bool:
    if word in COMMANDS or word.startswith("-"):
        return False
    return "." in word or os.path.lexists(word)


def _complain(message: str) -> int:
    if sys.stderr:  # not print(), which here is the name of a command's module
        sys.stderr.write(f"bridgecalc: {message}\n")
    return BAD_INPUT
