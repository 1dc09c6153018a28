"""What the draws share: their columns, and words for groups, conditions and sums."""

from collections.abc import Iterable, Sequence
from math import comb

from bridgecalc.model.cards import Card, Hand, Rank
from bridgecalc.model.draws.draw import Quota, Want
from bridgecalc.model.draws.naming import group_name, group_parts
from bridgecalc.model.draws.poker import Category
from bridgecalc.model.draws.terms import Binomials
from bridgecalc.reports.report import Column
from bridgecalc.reports.style import Cell, Prose, Scientific

COLUMNS = (Column("Ways", "count", summed=True), Column("Chance", "probability", summed=True))
LONGEST_COUNT = 10**30
LONGEST_NAME = 6  # ranks, suits and cards; a group that needs more goes by its size in a headline


def readable(count: int) -> Cell:
    return count if count < LONGEST_COUNT else Scientific(count)


def a_rank(rank: Rank) -> str:
    return f"{'an' if rank in (Rank.ACE, Rank.EIGHT) else 'a'} {rank.word}"


def a_hand(category: Category) -> str:
    bare = (Category.TWO_PAIR, Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND)
    return category.words if category in bare else f"a {category.words}"


def card_list(cards: Iterable[Card]) -> str:
    """Highest first, as a poker player sorts them."""
    return " ".join(card.symbol for card in sorted(cards, key=lambda c: (-c.rank, c.suit)))


def short_name(group: Hand) -> str:
    return (
        group_name(group)
        if len(group_parts(group)) <= LONGEST_NAME
        else f"{len(group)} chosen cards"
    )


def quota_words(quota: Quota) -> str:
    low, high = quota
    if high is None:
        return f"at least {low:,}"
    if low == high:
        return f"exactly {low:,}" if low else "none"
    return f"{low:,} to {high:,}" if low else f"at most {high:,}"


def want_words(want: Want, *, short: bool = False) -> str:
    """As in "at least 1 of the aces and kings"."""
    name = short_name(want.group) if short else group_name(want.group)
    return f"{quota_words(want.quota)} of the {name}"


def product(term: Binomials) -> str:
    """As in "C(4,2) × C(48,3)". Factors that choose nothing are left out."""
    return " × ".join(f"C({n},{k})" for n, k in term if k) or "1"


def falling(n: int, k: int) -> str:
    """The ways to deal k of n cards in order, as in "52 × 51 × … × 40"."""
    factors = [f"{n - step:,}" for step in range(k)]
    return " × ".join([*factors[:2], "…", factors[-1]] if k > 4 else factors) or "1"


def in_order(term: Binomials) -> str:
    """The same draws in order of dealing: the places for each pile's cards, then the cards."""
    chosen = [(n, k) for n, k in term if k]
    places, left = [], sum(k for _, k in chosen)
    for _, k in chosen[:-1]:
        places.append(f"C({left},{k})")
        left -= k
    if not places:
        return falling(*chosen[0]) if chosen else "1"
    return " × ".join([*places, *(f"({falling(n, k)})" if k > 1 else str(n) for n, k in chosen)])


def choices(n: int, k: int) -> Prose:
    return (f"C({n},{k}) = ", readable(comb(n, k)))


def summed(terms: Sequence[str], *, complete: bool = True) -> str:
    return " + ".join([*terms] if complete else [*terms, "…"])
