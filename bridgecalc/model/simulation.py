"""Checking an exact figure the plain way: shuffle, deal, look, and count.

Nothing here uses the counting engine or its view of the terms.
"""

from collections.abc import Callable, Iterator
from functools import reduce
from itertools import count
from math import sqrt
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bridgecalc.model.audit.packed import BITS, PackedDeals, pack
from bridgecalc.model.cards import DECK, HAND_SIZE, Rank, Seat, Suit
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import (
    NOTHING_KNOWN,
    AllOf,
    AnyOf,
    Balance,
    Holds,
    Lacks,
    Measure,
    Not,
    Pattern,
    Range,
    Shape,
    Situation,
    Term,
)

Z_95 = 1.959963984540054
_BATCH = 20_000

_Hands: TypeAlias = NDArray[np.uint64]
_Verdicts: TypeAlias = NDArray[np.bool_]

_SUITS = [pack(card for card in DECK if card.suit is suit) for suit in Suit]
_RANKS = {rank: pack(card for card in DECK if card.rank is rank) for rank in Rank}
_SMALL_CARDS = pack(card for card in DECK if card.rank <= Rank.NINE)


class Trials(NamedTuple):
    """The story so far. The estimate is hits / fitting."""

    dealt: int
    fitting: int
    hits: int


def wilson_interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a chance. With no trials it is the whole of 0 to 1."""
    if not trials:
        return 0.0, 1.0
    spread = Z_95 * sqrt(hits * (trials - hits) / trials + Z_95**2 / 4)
    middle, scale = hits + Z_95**2 / 2, trials + Z_95**2
    low, high = (middle - spread) / scale, (middle + spread) / scale
    return (low if hits else 0.0), (high if hits < trials else 1.0)


def run_trials(
    batch: Callable[[int, np.random.Generator], tuple[int, int]],
    trials: int,
    seed: int,
    progress: Progress = UNWATCHED,
) -> Iterator[Trials]:
    """The totals after 10, 20, 50, 100... trials, and after the last.

    `batch(n, random)` makes n trials, and returns how many of them count and how many are hits.
    """
    random = np.random.default_rng(abs(seed))
    dealt = fitting = hits = 0
    for stop in (first * 10**zeros for zeros in count(1) for first in (1, 2, 5)):
        if dealt >= trials:
            return
        while size := min(_BATCH, stop - dealt, trials - dealt):
            progress.step(dealt / trials)
            more_fitting, more_hits = batch(size, random)
            dealt, fitting, hits = dealt + size, fitting + more_fitting, hits + more_hits
        yield Trials(dealt, fitting, hits)


def simulate(
    event: Situation, given: Situation, deals: int, seed: int, progress: Progress = UNWATCHED
) -> Iterator[Trials]:
    """Growing counts of deals made, those that fit `given`, and those with the event too."""

    def batch(size: int, random: np.random.Generator) -> tuple[int, int]:
        dealt = random_deals(size, random, given)
        fitting = dealt[which_fit(dealt, given)]
        return len(fitting), int(which_fit(fitting, event).sum())

    return run_trials(batch, deals, seed, progress)


def random_deals(
    size: int, random: np.random.Generator, given: Situation = NOTHING_KNOWN
) -> PackedDeals:
    """Deals in which each seat has its known cards, and the others are shuffled and dealt."""
    known = [given.known_cards(seat) for seat in Seat]
    placed = frozenset().union(*known)
    if len(placed) < sum(map(len, known)) or max(map(len, known)) > HAND_SIZE:
        return random_deals(size, random)  # none of them will fit
    unseen = np.array([BITS[card] for card in DECK if card not in placed], np.uint64)
    packs = random.permuted(np.tile(unseen, (size, 1)), axis=1)
    piles = np.split(packs, np.cumsum([HAND_SIZE - len(hand) for hand in known[:-1]]), axis=1)
    hands = [pile.sum(axis=1) + pack(hand) for pile, hand in zip(piles, known, strict=True)]
    return np.column_stack(hands)


def which_fit(deals: PackedDeals, situation: Situation) -> _Verdicts:
    """For each deal, whether it fits."""
    fitting = np.arange(len(deals))
    for holder, terms in situation.clauses:
        hands = deals[:, list(holder.seats)].sum(axis=1)
        for term in terms:
            fitting = fitting[_test(hands[fitting], term)]
    verdicts = np.zeros(len(deals), np.bool_)
    verdicts[fitting] = True
    return verdicts


def _test(hands: _Hands, term: Term) -> _Verdicts:
    verdicts: _Verdicts
    match term:
        case Holds(cards, small):
            spare = _shapes(hands & np.uint64(_SMALL_CARDS & ~pack(cards)))
            verdicts = (hands & pack(cards) == pack(cards)) & (spare >= small).all(axis=1)
        case Lacks(cards):
            verdicts = hands & pack(cards) == 0
        case Range(measure, low, high):
            values = _measure(hands, measure)
            verdicts = (values >= low) & (values <= (np.inf if high is None else high))
        case Shape(lengths):
            verdicts = np.all(_shapes(hands) == lengths, axis=1)
        case Pattern(lengths):
            verdicts = np.all(np.sort(_shapes(hands), axis=1) == sorted(lengths), axis=1)
        case Balance():
            verdicts = _test(hands, AnyOf(tuple(map(Pattern, term.patterns))))
        case Not(inner):
            verdicts = ~_test(hands, inner)
        case AnyOf(terms):
            verdicts = reduce(np.logical_or, (_test(hands, part) for part in terms))
        case AllOf(terms):
            verdicts = reduce(np.logical_and, (_test(hands, part) for part in terms))
    return verdicts


def _shapes(hands: _Hands) -> NDArray[np.uint8]:
    return np.column_stack([np.bitwise_count(hands & suit) for suit in _SUITS])


def _measure(hands: _Hands, measure: Measure) -> NDArray[np.uint8]:
    values: NDArray[np.uint8]
    if measure is Measure.FIT:
        values = _shapes(hands).max(axis=1)
    elif measure.suit is not None:
        values = np.bitwise_count(hands & _SUITS[measure.suit])
    else:
        values = np.zeros(len(hands), np.uint8)
        for rank in (Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK):
            worth = {Measure.HCP: rank.hcp, Measure.CONTROLS: rank.controls}
            each = worth.get(measure, int(rank is Rank.ACE))
            values += each * np.bitwise_count(hands & _RANKS[rank])
    return values
