"""What an answer was given, in words. A Report keeps it in the notation, as JSON does."""

from functools import lru_cache

from bridgecalc.errors import InputError
from bridgecalc.model.board.board import written
from bridgecalc.model.board.text import parse_board


@lru_cache(maxsize=64)
def given_in_words(notation: str, *, briefly: bool = False) -> str:
    """The notation itself, if it is no one board, as when an event has an auction of its own."""
    try:
        board = written.recall(notation, lambda: parse_board(notation))
        return board.in_words(briefly=briefly) or notation
    except InputError:
        return "; ".join(notation.splitlines())
