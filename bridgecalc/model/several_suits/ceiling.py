"""Coarser games that are at least as good for declarer, and so put a ceiling on his chance.

Merge some of the defenders' lowest runs into one, and let declarer's spot cards among them beat
them all. He loses nothing by being unable to tell the merged cards apart. He can shuffle their
names, give West's the names from one end and East's from the other, and follow any line of the
real game. A layout that he so imagines is as likely as the real one, so on average over the
shuffles he does as well as that line, and with some one shuffle at least as well.
"""

from collections.abc import Iterator
from itertools import product

from bridgecalc.model.cards import Card, Rank, Suit
from bridgecalc.model.several_suits.game import JointGame, LayoutSet
from bridgecalc.model.several_suits.task import Grain, Runs

WORTH_TRYING = 0.7  # of the real game's layouts, at most


class Blur:
    """Between the layouts of a game and those of a coarser grain."""

    def __init__(self, game: JointGame, grain: Grain) -> None:
        self.grain = grain
        self.size = 1
        digits = []
        for tree, runs in zip(game.trees, grain, strict=True):
            strides: dict[Rank, int] = {}
            for run in runs:
                strides |= dict.fromkeys(run, self.size)
                self.size *= len(run) + 1
            each = [strides[run[0]] for run in tree.runs]
            digits.append([sum(map(int.__mul__, west, each)) for west in tree.wests])
        self._coarse = [sum(layout) for layout in product(*reversed(digits))]

    def blurred(self, layouts: LayoutSet) -> LayoutSet:
        """The coarse layouts that have any of these."""
        found = {coarse for fine, coarse in enumerate(self._coarse) if layouts >> fine & 1}
        return sum(1 << coarse for coarse in found)

    def sharpened(self, layouts: LayoutSet) -> LayoutSet:
        return int("".join("01"[layouts >> coarse & 1] for coarse in reversed(self._coarse)), 2)

    def keeps(self, layouts: LayoutSet) -> bool:
        return self.sharpened(self.blurred(layouts)) == layouts


def blurs(game: JointGame, possible: LayoutSet, coarsest: Grain) -> Iterator[Blur]:
    """The grains that may give a close ceiling, coarsest first.

    Spot cards are kept apart if they decide which layouts are `possible` with the cards in view.
    """
    real = game.grain
    ladders = []
    for place, (suit, runs) in enumerate(zip(game.task.holdings, coarsest, strict=True)):
        ladder = list(_mergers(game, suit, real[place], len(runs)))
        while not Blur(game, (*real[:place], ladder[0], *real[place + 1 :])).keeps(possible):
            del ladder[0]
        ladders.append(ladder)
    for rung in range(max(map(len, ladders))):
        blur = Blur(game, tuple(ladder[min(rung, len(ladder) - 1)] for ladder in ladders))
        if blur.size <= WORTH_TRYING * game.size:
            yield blur


def _mergers(game: JointGame, suit: Suit, runs: Runs, fewest: int) -> Iterator[Runs]:
    """Ever fewer of the lowest runs as one, if nothing that is known tells their cards apart."""
    for merged in range(len(runs) + 1 - fewest, 1, -1):
        ranks = tuple(rank for run in reversed(runs[:merged]) for rank in run)
        cards = {Card(suit, rank) for rank in ranks}
        if any(cards <= group for group in game.task.lies.groups):
            yield (ranks, *runs[merged:])
    yield runs
