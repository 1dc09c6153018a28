"""Deals as bits, so that a million fit in memory. Bit i of a hand is card i of the deck."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bridgecalc.model.cards import DECK, HAND_SIZE, Card, Deal

PackedDeals: TypeAlias = NDArray[np.uint64]  # a row for each deal, a column for each seat

WHOLE_DECK = (1 << len(DECK)) - 1
BITS = {card: 1 << place for place, card in enumerate(DECK)}


def pack(cards: Iterable[Card]) -> int:
    return sum(BITS[card] for card in cards)


def unpack(hands: Iterable[int]) -> Deal:
    return tuple(frozenset(card for card, bit in BITS.items() if hand & bit) for hand in hands)


def deal_out(packs: NDArray[np.integer]) -> PackedDeals:
    """Each row orders the places 0 to 51. Its first 13 cards go to North, the next to East..."""
    bits = np.uint64(1) << packs.astype(np.uint64)
    hands: PackedDeals = bits.reshape(-1, 4, HAND_SIZE).sum(axis=2)
    return hands


def fair_deals(count: int, random: np.random.Generator) -> PackedDeals:
    return deal_out(random.permuted(np.tile(np.arange(len(DECK)), (count, 1)), axis=1))
