"""Making boards of deals: a number, a dealer and a vulnerability, and a seat for the student."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.board.board import Board
from bridgecalc.model.cards import Deal, Seat
from bridgecalc.model.contracts import Vulnerability

_OTHER_SIDE = {Vulnerability.NS: Vulnerability.EW, Vulnerability.EW: Vulnerability.NS}


class Cycle(Enum):
    """In place of one seat or vulnerability for every board."""

    USUAL = auto()


class MarkedBoard(NamedTuple):
    number: int
    dealer: Seat
    vulnerability: Vulnerability
    deal: Deal

    @property
    def is_usual(self) -> bool:
        """Whether a real board of this number is marked the same."""
        usual = Seat.dealer_of(self.number), Vulnerability.of_board(self.number)
        return (self.dealer, self.vulnerability) == usual


class Roles(NamedTuple):
    """Who is who in a situation, before the table is turned. None where it does not say."""

    student: Seat = Seat.SOUTH
    dealer: Seat | None = None
    vulnerability: Vulnerability | None = None

    @classmethod
    def of(cls, known: Board, student: Seat = Seat.SOUTH) -> "Roles":
        """The auction and a stated vulnerability come before what a script says."""
        script = known.script
        dealer, vulnerability = (script.dealer, script.vulnerability) if script else (None, None)
        if known.auction:
            dealer = known.auction.dealer
        return cls(student, dealer, known.vulnerability or vulnerability)

    def turned(self, places: int) -> "Roles":
        """With everyone so many seats further clockwise."""
        student, dealer, vulnerability = self
        return Roles(
            student.onward(places),
            None if dealer is None else dealer.onward(places),
            _OTHER_SIDE[vulnerability]
            if places % 2 and vulnerability in _OTHER_SIDE
            else vulnerability,
        )


class Marking(NamedTuple):
    """None leaves a thing as the situation has it, or failing that to the usual cycle."""

    first: int = 1
    dealer: Seat | Cycle | None = None
    vulnerability: Vulnerability | Cycle | None = None
    student_to: Seat | Cycle | None = None

    def check(self) -> None:
        if self.first < 1:
            raise ImpossibleError("Boards are numbered from 1 up.", field="first")

    def turn(self, number: int, roles: Roles) -> int:
        """How many seats clockwise the hands move.

        Round the table, whoever should speak first gets the seat that deals on a real board.
        """
        if self.student_to is Cycle.USUAL:
            opener = roles.student if roles.dealer is None else roles.dealer
            return (Seat.dealer_of(number) - opener) % len(Seat)
        return 0 if self.student_to is None else (self.student_to - roles.student) % len(Seat)

    def board(self, place: int, deal: Deal, roles: Roles) -> MarkedBoard:
        """`place` counts from 0."""
        number = self.first + place
        places = self.turn(number, roles)
        turned = roles.turned(places)
        dealer = turned.dealer if self.dealer is None else self.dealer
        vulnerable = self.vulnerability or turned.vulnerability
        return MarkedBoard(
            number,
            dealer if isinstance(dealer, Seat) else Seat.dealer_of(number),
            vulnerable if isinstance(vulnerable, Vulnerability) else Vulnerability.of_board(number),
            deal[-places:] + deal[:-places],
        )


def usual_boards(deals: Iterable[Deal]) -> list[MarkedBoard]:
    return [Marking().board(place, deal, Roles()) for place, deal in enumerate(deals)]
