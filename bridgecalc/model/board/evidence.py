"""All that the play has shown, whether from a full record or from glimpses."""

from collections.abc import Iterable
from dataclasses import dataclass

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.board.glimpses import Glimpse, Manner, ShowOut, Sighting
from bridgecalc.model.board.play import Play, Played, Small, Trick
from bridgecalc.model.cards import Card, Hand, Seat, Suit
from bridgecalc.model.words import ORDINALS, counted


@dataclass(frozen=True)
class Evidence:
    sightings: tuple[Sighting, ...] = ()  # one for each card, in the order played
    show_outs: tuple[ShowOut, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.sightings or self.show_outs)

    @classmethod
    def of(cls, play: Play | None, glimpses: Iterable[Glimpse] = ()) -> "Evidence":
        """Glimpses carry on from the record. Raises ImpossibleError if they clash with it."""
        sightings: list[Sighting] = []
        show_outs: list[ShowOut] = []
        for trick in play.tricks if play else ():
            for place, (seat, card) in enumerate(trick.by_seat.items()):
                sightings.append(Sighting(seat, card, _manner(trick, place)))
                if trick.led is not None and card.suit is not trick.led:
                    had = sum(s.seat is seat and s.card.suit is trick.led for s in sightings)
                    show_outs.append(ShowOut(seat, trick.led, had))
        evidence = cls(tuple(sightings), tuple(dict.fromkeys(show_outs)))
        for glimpse in glimpses:
            evidence = evidence._with(glimpse)
        return evidence

    def cards(self, seat: Seat, suit: Suit) -> list[Played]:
        return [s.card for s in self.sightings if s.seat is seat and s.card.suit is suit]

    def named(self, seat: Seat) -> Hand:
        return frozenset(
            s.card for s in self.sightings if s.seat is seat and isinstance(s.card, Card)
        )

    def small(self, seat: Seat, suit: Suit) -> int:
        """How many `x`s he has played."""
        return self.cards(seat, suit).count(Small(suit))

    def _with(self, glimpse: Glimpse) -> "Evidence":
        if isinstance(glimpse, ShowOut):
            more = Evidence(self.sightings, tuple(dict.fromkeys((*self.show_outs, glimpse))))
        else:
            more = Evidence(self.sightings + self._new_cards(glimpse), self.show_outs)
        for seat, suit, length in more.show_outs:
            others = (out.length for out in more.show_outs if out[:2] == (seat, suit))
            if (most := max(len(more.cards(seat, suit)), *others)) > length:
                raise ImpossibleError(
                    f"{seat.word} cannot play {counted(most, suit.singular)} "
                    f"and show out on the {ORDINALS[length]}."
                )
        return more

    def _new_cards(self, glimpse: Sighting) -> tuple[Sighting, ...]:
        seat, card, _, round_, _ = glimpse
        before = len(self.cards(seat, card.suit))
        if isinstance(card, Card):
            for earlier in (s for s in self.sightings if s.card == card):
                raise ImpossibleError(f"{earlier.seat.word} has already played the {card.words}.")
        if round_ and round_ <= before:
            raise ImpossibleError(
                f"{seat.word} has already played {counted(before, card.suit.singular)}. "
                "Tell of the cards in the order played."
            )
        low = Sighting(seat, Small(card.suit))
        return (*[low] * (round_ - before - 1 if round_ else 0), glimpse._replace(round=None))


def _manner(trick: Trick, place: int) -> Manner:
    if place == 0:
        return Manner.LED
    so_far = trick._replace(cards=trick.cards[: place + 1])
    is_under = so_far.winner.side is not trick.seat(place).side
    return Manner.DROPPED if is_under and trick.cards[place].suit is trick.led else Manner.PLAYED
