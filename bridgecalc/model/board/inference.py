"""What the play implies, as ordinary terms and the picks that weigh them.

docs/board.md gives the four rules.
"""

from collections.abc import Collection, Iterator
from itertools import product

from bridgecalc.model.board.choices import CardPlayed, weigh
from bridgecalc.model.board.glimpses import Manner, Sighting
from bridgecalc.model.board.placing import placed
from bridgecalc.model.board.play import is_honour
from bridgecalc.model.board.view import View
from bridgecalc.model.cards import HAND_SIZE, Card, Hand, Seat, Suit
from bridgecalc.model.measures import Measure
from bridgecalc.model.situation import Choice, Holds, Lacks, Not, Range, Situation, Term


class Inference:
    """Raises ImpossibleError if the hands in view forbid the play."""

    def __init__(self, view: View, *, falsecards: bool) -> None:
        self.view = view
        self.placing = placed(view)
        self._evidence = view.evidence
        self.forced = [] if falsecards else self._forced()

    @property
    def facts(self) -> Situation:
        """Rule 1: what he played, he held, and once he shows out he has no more."""
        unsettled = (seat for seat in Seat if len(self.view.hands[seat].cards) < HAND_SIZE)
        return Situation((seat, self._facts(seat)) for seat in unsettled)

    def picks(self, forced: Collection[Sighting]) -> Iterator[Choice]:
        """Rules 2 and 3: he chooses evenly among equals, except in leading an honour."""
        for seat, suit in product(self.view.unseen, Suit):
            others = [self._evidence.named(other) for other in Seat if other is not seat]
            classes = tuple(equals.difference(*others) for equals in self.view.classes[suit])
            his = (s for s in self._evidence.sightings if s.seat is seat and s.card.suit is suit)
            yield from weigh(
                seat, classes, tuple(CardPlayed.of(each, each in forced) for each in his)
            )

    def had_no_choice(self, drop: Sighting) -> Situation:
        """Rule 4: he dropped an honour, so he had no lower card left."""
        seat, suit = drop.seat, drop.card.suit
        lower = self._lower(drop).difference(*map(self._evidence.named, Seat))
        terms: list[Term] = []
        if small := self._evidence.small(seat, suit):
            spots = {card for card in lower if not is_honour(card)}
            # Where an `x` may have come from the honour's own run, `picks` sees to it.
            if len(spots) > small and not self._runs_down_to_spots(drop):
                terms.append(Not(self._holds_small(seat, suit, small + 1)))
            lower -= spots
        return Situation([(seat, [*terms, Lacks(lower)] if lower else terms)])

    def _facts(self, seat: Seat) -> Iterator[Term]:
        if named := self._evidence.named(seat):
            yield Holds(named)
        for suit in Suit:
            if small := self._evidence.small(seat, suit):
                yield self._holds_small(seat, suit, small)
        for who, suit, length in self._evidence.show_outs:
            if who is seat:
                yield Range(Measure.length(suit), length, length)

    def _holds_small(self, seat: Seat, suit: Suit, small: int) -> Term:
        """He holds so many small cards, besides those that he played by name."""
        named = frozenset(card for card in self._evidence.named(seat) if card.suit is suit)
        return Holds(named, tuple(small * (each is suit) for each in Suit))

    def _runs_down_to_spots(self, drop: Sighting) -> bool:
        equals = next(each for each in self.view.classes[drop.card.suit] if drop.card in each)
        return not all(map(is_honour, equals.difference(*map(self._evidence.named, Seat))))

    def _lower(self, drop: Sighting) -> Hand:
        classes = self.view.classes[drop.card.suit]
        place = next(place for place, equals in enumerate(classes) if drop.card in equals)
        return frozenset().union(*classes[:place])

    def _forced(self) -> list[Sighting]:
        """The dropped honours, less those where the play has since proved a choice."""
        forced = []
        lacking: dict[Seat, Hand] = {}
        sightings = self._evidence.sightings
        for place, drop in enumerate(sightings):
            seat, card, manner, *_ = drop
            if manner is not Manner.DROPPED or not is_honour(card) or seat in self.view.seen:
                continue
            lower = self._lower(drop)
            later = (
                s.card for s in sightings[place:] if s.seat is seat and s.card.suit is card.suit
            )
            if any(each in lower or not isinstance(each, Card) for each in later):
                continue
            trial = lacking | {seat: lacking.get(seat, frozenset()) | lower}
            if self.placing.allows(trial):
                forced.append(drop)
                lacking = trial
        return forced
