"""A poker draw as a student would count it: by which ranks match, a product of binomials each."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from math import comb, prod
from typing import NamedTuple

from bridgecalc.model.cards import RANKS_DOWN, Rank
from bridgecalc.model.draws.poker import Category, PokerDraw
from bridgecalc.model.draws.terms import Binomials, value


class NewSets(NamedTuple):
    """Choose `ranks` out of `among` ranks, and from each choose `size` out of its `cards`."""

    among: int
    ranks: int
    cards: int
    size: int

    @property
    def ways(self) -> int:
        return comb(self.among, self.ranks) * prod([comb(self.cards, self.size)] * self.ranks)


class Pairing(NamedTuple):
    """The draws that add so many to each rank held, and bring new ranks in sets of these sizes."""

    category: Category  # if they make no straight and no flush
    added: dict[Rank, int]
    new_sets: tuple[int, ...]
    added_term: Binomials
    new_terms: tuple[tuple[NewSets, ...], ...]

    @property
    def ways(self) -> int:
        new = sum(prod(sets.ways for sets in term) for term in self.new_terms)
        return value(self.added_term) * new


def pairings(draw: PokerDraw) -> Iterator[Pairing]:
    """Between them they hold every possible draw once."""
    held = Counter(card.rank for card in draw.held)
    left = Counter(card.rank for card in draw.deck)
    ranks = [rank for rank in RANKS_DOWN if rank in held]
    stock = Counter(left[rank] for rank in left if rank not in held)
    new_ranks = [
        {sets: terms for sets in _set_sizes(cards) if (terms := tuple(_new_terms(sets, stock)))}
        for cards in range(draw.to_come + 1)
    ]
    for numbers in product(*(range(min(left[rank], draw.to_come) + 1) for rank in ranks)):
        if sum(numbers) > draw.to_come:
            continue
        added = {rank: number for rank, number in zip(ranks, numbers, strict=True) if number}
        term = tuple((left[rank], number) for rank, number in added.items())
        for sets, terms in new_ranks[draw.to_come - sum(numbers)].items():
            category = _category([*(held + Counter(added)).values(), *sets])
            yield Pairing(category, added, sets, term, terms)


def _set_sizes(cards: int) -> Iterator[tuple[int, ...]]:
    for sets in range(cards + 1):
        for sizes in combinations_with_replacement((4, 3, 2, 1), sets):
            if sum(sizes) == cards:
                yield sizes


def _new_terms(sets: tuple[int, ...], stock: Counter[int]) -> Iterator[tuple[NewSets, ...]]:
    """`stock` counts the new ranks by how many of their cards are unseen."""
    if not sets:
        yield ()
        return
    size = sets[0]
    alike = sets.count(size)
    usable = sorted((cards for cards in stock if comb(cards, size)), reverse=True)
    for choice in map(Counter, combinations_with_replacement(usable, alike)):
        if choice <= stock:
            term = tuple(NewSets(stock[n], ranks, n, size) for n, ranks in choice.items())
            yield from (term + rest for rest in _new_terms(sets[alike:], stock - choice))


def _category(sets: list[int]) -> Category:
    largest, second, *_ = sorted([*sets, 0], reverse=True)
    if largest == 4:
        return Category.FOUR_OF_A_KIND
    if largest == 3:
        return Category.FULL_HOUSE if second >= 2 else Category.THREE_OF_A_KIND
    if largest == 2:
        return Category.TWO_PAIR if second == 2 else Category.PAIR
    return Category.HIGH_CARD
