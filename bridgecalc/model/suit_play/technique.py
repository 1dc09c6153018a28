"""The ways to play one trick, and the order in which a player would think of them."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from bridgecalc.model.cards import Rank, Seat
from bridgecalc.model.suit_play.position import Position

MOST_HIGHER = 3  # nobody finesses a card that more than so many would beat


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
    LEAD_HIGH_TO = 8  # lead a high card, and play a higher one
    OVERTAKE = 9  # the same, to gain the lead in a hand that is short of entries
    UNBLOCK = 10  # throw a high card under the lead


WINNING = (Technique.CASH, Technique.LEAD_TO_WINNER)
FINESSES = (Technique.FINESSE, Technique.RUN)


class Move(NamedTuple):
    """What declarer means to do on one trick. None stands for a hand's lowest card."""

    seat: Seat
    lead: Rank | None
    third: Rank | None  # if second hand plays low

    @property
    def card(self) -> Rank | None:
        """The card that is to take the trick; None for a duck."""
        return max(filter(None, (self.lead, self.third)), default=None)

    def is_held(self, position: Position) -> bool:
        hand, opposite = position.hand(self.seat), position.hand(self.seat.partner)
        held = bool(hand) and self.lead in (None, *hand) and self.third in (None, *opposite)
        return held and position.entries.can_lead(self.seat)

    def cards(self, position: Position) -> tuple[Rank, Rank | None]:
        """The cards to play from the two hands; the second is None if that hand is void."""
        lead = self.lead or position.hand(self.seat)[-1]
        return lead, self.over(position, lead)

    def obvious(self, position: Position) -> Rank | None:
        """Third hand's card with no more said: as planned, or a cover if that has been beaten."""
        (_, lead), (_, second) = position.trick
        planned = self.over(position, lead)
        beaten = (second or 0) > max(lead or 0, planned or 0)
        return position.cover() if beaten and self.card and not position.is_foreseen else planned

    def over(self, position: Position, lead: Rank | None) -> Rank | None:
        """Third hand's card. He does not waste a high one on a lead that has become its equal."""
        opposite = position.hand(self.seat.partner)
        if self.third is None or lead is None:
            return min(opposite, default=None)
        if self.third < lead:
            needed = self.lead is not None
        else:
            counts_entries = position.turn.leads is not None
            needed = counts_entries or position.level(self.third) > position.level(lead)
        cheap = (
            position.level(self.third) == position.level(opposite[-1]) and not position.turn.leads
        )
        return self.third if needed or cheap else opposite[-1]


def technique(position: Position, play: Move) -> Technique:
    card = play.card
    if card is None:
        return Technique.DUCK
    if play.lead and play.third:
        if play.third < play.lead:
            return Technique.UNBLOCK
        high = play.lead >= min(Rank.TEN, max(position.missing, default=Rank.TWO))
        overtakes = high and position.is_short(play.seat.partner)
        return Technique.OVERTAKE if overtakes else Technique.LEAD_HIGH_TO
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


def natural_plays(position: Position) -> list[Move]:
    """Every different way to play the next trick, the most natural first."""

    leaders = position.leaders
    shown_out = position.led is not None and None in position.led.second

    def oddness(play: Move) -> tuple[bool, int, int, bool, int]:
        card, kind = play.card, technique(position, play)
        small = card is not None and _is_small(position, card)
        # Leading toward a card is the same idea, whether or not it makes a tenace.
        kind = Technique.FINESSE if kind is Technique.LEAD_TOWARD else kind
        if play.third and play.third < min(Rank.TEN, max(_equals(position, play.third))):
            kind = max(kind, Technique.DUCK)  # "run the queen", not "finesse the seven"
        if shown_out and kind in FINESSES:
            kind = Technique.LEAD  # it is known to lose
        pays = position.pays(play.seat)
        if kind is Technique.LEAD_TO_WINNER and not pays and position.pays(play.seat.partner):
            kind = Technique.CASH  # the way to cash a winner in a hand that is hard to reach
        opposite = max(position.hand(play.seat.partner), default=0)
        if card is None:
            return small, kind, 0, pays, leaders.index(play.seat)
        if kind is Technique.CASH and position.turn.leads:
            holder = play.seat if play.lead else play.seat.partner
            return small, kind, len(position.hand(holder)), pays, -card  # the short hand's first
        return small, kind, -card, pays, -opposite

    plays = [play for seat in leaders for play in _plays(position, seat)]
    if position.led and (second := max(filter(None, position.led.second), default=None)):
        # No card is to be finessed that second hand has already beaten.
        plays = [p._replace(third=None) if p.third and p.third < second else p for p in plays]
    return sorted(dict.fromkeys(plays), key=oddness)


def finesses_in(position: Position) -> list[Move]:
    """The finesses and leads toward an honour that a player might try, the likeliest first."""
    plays: dict[tuple[Seat, int], Move] = {}
    for play in natural_plays(position):
        higher = sum(rank > (play.card or 0) for rank in position.missing)
        hopeful = higher <= MOST_HIGHER and higher < len(position.missing)
        if hopeful and technique(position, play) in (*FINESSES, Technique.LEAD_TOWARD):
            plays.setdefault((play.seat, position.level(play.card)), play)
    return list(plays.values())


def _plays(position: Position, seat: Seat) -> Iterator[Move]:
    leads, thirds = _tops(position, seat), _tops(position, seat.partner)
    lowest = position.hand(seat)[-1] if position.led else leads[0]
    for lead in [position.led.lead] if position.led else leads:
        low, card = lead == lowest, position.card(seat, lead)
        over = [third for third in thirds if position.card(seat.partner, third) > card]
        if low and lead < Rank.TEN and thirds and max(_equals(position, lead)) == thirds[0]:
            over = [thirds[0], *over]  # "finesse the queen", not "run the seven"
        if not thirds or thirds[0] not in over:
            yield Move(seat, None if low and _is_small(position, lead) else lead, None)
        for third in dict.fromkeys(over):
            ducks = low and third == thirds[0] and _is_small(position, third)
            named = not low or (lead >= Rank.TEN and position.is_short(seat.partner))
            yield Move(seat, lead if named else None, None if ducks else third)
        if position.is_short(seat):
            yield from (Move(seat, lead, third) for third in thirds[1:] if third not in over)


def _tops(position: Position, seat: Seat) -> list[Rank]:
    """The highest of each set of equals in a hand, the lowest set first."""
    return list({position.card(seat, r): r for r in reversed(position.hand(seat))}.values())


def _is_small(position: Position, rank: Rank) -> bool:
    """Whether playing it is no attempt to win the trick."""
    higher = sum(other > rank for other in position.missing)
    low = max(_equals(position, rank)) < Rank.EIGHT
    return higher > 0 and (low or higher == len(position.missing) > 1)


def _equals(position: Position, rank: Rank) -> list[Rank]:
    """Declarer's cards that are as good as this one, itself among them."""
    above, below = Rank.ACE + 1, 0
    for card in position.missing:
        if card < rank:
            below = card
            break
        above = card
    return [card for card in position.north + position.south if below < card < above]
