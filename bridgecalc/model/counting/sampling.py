"""Drawing deals that fit a situation, each exactly as likely as its weight says.

Every choice is made by whole-number weights: the number of deals that it leaves open.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import accumulate
from operator import mul

import numpy as np

from bridgecalc.errors import LimitError
from bridgecalc.model.cards import HAND_SIZE, Card, Deal, Hand, Rank, Seat, Suit
from bridgecalc.model.counting.arrays import Ints, Step, run_starts
from bridgecalc.model.counting.cases import StandIns
from bridgecalc.model.counting.conflicts import require_possible
from bridgecalc.model.counting.honours import HonourHalf
from bridgecalc.model.counting.joining import Join
from bridgecalc.model.counting.lengths import Chunk, LengthHalf, LengthLabel
from bridgecalc.model.counting.lots import Lots
from bridgecalc.model.counting.suits import SuitTable
from bridgecalc.model.counting.totals import Share, shares
from bridgecalc.model.counting.two_hands import TwoHands
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import Situation


def sample(situation: Situation, n: int, seed: int, progress: Progress = UNWATCHED) -> list[Deal]:
    """`n` independent deals, the same for the same seed. Raises ConflictError if none fits."""
    found = shares(situation, progress)
    require_possible(situation, progress)
    lots = Lots(seed)
    if any(weight < 0 for share in found for _, weight in share.occurrences):
        raise LimitError("This has too many alternatives to deal from. Use fewer “or”s.")
    parts = [(i, j) for i, share in enumerate(found) for j in range(len(share.chunks))]
    times = [share.times for share in found]
    totals = list(accumulate(found[i].chunks[j] * times[i] for i, j in parts))

    # Each deal's chunk is drawn first, so that no chunk is worked out twice.
    wanted: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for place in range(n):
        i, j = parts[lots.by_totals(totals)]
        wanted[i][j].append(place)
    deals: dict[int, Deal] = {}
    for i, chunks in wanted.items():
        dealt = _dealing(found[i], lots, lambda _: progress.step())
        for j, places in chunks.items():
            for place, deal in zip(places, dealt(j), strict=False):
                deals[place] = deal
                progress.step(len(deals) / n)
    return [deals[place] for place in range(n)]


def _dealing(share: Share, lots: Lots, step: Step) -> Callable[[int], Iterator[Deal]]:
    """What gives the deals of each chunk of a case."""
    case = share.case
    if (seen := case.seen) is not None:
        return lambda _: TwoHands(case, seen, LengthLabel()).deals(lots, step)
    join = Join(case, LengthLabel(), step)
    dealer = _Dealer(join, lots)
    seatings, weights = zip(*share.occurrences, strict=True)
    totals = list(accumulate(weights))
    return lambda chunk: (
        dealer.seated(pools, seatings[lots.by_totals(totals)])
        for pools in dealer.deals(join.chunks[chunk])
    )


class _Dealer:
    """Retraces the sums of a Join, from the last to the first."""

    def __init__(self, join: Join, lots: Lots) -> None:
        self._join = join
        self._lots = lots
        halves = join.honours.first, join.honours.second
        self._states_of = [cache(partial(_states_of, half)) for half in halves]
        self._suits = [
            _SuitDealer(*each, lots) for each in zip(join.order, join.suits, strict=True)
        ]

    def deals(self, chunk: Chunk) -> Iterator[list[list[Card]]]:
        """Deals from one chunk, without end, as the cards of each pool."""
        join = self._join
        joined = join.joined(chunk)
        totals = list(accumulate(joined.deals().integers()))
        while True:
            match = self._lots.by_totals(totals)
            group, completion = joined.group[match], joined.completion[match]
            live = (joined.firsts[group] * joined.rests.rough[completion]).nonzero()[0]
            firsts = joined.firsts[group].take(live).astype(np.int64).tolist()
            rests = joined.rests.low[completion].take(live).tolist()
            first = live[self._lots.by_totals(list(accumulate(map(mul, firsts, rests))))]
            seconds = joined.seconds[completion].astype(np.int64)
            second = self._lots.by_weights(seconds * join.points[:, first].astype(np.int64))

            states = self._states(join.kept[0][first], join.kept[1][second])
            times = joined.together[completion]  # a group that counts twice is listed twice
            partners = np.arange(chunk.seconds.start, chunk.seconds.stop).repeat(
                times // np.gcd.reduce(times)
            )
            groups = np.array([chunk.firsts.start + group]), partners
            pools: list[list[Card]] = [[] for _ in join.case.company.pools]
            for side, column in enumerate((first, second)):
                self._deal_half(chunk, side, groups[side], column, states[side], pools)
            if join.is_folded:
                suits = self._lots.shuffled(list(Suit))
                pools = [[Card(suits[suit], rank) for suit, rank in pool] for pool in pools]
            yield pools

    def seated(self, pools: list[list[Card]], seating: StandIns) -> Deal:
        hands: dict[Seat, Hand] = {}
        for seats, cards in zip(self._join.case.company.pools, pools, strict=True):
            if len(seats) > 1:
                cards = self._lots.shuffled(cards)
            for i, seat in enumerate(seats):
                hands[seating[seat]] = frozenset(cards[i * HAND_SIZE : (i + 1) * HAND_SIZE])
        return tuple(hands[seat] for seat in Seat)

    def _states(self, first_column: int, second_column: int) -> tuple[int, int]:
        honours = self._join.honours
        firsts, first_ways = self._states_of[0](first_column)
        seconds, second_ways = self._states_of[1](second_column)
        together = honours.go_together(firsts, seconds)
        first = self._lots.by_weights(first_ways * (together @ second_ways))
        return firsts[first], seconds[self._lots.by_weights(second_ways * together[first])]

    def _deal_half(
        self,
        chunk: Chunk,
        side: int,
        groups: Ints,
        column: int,
        state: int,
        pools: list[list[Card]],
    ) -> None:
        join = self._join
        lengths = (chunk.factor.first, chunk.factor.second)[side]
        honours = (join.honours.first, join.honours.second)[side]
        one, other = lengths.suits
        rows = _rows_of(lengths, groups)
        cells = join.columns[side].cells[column], join.columns[side].mirrors[column]
        kinds = [divmod(int(cell), other.by_length.shape[1]) for cell in cells]
        ways = [
            one.by_length[:, i].take(rows[0]) * other.by_length[:, j].take(rows[1])
            for i, j in kinds
        ]
        mirrored, pair = divmod(self._lots.by_weights(np.concatenate(ways)), len(rows[0]))

        i, j = kinds[mirrored]
        ones, others = one.states[i].nonzero()[0], other.states[j].nonzero()[0]
        fitting = honours.state_of[ones[:, None], others] == state
        state_ways = one.states[i, ones, None] * other.states[j, others] * fitting
        a, b = divmod(self._lots.by_weights(state_ways.ravel()), len(others))
        self._suits[2 * side].deal(ones[a], rows[0][pair], pools)
        self._suits[2 * side + 1].deal(others[b], rows[1][pair], pools)


class _SuitDealer:
    """Gets from a state and a row of one suit's table back to cards."""

    def __init__(self, suit: Suit, table: SuitTable, lots: Lots) -> None:
        self._cards = [Card(suit, rank) for rank in Rank]  # in the order of a holding's bits
        self._table = table
        self._lots = lots
        self._groups = [[rank - Rank.TWO for rank in group] for group in table.spots.groups]
        self._sources = _places_by_value(table.sources.state)
        self._spots = _places_by_value(table.spots.length_codes)

    def deal(self, state: int, row: int, pools: list[list[Card]]) -> None:
        table, lots = self._table, self._lots
        sources = self._sources[state]
        source = sources[0]
        if len(sources) > 1:
            source = sources[lots.by_weights(table.sources.ways[sources, row])]
        honour = table.sources.honour[source]
        spots = self._spots[table.length_codes[row] - table.honours.length_codes[honour]]
        spot = spots[0]
        if len(spots) > 1:
            ways = table.spots.ways[spots] * (table.source_of[honour, spots] == source)
            spot = spots[lots.by_weights(ways)]

        cards = self._cards.copy()
        for group in self._groups:
            for place, other in zip(group, lots.shuffled(group), strict=True):
                cards[place] = self._cards[other]
        holdings = (table.honours.holdings[honour] + table.spots.holdings[spot]).tolist()
        for pool, held in zip(pools, holdings, strict=True):
            pool += map(cards.__getitem__, _bits_of(held))


@cache  # there are 8,192 holdings
def _bits_of(holding: int) -> tuple[int, ...]:
    return tuple(place for place in range(len(Rank)) if holding >> place & 1)


def _places_by_value(values: Ints) -> dict[int, Ints]:
    order = np.argsort(values, kind="stable")
    starts = run_starts(values[order])
    return dict(zip(values[order][starts].tolist(), np.split(order, starts[1:]), strict=True))


def _states_of(half: HonourHalf, column: int) -> tuple[Ints, Ints]:
    entries = half.entries(column, column + 1)
    ways = np.bincount(half.state[entries], half.ways[entries])
    states = ways.nonzero()[0]
    return states, ways[states].astype(np.int64)


def _rows_of(half: LengthHalf, groups: Ints) -> tuple[Ints, Ints]:
    """The pairs of rows in these groups, sorted so that a seed deals alike on any processor."""
    bounds = zip(half.bounds[groups].tolist(), half.bounds[groups + 1].tolist(), strict=True)
    pairs = np.concatenate([np.arange(start, stop) for start, stop in bounds])
    width = len(half.suits[1].lengths)
    return np.divmod(np.sort(half.rows[0][pairs] * width + half.rows[1][pairs]), width)
