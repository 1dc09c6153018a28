"""Which card to play: the best so far, and those that cannot yet be told from it."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from bridgecalc.model.board.play import Play, Played
from bridgecalc.model.cards import HAND_SIZE, Card, Rank
from bridgecalc.model.double_dummy.outcomes import Outcome, Outcomes, Payoff


class Standing(Enum):
    BEST = "best"
    CLOSE = "too close"
    WORSE = "worse"


class Ranked(NamedTuple):
    card: Played
    place: int  # in each outcome
    standing: Standing


class Ranking:
    """By how often a card succeeds for its player's side, or else by its tricks."""

    def __init__(
        self, outcomes: Outcomes, play: Play, cards: tuple[Played, ...], *, by_tricks: bool
    ) -> None:
        self._outcomes, self._play = outcomes, play
        self.is_declaring = play.turn.side is play.declarer.side
        places = range(len(cards))
        results = {tuple(map(self.succeeds(place), outcomes.weights)) for place in places}
        # Where every card succeeds on just the same deals, only tricks are left to play for.
        self.by_tricks = by_tricks or len(results) == 1
        chief, second = (self.tricks, self.succeeds)[:: 1 if self.by_tricks else -1]
        merits = [(outcomes.total(chief(p)), outcomes.total(second(p))) for p in places]
        order = sorted(places, key=merits.__getitem__, reverse=True)
        best, rivals = order[0], max(1, len(set(zip(*outcomes.weights, strict=True))) - 1)
        idle = {*cards, *play.cards}.difference(play.trick.cards)

        def standing(place: int) -> Standing:
            ahead, behind = chief(best), chief(place)
            if outcomes.is_surely_positive(lambda each: ahead(each) - behind(each), rivals):
                return Standing.WORSE
            if outcomes.is_exact:
                return Standing.BEST if merits[place] == merits[best] else Standing.WORSE
            return Standing.BEST if _are_equals(cards[place], cards[best], idle) else Standing.CLOSE

        self.cards = tuple(Ranked(cards[place], place, standing(place)) for place in order)

    def tricks(self, place: int) -> Payoff:
        """Those of its player's side, in the whole deal."""
        return lambda outcome: outcome[place] if self.is_declaring else HAND_SIZE - outcome[place]

    def succeeds(self, place: int) -> Callable[[Outcome], bool]:
        """Whether it makes the contract for declarer, or beats it for a defender."""
        return lambda outcome: (outcome[place] >= self._play.contract.tricks) == self.is_declaring

    def with_standing(self, standing: Standing) -> list[Played]:
        return [ranked.card for ranked in self.cards if ranked.standing is standing]


def _are_equals(one: Played, other: Played, idle: set[Played]) -> bool:
    """Whether every card between the two is `idle`: his own, or gone on an earlier trick."""
    if not (isinstance(one, Card) and isinstance(other, Card) and one.suit is other.suit):
        return one == other
    low, high = sorted((one.rank, other.rank))
    return all(Card(one.suit, Rank(rank)) in idle for rank in range(low, high))
