"""Hands with no high card, for one player and for a whole table."""

from dataclasses import dataclass
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cached_property
from itertools import combinations, product
from math import ceil, comb, prod

from bridgecalc.errors import ImpossibleError
from bridgecalc.model.cards import DECK, HAND_SIZE, Hand, Rank, Seat
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.draws.draw import Draw, Quota, Want, check_apart, check_size, deck_without

YOU = 0  # the player whose cards may be partly known


@dataclass(frozen=True)
class Yarborough:
    """A hand of `size` cards with nothing above `top`, and if `exactly`, one of that rank.

    `seen` cards are in nobody's hand. `held` cards have been turned up in yours.
    """

    top: Rank = Rank.NINE
    exactly: bool = False
    size: int = HAND_SIZE
    seen: Hand = frozenset()
    held: Hand = frozenset()

    def __post_init__(self) -> None:
        check_apart(self.held, self.seen)
        check_size(self.size, len(deck_without(self.seen)), field="size")
        if self.size < max(1, len(self.held)):
            raise ImpossibleError(
                f"A hand of {self.size} has no room for the {len(self.held)} cards revealed."
                if self.held
                else "A hand needs at least one card.",
                field="size",
            )

    @cached_property
    def deck(self) -> Hand:
        """The cards still to be dealt."""
        return deck_without(self.seen, self.held)

    @property
    def players(self) -> int:
        """Four, or as many as the deck has hands for."""
        return min(len(Seat), len(deck_without(self.seen)) // self.size)

    @property
    def draw(self) -> Draw:
        """The rest of your hand, as a draw like any other."""
        above = frozenset(card for card in DECK if card.rank > self.top)
        level = frozenset(card for card in DECK if card.rank == self.top)
        # No number of cards makes up for a high one that is already held.
        wants = [Want(Quota(1, 0) if self.held & above else Quota(0, 0), above)]
        if self.exactly and not self.held & level:
            wants.append(Want(Quota(1, None), level))
        return Draw(self._to_come(YOU), tuple(wants), self.deck)

    def accepts(self, highest: Rank) -> bool:
        return highest == self.top if self.exactly else highest <= self.top

    def cards_up_to(self, rank: int) -> int:
        return sum(card.rank <= rank for card in self.deck)

    def highest_card(self) -> Distribution[Rank]:
        """Your possible hands, by their highest card."""
        return Distribution(
            (rank, self._ways_up_to({YOU: rank}) - self._ways_up_to({YOU: rank - 1}))
            for rank in Rank
        )

    def chance(self, *players: int) -> Fraction:
        """The chance that every one of these players holds such a hand."""
        # "Exactly a nine" is "up to a nine" less "up to an eight", for each player in turn.
        drops = product((0, 1) if self.exactly else (0,), repeat=len(players))
        ways = sum(
            (-1) ** sum(drop)
            * self._ways_up_to({p: self.top - d for p, d in zip(players, drop, strict=True)})
            for drop in drops
        )
        return Fraction(ways, self._ways_up_to(dict.fromkeys(players, Rank.ACE)))

    def holders(self) -> Distribution[int]:
        """The deals to the whole table, by how many players hold such a hand."""
        table = range(self.players)
        deals = self._ways_up_to(dict.fromkeys(table, Rank.ACE))
        sums = [
            int(deals * sum(self.chance(*some) for some in combinations(table, number)))
            for number in range(self.players + 1)
        ]
        return Distribution(
            (k, sum((-1) ** (j - k) * comb(j, k) * sums[j] for j in range(k, len(sums))))
            for k in range(len(sums))
        )

    def _to_come(self, player: int) -> int:
        return self.size - len(self.held) if player == YOU else self.size

    def _ways_up_to(self, tops: dict[int, int]) -> int:
        """The ways to fill these players' hands, each with nothing above a rank of their own."""
        if YOU in tops and any(card.rank > tops[YOU] for card in self.held):
            return 0
        choices, dealt = [], 0
        # Lowest first, so that every card already dealt was open to the next player too.
        for player in sorted(tops, key=tops.__getitem__):
            choices.append((max(0, self.cards_up_to(tops[player]) - dealt), self._to_come(player)))
            dealt += self._to_come(player)
        return prod(comb(n, k) for n, k in choices)


def boards_until(chance: Fraction, sureness: Fraction) -> int:
    """The fewest boards in which something of this chance is `sureness` likely to happen."""
    if chance >= sureness:
        return 1

    def log_of_miss(hit: Fraction) -> Decimal:
        return (1 - Decimal(hit.numerator) / hit.denominator).ln()

    with localcontext(prec=60):
        # The allowance keeps a whole number of boards from being rounded up to the next.
        return ceil(log_of_miss(sureness) / log_of_miss(chance) - Decimal("1e-30"))
