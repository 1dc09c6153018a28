"""Finding the few conditions that make a situation impossible."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, islice
from typing import TypeAlias

from bridgecalc.errors import ImpossibleError, LimitError
from bridgecalc.model.cards import Hand, Holder, Suit
from bridgecalc.model.counting.conflict_words import Condition, explain
from bridgecalc.model.counting.memory import Memory
from bridgecalc.model.counting.totals import count, is_possible
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import Holds, Lacks, Situation

Conditions: TypeAlias = tuple[Condition, ...]
Test: TypeAlias = Callable[[Conditions], bool]

_MOST_SMALLER_SETS_TRIED = 300

_conflicts: Memory[Conditions] = Memory(16)


class ConflictError(ImpossibleError):
    """No deal fits. `conflict` is the part of the situation that is to blame."""

    def __init__(self, message: str, conflict: Situation) -> None:
        super().__init__(message)
        self.conflict = conflict

    @property
    def holders(self) -> tuple[Holder, ...]:
        return tuple(clause.holder for clause in self.conflict.clauses)


def require_possible(situation: Situation, progress: Progress = UNWATCHED) -> int:
    """The number of deals that fit. If there is none, raises ConflictError to say why."""
    if deals := count(situation, progress):
        return deals
    conflict = _conflicts.recall(situation, lambda: _smallest_conflict(situation, progress))
    raise ConflictError(explain(conflict), _situation(conflict))


def _situation(conditions: Conditions) -> Situation:
    return Situation((holder, [term]) for holder, term in conditions)


def _smallest_conflict(situation: Situation, progress: Progress) -> Conditions:
    """Conditions that no deal fits, none of which can be spared."""

    @cache
    def clash(conditions: Conditions) -> bool:
        try:
            return not is_possible(_situation(conditions), progress)
        except LimitError:  # with less said, there can be more cases
            return False

    said = tuple((holder, term) for holder, terms in situation.clauses for term in terms)
    conflict = _pared(next(filter(clash, _by_holders(said)), said), clash)
    smaller = (some for size in range(1, len(conflict)) for some in combinations(said, size))
    conflict = next(filter(clash, islice(smaller, _MOST_SMALLER_SETS_TRIED)), conflict)
    return _with_fewest_cards(conflict, clash)


def _by_holders(said: Conditions) -> Iterator[Conditions]:
    """All that is said of one holder, then of two, and so on: the quickest to count first."""
    holders = list(dict.fromkeys(holder for holder, _ in said))
    for size in range(1, len(holders)):
        for some in combinations(holders, size):
            yield tuple(condition for condition in said if condition[0] in some)


def _pared(conditions: Conditions, clash: Test) -> Conditions:
    """Drop all that can be spared: in large runs first, for there may be hundreds."""
    run = len(conditions)
    while run > 1:
        run = (run + 1) // 2
        start = 0
        while start < len(conditions):
            rest = conditions[:start] + conditions[start + run :]
            if clash(rest):
                conditions = rest
            else:
                start += run
    return conditions


def _with_fewest_cards(conflict: Conditions, clash: Test) -> Conditions:
    """Cut each hand down to the cards that matter."""
    for i, (holder, term) in enumerate(conflict):
        if not isinstance(term, Holds | Lacks):
            continue
        for cards, small_suit in _parts(term):
            lighter = _without(term, cards, small_suit)
            trial = (*conflict[:i], (holder, lighter), *conflict[i + 1 :])
            if lighter != term and clash(trial):
                conflict, term = trial, lighter
    return conflict


def _parts(term: Holds | Lacks) -> Iterator[tuple[Hand, Suit | None]]:
    """What a hand might do without: each suit with its `x`s, its `x`s alone, and each card."""
    for suit in Suit:
        yield frozenset(card for card in term.cards if card.suit is suit), suit
        yield frozenset(), suit
    for card in sorted(term.cards, key=lambda card: (card.rank, -card.suit)):
        yield frozenset([card]), None


def _without(term: Holds | Lacks, cards: Hand, small_suit: Suit | None) -> Holds | Lacks:
    if isinstance(term, Lacks):
        return Lacks(term.cards - cards)
    small = tuple(0 if suit is small_suit else term.small[suit] for suit in Suit)
    return Holds(term.cards - cards, small)
