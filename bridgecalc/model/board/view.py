"""The table as one player sees it: the hands in view, and the equals among the other cards."""

from functools import cached_property

from bridgecalc.model.board.equals import equals_among
from bridgecalc.model.board.evidence import Evidence
from bridgecalc.model.board.play import is_honour
from bridgecalc.model.cards import DECK, HAND_SIZE, Card, Deal, Hand, Seat, Side, Suit, ranks_in
from bridgecalc.model.situation import Holds, Situation


def known_hand(hands: Situation, seat: Seat) -> Holds:
    """All the cards that a seat is said to hold, with its `x`s."""
    named = hands.known_cards(seat)
    said = [term for term in hands.terms(seat) if isinstance(term, Holds)]

    def small(suit: Suit) -> int:
        spots = {card for card in named if card.suit is suit and not is_honour(card)}
        return max([0, *(term.small[suit] - len(spots - term.cards) for term in said)])

    return Holds(named, tuple(map(small, Suit)))


def all_in_view(deal: Deal) -> Situation:
    return Situation((seat, [Holds(deal[seat])]) for seat in Seat)


class View:
    def __init__(self, hands: Situation, evidence: Evidence, dummy: Seat | None) -> None:
        self.evidence = evidence
        self.hands = {seat: known_hand(hands, seat) for seat in Seat}
        self.whole = [seat for seat in Seat if self.hands[seat].size == HAND_SIZE]
        self.dummy = dummy

    @cached_property
    def seen(self) -> tuple[Seat, ...]:
        """The hands in view. Short of two whole ones: dummy, and the one that is best known."""
        dummy = self.dummy
        usual = dummy.side if dummy is not None else Side.NS
        likeliest = sorted(
            Seat,
            key=lambda seat: (
                seat not in self.whole,
                seat is not dummy,
                -self.hands[seat].size if dummy is not None or seat not in self._players else 1,
                seat.side is not usual,
            ),
        )
        return tuple(sorted(likeliest[: max(2, len(self.whole))]))

    @property
    def unseen(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in Seat if seat not in self.seen)

    @property
    def _players(self) -> set[Seat]:
        """Those whose cards are told of; East and West alone, if both sides' are."""
        seen, out = self.evidence.sightings, self.evidence.show_outs
        players = {each.seat for each in seen} | {each.seat for each in out}
        return players.intersection(Side.EW.seats) or players

    @cached_property
    def hidden(self) -> Hand:
        """The cards that were dealt out of view."""
        in_view = (self.hands[seat].cards | self.evidence.named(seat) for seat in self.seen)
        return frozenset(DECK).difference(*in_view)

    @cached_property
    def classes(self) -> dict[Suit, list[Hand]]:
        """Each suit's hidden cards as sets of equals, the lowest first."""
        return {suit: self._classes(suit) for suit in Suit}

    def _classes(self, suit: Suit) -> list[Hand]:
        sets = equals_among(ranks_in(self.hidden, suit), nine_touches=self._spots_are_known(suit))
        return [frozenset(Card(suit, rank) for rank in equals) for equals in sets]

    def _spots_are_known(self, suit: Suit) -> bool:
        hands = [self.hands[seat] for seat in self.seen]
        is_given = len(self.whole) > 1 or any(ranks_in(hand.cards, suit) for hand in hands)
        return is_given and not any(hand.small[suit] for hand in hands)
