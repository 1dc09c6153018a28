"""Looking for Yarboroughs the plain way, as a check on the count: shuffle, deal and look."""

from collections.abc import Iterator

import numpy as np

from bridgecalc.model.cards import Rank
from bridgecalc.model.draws.yarborough import Yarborough
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.simulation import Trials, run_trials


def deal_yarboroughs(
    hand: Yarborough, players: int, deals: int, seed: int, progress: Progress = UNWATCHED
) -> Iterator[Trials]:
    """Growing counts of the deals in which you, or one of the next players, hold such a hand."""
    unseen = np.array(sorted(card.rank for card in hand.deck), np.intp)
    held = np.array([card.rank for card in hand.held], np.intp)
    accepted = [rank.value for rank in Rank if hand.accepts(rank)]

    def batch(size: int, random: np.random.Generator) -> tuple[int, int]:
        shuffled = random.permuted(np.tile(unseen, (size, 1)), axis=1)
        packs = np.hstack([np.tile(held, (size, 1)), shuffled])
        highest = packs[:, : players * hand.size].reshape(size, players, hand.size).max(axis=2)
        return size, int(np.isin(highest, accepted).any(axis=1).sum())

    return run_trials(batch, deals, seed, progress)
