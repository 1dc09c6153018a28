"""Terms in the short words of a convention card, for where a sentence has no room."""

from collections.abc import Iterable

from bridgecalc.model.cards import DECK, Hand, Suit
from bridgecalc.model.measures import HCP
from bridgecalc.model.situation.terms import (
    AllOf,
    AnyOf,
    Balance,
    Compared,
    Divided,
    Holds,
    Lacks,
    Not,
    Range,
    Stopper,
    Term,
)
from bridgecalc.model.situation.writing import write_bounds, write_holding, write_term
from bridgecalc.model.words import counted


def caption(terms: Iterable[Term]) -> str:
    """As in "15–17 points, 5+ ♥, ♠ stopper"."""
    return ", ".join(map(_caption, terms)).replace("-", "–")


def _caption(term: Term) -> str:  # noqa: C901 - a case a term
    match term:
        case Holds():
            return _cards(term)
        case Lacks(cards):
            return f"no {_each(cards)}"
        case Range(measure, 0, 0) if measure.length_of is not None:
            return f"{measure.length_of.symbol} void"
        case Range(measure, low, high) if measure.length_of is not None and low == high:
            return counted(low, measure.length_of.singular)  # "3 ♦" would pass for a bid
        case Range(measure) if measure == HCP:
            bounds = write_bounds(term)
            return f"{bounds} {measure.noun(plural=bounds != '1')}"
        case Stopper(suit):
            return f"{suit.symbol} stopper"
        case Compared(one, sign, other):
            return f"{one.symbol} {sign.value.replace('>=', '≥').replace('<=', '≤')} {other.symbol}"
        case Divided(suit, longer, shorter):
            return f"{suit.symbol} split {longer}-{shorter}"
        case Not(Balance.BALANCED):
            return "unbalanced"
        case Not(Stopper() as inner):
            return f"no {_caption(inner)}"
        case Not(inner):
            return f"not {_grouped(inner)}"
        case AnyOf(terms):
            return " or ".join(map(_grouped, terms))
        case AllOf(terms):
            return ", ".join(map(_caption, terms))
        case _:
            return _with_symbols(write_term(term))


def _grouped(term: Term) -> str:
    return f"({_caption(term)})" if isinstance(term, AnyOf | AllOf) else _caption(term)


def _cards(holds: Holds) -> str:
    return " ".join(suit.symbol + marks for suit in Suit if (marks := write_holding(holds, suit)))


def _each(cards: Hand) -> str:
    """Four of a rank go by its name. "Or" keeps a list of cards from reading as held."""
    ranks = {card.rank for card in cards}
    if len(cards) == len(ranks) * len(Suit):
        return " or ".join(rank.plural for rank in sorted(ranks, reverse=True))
    return " or ".join(card.symbol for card in DECK if card in cards)


def _with_symbols(text: str) -> str:
    for suit in Suit:
        text = text.replace(suit.plural, suit.symbol).replace(suit.singular, suit.symbol)
    return text
