"""Cards, seats and deals."""

from collections.abc import Iterable
from enum import Enum, IntEnum
from math import comb, factorial
from typing import NamedTuple, TypeAlias

HAND_SIZE = 13
HANDS = comb(52, HAND_SIZE)
DEALS = factorial(52) // factorial(HAND_SIZE) ** 4


class Suit(IntEnum):
    """In the order that a hand is written."""

    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"[self]

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        return "23456789TJQKA"[self - 2]

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def plural(self) -> str:
        return "sixes" if self is Rank.SIX else f"{self.word}s"

    @property
    def hcp(self) -> int:
        return max(0, self - Rank.TEN)

    @property
    def controls(self) -> int:
        return max(0, self - Rank.QUEEN)


class Card(NamedTuple):
    suit: Suit
    rank: Rank

    def __str__(self) -> str:
        return self.suit.letter + self.rank.letter

    @property
    def symbol(self) -> str:
        return self.suit.symbol + self.rank.letter

    @property
    def words(self) -> str:
        """As in "the spade ace"."""
        return f"{self.suit.singular} {self.rank.word}"


class Seat(IntEnum):
    """Clockwise."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def word(self) -> str:
        return self.name.title()

    @property
    def seats(self) -> tuple["Seat", ...]:
        return (self,)

    def onward(self, places: int) -> "Seat":
        """The seat so many places clockwise. One is on the left, and minus one on the right."""
        return _SEATS[(self + places) % len(_SEATS)]

    @classmethod
    def dealer_of(cls, board: int) -> "Seat":
        """By Law 2."""
        return cls.NORTH.onward(board - 1)

    @property
    def partner(self) -> "Seat":
        return _SEATS[self - 2]

    @property
    def side(self) -> "Side":
        return Side.EW if self % 2 else Side.NS


_SEATS = tuple(Seat)  # far quicker than calling Seat


class Side(Enum):
    NS = (Seat.NORTH, Seat.SOUTH)
    EW = (Seat.EAST, Seat.WEST)

    @property
    def letter(self) -> str:
        return self.name

    @property
    def word(self) -> str:
        return "-".join(seat.word for seat in self.seats)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.value


Holder: TypeAlias = Seat | Side
Hand: TypeAlias = frozenset[Card]
Deal: TypeAlias = tuple[Hand, ...]  # four hands, indexed by Seat

HOLDERS: tuple[Holder, ...] = (*Seat, *Side)
RANKS_DOWN = tuple(reversed(Rank))
HONOURS = RANKS_DOWN[:5]
POINT_CARDS = RANKS_DOWN[:4]
DECK = tuple(Card(suit, rank) for suit in Suit for rank in RANKS_DOWN)


def ranks_in(cards: Iterable[Card], suit: Suit) -> list[Rank]:
    """The ranks held in a suit, highest first."""
    return sorted((card.rank for card in cards if card.suit == suit), reverse=True)


def write_ranks(ranks: Iterable[Rank]) -> str:
    return "".join(rank.letter for rank in sorted(ranks, reverse=True))


def write_points(hand: Hand) -> str:
    """A question mark for a hand that is not shown."""
    return str(sum(card.rank.hcp for card in hand)) if hand else "?"


def write_hand(hand: Hand) -> str:
    """As in `AKQ2.K73.J52.Q84`."""
    return ".".join(write_ranks(ranks_in(hand, suit)) for suit in Suit)


def is_whole(deal: Deal) -> bool:
    """Whether it has four hands of 13 cards, with no card twice."""
    sizes = [len(hand) for hand in deal]
    return sizes == [HAND_SIZE] * len(Seat) and len(frozenset().union(*deal)) == len(DECK)


def write_deal(deal: Deal) -> str:
    """As in PBN's Deal tag, from North. A hand that is not known is `-`."""
    return "N:" + " ".join(write_hand(hand) if hand else "-" for hand in deal)
