"""Terms in plain words, each made to follow "North has"."""

from bridgecalc.model.cards import DECK, Hand, Suit
from bridgecalc.model.situation.terms import (
    AllOf,
    AnyOf,
    Balance,
    Holds,
    Lacks,
    Measure,
    Not,
    Pattern,
    Range,
    Shape,
    Term,
)
from bridgecalc.model.situation.writing import (
    measure_word,
    write_bounds,
    write_holding,
    write_term,
)
from bridgecalc.model.words import listed

_MOST_CARDS_SPELT = 2


def terms_in_words(terms: tuple[Term, ...]) -> str:
    """As in "15–17 points and a balanced hand"."""
    return term_in_words(terms[0]) if len(terms) == 1 else listed(map(_grouped, terms))


def term_in_words(term: Term) -> str:
    match term:
        case Holds():
            return _held(term)
        case Lacks(cards):
            return _lacked(cards)
        case Range():
            return _counted(term)
        case Pattern():
            return f"{write_term(term)} shape"
        case Shape():
            return f"exactly {write_term(term)} shape"
        case Balance():
            return f"a {term.value} hand"
        case Not(inner):
            return _denied(inner)
        case AnyOf(terms):
            return listed(map(_grouped, terms), "or")
        case AllOf(terms):
            return terms_in_words(terms)


def bounds_in_words(term: Range) -> str:
    return write_bounds(term).replace("-", "–")


def _grouped(term: Term) -> str:
    return f"({term_in_words(term)})" if isinstance(term, AnyOf | AllOf) else term_in_words(term)


def _held(holds: Holds) -> str:
    if not holds.size:
        return "any cards"
    if holds.size <= _MOST_CARDS_SPELT and not any(holds.small):
        return listed(f"the {card.words}" for card in DECK if card in holds.cards)
    holdings = ((suit, write_holding(holds, suit)) for suit in Suit)
    return " ".join(suit.symbol + holding for suit, holding in holdings if holding)


def _lacked(cards: Hand) -> str:
    if len(cards) <= _MOST_CARDS_SPELT:
        return "no " + " or ".join(card.words for card in DECK if card in cards)
    return f"none of {_held(Holds(cards))}"


def _counted(term: Range) -> str:
    bounds = bounds_in_words(term)
    if term.measure is Measure.FIT:
        return f"a best fit of {bounds} cards"
    word = measure_word(term)
    if term.measure is Measure.HCP:
        word = "point" if bounds == "1" else "points"
    return f"{'no' if bounds == '0' else bounds} {word}"


def _denied(term: Term) -> str:
    if term is Balance.BALANCED:
        return "an unbalanced hand"
    if isinstance(term, Holds) and len(term.cards) == term.size == 1:
        return _lacked(term.cards)
    if isinstance(term, Range) and term.high is None and term.low:
        return _counted(Range(term.measure, 0, term.low - 1))
    return f"anything but {_grouped(term)}"
