"""What a player would notice, to know which way to go on."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple, assert_never

from bridgecalc.model.cards import Rank, Seat
from bridgecalc.model.one_suit.combination import Holding
from bridgecalc.model.several_suits.scene import LEAST_NAMED, Scene, Surprise
from bridgecalc.model.several_suits.tactics import Tactic
from bridgecalc.model.suit_play.game import NO_CARD

MOST_NAMED = 3


class News(Enum):
    KEPT = auto()  # the card that declarer meant to play, since second hand spoilt the plan
    LOST = auto()  # the last trick
    APPEARED = auto()  # one of the cards, at least
    ALL_GONE = auto()  # all of the cards
    BROKEN = auto()  # the defenders have no more of the suit
    SHOWN_OUT = auto()
    SHORT = auto()  # shown out, having had no more than so many
    COVERED = auto()  # the card led to the last trick, by second hand


_DISCARDS = ((News.SHOWN_OUT, True), (News.SHORT, True), (News.BROKEN, False))


class Cue(NamedTuple):
    news: News
    suit: int
    ranks: Holding = ()  # a whole run, or declarer's own card
    seat: Seat | None = None  # None: either defender
    true: bool = True
    most: int = 0  # cards, of a defender who is short

    @property
    def foresees(self) -> Surprise:
        if (self.news, self.true) in _DISCARDS:
            return Surprise.DISCARD
        return Surprise.HIGH_CARD if self.true and self.ranks else Surprise.NONE

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return (self.seat,) if self.seat else (Seat.WEST, Seat.EAST)

    def fits(self, scene: Scene) -> bool:
        runs = scene.game.trees[self.suit].runs
        seen = [run for s, seat, run in scene.seen if s == self.suit and self.seat in (None, seat)]
        match self.news:
            case News.KEPT:
                happened = any(self.ranks[0] in hand for hand in scene.holdings[self.suit])
            case News.LOST:
                happened = scene.lost
            case News.APPEARED:
                happened = runs.index(self.ranks) in seen
            case News.ALL_GONE:
                happened = seen.count(runs.index(self.ranks)) == len(self.ranks)
            case News.BROKEN:
                happened = len(seen) - seen.count(NO_CARD) == sum(map(len, runs))
            case News.SHOWN_OUT:
                happened = NO_CARD in seen
            case News.SHORT:
                hands = (
                    [s.run for s in scene.seen if s[:2] == (self.suit, d)] for d in self._seats
                )
                happened = any(NO_CARD in played[: self.most + 1] for played in hands)
            case News.COVERED:
                second = scene.seen[-2].run
                happened = second != NO_CARD and runs[second][0] > self.ranks[0]
            case _:
                assert_never(self.news)
        return happened == self.true


def heeding(scene: Scene, cue: Cue | None) -> Scene:
    """What the words speak of is no surprise, so the player goes on doing as they say."""
    return scene._replace(surprises=scene.surprises & ~cue.foresees) if cue else scene


def cues(scene: Scene, tactic: Tactic) -> list[Cue]:
    """All that may be noticed after a trick played so, the most obvious first."""
    played = list(dict.fromkeys(seen.suit for seen in reversed(scene.seen)))
    kept = [Cue(News.KEPT, tactic.suit, (tactic.third,))] if tactic.third else []
    found = [Cue(News.LOST, tactic.suit)] * (not tactic.is_winner)
    if tactic.lead and tactic.pending is None and not (tactic.third or tactic.is_winner):
        found.append(Cue(News.COVERED, tactic.suit, (tactic.lead,)))
    found += [cue for suit in played for cue in _in_suit(scene, suit)]
    short = [
        Cue(News.SHORT, suit, seat=seat, most=most)
        for suit in played
        for most in range(sum(seen.suit == suit for seen in scene.seen) // 2 - 1)
        for seat in (Seat.WEST, Seat.EAST, None)
    ]
    return [*kept, *(cue._replace(true=true) for cue in found for true in (True, False)), *short]


def _in_suit(scene: Scene, suit: int) -> Iterator[Cue]:
    runs = scene.game.trees[suit].runs[::-1]
    named = [run for run in runs if run[-1] >= LEAST_NAMED and len(run) <= MOST_NAMED]
    yield from (Cue(News.APPEARED, suit, run) for run in named if run[-1] >= Rank.JACK)
    yield Cue(News.BROKEN, suit)
    yield from (Cue(News.APPEARED, suit, run) for run in named if run[-1] < Rank.JACK)
    yield from (Cue(News.ALL_GONE, suit, run) for run in named if run[1:])
    for seat in (Seat.WEST, Seat.EAST, None):
        yield Cue(News.SHOWN_OUT, suit, seat=seat)
    for seat in (Seat.WEST, Seat.EAST):
        yield from (Cue(News.APPEARED, suit, run, seat) for run in named)
