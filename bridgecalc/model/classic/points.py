"""The strength of a hand or a side: points, controls, aces and losers."""

from collections import Counter
from collections.abc import Collection, Iterator
from enum import Enum
from functools import cache
from itertools import combinations, product
from math import comb

from bridgecalc.model.cards import HAND_SIZE, Rank
from bridgecalc.model.distribution import Distribution

HONOURS = (Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK)
SPOTS_IN_SUIT = 13 - len(HONOURS)


class Strength(Enum):
    HCP = "hcp"
    CONTROLS = "controls"
    ACES = "aces"
    LOSERS = "losers"
    LOSERS_RAW = "losers-raw"

    @property
    def counts_losers(self) -> bool:
        return self in (Strength.LOSERS, Strength.LOSERS_RAW)

    def of(self, rank: Rank) -> int:
        """What one card is worth. Losers belong to a suit, not to a card."""
        worth = {"hcp": rank.hcp, "controls": rank.controls, "aces": int(rank is Rank.ACE)}
        return worth[self.value]


def losers(ranks: Collection[Rank], raw: bool = False) -> int:
    """The losers in one suit. The `raw` rule takes even a bare king or queen as a winner."""
    cards = min(len(ranks), 3)
    return cards - sum(rank in ranks for rank in HONOURS[: 3 if raw else cards])


def honour_holdings(strength: Strength) -> Distribution[tuple[int, int]]:
    """The ways to hold (so many cards, so much strength) among the sixteen honours."""
    ways = Counter({(0, 0): 1})
    for rank in HONOURS:
        worth, before, ways = strength.of(rank), ways, Counter()
        for ((cards, value), count), taken in product(before.items(), range(5)):
            ways[cards + taken, value + taken * worth] += count * comb(4, taken)
    return Distribution(ways)


@cache
def point_counts(strength: Strength, cards: int = HAND_SIZE) -> Distribution[int]:
    """Strength among so many cards: 13 for a hand, 26 for a side. Losers need one hand."""
    if strength.counts_losers:
        return points_and_losers(strength is Strength.LOSERS_RAW).grouped(lambda pair: pair[1])
    return Distribution(
        (value, ways * comb(4 * SPOTS_IN_SUIT, cards - honours))
        for (honours, value), ways in honour_holdings(strength).items()
        if honours <= cards
    )


@cache
def points_and_losers(raw: bool = False) -> Distribution[tuple[int, int]]:
    """The hands with each pair of (high-card points, losers)."""
    suit = Distribution(_suit_holdings(raw))
    two_suits: list[Counter[tuple[int, int]]] = [Counter() for _ in range(27)]
    for (one, ways), (other, more) in product(suit.items(), repeat=2):
        two_suits[one[0] + other[0]][one[1] + other[1], one[2] + other[2]] += ways * more
    hands: Counter[tuple[int, int]] = Counter()
    for majors in range(HAND_SIZE + 1):
        for (points, lost), ways in two_suits[majors].items():
            for (more_points, more_lost), more in two_suits[HAND_SIZE - majors].items():
                hands[points + more_points, lost + more_lost] += ways * more
    return Distribution(hands)


def _suit_holdings(raw: bool) -> Iterator[tuple[tuple[int, int, int], int]]:
    """(length, points, losers) for each holding in a suit, with the ways to pick its spots."""
    for size, spots in product(range(len(HONOURS) + 1), range(SPOTS_IN_SUIT + 1)):
        for honours in combinations(HONOURS, size):
            points = sum(rank.hcp for rank in honours)
            lost = losers(honours + (Rank.TWO,) * spots, raw)
            yield (size + spots, points, lost), comb(SPOTS_IN_SUIT, spots)
