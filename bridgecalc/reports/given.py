"""What an answer was given, in words. A Report keeps it in the notation, as JSON does."""

import re
from contextlib import suppress
from functools import lru_cache

from bridgecalc.errors import InputError
from bridgecalc.model.board.board import written
from bridgecalc.model.board.text import parse_board


@lru_cache(maxsize=64)
def given_in_words(notation: str, *, briefly: bool = False) -> str:
    """It may be two boards, as when an event has an auction of its own."""

    def words(text: str) -> str:
        board = written.recall(text, lambda: parse_board(text))
        return board.in_words(briefly=briefly) or text

    with suppress(InputError):
        return words(notation)
    for joint in re.finditer("; ", notation):
        with suppress(InputError):
            return f"{words(notation[: joint.start()])}; {words(notation[joint.end() :])}"
    return "; ".join(notation.splitlines())
