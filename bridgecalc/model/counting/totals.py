"""Adding up a situation's cases."""

import time
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from threading import Lock
from typing import NamedTuple

from bridgecalc.model.cards import Holder
from bridgecalc.model.counting import limits
from bridgecalc.model.counting.arrays import Step
from bridgecalc.model.counting.cases import Case, Cases, Occurrence, cases, fewest_cases
from bridgecalc.model.counting.joining import Join, by_cards, by_lengths, check_size
from bridgecalc.model.counting.lanes import each_case
from bridgecalc.model.counting.lengths import LengthLabel
from bridgecalc.model.counting.shortages import cut_by_shortages, tied
from bridgecalc.model.counting.suits import CardLabel
from bridgecalc.model.counting.two_hands import TwoHands
from bridgecalc.model.memory import Memory
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.sharing import shared
from bridgecalc.model.situation import Situation


class Share(NamedTuple):
    """The deals, to pools, in each chunk of a case."""

    case: Case
    occurrences: list[Occurrence]
    chunks: list[int]

    @property
    def times(self) -> int:
        return _times(self.case, self.occurrences)


_shares: Memory[list[Share]] = Memory(64)
_cases: Memory[list[int]] = Memory(limits.MAX_CASES + limits.MAX_SHORTAGES)
_tallies: Memory[Counter[int]] = Memory(32)
_counts: Memory[int] = Memory(256)  # every tally adds up to one
_being_tallied: list[Situation] = []
_TALLYING = Lock()

_GLANCE = 0.02  # seconds
_LONGEST_WAIT = 3.0


@shared
def count(situation: Situation, progress: Progress = UNWATCHED) -> int:
    """The number of deals that fit: 0 if none does. Raises LimitError past the engine's limits.

    With picks it is the sum of the deals' weights, on a scale that depends on the picks alone.
    """
    return _counts.recall(
        situation.untold, lambda: _total(_shares_of(fewest_cases(situation), progress))
    )


def wait_for_tallies(situation: Situation, progress: Progress) -> None:
    """Let a tally that another thread is starting go first, as it gives the count for nothing."""
    for _ in range(int(_LONGEST_WAIT / _GLANCE)):
        time.sleep(_GLANCE)
        progress.step()
        if situation.untold not in _being_tallied:
            return


def is_possible(situation: Situation, progress: Progress = UNWATCHED) -> bool:
    """Whether any deal fits. It stops at the first that it finds."""
    split = _countable(cases(situation), progress)
    return any(any(_chunks(case, lambda _: progress.step())) for case in split)


def check_limits(situation: Situation, progress: Progress) -> None:
    """Quickly raise the LimitError that a count would, as far as its bulkiest case can tell."""
    for case in islice(_countable(cases(situation), progress), 1):
        if case.seen is None:
            check_size(case, None, lambda _: progress.step())


def shares(situation: Situation, progress: Progress) -> list[Share]:
    """What deals are drawn from. They give the count for nothing."""
    found = _shares.recall(situation.untold, lambda: _shares_of(cases(situation), progress))
    _counts.recall(situation.untold, lambda: _total(found))
    return found


def _shares_of(split: Cases, progress: Progress) -> list[Share]:
    split = _countable(split, progress)
    chunks = each_case(split, _remembered, progress)
    return [Share(case, split[case], each) for case, each in zip(split, chunks, strict=True)]


def _total(found: list[Share]) -> int:
    return sum(sum(share.chunks) * share.times for share in found)


def labelled(
    situation: Situation,
    label: LengthLabel | CardLabel,
    watched: Collection[Holder],
    progress: Progress,
    tied_to: Holder | None = None,
) -> Counter[int]:
    """The deals with each label. A label that watches no holder in particular sees every seat.

    `tied_to` is a holder whose part in the label depends on more than his point cards.
    """

    def work() -> Counter[int]:
        deals: Counter[int] = Counter()
        split = fewest_cases(situation, watched, keep_seats=not watched)
        split = _countable(
            split, progress, None if isinstance(label, LengthLabel) else label, tied_to
        )
        tallies = each_case(split, lambda case, step: _by_label(case, label, step), progress)
        for (case, occurrences), tally in zip(split.items(), tallies, strict=True):
            times = _times(case, occurrences)
            deals.update({code: n * times for code, n in tally.items()})
        _counts.recall(situation.untold, deals.total)
        return +deals

    with _TALLYING:
        _being_tallied.append(situation.untold)
    try:
        return _tallies.recall((situation.untold, label, frozenset(watched)), work)
    finally:
        with _TALLYING:
            _being_tallied.remove(situation.untold)


def _countable(
    split: Cases, progress: Progress, label: CardLabel | None = None, tied_to: Holder | None = None
) -> Cases:
    """The cases, cut smaller if that may bring them within the limits."""
    for case in islice((each for each in split if not each.seen and tied(each, tied_to)), 1):
        try:
            check_size(case, label, lambda _: progress.step())
        except limits.TooManyCards:
            return cut_by_shortages(split, tied_to)
    return split


def _by_label(case: Case, label: LengthLabel | CardLabel, step: Step) -> Counter[int]:
    if case.seen is not None:
        return TwoHands(case, case.seen, label).by_label(step)
    if isinstance(label, LengthLabel):
        return by_lengths(case, label, step)
    return by_cards(case, label, step)


def _chunks(case: Case, step: Step) -> Iterator[int]:
    if case.seen is not None:
        yield _by_label(case, LengthLabel(), step).total()
    else:
        yield from (sum(each.values()) for each in Join(case, LengthLabel(), step).by_chunk(step))


def _remembered(case: Case, step: Step) -> list[int]:
    """A script's figures ask for the same cases again, one at a time."""
    return _cases.recall(case, lambda: list(_chunks(case, step)))


def _times(case: Case, occurrences: list[Occurrence]) -> int:
    """What one deal to the case's pools counts for in the situation."""
    return sum(weight for _, weight in occurrences) * case.company.ways_to_share
