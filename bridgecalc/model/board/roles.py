"""Words that a contract gives a meaning: declarer, dummy, the defenders and trumps."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bridgecalc.errors import InputError, Reading
from bridgecalc.model.board.play import Play
from bridgecalc.model.board.play_text import Span
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.situation.source import MAX_CHARACTERS

_ROLE = (
    r"(?i)\b(?:(?:the +)?(?:declarer|dummy|opening +leader|defen[cs]e|defenders(?:['’](?!s))?)"
    r"|(?:a|either|neither|each) +defender|(?<!-)trumps?)(?!\w)"
)


def _names(play: Play) -> dict[str, str]:
    leader = play.declarer.onward(1)
    one, other = leader.word, leader.partner.word
    names = {
        "declarer": play.declarer.word,
        "dummy": play.dummy.word,
        "opening leader": one,
        **dict.fromkeys(("defence", "defense", "defenders"), leader.side.word),
        "defenders'": f"{leader.side.word}'s",
        **dict.fromkeys(("a defender", "either defender"), f"either {one} or {other}"),
        "neither defender": f"neither {one} nor {other}",
        "each defender": f"each of {one} and {other}",
    }
    trumps = play.contract.strain.trumps
    return names if trumps is None else names | {"trump": trumps.singular, "trumps": trumps.plural}


def _is_readable(text: str) -> bool:
    with suppress(InputError):
        parse_board(text)
        return True
    return False


class RolesNamed:
    """A text with seats and a suit in place of those words, and the way back to what was typed."""

    def __init__(self, typed: str, play: Play | None) -> None:
        self.text = typed
        self._swaps: list[tuple[Span, Span]] = []  # in `text`, and as typed
        if play is None or len(typed) > MAX_CHARACTERS or not re.search(_ROLE, typed):
            return
        if _is_readable(typed):  # as "three trumps in spades" is, whatever the contract
            return
        names = _names(play)
        for role in re.finditer(_ROLE, typed):
            key = " ".join(role[0].lower().replace("’", "'").split()).removeprefix("the ")
            if name := names.get(key):
                start = role.start() + len(self.text) - len(typed)
                self.text = self.text[:start] + name + typed[role.end() :]
                self._swaps.append(((start, start + len(name)), role.span()))

    def _as_typed(self, span: Span) -> Span:
        start, end = span
        for (low, high), (first, last) in self._swaps:
            if span[0] >= low:
                start = first if span[0] < high else last + span[0] - high
            if span[1] > low:
                end = last + max(0, span[1] - high)
        return start, end

    def placed(self, reading: Reading) -> Reading:
        return reading._replace(span=self._as_typed(reading.span))

    @contextmanager
    def placing_errors(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            error.span = error.span and self._as_typed(error.span)
            raise
