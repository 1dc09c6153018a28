"""How often each of declarer's hands can be reached in other suits."""

from typing import NamedTuple

from bridgecalc.errors import MalformedError
from bridgecalc.model.cards import HAND_SIZE, Seat

ANY = HAND_SIZE  # as many entries as could ever be used


class Entries(NamedTuple):
    """A hand that has just won a trick leads free. Any other lead costs that hand an entry."""

    north: int = ANY
    south: int = ANY
    on_lead: Seat | None = None

    def of(self, seat: Seat) -> int:
        return self.north if seat is Seat.NORTH else self.south

    def can_lead(self, seat: Seat) -> bool:
        return seat is self.on_lead or self.of(seat) > 0

    def changed(self, seat: Seat, by: int) -> "Entries":
        if self.of(seat) == ANY:
            return self
        if seat is Seat.NORTH:
            return self._replace(north=self.north + by)
        return self._replace(south=self.south + by)

    def after_lead(self, seat: Seat) -> "Entries":
        """Nobody is on lead until the trick is won."""
        north, south, _ = self if seat is self.on_lead else self.changed(seat, -1)
        return Entries(north, south)

    def starting_in(self, seat: Seat | None) -> "Entries":
        """With this hand on lead, unless one has been named or it could make no difference."""
        return self._replace(on_lead=seat) if self.on_lead is None and self != UNLIMITED else self

    def won_by(self, seat: Seat) -> "Entries":
        return Entries(self.north, self.south, seat)


UNLIMITED = Entries()


def parse_entries(text: str) -> int:
    """One hand's entries: a number, or `any`."""
    word = text.strip().lower()
    if word in ("any", "unlimited"):
        return ANY
    if word not in map(str, range(HAND_SIZE + 1)):
        raise MalformedError(f"“{text}” is not a number of entries. Use 0 to 13, or any.")
    return int(word)
