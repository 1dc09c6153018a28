"""The ways to play the next trick, and how odd a player would think each."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from bridgecalc.model.cards import Rank, Seat, Side
from bridgecalc.model.several_suits.open_trick import OpenTrick
from bridgecalc.model.several_suits.scene import Scene
from bridgecalc.model.several_suits.suit import Remnant, SuitCard
from bridgecalc.model.suit_play.technique import Technique

WINNERS = (Technique.CASH, Technique.LEAD_TO_WINNER)
_ODDNESS = {
    Technique.CASH: 10,
    Technique.LEAD_TO_WINNER: 14,
    Technique.FORCE_OUT: 28,
    Technique.FINESSE: 30,
    Technique.LEAD_TOWARD: 30,
    Technique.RUN: 32,
    Technique.DUCK: 36,
}
_UNUSUAL = 50
_AN_ENTRY = 5
_SPOT_CARD = 10


class Tactic(NamedTuple):
    """What declarer means to do on one trick. None stands for a hand's lowest card."""

    suit: int
    technique: Technique
    seat: Seat
    lead: Rank | None
    third: Rank | None  # if second hand plays low
    # On a trick that is under way: the hands still to play, with their cards, or None for "low".
    pending: tuple[tuple[Seat, Rank | None], ...] | None = None

    @property
    def card(self) -> Rank | None:
        """The card that is to take the trick; None for a duck."""
        return max(filter(None, (self.lead, self.third)), default=None)

    @property
    def is_winner(self) -> bool:
        return self.technique in WINNERS


def tactics(scene: Scene, suit: int) -> list[Tactic]:
    """Every different way to play a round of the suit, the most natural first."""
    remnant = scene.juncture.remnants[suit]
    if trick := scene.game.task.trick if scene.juncture.is_open else None:
        ways = _finishing(scene, suit, trick) if remnant.is_open else ()
        return sorted(ways, key=lambda way: way.technique is Technique.DUCK)
    cards = scene.game.trees[suit].cards(remnant)
    found = [
        tactic
        for lead in cards
        if scene.juncture.entries.can_lead(Seat.NORTH if lead.north else Seat.SOUTH)
        for tactic in _with_lead(scene, suit, lead, [c for c in cards if c.north != lead.north])
    ]

    def order(tactic: Tactic) -> tuple[int, int, int]:
        return oddness(scene, tactic), len(scene.hand(suit, tactic.seat)), -(tactic.card or 0)

    # Winners are cashed from the short hand first, and other cards tried from the top.
    return sorted(found, key=lambda t: order(t) if t.technique in WINNERS else order(t)[::2])


def top_card(scene: Scene, suit: int) -> Tactic | None:
    """The next winner from the top: the short hand's first, or else that of the hand with more."""
    remnant = scene.juncture.remnants[suit]
    hands = []
    for seat in Side.NS.seats:
        hand = scene.hand(suit, seat)
        winners = sum(
            n >= remnant.master for n, north in remnant.ours if north == (seat is Seat.NORTH)
        )
        if winners:
            hands.append((len(hand), -winners, seat, hand[-1]))
    return Tactic(suit, Technique.CASH, *min(hands)[2:], None) if hands else None


def oddness(scene: Scene, tactic: Tactic) -> int:
    entries = scene.juncture.entries
    uses_entry = entries.after_lead(tactic.seat)[:2] != entries[:2]
    deep = tactic.technique not in WINNERS and (tactic.card or Rank.ACE) < Rank.TEN
    return _ODDNESS.get(tactic.technique, _UNUSUAL) + _AN_ENTRY * uses_entry + _SPOT_CARD * deep


def _finishing(scene: Scene, suit: int, trick: OpenTrick) -> Iterator[Tactic]:
    """The ways to play to a trick that is under way, the cheapest first."""
    played, seats = trick.so_far.played, (trick.first, trick.first.partner)
    hands = {seat: scene.hand(suit, seat) for seat in seats}
    theirs = max((played.get(seat) or 0 for seat in Side.EW.seats), default=0)
    choices = ((played[seat],) if seat in played else hands[seat] or (None,) for seat in seats)
    for lead, third in product(*choices):
        top = max(lead or 0, third or 0)
        is_duck = top < (theirs or Rank.EIGHT)
        pending = tuple(
            (seat, None if rank == hands[seat][0] and (is_duck or rank < top) else rank)
            for seat, rank in zip(seats, (lead, third), strict=True)
            if rank and seat not in played
        )
        technique = Technique.DUCK if is_duck else Technique.LEAD_TOWARD
        yield Tactic(suit, technique, trick.first, lead, third, pending)


def _with_lead(scene: Scene, suit: int, lead: SuitCard, thirds: list[SuitCard]) -> Iterator[Tactic]:
    """`thirds` are the cards opposite, lowest first."""
    remnant = scene.juncture.remnants[suit]
    ours, seat = remnant.ours, Seat.NORTH if lead.north else Seat.SOUTH
    led, level = scene.hand(suit, seat)[lead.places[-1]], ours[lead.place][0]
    low_lead = lead.places.start == 0 and (led < Rank.TEN or len(lead.places) > 1)
    kind = partial(_technique, remnant, ours[thirds[-1].place][0] if thirds else 0)

    def tactic(technique: Technique, first: Rank | None, third: Rank | None) -> Tactic:
        cards = (None, None) if technique is Technique.DUCK else (first, third)
        return Tactic(suit, technique, seat, *cards)

    if not thirds:
        yield tactic(kind(level, led, lead.places.start == 0, leading=True), led, None)
    for third in thirds:
        rank, lowest = scene.hand(suit, seat.partner)[third.places[-1]], third is thirds[0]
        its_level = ours[third.place][0]
        over = its_level > level or (rank > led and (lowest or not scene.game.free))
        if over and (low_lead or (lowest and lead.places.start == 0)):
            yield tactic(kind(its_level, rank, lowest, leading=False), None, rank)
        elif over:
            yield tactic(Technique.OVERTAKE, led, rank)
        elif lowest:
            yield tactic(kind(level, led, lead.places.start == 0, leading=True), led, None)
        elif not scene.game.free:
            yield tactic(Technique.UNBLOCK, led, rank)


def _technique(
    remnant: Remnant, opposite: int, level: int, rank: Rank, lowest: bool, *, leading: bool
) -> Technique:
    """Of playing for this card to take the trick. `opposite` is the level of third hand's best."""
    ours, out = remnant.ours, remnant.out
    higher = [run for run in range(level, len(out)) if out[run]]
    if not higher:
        return Technique.CASH if leading else Technique.LEAD_TO_WINNER
    if lowest and (rank < Rank.EIGHT or sum(out[level:]) == sum(out) > 1):
        return Technique.DUCK
    if opposite > higher[0]:
        return Technique.RUN if leading else Technique.FINESSE
    solid = level == ours[-1][0] and sum(n == level for n, _ in ours) > sum(out[level:])
    if solid and rank >= Rank.TEN:
        return Technique.FORCE_OUT
    return Technique.LEAD if leading else Technique.LEAD_TOWARD
