"""The chance that a player picked the cards of one suit that he did, from among their equals."""

from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from bridgecalc.model.board.glimpses import Manner, Sighting
from bridgecalc.model.board.play import Played, is_honour
from bridgecalc.model.cards import Card, Hand, Seat
from bridgecalc.model.situation.picks import Choice, Pick, Picks


class CardPlayed(NamedTuple):
    card: Played
    is_weighed: bool  # an honour that is led follows an agreement, and so is not
    is_forced: bool

    @classmethod
    def of(cls, sighting: Sighting, is_forced: bool) -> "CardPlayed":
        by_agreement = sighting.manner is Manner.LED and is_honour(sighting.card)
        return cls(sighting.card, not by_agreement, is_forced)


@lru_cache(maxsize=256)
def weigh(
    seat: Seat, classes: tuple[Hand, ...], turns: tuple[CardPlayed, ...]
) -> tuple[Choice, ...]:
    """`classes` are the sets of equals that he may have held, the lowest first."""
    named = frozenset(turn.card for turn in turns if isinstance(turn.card, Card))
    run = next((each for each in classes[1:] if not all(map(is_honour, each - named))), None)
    if len(named) == len(turns) or run is None:
        # Any `x` is of the lowest class. It needs no pick and changes no other, for whatever
        # came before it, each named card had the same chance of coming when it did.
        return _one_by_one(seat, classes, turns)
    low = classes[0]
    together = tuple(t for t in turns if t.card in low | run or not isinstance(t.card, Card))
    apart = tuple(turn for turn in turns if turn not in together)
    return *_one_by_one(seat, classes, apart), _together(seat, low, run, together)


def chances_by_class(
    seat: Seat, hand: Hand, classes: tuple[Hand, ...], turns: tuple[CardPlayed, ...]
) -> list[Fraction]:
    """For one holding: the chance of the cards that he picked from each class, as `weigh` has it.

    All are 0 if he lacks a card, or had a lower one than a card that was forced. Each `x` is of
    the lowest class.
    """
    left, small = set(hand), 0
    for card, _, is_forced in turns:
        if isinstance(card, Card):
            place = next((place for place, equals in enumerate(classes) if card in equals), 0)
            had_lower = sum(len(left & equals) for equals in classes[:place]) > small
            if card not in left or (is_forced and had_lower):
                return [Fraction(0)] * len(classes)
            left.remove(card)
        else:
            small += 1
    if small > len(left & classes[0]):
        return [Fraction(0)] * len(classes)
    picks = _one_by_one(seat, classes, turns)
    return [
        Fraction(1, prod(len(hand & pick.among) for pick in picks if pick.among <= equals))
        for equals in classes
    ]


def _one_by_one(
    seat: Seat, classes: tuple[Hand, ...], turns: tuple[CardPlayed, ...]
) -> tuple[Pick, ...]:
    picks, gone = [], set[Played]()
    for card, is_weighed, _ in turns:
        among = next((equals - gone for equals in classes if card in equals), frozenset())
        if is_weighed and len(among) > 1:
            picks.append(Pick(seat, among))
        gone.add(card)
    return tuple(picks)


def _together(seat: Seat, low: Hand, run: Hand, turns: tuple[CardPlayed, ...]) -> Picks:
    """A run reaches below the ten, so an `x` may be of either class. Add up both readings."""
    named = {turn.card for turn in turns}
    spots = frozenset(card for card in run - named if not is_honour(card))
    groups = low - named, spots, run - named - spots

    def weight(turn: int, held: tuple[int, int], spare: tuple[int, int]) -> Fraction:
        """From here on, with so many cards left of each class, of which so many may be `x`s."""
        if turn == len(turns):
            return Fraction(1)
        card, is_weighed, is_forced = turns[turn]
        if isinstance(card, Card):
            if is_forced and held[0]:
                return Fraction(0)
            kind = card in run
            return weight(turn + 1, _less(held, kind), spare) / (held[kind] if is_weighed else 1)
        kinds = (kind for kind in (False, True) if spare[kind])
        after = (
            weight(turn + 1, _less(held, kind), _less(spare, kind)) * spare[kind] / held[kind]
            for kind in kinds
        )
        return sum(after, Fraction(0))

    table = (
        ((a, b, c), weight(0, (a + len(low & named), b + c + len(run & named)), (a, b)))
        for a, b, c in product(*(range(len(group) + 1) for group in groups))
    )
    return Picks(seat, groups, tuple(table))


def _less(counts: tuple[int, int], of_second: bool) -> tuple[int, int]:
    return counts[0] - (not of_second), counts[1] - of_second
