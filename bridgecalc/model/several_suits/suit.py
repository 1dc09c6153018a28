"""One of the suits, by itself: every way that its play can go, and what it might yield.

Runs, levels and layouts are those of `suit_play.game`. A *yield* is a set of layouts for each
number of tricks from one up, packed in blocks of bits like that game's goals.
"""

from enum import Enum
from itertools import accumulate, groupby, product
from math import prod
from operator import mul
from typing import NamedTuple, TypeAlias

from bridgecalc.model.cards import Rank, Seat, Side
from bridgecalc.model.one_suit.combination import Combination
from bridgecalc.model.several_suits.open_trick import OpenTrick
from bridgecalc.model.several_suits.task import Runs
from bridgecalc.model.suit_play.game import NO_CARD, RunCounts

Ours: TypeAlias = tuple[tuple[int, bool], ...]  # declarer's, lowest first: level, is North's


class Taken(Enum):
    """What has become of the trick."""

    NOT_YET = None
    LOST = Seat.WEST
    BY_NORTH = Seat.NORTH
    BY_SOUTH = Seat.SOUTH


class Remnant:
    """What is left of the suit when declarer is to play, to lead or in third hand."""

    __slots__ = ("cards", "from_the_top", "hopes", "is_open", "ours", "out", "trick")

    def __init__(self, ours: Ours, out: RunCounts, trick: tuple[int, int] | None = None) -> None:
        self.ours = ours
        self.out = out
        self.trick = trick  # the place in `ours` of the card led, and second hand's run
        self.is_open = trick is not None  # a trick has been led in this suit
        self.cards: list[SuitCard] | None = None
        self.hopes: dict[int, int] = {}
        self.from_the_top: int | None = None

    @property
    def master(self) -> int:
        """The level of a card that beats all of the defenders'."""
        return max((run + 1 for run, size in enumerate(self.out) if size), default=0)


class DefenderCard(NamedTuple):
    """A card that the next defender may play."""

    layouts: int  # in which he can
    shift: int
    run: int
    after: Remnant
    taken: Taken


class SuitCard:
    """A card that declarer may play, or any of its equals."""

    __slots__ = ("defences", "hopes", "needless", "north", "place", "places")

    def __init__(self, north: bool, place: int, places: range, needless: bool = False) -> None:
        self.north = north
        self.place = place  # in `ours`; NO_CARD if the hand is void
        self.places = places  # of the equals in their own hand, from its lowest card
        self.needless = needless  # some other card always does as well
        self.defences: list[DefenderCard] = []
        self.hopes: dict[int, int] = {}


class SuitTree:
    """With `free` entries it never matters which of declarer's hands wins a trick.

    A `hostile` suit has one layout, in which all of the missing cards are always in fourth hand.
    A card of declarer's that ranks within a run loses to all of it, or if `generous` beats it all.
    """

    def __init__(
        self, combination: Combination, runs: Runs, *, free: bool, hostile: bool, generous: bool
    ) -> None:
        self.runs = runs
        self._free, self._hostile = free, hostile
        sizes = tuple(map(len, runs))
        digits = () if hostile else [size + 1 for size in sizes]
        self.size = prod(digits)
        self.wests = [west[::-1] for west in product(*map(range, reversed(digits)))]
        self.block = (1 << self.size) - 1
        self._strides = list(accumulate(digits, mul, initial=1))
        self._every_block = sum(1 << n * self.size for n in range(max(map(len, combination))))
        self._remnants: dict[tuple[Ours, RunCounts], Remnant] = {}
        self._follows: dict[tuple[bool, RunCounts], list[tuple[int, int, int, RunCounts]]] = {}
        ours = tuple(
            (sum(run[-1 if generous else 0] < rank for run in runs), rank in combination.north)
            for rank in sorted(combination.north + combination.south)
        )
        self.start = self._remnant(ours, sizes)

    def resume(self, trick: OpenTrick, combination: Combination) -> None:
        """Start from this trick, in which those who have played have no other card."""
        played, ours = trick.so_far.played, self.start.ours
        shown = {seat: self._run_of(played[seat]) for seat in Side.EW.seats if seat in played}

        def choices(seat: Seat) -> list[SuitCard]:
            cards = [card for card in _different(ours) if card.north == (seat is Seat.NORTH)]
            if rank := played.get(seat):
                place = combination[seat is Seat.SOUTH][::-1].index(rank)
                return [card for card in cards if place in card.places]
            return cards

        def narrow(remnant: Remnant, defender: Seat) -> list[Remnant]:
            for card in self.cards(remnant):
                every = self.defences(remnant, card)
                card.defences = [d for d in every if d.run == shown.get(defender, d.run)]
            return [defence.after for card in self.cards(remnant) for defence in card.defences]

        self.start = Remnant(ours, self.start.out)
        self.start.is_open, self.start.cards = True, choices(trick.first)
        for third in narrow(self.start, trick.seat(1)):
            assert third.trick
            led, second = third.trick
            third.trick = led, max(second, shown.get(trick.seat(3), NO_CARD))
            if played.get(trick.seat(2)):
                third.cards = choices(trick.seat(2))
            narrow(third, trick.seat(3))

    def cards(self, remnant: Remnant) -> list[SuitCard]:
        if remnant.cards is None:
            remnant.cards = self._thirds(remnant) if remnant.trick else self._leads(remnant)
        return remnant.cards

    def defences(self, remnant: Remnant, card: SuitCard) -> list[DefenderCard]:
        if not card.defences:
            ours = remnant.ours
            follows = self._defender(not card.north, remnant.out, fourth=bool(remnant.trick))
            if remnant.trick is None:
                card.defences = [
                    DefenderCard(
                        where, shift, run, Remnant(ours, out, (card.place, run)), Taken.NOT_YET
                    )
                    for where, shift, run, out in follows
                ]
                return card.defences
            led, second = remnant.trick
            level, north = ours[max(led, card.place)]
            won = Taken.BY_NORTH if north else Taken.BY_SOUTH
            left = tuple([each for n, each in enumerate(ours) if n not in (led, card.place)])
            for where, shift, run, out in follows:
                taken = won if level > max(run, second) else Taken.LOST
                card.defences.append(
                    DefenderCard(where, shift, run, self._remnant(left, out), taken)
                )
        return card.defences

    def hope(self, remnant: Remnant, lose: int) -> int:
        """The yield with the cards in view and free entries, before losing more than so many."""
        found = remnant.hopes.get(lose)
        if found is None:
            found = 0
            for card in self.cards(remnant):
                if not card.needless:
                    found |= self.hope_with(remnant, card, lose)
            remnant.hopes[lose] = found
        return found

    def hope_with(self, remnant: Remnant, card: SuitCard, lose: int) -> int:
        found = card.hopes.get(lose)
        if found is None:
            tested = failed = 0
            for where, shift, _, after, taken in self.defences(remnant, card):
                if taken is Taken.LOST:
                    later = self.hope(after, lose - 1) if lose else 0
                elif taken is Taken.NOT_YET:
                    later = self.hope(after, lose)
                else:
                    later = self.hope(after, lose) << self.size | self.block
                tested |= (where := where * self._every_block)
                failed |= where & ~(later << shift)
            found = card.hopes[lose] = tested ^ failed
        return found

    def from_the_top(self, remnant: Remnant) -> int:
        """The yield of cashing winners, the short hand's first, for as long as there are any."""
        if remnant.from_the_top is None:
            ours, master = remnant.ours, remnant.master
            short = 2 * sum(north for _, north in ours) < len(ours)
            winners = [card for card in self.cards(remnant) if ours[card.place][0] >= master]
            tested = failed = 0
            if winners:
                card = min(winners, key=lambda card: card.north != short)
                for where, shift, _, second, _ in self.defences(remnant, card):
                    tested |= (where := where * self._every_block)
                    lowest = self.cards(second)[-1]
                    for there, further, _, after, _ in self.defences(second, lowest):
                        later = self.from_the_top(after) << self.size | self.block
                        failed |= where & (there * self._every_block & ~(later << further)) << shift
            remnant.from_the_top = tested ^ failed
        return remnant.from_the_top

    def _run_of(self, rank: Rank | None) -> int:
        return next((place for place, run in enumerate(self.runs) if rank in run), NO_CARD)

    def _leads(self, remnant: Remnant) -> list[SuitCard]:
        cards, master = _different(remnant.ours), remnant.master
        for card in cards:
            # Leading low to a winner keeps the same cards, and sees second hand's first.
            low = any(other.north != card.north and other.place < card.place for other in cards)
            card.needless = self._free and low and remnant.ours[card.place][0] >= master
        return cards

    def _thirds(self, remnant: Remnant) -> list[SuitCard]:
        """From the highest. Only to unblock would he play a high card that does not win."""
        assert remnant.trick
        ours, (led, second) = remnant.ours, remnant.trick
        level, north = ours[led]
        cards = [card for card in _different(ours) if card.north != north]
        useful = [c for c in cards[1:] if not self._free or ours[c.place][0] > max(level, second)]
        return useful[::-1] + cards[:1] or [SuitCard(not north, NO_CARD, range(0))]

    def _defender(
        self, west: bool, out: RunCounts, fourth: bool
    ) -> list[tuple[int, int, int, RunCounts]]:
        """What he may play, lowest first: in which layouts, their shift, the run, what is left."""
        left = {run: (*out[:run], n - 1, *out[run + 1 :]) for run, n in enumerate(out) if n}
        if self._hostile:
            follows = [(1, 0, run, rest) for run, rest in left.items() if fourth]
            return follows or [(1, 0, NO_CARD, out)]
        if (west, out) not in self._follows:
            where = dict.fromkeys((*left, NO_CARD), 0)
            for held in product(*(range(size + 1) for size in out)):
                bit = 1 << sum(map(mul, held, self._strides))
                runs = [run for run in left if (held[run] if west else held[run] < out[run])]
                for run in runs or (NO_CARD,):
                    where[run] |= bit
            self._follows[west, out] = [
                (bits, self._strides[run] * (west and run != NO_CARD), run, left.get(run, out))
                for run, bits in where.items()
            ]
        return self._follows[west, out]

    def _remnant(self, ours: Ours, out: RunCounts) -> Remnant:
        remnant = self._remnants.get((ours, out))
        if remnant is None:
            # Cards become equals once the runs between them are gone.
            equal = [0, *accumulate(((run + 1) * bool(n) for run, n in enumerate(out)), max)]
            cards = [(equal[level], north) for level, north in ours]
            key = (tuple(sorted(cards) if self._free else cards), out)
            remnant = self._remnants.get(key) or Remnant(*key)
            self._remnants[key] = self._remnants[ours, out] = remnant
        return remnant


def _different(ours: Ours) -> list[SuitCard]:
    cards, below = [], {True: 0, False: 0}
    for (_, north), equals in groupby(ours):
        size = len(list(equals))
        cards.append(SuitCard(north, sum(below.values()), range(below[north], below[north] + size)))
        below[north] += size
    return cards
