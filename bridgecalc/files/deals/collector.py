"""Where every reader puts what it finds: records, their board numbers, and faults."""

from array import array

import numpy as np
from numpy.typing import NDArray

from bridgecalc.errors import InputError
from bridgecalc.files.deals.batches import Dialect, read_quickly
from bridgecalc.files.deals.hands import settle
from bridgecalc.model.audit.boards import Boards, DealLabels, DealOrigin, Problem, Repeats
from bridgecalc.model.audit.packed import WHOLE_DECK, PackedDeals, unturned
from bridgecalc.model.cards import HAND_SIZE, Seat
from bridgecalc.model.progress import Progress
from bridgecalc.model.words import counted, listed

BATCH = 1000  # records read at a time
MOST_PROBLEMS = 200  # listed one by one; the rest are only counted


class _Pile:
    """Deals and their labels, in arrays that grow in place."""

    def __init__(self) -> None:
        self._hands, self._labels = array("Q"), array("I")

    def add(self, deals: PackedDeals, labels: NDArray[np.int64]) -> None:
        self._hands.frombytes(deals.tobytes())
        self._labels.frombytes(labels.astype("I").tobytes())

    def arrays(self) -> tuple[PackedDeals, DealLabels]:
        hands = np.frombuffer(self._hands, np.uint64).reshape(-1, len(Seat))
        return hands, np.frombuffer(self._labels, np.uint32).reshape(-1, 3)


class DealCollector:
    """Pairs each deal with its number, and sets those that it has met before apart."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._distinct, self._repeats = _Pile(), _Pile()
        self._after = array("I")
        self._seen: set[bytes] = set()
        self._origins: list[DealOrigin] = []
        self._problems: list[Problem] = []
        self.record_count = self._problem_count = 0
        # The records that wait to be read:
        self._dialect: Dialect | None = None
        self._texts: list[str] = []
        self._places: list[int] = []
        self._numbers: list[int] = []
        self.begin(DealOrigin(""))

    def begin(self, origin: DealOrigin) -> None:
        """What follows comes from this file."""
        self._origin = origin
        self._found_before = self.record_count + self._problem_count
        self._listed_before = len(self._problems)
        self._coming = 0  # the number of a board whose cards are still to come
        self._in_game = False  # the latest record belongs to the game being read

    def end(self) -> bool:
        """The file is over. Returns whether it held any cards or any fault."""
        self._read_batch()
        own = slice(self._listed_before, None)
        self._problems[own] = sorted(self._problems[own], key=lambda problem: problem.place)
        return self.record_count + self._problem_count > self._found_before

    def end_game(self) -> None:
        self._in_game = False

    def number(self, number: int, *, may_repeat: bool = False) -> None:
        """A board number. It belongs to this game's deal if that has none, else to the next."""
        if self._in_game and self._numbers[-1] in (0, number if may_repeat else 0):
            self._numbers[-1] = number
        else:
            self._coming = number

    def deal(self, place: int, dialect: Dialect, text: str, number: int = 0) -> None:
        if dialect is not self._dialect or len(self._texts) == BATCH:
            self._read_batch()
            self._dialect = dialect
        self._texts.append(text)
        self._places.append(place)
        self._numbers.append(number or self._coming)
        self._coming, self._in_game = 0, True

    def fault(self, place: int, cause: str) -> None:
        self._progress.step()
        self._problem_count += 1
        if len(self._problems) < MOST_PROBLEMS:
            self._problems.append(Problem(self._origin, place, cause))

    def boards(self) -> Boards:
        return Boards(
            *self._distinct.arrays(),
            tuple(self._origins),
            Repeats(*self._repeats.arrays(), np.frombuffer(self._after, np.uint32)),
            tuple(self._problems),
            self._problem_count,
        )

    def _read_batch(self) -> None:
        if not self._dialect or not self._texts:
            return
        self._progress.step()
        deals, untidy = read_quickly(self._dialect, self._texts)
        for row in untidy:
            self._progress.step()
            try:
                deals[row] = settle(self._dialect.careful(self._texts[row]))
            except InputError as error:
                deals[row] = 0
                self.fault(self._places[row], str(error))
        if (rows := deals.any(axis=1)).any():
            self._keep(deals[rows], np.array([self._places, self._numbers]).T[rows])
        self._texts, self._places, self._numbers = [], [], []

    def _keep(self, deals: PackedDeals, labels: NDArray[np.int64]) -> None:
        """`labels` has each deal's place and number."""
        if not self._origins or self._origins[-1] is not self._origin:
            self._origins.append(self._origin)
        labels = np.insert(labels, 0, len(self._origins) - 1, 1)
        self.record_count += len(deals)
        is_new = np.zeros(len(deals), np.bool_)
        before = len(self._seen)
        for row, key in enumerate(unturned(deals).view("V32").ravel().tolist()):
            if key not in self._seen:
                self._seen.add(key)
                is_new[row] = True
        self._distinct.add(deals[is_new], labels[is_new])
        self._repeats.add(deals[~is_new], labels[~is_new])
        self._after.frombytes((before + is_new.cumsum()[~is_new]).astype("I").tobytes())
        for row in np.flatnonzero(is_new & (deals.sum(axis=1) != WHOLE_DECK)).tolist():
            sizes = zip(Seat, np.bitwise_count(deals[row]).tolist(), strict=True)
            short = (f"{seat.word} has {counted(n, 'card')}" for seat, n in sizes if n < HAND_SIZE)
            self.fault(
                int(labels[row, 1]), f"Not a complete deal, so not audited: {listed(short)}."
            )
