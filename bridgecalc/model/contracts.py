"""Contracts, and who is vulnerable."""

import re
from enum import Enum, IntEnum
from typing import NamedTuple

from bridgecalc.errors import MalformedError
from bridgecalc.model.card_text import SUIT_NAMES, squeezed
from bridgecalc.model.cards import Holder, Side, Suit

BOOK = 6  # the tricks that count for nothing
LEVELS = range(1, 8)


class Strain(IntEnum):
    """In the order of bidding, which is not the order of `Suit`."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3
    NOTRUMP = 4

    @classmethod
    def of(cls, trumps: Suit | None) -> "Strain":
        return cls.NOTRUMP if trumps is None else cls[trumps.name]

    @property
    def trumps(self) -> Suit | None:
        return None if self is Strain.NOTRUMP else Suit[self.name]

    @property
    def letter(self) -> str:
        return "NT" if self.trumps is None else self.trumps.letter

    @property
    def symbol(self) -> str:
        return "NT" if self.trumps is None else self.trumps.symbol


class Doubling(IntEnum):
    """The value is the number of Xs written."""

    UNDOUBLED = 0
    DOUBLED = 1
    REDOUBLED = 2


class Contract(NamedTuple):
    level: int
    strain: Strain
    doubling: Doubling = Doubling.UNDOUBLED

    def __str__(self) -> str:
        """As in `3NT` and `4SX`."""
        return f"{self.level}{self.strain.letter}{'X' * self.doubling}"

    @property
    def symbol(self) -> str:
        """As in "3NT" and "4♠X"."""
        return f"{self.level}{self.strain.symbol}{'X' * self.doubling}"

    @property
    def words(self) -> str:
        """As in "3NT" and "4♠ doubled"."""
        bid = f"{self.level}{self.strain.symbol}"
        return f"{bid} {self.doubling.name.lower()}" if self.doubling else bid

    @property
    def tricks(self) -> int:
        """How many declarer needs."""
        return BOOK + self.level


class Vulnerability(Enum):
    """In the order of boards 1 to 4."""

    NONE = "none"
    NS = "NS"
    EW = "EW"
    BOTH = "both"

    def __str__(self) -> str:
        return self.value

    @classmethod
    def of_board(cls, number: int) -> "Vulnerability":
        """By Law 2: the order moves on by one with every four boards."""
        return list(cls)[sum(divmod(number - 1, len(cls))) % len(cls)]

    @property
    def words(self) -> str:
        """As in "East-West vulnerable"."""
        if self is Vulnerability.NONE:
            return "neither side vulnerable"
        return f"{'both sides' if self is Vulnerability.BOTH else Side[self.name].word} vulnerable"

    def includes(self, holder: Holder) -> bool:
        return self is Vulnerability.BOTH or self.name == holder.seats[0].side.name


STRAIN_NAMES = {name: Strain.of(suit) for name, suit in SUIT_NAMES.items()} | dict.fromkeys(
    ("n", "nt", "notrump", "notrumps"), Strain.NOTRUMP
)
_DOUBLINGS = {
    "": Doubling.UNDOUBLED,
    **dict.fromkeys(("x", "×", "*", "dbl", "doubled"), Doubling.DOUBLED),
    **dict.fromkeys(("xx", "××", "**", "rdbl", "redbl", "redoubled"), Doubling.REDOUBLED),
}
_CONTRACT = re.compile(f"([0-9])({'|'.join(STRAIN_NAMES)})({'|'.join(map(re.escape, _DOUBLINGS))})")
_VULNERABILITIES = {
    **dict.fromkeys(("none", "neither", "nobody", "love", "loveall"), Vulnerability.NONE),
    **dict.fromkeys(("ns", "northsouth"), Vulnerability.NS),
    **dict.fromkeys(("ew", "eastwest"), Vulnerability.EW),
    **dict.fromkeys(("both", "all", "gameall"), Vulnerability.BOTH),
}


def parse_contract(text: str) -> Contract:
    """`3NT`, `3n`, `4SX`, `4♠ doubled` or `6 no-trumps`. Raises MalformedError."""
    match = _CONTRACT.fullmatch(squeezed(text))
    if match is None:
        start = f"“{text.strip()}” is not a contract. " if text.strip() else ""
        raise MalformedError(f"{start}Give a level and a suit or NT, such as 3NT, 4S or 4SX.")
    if int(match[1]) not in LEVELS:
        raise MalformedError(f"“{text.strip()}” is not a contract: the level runs from 1 to 7.")
    return Contract(int(match[1]), STRAIN_NAMES[match[2]], _DOUBLINGS[match[3]])


def parse_vulnerability(text: str) -> Vulnerability:
    """`none`, `NS`, `EW` or `both`, or PBN's `Love` and `All`. Raises MalformedError."""
    vulnerability = _VULNERABILITIES.get(squeezed(text).replace("/", ""))
    if vulnerability is None:
        raise MalformedError(f"“{text.strip()}” is not a vulnerability. Use none, NS, EW or both.")
    return vulnerability
