"""`bridgecalc print dictionary`, which is slow enough to say how far it has got."""

import sys
from argparse import Namespace

from bridgecalc.errors import MalformedError
from bridgecalc.files.output import check_output
from bridgecalc.model.progress import Progress
from bridgecalc.paper.composer import Document
from bridgecalc.paper.dictionary.pages import dictionary_document
from bridgecalc.paper.options import PageOptions
from bridgecalc.reports.dictionary.contents import whole_dictionary

_WORKING = "Working out the dictionary: {:.0%}. Ctrl+C stops it."


class _OnTerminal(Progress):
    def step(self, done: float | None = None) -> None:
        if done is not None:
            _overwrite(_WORKING.format(done))


def dictionary_pages(arguments: Namespace, options: PageOptions) -> Document:
    """Whatever can be refused is refused before the wait."""
    if len({name.lower() for name in arguments.sheets}) > 1:
        raise MalformedError("The dictionary is a book by itself. Print the other sheets apart.")
    if arguments.pocket:
        raise MalformedError("--pocket is not for the dictionary.")
    check_output(arguments.output, "pdf")
    try:
        return dictionary_document(whole_dictionary(_OnTerminal()), options)
    finally:
        _overwrite("")


def _overwrite(line: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(line.ljust(len(_WORKING)), end="\r", file=sys.stderr, flush=True)
