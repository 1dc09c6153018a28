"""What can be wrong with what a user typed, chose or opened."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple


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

    @property
    def brief(self) -> str:
        """The message, less what is shown beside it to click."""
        return str(self)

    @property
    def hint(self) -> str:
        """What to type instead, where there is nothing to click."""
        return f"Did you mean “{self.suggestion}”?" if self.suggestion else ""


class MalformedError(InputError):
    """The input cannot be read."""


class Reading(NamedTuple):
    """One way to take part of a text."""

    span: tuple[int, int]
    text: str  # says just that, in place of the span
    words: str

    def applied_to(self, typed: str) -> str:
        return typed[: self.span[0]] + self.text + typed[self.span[1] :]


class AmbiguousError(MalformedError):
    """The input can be read in more than one way. The message gives each."""

    def __init__(self, message: str, readings: tuple[Reading, ...] = ()) -> None:
        span, text, _ = readings[0] if readings else (None, None, None)
        super().__init__(message, span=span, suggestion=text)
        self._readings = readings

    @classmethod
    def about(cls, typed: str, readings: Sequence[Reading]) -> "AmbiguousError":
        ways = ", or ".join(reading.words for reading in readings)
        number = "two" if len(readings) == 2 else "several"
        return cls(f"“{typed}” can be read {number} ways: {ways}.", tuple(readings))

    @property
    def readings(self) -> tuple[Reading, ...]:
        """They follow the error's span, which a reader of a longer text may have moved."""
        return tuple(each._replace(span=self.span or each.span) for each in self._readings)

    @property
    def brief(self) -> str:
        return str(self).rpartition(" ways: ")[0] + " ways."

    @property
    def hint(self) -> str:
        return "Write " + ", or ".join(f"“{each.text.strip()}”" for each in self._readings) + "."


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


@contextmanager
def within(span: tuple[int, int]) -> Iterator[None]:
    """Place in the whole text any InputError that the block finds in this part of it."""
    try:
        yield
    except InputError as error:
        start, end = error.span or (0, span[1] - span[0])
        error.span = span[0] + start, span[0] + end
        raise
