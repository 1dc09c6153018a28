"""A line as a player would plan it: a play for each round, and the signs that choose the next.

Shares are out of the deals in which the line takes the tricks that it is for.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from bridgecalc.model.cards import Rank, Seat
from bridgecalc.model.one_suit.combination import Holding
from bridgecalc.model.suit_play.declarer import Plan
from bridgecalc.model.suit_play.signs import TrickSign
from bridgecalc.model.suit_play.technique import WINNING, Move, Technique


class Aside(NamedTuple):
    """When second hand plays one of `shown`, third hand departs from the play, with `card`."""

    shown: Holding
    card: Rank | None  # None: he plays low
    covers: bool  # it is his cheapest card to beat them
    need: Fraction


class ThirdCard(NamedTuple):
    """What third hand does on a trick in which second hand has given the sign."""

    cards: frozenset[Rank | None]  # None: he plays low
    covers: bool  # they are needed to beat second hand's card
    wins: bool  # nothing can beat them


class Branch(NamedTuple):
    sign: TrickSign | None  # None: whatever happened
    then: "Round"
    need: Fraction  # the share that would go wrong without it
    falls: bool = False  # the cards of its sign always fall under declarer's
    answer: ThirdCard | None = None
    practical: "Round | None" = (
        None  # far better against plain defence, and hardly worse against any
    )

    def matters(self, rare: Fraction) -> bool:
        return self.need > 0 and self.need >= rare


class Round(NamedTuple):
    """The first branch whose sign is seen says what comes next; with none, instinct does."""

    play: Move
    technique: Technique
    higher: Holding  # the cards missing at the start that beat the one that is to take the trick
    usual_lead: bool = False  # a duck that needs no word about which hand leads
    asides: tuple[Aside, ...] = ()
    branches: tuple[Branch, ...] = ()
    voids: frozenset[Seat] = frozenset()  # if one of these shows out, a finesse must come next
    untold: Fraction = Fraction(0)  # the share that goes on in a way that no simple sign marks
    goes_on: bool = False  # there are tricks to be taken after it
    idle: bool = False  # a finesse that is never taken in a layout where the line succeeds
    seen: tuple[tuple[int, ...], ...] = ()  # where it is played, as the keys of a Plan
    weight: int = 0  # of the layouts in which plain defence leads there

    @property
    def is_from_the_top(self) -> bool:
        """Whether it cashes a card that was a winner from the start, or gives up a trick."""
        winner = self.technique in WINNING and not self.higher
        return winner or self.technique is Technique.DUCK

    @property
    def is_whole(self) -> bool:
        """Whether the outline tells all that plain defence calls for."""
        return not any(each.untold for each in self.rounds())

    def worth_telling(self, rare: Fraction, from_the_top: bool) -> list[Branch]:
        """The branches that matter at least so often.

        Playing from the top goes without saying, unless it is all that the line has done so far.
        """
        kept = [branch for branch in self.branches[:-1] if branch.matters(rare)]
        for main in self.branches[-1:]:
            plain = from_the_top and main.then.is_from_the_top
            if main.matters(rare) or (not main.sign and (kept or plain)):
                kept.append(main)
        return kept

    def plan(self) -> Plan:
        return {seen: each.play for each in self.rounds() for seen in each.seen}

    def told(self, from_the_top: bool = True) -> Plan:
        """The same, less what goes without saying."""
        from_the_top &= self.is_from_the_top
        plan = dict.fromkeys(self.seen, self.play)
        for branch in self.worth_telling(Fraction(0), from_the_top):
            plan |= branch.then.told(from_the_top)
        return plan

    def rounds(self) -> Iterator["Round"]:
        """Itself and all that may follow."""
        yield self
        for branch in self.branches:
            yield from branch.then.rounds()
