"""Adding up a situation's cases."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from bridgecalc.model.cards import Holder
from bridgecalc.model.counting.arrays import Step
from bridgecalc.model.counting.cases import Case, Seating, cases
from bridgecalc.model.counting.joining import Join, by_cards, by_lengths
from bridgecalc.model.counting.lengths import LengthLabel
from bridgecalc.model.counting.memory import Memory
from bridgecalc.model.counting.suits import CardLabel
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import Situation


class Share(NamedTuple):
    """The deals, to pools, in each chunk of a case. The case occurs once in each seating."""

    case: Case
    seatings: list[Seating]
    chunks: list[int]


_shares: Memory[list[Share]] = Memory(64)
_tallies: Memory[Counter[int]] = Memory(32)


def count(situation: Situation, progress: Progress = UNWATCHED) -> int:
    """The number of deals that fit: 0 if none does. Raises LimitError past the engine's limits."""
    return sum(
        sum(chunks) * len(seatings) * case.table.ways_to_share
        for case, seatings, chunks in shares(situation, progress)
    )


def is_possible(situation: Situation, progress: Progress = UNWATCHED) -> bool:
    """Whether any deal fits. It stops at the first that it finds."""
    return any(
        any(chunk.values())
        for case, _, step in _stepped(cases(situation), lambda _: progress.step())
        for chunk in Join(case, LengthLabel(), step).by_chunk(step)
    )


def shares(situation: Situation, progress: Progress) -> list[Share]:
    def work() -> list[Share]:
        found = []
        for case, seatings, step in _stepped(cases(situation), progress.step):
            chunks = Join(case, LengthLabel(), step).by_chunk(step)
            found.append(Share(case, seatings, [sum(chunk.values()) for chunk in chunks]))
        return found

    return _shares.recall(situation, work)


def labelled(
    situation: Situation,
    label: LengthLabel | CardLabel,
    watched: Collection[Holder],
    progress: Progress,
) -> Counter[int]:
    """The deals with each label. A label that watches no holder in particular sees every seat."""

    def work() -> Counter[int]:
        deals: Counter[int] = Counter()
        split = cases(situation, watched, keep_seats=not watched)
        for case, seatings, step in _stepped(split, progress.step):
            if isinstance(label, LengthLabel):
                found = by_lengths(case, label, step)
            else:
                found = by_cards(case, label, step)
            times = len(seatings) * case.table.ways_to_share
            deals.update({code: ways * times for code, ways in found.items() if ways})
        return deals

    return _tallies.recall((situation, label, frozenset(watched)), work)


def _stepped(
    split: dict[Case, list[Seating]], report: Callable[[float], None]
) -> Iterator[tuple[Case, list[Seating], Step]]:
    """Each case, with a way to report the share of it that is done."""
    for done, (case, seatings) in enumerate(split.items()):

        def step(share: float, done: int = done) -> None:
            report((done + share) / len(split))

        yield case, seatings, step
