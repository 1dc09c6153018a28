"""A board as it is stored: its notation, and beside that what the notation does not say."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bridgecalc.errors import InputError
from bridgecalc.files.systems import decode_system, encode_system
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.systems import STANDARD_AMERICAN, System
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.cards import Deal, Seat, write_hand
from bridgecalc.model.situation import parse_hand

VERSION = 1


def details(board: Board) -> dict[str, object]:
    """Empty if the notation says it all."""
    system, dealer = board.system, board.auction.dealer
    said = {
        "step": board.step,
        "deal": board.deal and [write_hand(hand) for hand in board.deal],
        "viewer": None if board.viewer is None else board.viewer.letter,
        "label": board.label or None,
        "system": None if system == STANDARD_AMERICAN else encode_system(system),
        "dealer": None if board.auction or dealer is Seat.NORTH else dealer.letter,
    }
    kept = {name: value for name, value in said.items() if value is not None}
    return {"version": VERSION, **kept} if kept else {}


def stored_board(notation: str, stored: object) -> Board:
    """Raises InputError if the notation cannot be read. A damaged detail is left out."""
    said = stored if isinstance(stored, Mapping) and stored.get("version") == VERSION else {}
    board = parse_board(notation, _system(said.get("system")))
    if (dealer := _seat(said.get("dealer"))) is not None and not board.auction:
        board = replace(board, auction=replace(board.auction, dealer=dealer))
    if isinstance(step := said.get("step"), int):
        board = board.at(step)
    label = said.get("label")
    return replace(
        board,
        deal=stored_deal(said.get("deal")),
        viewer=_seat(said.get("viewer")),
        label=label if isinstance(label, str) else "",
    )


def _system(stored: object) -> System:
    with suppress(ValueError):
        return decode_system(stored)
    return STANDARD_AMERICAN


def _seat(stored: object) -> Seat | None:
    return next((seat for seat in Seat if seat.letter == stored), None)


def stored_deal(stored: object) -> Deal | None:
    if isinstance(stored, list) and len(stored) == len(Seat):
        with suppress(InputError):
            return tuple(parse_hand(str(hand)).cards for hand in stored)
    return None
