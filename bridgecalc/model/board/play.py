"""The cards played so far: whose turn it is, who won each trick, and what the laws forbid."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias

from bridgecalc.errors import ImpossibleError, MalformedError
from bridgecalc.model.cards import DECK, Card, Rank, Seat, Side, Suit
from bridgecalc.model.contracts import Contract

TRICK = len(Seat)  # cards


class Small(NamedTuple):
    """A small card that nobody noted: an `x`. It loses to any named card of its suit."""

    suit: Suit

    def __str__(self) -> str:
        return f"{self.suit.letter}x"

    @property
    def symbol(self) -> str:
        return f"{self.suit.symbol}x"

    @property
    def words(self) -> str:
        return f"small {self.suit.singular}"


Played: TypeAlias = Card | Small


def is_honour(card: Played) -> bool:
    return isinstance(card, Card) and card.rank >= Rank.TEN


def in_words(card: Played) -> str:
    """As in "the spade ace" and "a small spade"."""
    return f"{'the' if isinstance(card, Card) else 'a'} {card.words}"


class Trick(NamedTuple):
    leader: Seat
    trumps: Suit | None
    cards: tuple[Played, ...] = ()

    @property
    def is_over(self) -> bool:
        return len(self.cards) == TRICK

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def by_seat(self) -> dict[Seat, Played]:
        """In the order played."""
        return {self.seat(place): card for place, card in enumerate(self.cards)}

    def shows_out(self, seat: Seat) -> bool:
        place = (seat - self.leader) % TRICK
        return place < len(self.cards) and self.cards[place].suit is not self.led

    def seat(self, place: int) -> Seat:
        return self.leader.onward(place)

    @property
    def best(self) -> Played:
        """The card that is winning."""
        return max(self.cards, key=self._power)

    @property
    def winner(self) -> Seat:
        """So far."""
        return self.seat(self.cards.index(self.best))

    def _power(self, card: Played) -> tuple[bool, bool, int]:
        rank = card.rank if isinstance(card, Card) else 0
        return card.suit is self.trumps, card.suit is self.led, rank


@dataclass(frozen=True)
class Play:
    """A contract, and the cards played in it, in order. Add them with `after`."""

    contract: Contract
    declarer: Seat
    cards: tuple[Played, ...] = ()

    @property
    def contract_text(self) -> str:
        """As it is typed: `4SX by S`."""
        return f"{self.contract} by {self.declarer.letter}"

    @property
    def contract_words(self) -> str:
        """As in "4♠ doubled by South"."""
        return f"{self.contract.words} by {self.declarer.word}"

    @property
    def dummy(self) -> Seat:
        return self.declarer.partner

    @property
    def is_over(self) -> bool:
        return len(self.cards) == len(DECK)

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        """Those begun. The last may be unfinished."""
        tricks: list[Trick] = []
        for start in range(0, len(self.cards), TRICK):
            tricks.append(
                self._next_trick(tricks)._replace(cards=self.cards[start : start + TRICK])
            )
        return tuple(tricks)

    @property
    def trick(self) -> Trick:
        """The one that the next card belongs to."""
        return self.tricks[-1] if len(self.cards) % TRICK else self._next_trick(self.tricks)

    @property
    def trick_number(self) -> int:
        return len(self.cards) // TRICK + 1

    @property
    def turn(self) -> Seat:
        return self.trick.seat(len(self.trick.cards))

    def goes_like(self, other: "Play") -> bool:
        """Whether the strain and declarer are the same, so that the same cards can be played."""
        return (self.contract.strain, self.declarer) == (other.contract.strain, other.declarer)

    def won(self, side: Side) -> int:
        return sum(trick.is_over and trick.winner.side is side for trick in self.tricks)

    def first(self, cards: int) -> "Play":
        return self if cards >= len(self.cards) else replace(self, cards=self.cards[:cards])

    def after(self, card: Played) -> "Play":
        """Raises an InputError that says why, if the cards before it forbid this one."""
        if self.is_over:
            raise ImpossibleError("All thirteen tricks have been played.")
        seat, trick = self.turn, self.trick
        for number, earlier in enumerate(self.tricks, 1):
            if isinstance(card, Card) and card in earlier.cards:
                player = earlier.seat(earlier.cards.index(card))
                raise ImpossibleError(
                    f"{player.word} has already played the {card.words}, at trick {number}."
                )
            if earlier.led is card.suit and earlier.shows_out(seat):
                raise ImpossibleError(
                    f"{seat.word} cannot play {in_words(card)}, having shown out of "
                    f"{card.suit.plural} at trick {number}. That would be a revoke."
                )
        trick = trick._replace(cards=(*trick.cards, card))
        if trick.is_over and trick.cards.count(trick.best) > 1:
            raise MalformedError(
                f"Name the {trick.best.words} that won trick {self.trick_number}, "
                "to say who leads next."
            )
        longer = Play(self.contract, self.declarer, (*self.cards, card))
        # Replaying a file would otherwise work out every trick again for each card.
        vars(longer)["tricks"] = (*self.tricks[: len(self.cards) // TRICK], trick)
        return longer

    def _next_trick(self, before: list[Trick] | tuple[Trick, ...]) -> Trick:
        leader = before[-1].winner if before else self.declarer.onward(1)
        return Trick(leader, self.contract.strain.trumps)
