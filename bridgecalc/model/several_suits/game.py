"""The suits together, as one game against defenders who see all the cards.

A joint layout has a layout of each suit as its digits, and a set of them is an int with a bit for
each. As in one suit, a card played by West shifts the bits.
"""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import accumulate, product
from math import gcd, prod
from operator import mul
from typing import TypeAlias

from bridgecalc.model.cards import Card, Seat, Suit
from bridgecalc.model.several_suits.suit import Remnant, SuitCard, SuitTree, Taken
from bridgecalc.model.several_suits.task import Grain, Task
from bridgecalc.model.suit_play.entries import UNLIMITED, Entries

LayoutSet: TypeAlias = int
Yield: TypeAlias = Sequence[LayoutSet]  # those in which a suit gives 0 tricks, 1 or more, and so on
Dilemma: TypeAlias = list[LayoutSet]  # every line fails in the whole of at least one of these


class Juncture:
    """A point where declarer chooses a card, with all that the search has learnt about it."""

    __slots__ = (
        *("remnants", "need", "lose", "entries", "moves"),
        *("sure", "possible", "impossible", "achieved", "dilemmas"),
    )

    def __init__(
        self, remnants: tuple[Remnant, ...], need: int, lose: int, entries: Entries
    ) -> None:
        self.remnants = remnants
        self.need, self.lose, self.entries = need, lose, entries
        self.moves: list[CardChoice] | None = None
        self.sure: LayoutSet = 0  # all won by cashing winners
        self.possible: LayoutSet = 0  # each can be won by itself
        self.impossible: LayoutSet = 0
        self.achieved: list[LayoutSet] = []  # each set can be won by one line
        self.dilemmas: list[Dilemma] = []

    @property
    def is_open(self) -> bool:
        """Whether a trick has been led."""
        return any(remnant.is_open for remnant in self.remnants)


# A defender's card: the layouts in which he can play it, how far they shift, and what follows.
Onward: TypeAlias = tuple[LayoutSet, int, Juncture]


class CardChoice:
    """A card of declarer's in one of the suits."""

    __slots__ = ("card", "impossible", "sequels", "suit")

    def __init__(self, suit: int, card: SuitCard, impossible: LayoutSet) -> None:
        self.suit = suit  # its place among the game's suits
        self.card = card
        self.impossible = impossible
        self.sequels: list[Onward] = []  # one for each of the card's defences


def layouts_in(grain: Grain) -> int:
    return prod(len(run) + 1 for runs in grain for run in runs)


class JointGame:
    """In a coarse `grain` declarer's spot cards count only for length, unless it is `generous`.

    The `hostile` suits lie as badly as they can.
    """

    def __init__(
        self,
        task: Task,
        grain: Grain | None = None,
        *,
        hostile: Collection[Suit] = (),
        generous: bool = False,
    ) -> None:
        self.task = task
        self.grain = grain or task.grain()
        self.free = min(task.entries.north, task.entries.south) >= task.need + task.lose
        self.trees = [
            SuitTree(cards, runs, free=self.free, hostile=suit in hostile, generous=generous)
            for (suit, cards), runs in zip(task.holdings.items(), self.grain, strict=True)
        ]
        entries = UNLIMITED if self.free else task.entries
        if trick := task.trick:
            self.trees[list(task.holdings).index(trick.suit)].resume(
                trick, task.holdings[trick.suit]
            )
            entries = entries if self.free else entries._replace(on_lead=None)
        *self._strides, self.size = accumulate((t.size for t in self.trees), mul, initial=1)
        self.everywhere: LayoutSet = (1 << self.size) - 1
        self._weigh(hostile)
        self._weighed: dict[LayoutSet, int] = {}
        self._spreads: list[dict[int, LayoutSet]] = [{} for _ in self.trees]
        self._yields: list[dict[int, Yield]] = [{} for _ in self.trees]
        self.made = 0  # junctures and moves, which take most of the memory
        self._junctures: dict[tuple[object, ...], Juncture] = {}
        self._won, self._lost = Juncture((), 0, 0, UNLIMITED), Juncture((), 1, -1, UNLIMITED)
        self._won.sure = self._won.possible = self._lost.impossible = self.everywhere
        self.start = self._juncture(
            tuple(tree.start for tree in self.trees),
            *(task.need, task.lose, entries),
        )

    def weight(self, layouts: LayoutSet) -> int:
        """Of layouts as they were dealt, out of `total`."""
        found = self._weighed.get(layouts)
        if found is None:
            found = sum([(layouts & plane).bit_count() << bit for bit, plane in self._planes])
            self._weighed[layouts] = found
        return found

    def top_tricks(self, juncture: Juncture) -> LayoutSet:
        """Where there are winners enough, if the hands can be reached."""
        if not juncture.remnants or juncture.is_open:
            return juncture.sure
        pairs = enumerate(zip(self.trees, juncture.remnants, strict=True))
        yields = [self._yield(suit, tree.from_the_top(remnant)) for suit, (tree, remnant) in pairs]
        return _enough(yields, juncture.need)

    def moves(self, juncture: Juncture) -> list[CardChoice]:
        """Those that the search need try."""
        if juncture.moves is None:
            juncture.moves = self._moves(juncture, needless=False)
        return juncture.moves

    def every_move(self, juncture: Juncture) -> list[CardChoice]:
        return self.moves(juncture) + self._moves(juncture, needless=True)

    def sequels(self, juncture: Juncture, move: CardChoice) -> list[Onward]:
        if not move.sequels:
            remnants, suit, entries = juncture.remnants, move.suit, juncture.entries
            if not self.free and not juncture.is_open:
                entries = entries.after_lead(Seat.NORTH if move.card.north else Seat.SOUTH)
            for where, shift, _, after, taken in self.trees[suit].defences(
                remnants[suit], move.card
            ):
                won = taken is Taken.BY_NORTH or taken is Taken.BY_SOUTH
                then = self._juncture(
                    (*remnants[:suit], after, *remnants[suit + 1 :]),
                    juncture.need - won,
                    juncture.lose - (taken is Taken.LOST),
                    entries._replace(on_lead=taken.value) if won and not self.free else entries,
                )
                move.sequels.append((self._spread(suit, where), shift * self._strides[suit], then))
        return move.sequels

    def _moves(self, juncture: Juncture, needless: bool) -> list[CardChoice]:
        remnants, lose, entries = juncture.remnants, juncture.lose, juncture.entries
        led = [suit for suit, remnant in enumerate(remnants) if remnant.is_open]
        hopes = self._hopes(remnants, [lose] * len(remnants))
        moves = []
        for suit in led or range(len(remnants)):
            tree, remnant = self.trees[suit], remnants[suit]
            for card in tree.cards(remnant):
                seat = Seat.NORTH if card.north else Seat.SOUTH
                if card.needless == needless and (led or entries.can_lead(seat)):
                    yields = list(hopes)
                    yields[suit] = self._begun(suit, tree.hope_with(remnant, card, lose), lose)
                    moves.append(
                        CardChoice(suit, card, self.everywhere ^ _enough(yields, juncture.need))
                    )
        self.made += len(moves)
        return moves

    def _juncture(
        self, remnants: tuple[Remnant, ...], need: int, lose: int, entries: Entries
    ) -> Juncture:
        if need == 0 or lose < 0:
            return self._lost if need else self._won
        key = (remnants, need, lose, _no_more_than(entries, need + lose))
        juncture = self._junctures.get(key)
        if juncture is None:
            juncture = self._junctures[key] = Juncture(*key)
            self.made += 1
            # No suit can do better than it would with all of the spare tricks to itself.
            hope = _enough(self._hopes(remnants, [lose] * len(remnants)), need)
            juncture.impossible = self.everywhere ^ hope
            if self.free and not lose:
                juncture.possible = hope
            if self.free and hope and not juncture.is_open:
                juncture.sure = self.top_tricks(juncture)
                for shares in _ways_to_share(lose, len(remnants)) if lose else ():
                    juncture.possible |= _enough(self._hopes(remnants, shares), need)
        return juncture

    def _hopes(self, remnants: Sequence[Remnant], losses: Sequence[int]) -> list[Yield]:
        hopes = []
        for suit, (remnant, lose) in enumerate(zip(remnants, losses, strict=True)):
            hope = self.trees[suit].hope(remnant, lose)
            hopes.append(
                self._begun(suit, hope, lose) if remnant.is_open else self._yield(suit, hope)
            )
        return hopes

    def _begun(self, suit: int, packed: int, lose: int) -> Yield:
        """With none to lose, a trick that has been begun must be won, even if it is not needed."""
        found = self._yield(suit, packed)
        return found if lose else (found[1] if packed else 0, *found[1:])

    def _yield(self, suit: int, packed: int) -> Yield:
        found = self._yields[suit].get(packed)
        if found is None:
            tree = self.trees[suit]
            blocks = (packed >> n & tree.block for n in range(0, packed.bit_length(), tree.size))
            found = (self.everywhere, *(self._spread(suit, block) for block in blocks))
            self._yields[suit][packed] = found
        return found

    def _spread(self, suit: int, layouts: int) -> LayoutSet:
        """Some layouts of one suit, with every layout of the others."""
        found = self._spreads[suit].get(layouts)
        if found is None:
            stride, size = self._strides[suit], self.trees[suit].size
            bits = "".join(bit * stride for bit in f"{layouts:0{size}b}")
            found = self._spreads[suit][layouts] = int(bits * (self.size // len(bits)), 2)
        return found

    def _weigh(self, hostile: Collection[Suit]) -> None:
        """Keep the weights as one set of layouts for each binary digit, to add them up quickly."""
        runs = [
            frozenset(Card(suit, rank) for rank in run)
            for suit, tree in zip(self.task.holdings, self.trees, strict=True)
            for run in (() if suit in hostile else tree.runs)
        ]
        found = self.task.lies.regrouped(runs)
        common = gcd(*found.values())
        last_first = product(*(range(len(run), -1, -1) for run in reversed(runs)))
        weights = [found[held[::-1]] // common for held in last_first]
        self.weights, self.total = weights[::-1], sum(weights)
        self.dealt: LayoutSet = int("".join("01"[weight > 0] for weight in weights), 2)
        self._planes = [
            (bit, int("".join(["01"[weight >> bit & 1] for weight in weights]), 2))
            for bit in range(max(weights).bit_length())
        ]


def _enough(yields: Sequence[Yield], need: int) -> LayoutSet:
    """Where the suits give so many tricks between them."""
    first, *others = yields
    if not others:
        return first[need] if need < len(first) else 0
    found = 0
    if len(others) == 1:
        second = others[0]
        for tricks in range(max(0, need + 1 - len(second)), min(need + 1, len(first))):
            found |= first[tricks] & second[need - tricks]
    else:
        for tricks, layouts in enumerate(first[: need + 1]):
            found |= layouts & _enough(others, need - tricks)
    return found


@cache
def _ways_to_share(tricks: int, suits: int) -> list[tuple[int, ...]]:
    return [each for each in product(range(tricks + 1), repeat=suits) if sum(each) == tricks]


def _no_more_than(entries: Entries, tricks: int) -> Entries:
    """Entries that can never run out are all alike."""
    if entries is UNLIMITED:
        return entries
    north, south = (n if n < tricks else UNLIMITED.north for n in (entries.north, entries.south))
    lead = entries.on_lead
    return Entries(north, south, lead if lead is not None and entries.of(lead) < tricks else None)
