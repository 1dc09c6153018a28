"""Example deals as Portable Bridge Notation 2.1."""

from collections.abc import Iterable
from textwrap import wrap

from bridgecalc.model.cards import Deal, Seat, write_hand
from bridgecalc.version import __version__

_VULNERABLE = ("None", "NS", "EW", "All")
_NOTE_WIDTH = 76


def write_pbn(deals: Iterable[Deal], *, given: str, seed: int) -> str:
    """Boards from 1 up, with the usual dealers and vulnerabilities, in plain ASCII.

    The situation and the seed are noted at the top, so that the deals can be made again.
    """
    situation = " ".join(given.encode("ascii", "replace").decode().split()) or "nothing"
    notes = [
        "PBN 2.1",
        f"Dealt by bridgecalc {__version__} with seed {seed}",
        *wrap(f"Given: {situation}", _NOTE_WIDTH, break_on_hyphens=False),
    ]
    games = (_game(number, deal) for number, deal in enumerate(deals, start=1))
    return "".join(f"% {note}\n" for note in notes) + "\n".join(games)


def _game(number: int, deal: Deal) -> str:
    """The fifteen tags that the standard requires, in its order."""
    rounds, dealer = divmod(number - 1, len(Seat))
    tags = {
        "Event": "Example deals",
        "Site": "?",
        "Date": "????.??.??",
        "Board": str(number),
        **dict.fromkeys(("West", "North", "East", "South"), "?"),
        "Dealer": Seat(dealer).letter,
        "Vulnerable": _VULNERABLE[(rounds + dealer) % len(_VULNERABLE)],
        "Deal": "N:" + " ".join(map(write_hand, deal)),
        **dict.fromkeys(("Scoring", "Declarer", "Contract", "Result"), "?"),
    }
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
