"""A suit part-way through its play, in real cards, beside the same point in the game."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from bridgecalc.model.cards import Rank, Seat
from bridgecalc.model.one_suit.combination import Begun, Holding
from bridgecalc.model.suit_play.entries import Entries
from bridgecalc.model.suit_play.game import NO_CARD, Game, Goals, Option, SuitTurn
from bridgecalc.model.suit_play.problem import SuitProblem
from bridgecalc.model.suit_play.search import each


class SeatCard(NamedTuple):
    seat: Seat
    rank: Rank | None  # None when the hand has no card to follow with


_NORTH, _EAST, _SOUTH, _WEST = Seat
_HANDS = (_SOUTH, _NORTH)

SuitTrick = tuple[SeatCard, ...]


def winner(trick: SuitTrick) -> SeatCard:
    best = trick[0]
    for played in trick:
        if (played.rank or 0) > (best.rank or 0):
            best = played
    return best


# What follows a defender's card, with no goals yet; the goals that it tests; how far they shift.
Sequel = tuple["Position", Goals, int]


@dataclass(slots=True, eq=False)
class Position:
    """Declarer is to play, to lead or in third hand. Sets of layouts have a bit for each.

    It is never changed, but is not frozen, as that would make it three times as slow to build.
    """

    problem: SuitProblem
    game: Game
    turn: SuitTurn
    north: Holding
    south: Holding
    missing: Holding
    entries: Entries
    goals: Goals  # what the line has promised from here on
    layouts: int  # those that are still possible
    plain: int  # those in which plain defence would have led here
    offset: int = 0  # what to add to a layout's number to get its number as dealt
    seen: tuple[int, ...] = ()  # the run of each card that the defenders have played
    trick: SuitTrick = ()
    won: int = 0
    _sequels: dict[Rank | None, list[Sequel]] = field(default_factory=dict, init=False)

    @classmethod
    def start(cls, problem: SuitProblem, game: Game, goals: Goals) -> "Position":
        layouts = sum(1 << layout for layout, weight in enumerate(problem.weights) if weight)
        cards = (*problem.combination, problem.lies.missing[::-1])
        return cls(problem, game, game.start, *cards, problem.entries, goals, layouts, layouts)

    @property
    def is_over(self) -> bool:
        """Whether declarer has no card left, or no way to lead one."""
        return not self.trick and not self.leaders

    @property
    def is_counted(self) -> bool:
        """Whether every card is placed, because a defender has shown out or none is left."""
        return NO_CARD in self.seen or not self.missing

    @property
    def led(self) -> Begun | None:
        """At the very start, the lead that has already been made, if one has."""
        return None if self.seen else self.problem.begun

    @property
    def is_foreseen(self) -> bool:
        """In third hand, whether second hand's card was on the table before the play was chosen."""
        begun = self.problem.begun
        return bool(begun and begun.second) and len(self.seen) == 1

    @property
    def leaders(self) -> list[Seat]:
        """The hands that can lead. First is the one with less to pay, or else the shorter."""
        if self.led:
            return [self.led.leader]
        able = [seat for seat in _HANDS if self.hand(seat) and self.entries.can_lead(seat)]
        return sorted(able, key=lambda seat: (self.pays(seat), len(self.hand(seat))))

    @property
    def honours_from_west(self) -> int:
        """Stands for those of the honours gone that West played."""
        return self.offset // self.problem.honours_stride

    def has_played(self, seat: Seat | None, rank: Rank) -> bool:
        """Whether this defender, or with None either, has played the card or an equal."""
        run = self.problem.run_of(rank)
        gone = sum(card not in self.missing for card in self.problem.runs[run])
        wests = self.problem.layouts[self.offset][run]
        return bool(gone if seat is None else wests if seat is _WEST else gone - wests)

    def is_short(self, seat: Seat) -> bool:
        """Whether the hand has fewer entries than cards."""
        return self.entries.of(seat) < len(self.hand(seat))

    def pays(self, seat: Seat) -> bool:
        """Whether a lead from the hand would use an entry that may be missed."""
        return seat is not self.entries.on_lead and self.is_short(seat)

    def promising(self, goals: Goals) -> "Position":
        if goals == self.goals:
            return self
        position = self._moved_on(goals, self.entries, self.trick, self.won)
        position._sequels = self._sequels
        return position

    def joined(self, other: "Position") -> "Position":
        """With the goals and layouts of another way to the same cards. Its weights mean nothing."""
        position = self._moved_on(self.goals | other.goals, self.entries, self.trick, self.won)
        position.layouts |= other.layouts
        position.plain |= other.plain
        return position

    def _moved_on(self, goals: Goals, entries: Entries, trick: SuitTrick, won: int) -> "Position":
        """As `replace`, which is too slow for a step that every line takes thousands of times."""
        return Position(
            self.problem,
            self.game,
            self.turn,
            self.north,
            self.south,
            self.missing,
            entries,
            goals,
            self.layouts,
            self.plain,
            self.offset,
            self.seen,
            trick,
            won,
        )

    def hand(self, seat: Seat) -> Holding:
        return self.north if seat is _NORTH else self.south

    def level(self, rank: Rank | None) -> int:
        """How many runs a card of declarer's beats. Equals have the same level."""
        if rank is None:
            return NO_CARD
        below = _next_below(self.missing, rank)
        for _, card in self.trick[1:]:
            if card and (below or 0) < card < rank:
                below = card
        return self.problem.run_of(below) + 1 if below else 0

    def card(self, seat: Seat, rank: Rank | None) -> int:
        """A card in one of declarer's hands, as this turn of the game knows it."""
        if rank is None:
            return NO_CARD
        if seat is _NORTH:
            return self.turn.north[~self.north.index(rank)]
        return self.turn.south[~self.south.index(rank)]

    def option(self, seat: Seat, rank: Rank | None) -> Option | None:
        """None for a card that cannot be led, or that third hand would only waste."""
        north, card = seat is _NORTH, self.card(seat, rank)
        for option in self.turn.options or self.game.options(self.turn):
            if option.level == card and option.north is north:
                return option
        return None

    def any_option(self, seat: Seat, rank: Rank | None) -> Option:
        """Even for a card that the search would never try."""
        return self.option(seat, rank) or Option(seat is _NORTH, self.card(seat, rank))

    def cover(self) -> Rank | None:
        """Third hand's cheapest card that beats second hand's, or else his lowest."""
        (leader, _), (_, shown) = self.trick
        hand = self.hand(leader.partner)
        return min([rank for rank in hand if rank > (shown or 0)] or hand, default=None)

    def weight(self, layouts: int) -> int:
        return self.problem.weight(layouts << self.offset)

    def stake(self, goals: Goals) -> int:
        """The weight of the layouts in which there is any of the goals."""
        return self.weight(self.game.layouts_of(goals))

    def worth_of(self, goals: Goals) -> int:
        return sum(map(self.worth, each(goals)))

    def worth(self, goal: Goals) -> int:
        """The weight of the layout that one goal belongs to."""
        return self.problem.weights[(goal.bit_length() - 1) % self.game.layouts + self.offset]

    def answers(self, seat: Seat, rank: Rank | None) -> Iterator["Position"]:
        """Play a card, and yield what follows each different card from the next defender.

        He plays the lowest of equals. `trick` then ends with his card, even if it is the fourth.
        """
        goals = self.goals
        for after, tested, shift in self.sequels(seat, rank):
            yield after.promising((goals & tested) >> shift)

    def sequels(self, seat: Seat, rank: Rank | None) -> list[Sequel]:
        """The same, whatever is promised, so that all the lines through here share them."""
        sequels = self._sequels.get(rank)
        if sequels is None:
            sequels = self._sequels[rank] = self._new_sequels(seat, rank)
        return sequels

    def _new_sequels(self, seat: Seat, rank: Rank | None) -> list[Sequel]:
        option = self.any_option(seat, rank)
        entries = self.entries if self.trick else self.entries.after_lead(seat)
        defender = _EAST if seat is _NORTH else _WEST
        trick = (*self.trick, SeatCard(seat, rank))
        replies = {reply[3]: reply for reply in self.game.replies(self.turn, option)}
        north, south = _without(self.north, rank), _without(self.south, rank)
        cards = _lowest_cards(self.problem.runs, self.missing, defender)
        plain, sequels = self.plain, []
        for held, stride, _, run in self._plainest_first(defender, trick):
            if not held & self.layouts or run not in replies:
                continue
            tested, shift, turn, _ = replies[run]
            card, missing = cards[run]
            after = Position(
                self.problem,
                self.game,
                turn,
                north,
                south,
                missing,
                entries,
                0,
                (self.layouts & held) >> stride,
                (plain & held) >> stride,
                self.offset + stride,
                (*self.seen, run),
                (*trick, card),
                self.won,
            )
            sequels.append((after, tested, shift))
            plain &= ~held
        return sequels

    def with_equal(self, rank: Rank) -> "Position":
        """The same, had the defender just played this card of the same run."""
        seat, played = self.trick[-1]
        assert played is not None
        missing = tuple(sorted({*self.missing, played} - {rank}, reverse=True))
        return replace(self, missing=missing, trick=(*self.trick[:-1], SeatCard(seat, rank)))

    def gathered(self) -> "Position":
        """The start of the next trick, once four cards are on the table."""
        seat = winner(self.trick).seat
        if seat not in _HANDS:
            return self._moved_on(self.goals, self.entries, (), self.won)
        return self._moved_on(self.goals, self.entries.won_by(seat), (), self.won + 1)

    def _plainest_first(
        self, defender: Seat, trick: SuitTrick
    ) -> list[tuple[Goals, int, tuple[int, ...], int]]:
        """Plain defence plays low, except that fourth hand wins as cheaply as he can."""
        plays = self.game.plays(defender is _WEST, self.turn.out)
        if len(trick) == 1 or (best := winner(trick)).seat is defender.partner:
            return plays
        level = self.level(best.rank)
        return sorted(plays, key=lambda play: play[3] < level)


@lru_cache(maxsize=1024)
def _lowest_cards(
    runs: tuple[Holding, ...], missing: Holding, defender: Seat
) -> dict[int, tuple[SeatCard, Holding]]:
    """For each run that he might play from, its lowest card and what is then missing."""
    lowest = {run: rank for run, ranks in enumerate(runs) for rank in ranks if rank in missing}
    cards: dict[int, Rank | None] = {NO_CARD: None, **lowest}
    return {run: (SeatCard(defender, rank), _without(missing, rank)) for run, rank in cards.items()}


def _next_below(missing: Holding, rank: Rank) -> Rank | None:
    for card in missing:
        if card < rank:
            return card
    return None


@lru_cache(maxsize=1024)
def _without(holding: Holding, rank: Rank | None) -> Holding:
    return tuple([card for card in holding if card != rank])
