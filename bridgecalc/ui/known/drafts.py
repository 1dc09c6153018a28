"""A situation as it stands in the boxes of the dock: text, which may be half typed."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from bridgecalc.errors import InputError, blame
from bridgecalc.model.cards import HOLDERS, Card, Holder, Seat, Suit
from bridgecalc.model.situation import (
    Holds,
    Situation,
    Term,
    parse_hand,
    parse_terms,
    write_holding,
    write_terms,
)
from bridgecalc.ui.tens import ten


class Draft(NamedTuple):
    """What is typed for one seat or side."""

    cards: str = ""
    description: str = ""

    def hand(self) -> Holds:
        with blame("cards"):
            return parse_hand(self.cards) if self.cards.strip() else Holds()

    def described(self, holder: Holder) -> tuple[Term, ...]:
        with blame("description"):
            return parse_terms(self.description, holder)

    def terms(self, holder: Holder) -> tuple[Term, ...]:
        """Raises InputError, with `cards` or `description` as its field."""
        return _terms(self, holder)


@lru_cache(maxsize=64)  # every edit on every tab asks
def _terms(draft: Draft, holder: Holder) -> tuple[Term, ...]:
    hand = draft.hand()
    return (*((hand,) if hand.size else ()), *draft.described(holder))


Drafts = Mapping[Holder, Draft]
BLANK: Drafts = dict.fromkeys(HOLDERS, Draft())


def write_cards(hand: Holds) -> str:
    return ten().cards(".".join(write_holding(hand, suit) for suit in Suit)) if hand.size else ""


def draft_of(holder: Holder, terms: tuple[Term, ...]) -> Draft:
    hand = next((term for term in terms if isinstance(term, Holds)), None)
    if hand is None or not isinstance(holder, Seat):
        return Draft("", write_terms(terms))
    return Draft(write_cards(hand), write_terms(term for term in terms if term != hand))


def drafts_of(situation: Situation) -> Drafts:
    return {holder: draft_of(holder, situation.terms(holder)) for holder in HOLDERS}


def across_of(situation: Situation) -> str:
    """What no one holder's boxes can show."""
    return str(Situation(links=situation.links))


def readable(drafts: Drafts) -> Situation:
    """What the boxes say, leaving out those that cannot be read."""
    clauses = []
    for holder, draft in drafts.items():
        with suppress(InputError):
            clauses.append((holder, draft.terms(holder)))
    return Situation(clauses)


def owners(drafts: Drafts) -> dict[Card, Holder]:
    """Who holds each named card, as far as the boxes can be read. A seat outranks its side."""
    found: dict[Card, Holder] = {}
    for holder in (each for each in reversed(HOLDERS) if any(drafts[each])):
        with suppress(InputError):
            said = Situation([(holder, drafts[holder].terms(holder))])
            found |= dict.fromkeys(said.known_cards(holder), holder)
    return found
