"""BRI, DUP and DLM for dealing machines, laid out as BigDeal 1.2 does. They hold only cards."""

from collections.abc import Sequence
from functools import reduce
from operator import xor

from bridgecalc.files.deals.machines import DGE_SUITS, DLM_FILLER, RECORD
from bridgecalc.files.writers.lin import marked_hand
from bridgecalc.model.cards import DECK, Deal, Seat
from bridgecalc.model.practice.marking import MarkedBoard
from bridgecalc.version import __version__

LAST_BOARD = 99  # of DUP and DLM

_NUMBERS = {card: f"{number:02}" for number, card in enumerate(DECK, 1)}
_BRI_SPACES = " " * 32


def write_bri(boards: Sequence[MarkedBoard]) -> str:
    return "".join((_numbered(board.deal) + _BRI_SPACES).ljust(RECORD, "\0") for board in boards)


def write_dup(boards: Sequence[MarkedBoard]) -> str:
    # Random hands: yes. Counting backwards: no. The lowest board, no copies, and the highest.
    settings = f"YN{boards[0].number:<3}0 {boards[-1].number:02} "
    return "".join(
        _numbered(board.deal)
        + "".join(marked_hand(hand, DGE_SUITS) for hand in board.deal)
        + ("\0" * len(settings) if place else settings)
        for place, board in enumerate(boards)
    )


def write_dlm(boards: Sequence[MarkedBoard]) -> str:
    first, last = boards[0].number, boards[-1].number
    copies, is_shown = 1, True
    lines = [
        "[Document]",
        f"Headline=Dealt by bridgecalc {__version__}",
        "Status=Show",
        f"Duplicates={copies}",
        f"From board={first}",
        f"To board={last}",
        "Next board to duplimate=0",
        "PrintOuts=0",
        "Crypto key=0",
        f"Checksum={copies ^ first ^ last ^ is_shown}",
    ]
    dealt = {board.number: _lettered(board.deal) for board in boards}
    for number in range(1, LAST_BOARD + 1):  # the file always has them all
        letters = dealt.get(number, DLM_FILLER)
        checksum = reduce(xor, letters.encode(), number)
        lines += [f"Duplicates {number:02}=0", f"Board {number:02}={letters}{checksum:03}"]
    return "".join(f"{line}\r\n" for line in lines)


def _numbered(deal: Deal) -> str:
    """West gets what is left."""
    return "".join("".join(sorted(map(_NUMBERS.__getitem__, hand))) for hand in deal[: Seat.WEST])


def _lettered(deal: Deal) -> str:
    """A letter for the owners of each two cards."""
    owners = [next(seat for seat in Seat if card in deal[seat]) for card in DECK]
    pairs = zip(owners[::2], owners[1::2], strict=True)
    return "".join(chr(ord("a") + len(Seat) * first + second) for first, second in pairs)
