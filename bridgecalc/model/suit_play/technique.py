"""The ways to play one trick, and the order in which a player would think of them."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from bridgecalc.model.cards import Rank, Seat
from bridgecalc.model.suit_play.position import Position


class Technique(IntEnum):
    """The most natural first."""

    CASH = 0
    FORCE_OUT = 1  # lead from a sequence that is solid enough to drive out the higher cards
    FINESSE = 2  # lead toward a card that has a higher one beside it, and a missing one between
    LEAD_TOWARD = 3
    RUN = 4  # lead a high card, and play low from the stronger hand opposite
    DUCK = 5
    LEAD_TO_WINNER = 6
    LEAD = 7
    OVERTAKE = 8


class Play(NamedTuple):
    """What declarer means to do on one trick. None stands for a hand's lowest card."""

    seat: Seat
    lead: Rank | None
    third: Rank | None  # if second hand plays low

    def is_held(self, position: Position) -> bool:
        hand, opposite = position.hand(self.seat), position.hand(self.seat.partner)
        return bool(hand) and self.lead in (None, *hand) and self.third in (None, *opposite)

    def cards(self, position: Position) -> tuple[Rank, Rank | None]:
        """The cards to play from the two hands; the second is None if that hand is void."""
        lead = self.lead or position.hand(self.seat)[-1]
        return lead, self.over(position, lead)

    def over(self, position: Position, lead: Rank | None) -> Rank | None:
        """Third hand's card. He does not waste a high one on a lead that has become its equal."""
        opposite = position.hand(self.seat.partner)
        needed = position.level(self.third) > position.level(lead)
        cheap = bool(opposite) and position.level(self.third) == position.level(opposite[-1])
        return self.third if needed or cheap else min(opposite, default=None)


def technique(position: Position, play: Play) -> Technique:
    card = play.third or play.lead
    if card is None:
        return Technique.DUCK
    if play.lead and play.third:
        return Technique.OVERTAKE
    higher = [rank for rank in position.missing if rank > card]
    if not higher:
        return Technique.CASH if play.lead else Technique.LEAD_TO_WINNER
    tenace = max(position.hand(play.seat.partner), default=card) > min(higher)
    if play.third:
        return Technique.FINESSE if tenace else Technique.LEAD_TOWARD
    if tenace:
        return Technique.RUN
    equals = _equals(position, card)
    solid = len(equals) > len(higher) and max(position.north + position.south) in equals
    return Technique.FORCE_OUT if solid else Technique.LEAD


def natural_plays(position: Position) -> list[Play]:
    """Every different way to play the next trick, the most natural first."""

    def oddness(play: Play) -> tuple[bool, int, int, int]:
        card = play.third or play.lead
        kind = technique(position, play)
        small = card is not None and _is_small(position, card)
        # Leading toward a card is the same idea, whether or not it makes a tenace.
        kind = Technique.FINESSE if kind is Technique.LEAD_TOWARD else kind
        if play.third and play.third < min(Rank.TEN, max(_equals(position, play.third))):
            kind = max(kind, Technique.DUCK)  # "run the queen", not "finesse the seven"
        return small, kind, -(card or 0), -max(position.hand(play.seat.partner), default=0)

    return sorted(_plays(position), key=oddness)


def _plays(position: Position) -> Iterator[Play]:
    for seat in (Seat.SOUTH, Seat.NORTH):
        leads, thirds = _tops(position, seat), _tops(position, seat.partner)
        for lead in leads:
            low = lead == leads[0]
            over = [third for third in thirds if position.level(third) > position.level(lead)]
            if low and lead < Rank.TEN and thirds and max(_equals(position, lead)) == thirds[0]:
                over.insert(0, thirds[0])  # "finesse the queen", not "run the seven"
            if not thirds or thirds[0] not in over:
                yield Play(seat, None if low and _is_small(position, lead) else lead, None)
            for third in over:
                ducks = low and third == thirds[0] and _is_small(position, third)
                yield Play(seat, None if low else lead, None if ducks else third)


def _tops(position: Position, seat: Seat) -> list[Rank]:
    """The highest of each set of equals in a hand, the lowest set first."""
    return list({position.level(rank): rank for rank in reversed(position.hand(seat))}.values())


def _is_small(position: Position, rank: Rank) -> bool:
    """Whether playing it is no attempt to win the trick."""
    higher = sum(other > rank for other in position.missing)
    low = max(_equals(position, rank)) < Rank.EIGHT
    return higher > 0 and (low or higher == len(position.missing) > 1)


def _equals(position: Position, rank: Rank) -> list[Rank]:
    """Declarer's cards that are as good as this one, itself among them."""
    level = position.level(rank)
    return [card for card in position.north + position.south if position.level(card) == level]
