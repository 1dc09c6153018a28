"""The contracts that a player asks about, and the point in the play that each starts from."""

import re
from dataclasses import replace

from bridgecalc.errors import ImpossibleError, InputError, LimitError, MalformedError
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.play import Play
from bridgecalc.model.card_text import parse_seat
from bridgecalc.model.cards import Seat
from bridgecalc.model.contracts import parse_contract

MOST_CONTRACTS = 4
_PIECE = re.compile(r"[0-9]+[^0-9]*|[^0-9]+")
_JOINT = re.compile(r"(?:\s(?:and|or|vs?\.?|against))?[\s,;/]*$", re.IGNORECASE)
_BY = re.compile(r"\s+by\b", re.IGNORECASE)


def parse_plays(text: str, declarer: Seat) -> tuple[Play, ...]:
    """As in `3NT, 4H by North`. A contract that names no seat is `declarer`'s."""
    plays: dict[Play, None] = {}
    for piece in _PIECE.finditer(text[:200]):
        if not (words := _JOINT.sub("", piece[0])):
            continue
        try:
            contract, *seat = _BY.split(words, maxsplit=1)
            by = parse_seat(seat[0].strip()) if seat else declarer
            plays[Play(parse_contract(contract), by)] = None
        except InputError as error:
            error.span = piece.start(), piece.start() + len(words)
            raise
    if len(plays) > MOST_CONTRACTS or text[200:].strip():
        raise LimitError(f"The limit is {MOST_CONTRACTS} contracts at a time.")
    if not plays:
        raise MalformedError("Give a contract, such as 3NT or 4S by North.")
    return tuple(plays)


def under_way(asked: Play, board: Board) -> Play:
    """With the board's cards, if they were played in that strain by that declarer."""
    now = board.so_far.play
    if not (now and now.goes_like(asked)):
        return asked
    if now.is_over:
        raise ImpossibleError(
            "All thirteen tricks have been played. Step back to an earlier card.", field="given"
        )
    return replace(asked, cards=now.cards)
