"""A draw's count as a student would write it: a sum of products of binomials."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, count, islice
from math import comb, prod
from typing import TypeAlias

from bridgecalc.model.cards import Card, Hand
from bridgecalc.model.draws.draw import Draw, Quota, Want

SEARCH_STEPS = 120  # the terms only illustrate the count, so they are not worth a long search

Binomials: TypeAlias = tuple[tuple[int, int], ...]  # the n and k of each C(n,k)


def value(term: Binomials) -> int:
    return prod(comb(n, k) for n, k in term)


def piles(draw: Draw) -> list[Hand]:
    """The deck, cut so that the cards of a pile belong to just the same groups."""
    found: defaultdict[tuple[bool, ...], set[Card]] = defaultdict(set)
    for card in draw.deck:
        found[tuple(card not in want.group for want in draw.wants)].add(card)
    return [frozenset(found[outside]) for outside in sorted(found)]


def first_terms(draw: Draw, most: int) -> list[Binomials]:
    """Up to `most` ways to share a successful draw among the piles; fewer if hard to find."""
    cut = piles(draw)
    wants = (Want(Quota(draw.size, draw.size), draw.deck), *draw.wants)
    limits = [(want.quota.low, want.quota.capped(draw.size)) for want in wants]
    inside = [[pile <= want.group for want in wants] for pile in cut]
    later = [
        [len(want.group & rest) for want in wants]
        for rest in accumulate(cut, frozenset.difference, initial=draw.deck)
    ]
    steps = count()

    def extend(term: Binomials, taken: list[int]) -> Iterator[Binomials]:
        place = len(term)
        if place == len(cut):
            yield term
            return
        fewest, utmost = 0, len(cut[place])
        for (low, high), number, counts, to_come in zip(
            limits, taken, inside[place], later[place + 1], strict=True
        ):
            if counts:
                fewest, utmost = max(fewest, low - number - to_come), min(utmost, high - number)
        for k in range(fewest, utmost + 1):
            if next(steps) < SEARCH_STEPS:
                more = [n + k * counts for n, counts in zip(taken, inside[place], strict=True)]
                yield from extend((*term, (len(cut[place]), k)), more)

    if any(low > min(high, n) for (low, high), n in zip(limits, later[0], strict=True)):
        return []
    return list(islice(extend((), [0] * len(wants)), most))
