"""Whether one deal fits a situation, by looking at its cards.

This shares no logic with the counting engine, so that each can check the other.
"""

from bridgecalc.model.cards import Deal, Hand, Rank, Suit
from bridgecalc.model.situation.clauses import Situation
from bridgecalc.model.situation.terms import (
    AllOf,
    AnyOf,
    Balance,
    Holds,
    Lacks,
    Lengths,
    Measure,
    Not,
    Pattern,
    Range,
    Shape,
    Term,
)


def fits(deal: Deal, situation: Situation) -> bool:
    return all(
        hand_fits(frozenset().union(*(deal[seat] for seat in holder.seats)), term)
        for holder, terms in situation.clauses
        for term in terms
    )


def hand_fits(hand: Hand, term: Term) -> bool:
    """Whether the term is true of these cards: one seat's, or a side's together."""
    match term:
        case Holds(cards, small):
            spare = _shape(frozenset(card for card in hand - cards if card.rank <= Rank.NINE))
            return cards <= hand and all(spare[suit] >= small[suit] for suit in Suit)
        case Lacks(cards):
            return hand.isdisjoint(cards)
        case Range(measure, low, high):
            value = measured(hand, measure)
            return low <= value and (high is None or value <= high)
        case Pattern(lengths):
            return sorted(_shape(hand)) == sorted(lengths)
        case Shape(lengths):
            return _shape(hand) == lengths
        case Balance():
            return tuple(sorted(_shape(hand), reverse=True)) in term.patterns
        case Not(inner):
            return not hand_fits(hand, inner)
        case AnyOf(terms):
            return any(hand_fits(hand, part) for part in terms)
        case AllOf(terms):
            return all(hand_fits(hand, part) for part in terms)


def measured(hand: Hand, measure: Measure) -> int:
    match measure:
        case Measure.HCP:
            return sum(card.rank.hcp for card in hand)
        case Measure.CONTROLS:
            return sum(card.rank.controls for card in hand)
        case Measure.ACES:
            return sum(card.rank is Rank.ACE for card in hand)
        case Measure.FIT:
            return max(_shape(hand))
        case _:
            suit = measure.suit
            return sum(card.suit is suit for card in hand)


def _shape(hand: Hand) -> Lengths:
    suits = [card.suit for card in hand]
    return tuple(suits.count(suit) for suit in Suit)
