"""What is known of a deal: its terms, their notation, and whether a given deal fits them."""

from bridgecalc.model.situation.checking import fits, hand_fits, measured
from bridgecalc.model.situation.clauses import NOTHING_KNOWN, Clause, Situation
from bridgecalc.model.situation.hand_text import parse_hand
from bridgecalc.model.situation.parser import parse_situation, parse_terms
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
    all_of,
    any_of,
    simple_terms,
)
from bridgecalc.model.situation.wording import term_in_words, terms_in_words
from bridgecalc.model.situation.writing import write_holding, write_term, write_terms

__all__ = [
    "NOTHING_KNOWN",
    "AllOf",
    "AnyOf",
    "Balance",
    "Clause",
    "Holds",
    "Lacks",
    "Lengths",
    "Measure",
    "Not",
    "Pattern",
    "Range",
    "Shape",
    "Situation",
    "Term",
    "all_of",
    "any_of",
    "fits",
    "hand_fits",
    "measured",
    "parse_hand",
    "parse_situation",
    "parse_terms",
    "simple_terms",
    "term_in_words",
    "terms_in_words",
    "write_holding",
    "write_term",
    "write_terms",
]
