"""A draw's count as a student would write it: a sum of products of binomials."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice
from math import comb, prod
from typing import TypeAlias

from bridgecalc.model.cards import Card, Hand
from bridgecalc.model.draws.draw import Draw, Quota, Want

SEARCH_STEPS = 400  # the terms only illustrate the count, so they are not worth a long search

Term: TypeAlias = tuple[tuple[int, int], ...]  # the n and k of each C(n,k)


def value(term: Term) -> int:
    return prod(comb(n, k) for n, k in term)


def piles(draw: Draw) -> list[Hand]:
    """The deck, cut so that the cards of a pile belong to just the same groups."""
    found: defaultdict[tuple[bool, ...], set[Card]] = defaultdict(set)
    for card in draw.deck:
        found[tuple(card not in want.group for want in draw.wants)].add(card)
    return [frozenset(found[outside]) for outside in sorted(found)]


def first_terms(draw: Draw, most: int) -> list[Term]:
    """Up to `most` ways to share a successful draw among the piles; fewer if hard to find."""
    cut = piles(draw)
    wants = (Want(Quota(draw.size, draw.size), draw.deck), *draw.wants)
    inside = [[pile <= want.group for want in wants] for pile in cut]
    later = [
        [sum(len(pile) for pile in cut[start:] if pile <= want.group) for want in wants]
        for start in range(len(cut) + 1)
    ]
    steps = count()

    def extend(term: Term, taken: list[int]) -> Iterator[Term]:
        place, room = len(term), draw.size - taken[0]
        for want, number, to_come in zip(wants, taken, later[place], strict=True):
            if want.quota.capped(number + min(room, to_come)) < max(number, want.quota.low):
                return
        if place == len(cut):
            yield term
        elif next(steps) < SEARCH_STEPS:
            size = len(cut[place])
            for k in range(min(size, room) + 1):
                more = [n + k * counts for n, counts in zip(taken, inside[place], strict=True)]
                yield from extend((*term, (size, k)), more)

    return list(islice(extend((), [0] * len(wants)), most))
