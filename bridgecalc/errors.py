"""What can be wrong with what a user typed, chose or opened."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Input that has no answer. The message names the cause, in a player's words.

    `field` names the input at fault, `span` the characters within it, and `suggestion`
    the text that was probably meant in their place.
    """

    def __init__(
        self,
        message: str,
        *,
        field: str | None = None,
        span: tuple[int, int] | None = None,
        suggestion: str | None = None,
    ) -> None:
        super().__init__(message)
        self.field = field
        self.span = span
        self.suggestion = suggestion


class MalformedError(InputError):
    """The input cannot be read."""


class ImpossibleError(InputError):
    """The input can be read, but no deal fits it."""


class LimitError(InputError):
    """The input is past a stated limit."""


class FileError(InputError):
    """A file or a printer cannot be read or written."""


@contextmanager
def blame(field: str) -> Iterator[None]:
    """Pin on `field` any InputError from the block that does not name its own."""
    try:
        yield
    except InputError as error:
        error.field = error.field or field
        raise
