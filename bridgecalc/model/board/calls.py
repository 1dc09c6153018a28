"""The 38 calls, and how people spell them."""

from enum import Enum
from typing import NamedTuple, TypeAlias

from bridgecalc.errors import MalformedError
from bridgecalc.model.card_text import squeezed
from bridgecalc.model.contracts import LEVELS, STRAIN_NAMES, Strain


class Bid(NamedTuple):
    """Bids compare as they rank."""

    level: int
    strain: Strain

    def __str__(self) -> str:
        return f"{self.level}{self.strain.letter}"

    @property
    def symbol(self) -> str:
        return f"{self.level}{self.strain.symbol}"


class NonBid(Enum):
    PASS = "P"
    DOUBLE = "X"
    REDOUBLE = "XX"

    def __str__(self) -> str:
        return self.value

    @property
    def symbol(self) -> str:
        return "Pass" if self is NonBid.PASS else self.value


Call: TypeAlias = Bid | NonBid

PASS, DOUBLE, REDOUBLE = NonBid.PASS, NonBid.DOUBLE, NonBid.REDOUBLE
BIDS = tuple(Bid(level, strain) for level in LEVELS for strain in Strain)

_SPELLINGS: dict[str, Call] = {
    **dict.fromkeys(("p", "pass", "nb", "nobid"), PASS),
    **dict.fromkeys(("x", "×", "d", "dbl", "dble", "double"), DOUBLE),
    **dict.fromkeys(("xx", "××", "r", "rdbl", "redbl", "redouble"), REDOUBLE),
    **{f"{n}{name}": Bid(n, strain) for n in LEVELS for name, strain in STRAIN_NAMES.items()},
}


def parse_call(text: str) -> Call:
    """`1NT`, `2♣`, `3 hearts`, `pass`, `X`, or LIN's `p`, `d` and `r`. Raises MalformedError."""
    call = _SPELLINGS.get(squeezed(text))
    if call is None:
        raise MalformedError(f"“{text}” is not a call. Use a bid from 1C to 7NT, or P, X or XX.")
    return call
