"""The suits part-way through their play, in real cards, beside the same point in the game."""

from collections.abc import Iterator
from enum import Flag, auto
from typing import NamedTuple

from bridgecalc.model.cards import Rank, Seat
from bridgecalc.model.one_suit.combination import Combination, Holding
from bridgecalc.model.several_suits.game import CardChoice, JointGame, Juncture, LayoutSet
from bridgecalc.model.several_suits.suit import Taken
from bridgecalc.model.suit_play.game import NO_CARD

LEAST_NAMED = Rank.EIGHT  # the defenders' lower cards go unnoticed


class Surprise(Flag):
    """What makes a player think again."""

    NONE = 0
    DISCARD = auto()  # a defender's first on a suit
    HIGH_CARD = auto()  # one of a defender's, on a trick that his side has not just won


class Noted(NamedTuple):
    """A card of a defender's, or his showing out."""

    suit: int
    seat: Seat
    run: int


class Scene(NamedTuple):
    """Declarer is to play, to lead or in third hand. A suit is known by its place in the game."""

    game: JointGame
    juncture: Juncture
    holdings: tuple[Combination, ...]
    promised: LayoutSet  # those in which the line has to succeed
    layouts: LayoutSet  # those that are still possible
    plain: LayoutSet  # those in which plain defence would have led here
    offset: int = 0
    seen: tuple[Noted, ...] = ()
    lost: bool = False  # the last trick
    surprises: Surprise = Surprise.NONE  # so far

    @classmethod
    def start(cls, game: JointGame, promised: LayoutSet) -> "Scene":
        holdings = tuple(game.task.holdings.values())
        return cls(game, game.start, holdings, promised & game.dealt, game.dealt, game.dealt)

    @property
    def stake(self) -> int:
        """The weight of the deals that come here against plain defence, and are won."""
        return self.game.weight((self.promised & self.plain) << self.offset)

    @property
    def risk(self) -> int:
        """The weight of the deals that some defence brings here, and that should be won."""
        return self.game.weight(self.promised << self.offset)

    @property
    def weight(self) -> int:
        """Of the deals that come here against plain defence, won or not."""
        return self.game.weight(self.plain << self.offset)

    @property
    def last_suit(self) -> int | None:
        return self.seen[-1].suit if self.seen else None

    @property
    def likeness(self) -> tuple[object, ...]:
        """Equal for scenes that differ only in the order of earlier cards, and in `plain`."""
        seen = tuple(sorted(self.seen)), self.seen[-2:-1]
        return (*self[1:5], self.offset, seen, self.lost, self.surprises)

    @property
    def surprise(self) -> Surprise:
        """Of the last card."""
        *earlier, last = self.seen
        trick = self.game.task.trick
        if trick and not earlier[1:] and last.seat in trick.so_far.played:
            return Surprise.NONE  # it was on the table from the start
        if last.run == NO_CARD:
            return Surprise.NONE if last in earlier else Surprise.DISCARD
        is_high = self.game.grain[last.suit][last.run][-1] >= LEAST_NAMED
        return Surprise.HIGH_CARD if is_high and not self.lost else Surprise.NONE

    @property
    def to_beat(self) -> int:
        """For third hand: the run of the defenders' best card on the table."""
        return next(remnant.trick[1] for remnant in self.juncture.remnants if remnant.trick)

    def hand(self, suit: int, seat: Seat) -> Holding:
        """Lowest first."""
        return self.holdings[suit][seat is Seat.SOUTH][::-1]

    def rank(self, move: CardChoice, wanted: Rank | None = None) -> Rank | None:
        """Of the equals that a move stands for, the one wanted or else the lowest."""
        hand = self.hand(move.suit, seat_of(move))
        equals = [hand[place] for place in move.card.places]
        return wanted if wanted in equals else next(iter(equals), None)

    def move_for(self, suit: int, seat: Seat, rank: Rank | None) -> CardChoice | None:
        """The lead of that card, or else of the hand's lowest. None if it cannot be led."""
        hand = self.hand(suit, seat)
        if rank and rank not in hand:
            return None
        place = hand.index(rank) if rank else 0
        moves = (move for move in self.game.every_move(self.juncture) if move.suit == suit)
        return next((m for m in moves if seat_of(m) is seat and place in m.card.places), None)

    def level(self, move: CardChoice) -> int:
        place = move.card.place
        return NO_CARD if place == NO_CARD else self.juncture.remnants[move.suit].ours[place][0]

    def answers(self, move: CardChoice, wanted: Rank | None = None) -> Iterator["Scene"]:
        """Play a card, and yield what follows each different card from the next defender.

        Plain defence plays low, except that fourth hand wins as cheaply as he can.
        """
        suit, rank, game = move.suit, self.rank(move, wanted), self.game
        left = Combination(*(tuple(r for r in hand if r != rank) for hand in self.holdings[suit]))
        holdings = (*self.holdings[:suit], left, *self.holdings[suit + 1 :])
        defender = Seat((seat_of(move) + 1) % 4)
        plain = self.plain
        sequels = game.sequels(self.juncture, move)
        pairs = zip(sequels, move.card.defences, strict=True)
        for (where, shift, after), defence in sorted(pairs, key=lambda p: p[1].taken != Taken.LOST):
            if where & self.layouts:
                scene = Scene(
                    game=game,
                    juncture=after,
                    holdings=holdings,
                    promised=(self.promised & where) >> shift,
                    layouts=(self.layouts & where) >> shift,
                    plain=(plain & where) >> shift,
                    offset=self.offset + shift,
                    seen=(*self.seen, Noted(suit, defender, defence.run)),
                    lost=defence.taken is Taken.LOST,
                )
                yield scene._replace(surprises=self.surprises | scene.surprise)
                plain &= ~where


def seat_of(move: CardChoice) -> Seat:
    return Seat.NORTH if move.card.north else Seat.SOUTH
