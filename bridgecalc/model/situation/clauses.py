"""A situation: what is said of each seat and each side."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bridgecalc.model.cards import HOLDERS, Card, Hand, Holder
from bridgecalc.model.situation.terms import AllOf, Holds, Term, flattened
from bridgecalc.model.situation.wording import terms_in_words
from bridgecalc.model.situation.writing import write_terms


class Clause(NamedTuple):
    """Terms that all hold of one seat or side."""

    holder: Holder
    terms: tuple[Term, ...]

    def __str__(self) -> str:
        return f"{self.holder.letter}: {write_terms(self.terms)}"

    @property
    def words(self) -> str:
        """As in "North has 15–17 points and a balanced hand"."""
        verb = "has" if len(self.holder.seats) == 1 else "have"
        return f"{self.holder.word} {verb} {terms_in_words(self.terms)}"


@dataclass(frozen=True, slots=True, init=False)
class Situation:
    """What is known of a deal, or an event asked about it. False when it says nothing.

    It keeps one clause for each holder that is described, in the order N, E, S, W, NS, EW.
    """

    clauses: tuple[Clause, ...]

    def __init__(self, clauses: Iterable[tuple[Holder, Iterable[Term]]] = ()) -> None:
        said: dict[Holder, list[Term]] = {holder: [] for holder in HOLDERS}
        for holder, terms in clauses:
            said[holder] += terms
        merged = (Clause(holder, flattened(terms, AllOf)) for holder, terms in said.items())
        object.__setattr__(self, "clauses", tuple(clause for clause in merged if clause.terms))

    def __bool__(self) -> bool:
        return bool(self.clauses)

    def __and__(self, other: "Situation") -> "Situation":
        return Situation(self.clauses + other.clauses)

    def __str__(self) -> str:
        """The canonical text, which parses back to an equal situation."""
        return "; ".join(map(str, self.clauses))

    def __repr__(self) -> str:
        return f"<Situation {self}>"

    @property
    def words(self) -> str:
        return "; ".join(clause.words for clause in self.clauses)

    def terms(self, holder: Holder) -> tuple[Term, ...]:
        """What is said of this holder itself. A side's terms do not include its seats'."""
        return next((terms for who, terms in self.clauses if who is holder), ())

    def known_cards(self, holder: Holder) -> Hand:
        """The cards named as held, outside any `or` or `not`. A side's include its seats'."""
        cards: set[Card] = set()
        for who in {holder, *holder.seats}:
            cards.update(*(term.cards for term in self.terms(who) if isinstance(term, Holds)))
        return frozenset(cards)


NOTHING_KNOWN = Situation()
