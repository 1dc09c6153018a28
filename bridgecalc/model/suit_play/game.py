"""One suit as a game between declarer and defenders who see all the cards.

The defenders' cards fall into *runs* of cards that declarer need not tell apart, numbered from
the lowest. A card of declarer's is known by its *level*: how many runs it beats.

A layout is the number of cards that West still holds in each run, read as the digits of one
number. A *goal* is "take so many more tricks in this layout", and a set of goals is an int: one
block of bits for each number of tricks, and in each block one bit for each layout. So a card
played by West, or a trick won by declarer, is a shift of the bits.
"""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, product
from math import prod
from operator import mul
from typing import TypeAlias

Goals: TypeAlias = int
Levels: TypeAlias = tuple[int, ...]  # one hand's cards, lowest first
RunCounts: TypeAlias = tuple[int, ...]  # a number of cards for each run
Access: TypeAlias = tuple[int, int, bool | None]  # North's and South's entries; is North on lead?

NO_CARD = -1  # the level, or the run, of a hand that cannot follow


class SuitTurn:
    """A point where declarer chooses a card, with all that the search has learnt about it."""

    __slots__ = (
        *("north", "south", "out", "trick", "leads", "eased", "options"),
        *("sure", "possible", "impossible", "achieved", "conflicts"),
    )

    def __init__(
        self,
        north: Levels,
        south: Levels,
        out: RunCounts,
        trick: tuple[bool, int, int] | None = None,
        leads: Access | None = None,
    ) -> None:
        self.north = north
        self.south = south
        self.out = out
        self.trick = trick  # for third hand: whether North led, the level led, second hand's run
        self.leads = leads  # None when entries are no object
        self.eased: SuitTurn | None = None  # the same cards, with unlimited entries
        self.options: list[Option] = []
        self.sure: Goals = 0  # all met by playing from the top
        self.possible: Goals = 0  # each can be met by itself
        self.impossible: Goals = 0
        self.achieved: list[Goals] = []  # each set can be met by one line
        self.conflicts: list[Goals] = []  # no line meets the whole of any of these

    def limited_to(self, option: "Option") -> "SuitTurn":
        """The same turn, with no choice of card."""
        turn = SuitTurn(self.north, self.south, self.out, self.trick, self.leads)
        turn.options = [option]
        return turn


# A defender's card: the goals that it puts to the test, how far they shift, what follows, the run.
Reply: TypeAlias = tuple[Goals, int, SuitTurn, int]


class Option:
    """A card that declarer may play."""

    __slots__ = ("level", "north", "replies")

    def __init__(self, north: bool, level: int) -> None:
        self.north = north
        self.level = level
        self.replies: list[Reply] = []


class Game:
    """The turns of one holding, made as the search asks for them."""

    def __init__(self, north: Levels, south: Levels, runs: RunCounts) -> None:
        self.runs = runs
        self.tricks = max(len(north), len(south))
        self.layouts = prod(size + 1 for size in runs)
        self._strides = list(accumulate((size + 1 for size in runs), mul, initial=1))
        self._block = (1 << self.layouts) - 1
        self.every_goal = (1 << self.layouts * self.tricks) - 1
        self._every_block = self.every_goal // self._block
        # For each run and each number n, the goals in layouts where West has under n of it.
        self._under = [[0] * (size + 2) for size in runs]
        # For each run and each number n, the layouts where West has n of it and the runs above.
        self._west_from = [[0] * (sum(runs) + 1) for _ in range(len(runs) + 1)]
        self._west_length = self._west_from[0]
        for layout, west in enumerate(west_holdings(runs)):
            bit = 1 << layout
            for run, layouts in enumerate(self._west_from):
                layouts[sum(west[run:])] |= bit
            for run, held in enumerate(west):
                for number in range(held + 1, runs[run] + 2):
                    self._under[run][number] |= self.within(bit)
        self._guards: dict[tuple[int, int, int, int], Goals] = {}
        self._cashing: dict[tuple[int, ...], Goals] = {}
        self._turns: dict[tuple[Levels, Levels, RunCounts], SuitTurn] = {}
        self._plays: dict[tuple[bool, RunCounts], list[tuple[Goals, int, RunCounts, int]]] = {}
        self._begun: tuple[bool, int, int | None] | None = None
        self.start = self._turn(north, south, runs)

    def begin(self, north: bool, place: int, run: int | None) -> None:
        """Bind the first trick to a lead already made, and to second hand's run if he has played.

        `place` counts the leader's cards from his lowest.
        """
        self._begun = north, place, run
        self.start = self._as_begun(self.start)

    def _as_begun(self, turn: SuitTurn) -> SuitTurn:
        if self._begun is None:
            return turn
        north, place, run = self._begun
        lead = Option(north, (turn.north if north else turn.south)[place])
        lead.replies = [reply for reply in self.replies(turn, lead) if run in (None, reply[3])]
        return turn.limited_to(lead)

    def taking(self, tricks: int) -> Goals:
        """The goal of so many tricks, in every layout."""
        return self._block << (tricks - 1) * self.layouts

    def within(self, layouts: int) -> Goals:
        """Every goal in a set of layouts, which has a bit for each."""
        return self._every_block * layouts

    def layouts_of(self, goals: Goals) -> int:
        layouts = 0
        while goals:
            layouts |= goals & self._block
            goals >>= self.layouts
        return layouts

    def options(self, turn: SuitTurn) -> list[Option]:
        if not turn.options:
            turn.options = self._follows(turn, *turn.trick) if turn.trick else self._leads(turn)
        return turn.options

    def replies(self, turn: SuitTurn, option: Option) -> list[Reply]:
        if not option.replies:
            north, south = turn.north, turn.south
            if option.north:
                north = without(north, option.level)
            else:
                south = without(south, option.level)
            plays = self.plays(not option.north, turn.out)
            if turn.trick is None:
                option.replies = [
                    (
                        goals,
                        shift,
                        SuitTurn(north, south, out, (option.north, option.level, run)),
                        run,
                    )
                    for goals, shift, out, run in plays
                ]
                return option.replies
            _, led, second = turn.trick
            best = led if led > option.level else option.level
            known = self._turns.get  # most are, and a call would cost more than the look
            for goals, shift, out, run in plays:
                if best > run and best > second:
                    goals, shift = goals & ~self._block, shift + self.layouts
                option.replies.append(
                    (goals, shift, known((north, south, out)) or self._turn(north, south, out), run)
                )
        return option.replies

    def plays(self, west: bool, out: RunCounts) -> list[tuple[Goals, int, RunCounts, int]]:
        """What a defender may play: the goals where he can, their shift, what is left, the run."""
        plays = self._plays.get((west, out))
        if plays is None:
            plays = self._plays[west, out] = []
            for run, size in enumerate(out):
                if size:
                    under = self._under[run]
                    goals = under[size + 1] ^ under[1] if west else under[size]
                    left = (*out[:run], size - 1, *out[run + 1 :])
                    plays.append((goals, self._strides[run] if west else 0, left, run))
            void = 0 if west else sum(map(mul, out, self._strides))
            plays.append((self.within(1 << void), 0, out, NO_CARD))
        return plays

    def _leads(self, turn: SuitTurn) -> list[Option]:
        return [
            Option(north, level)
            for north, hand in ((True, turn.north), (False, turn.south))
            for level in dict.fromkeys(hand)
        ]

    def _follows(self, turn: SuitTurn, north_led: bool, led: int, second: int) -> list[Option]:
        levels = _worth_playing(turn.south if north_led else turn.north, max(led, second))
        return [Option(not north_led, level) for level in levels]

    def _turn(self, north: Levels, south: Levels, out: RunCounts) -> SuitTurn:
        turn = self._turns.get((north, south, out))
        if turn is None:
            key = (_merged(north, out), _merged(south, out), out)
            turn = self._turns.get(key) or self._new_turn(*key)
            self._turns[key] = self._turns[north, south, out] = turn
        return turn

    def _new_turn(self, north: Levels, south: Levels, out: RunCounts) -> SuitTurn:
        turn = SuitTurn(north, south, out)
        rounds = max(len(north), len(south))
        # Playing from the top, how many tricks are lost by the end of each round, at worst.
        lost = [0]
        for level in _from_the_top(north, south):
            lost.append(lost[-1] + (sum(out[level:]) > lost[-1]))
        turn.possible = turn.sure = self._sure(sum(out), *lost)
        most = rounds - (rounds > 0 and lost[1])  # a master card always scores
        turn.impossible = self.every_goal >> most * self.layouts << most * self.layouts
        ours, theirs = sorted(north + south), 0
        for run in range(len(out) - 1, -1, -1):
            if out[run]:
                theirs += out[run]
                higher = len(ours) - bisect(ours, run)
                if higher < theirs and higher < rounds:
                    turn.impossible |= self._guarded(run, theirs, higher, rounds)
        return turn

    def _sure(self, missing: int, *lost: int) -> Goals:
        """What playing from the top meets, if it has `lost` so many by the end of each round."""
        goals = self._cashing.get((missing, *lost))
        if goals is None:
            goals, rounds = 0, len(lost) - 1
            for west in range(missing + 1):
                tricks = rounds - lost[min(rounds, max(west, missing - west))]
                goals |= self._west_length[west] * self._up_to(tricks)
            self._cashing[missing, *lost] = goals
        return goals

    def _guarded(self, run: int, theirs: int, higher: int, rounds: int) -> Goals:
        """Lost because one defender has more cards from this run up than declarer can beat."""
        goals = self._guards.get((run, theirs, higher, rounds))
        if goals is None:
            goals = 0
            for west in range(theirs + 1):
                lost = max(0, min(rounds, max(west, theirs - west)) - higher)
                goals |= self._west_from[run][west] * (
                    self._every_block ^ self._up_to(rounds - lost)
                )
            self._guards[run, theirs, higher, rounds] = goals
        return goals

    def _up_to(self, tricks: int) -> Goals:
        """The goals of so many tricks or fewer, in the first layout."""
        return self._every_block & (1 << tricks * self.layouts) - 1


def west_holdings(runs: RunCounts) -> list[RunCounts]:
    """West's cards in each layout, in order."""
    return [west[::-1] for west in product(*(range(size + 1) for size in runs[::-1]))]


def merged_levels(out: RunCounts) -> list[int]:
    """What each level comes to. Cards become equals once the runs between them are gone."""
    equal = [0]
    for run, size in enumerate(out):
        equal.append(run + 1 if size else equal[-1])
    return equal


@lru_cache(maxsize=4096)
def _merged(hand: Levels, out: RunCounts) -> Levels:
    equal = merged_levels(out)
    return tuple([equal[level] for level in hand])


@lru_cache(maxsize=4096)
def _worth_playing(hand: Levels, best: int) -> Levels:
    """Third hand plays his lowest card, or one that beats both cards on the table."""
    lowest, *others = dict.fromkeys(hand or (NO_CARD,))
    return *[level for level in reversed(others) if level > best], lowest


def _from_the_top(north: Levels, south: Levels) -> Iterator[int]:
    """The best card on each trick, while the other hand follows with its lowest."""
    short, long = sorted((north, south), key=len)
    while long:
        if short and short[-1] >= long[-1]:
            yield short[-1]
            short, long = short[:-1], long[1:]
        else:
            yield long[-1]
            short, long = short[1:], long[:-1]


def without(hand: Levels, level: int) -> Levels:
    if level == NO_CARD:
        return hand
    place = hand.index(level)
    return hand[:place] + hand[place + 1 :]
