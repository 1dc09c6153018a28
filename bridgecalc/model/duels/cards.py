"""Which card is best at matchpoints or IMPs, in a trick from which no line starts."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bridgecalc.model.cards import Rank
from bridgecalc.model.duels.stakes import Duel, Haul, Stakes, duel
from bridgecalc.model.duels.unbeaten import MOST_REPLIES, best_of, values_against
from bridgecalc.model.progress import Progress
from bridgecalc.model.suit_play.under_way import UnderWay


class CardDuels(NamedTuple):
    """How each card, followed by its best line, fares against the best play of all."""

    duels: dict[Rank | None, Duel]
    proved: bool


def card_duels(under_way: UnderWay, stakes: Stakes, progress: Progress) -> CardDuels:
    """As for lines: add the best replies to the best mix so far, until none gains."""
    weights, most = under_way.problem.weights, max(map(len, under_way.problem.combination))
    average, reply = weights * most, under_way.replier(progress)
    dearest = sum(average) + 1

    def replies(values: Sequence[int]) -> dict[Rank | None, tuple[Haul, bool]]:
        """Ties go to the most tricks."""
        return reply([dearest * value + tie for value, tie in zip(values, average, strict=True)])

    pool = dict.fromkeys(haul for haul, _ in replies(average).values())
    for _ in range(MOST_REPLIES):
        mix: list[tuple[Haul, Fraction]] = best_of(list(pool), weights, stakes)
        found = replies(values_against(mix, weights, stakes, most))
        duels = {rank: duel(haul, mix, weights, stakes) for rank, (haul, _) in found.items()}
        gainers = [found[rank][0] for rank, result in duels.items() if result.net > 0]
        if not gainers:
            break
        pool |= dict.fromkeys(gainers)
    return CardDuels(duels, not gainers and all(proved for _, proved in found.values()))
