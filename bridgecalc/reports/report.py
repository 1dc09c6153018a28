"""The one answer that the screen, the page, the clipboard and the command line all show."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import compress
from typing import NamedTuple, TypeVar

from bridgecalc.model.board.text import tells_of_play
from bridgecalc.model.cards import Deal
from bridgecalc.model.estimates import Chance, Estimate, Mean
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.reports.charts import Chart
from bridgecalc.reports.deal_table import DealTable
from bridgecalc.reports.style import Cell, Prose

Key = TypeVar("Key")

COUNT = "count"  # the key of the column that adds up to a report's `total`
WEIGHING: tuple[Prose, ...] = (
    (
        "Each deal that fits is weighed by the chance that the unseen hands would have played as "
        "they did, choosing evenly among equal cards.",
    ),
    ("A chance is the weight of its deals over that of all. They are summed, not sampled.",),
)


class Column(NamedTuple):
    title: str
    key: str | None = None  # its name in JSON, which is a promise; None keeps it out of JSON
    summed: bool = False  # adding it up over the selected rows makes sense


class Row(NamedTuple):
    cells: tuple[Cell, ...]  # the first is the row's label, a str
    group: str | None = ""  # rows of one group exclude each other, so add up; None never adds
    extras: Mapping[str, object] | None = None  # for JSON alone
    key: Hashable = None  # what the row stands for, so that no code has to read its label

    @property
    def label(self) -> str:
        return str(self.cells[0])


class Table(NamedTuple):
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    selected: tuple[int, ...] = ()  # the rows that the headline is about

    @property
    def has_chances(self) -> bool:
        return any(isinstance(cell, Fraction) for row in self.rows[:1] for cell in row.cells)

    def keys(self, kind: type[Key], indexes: Iterable[int]) -> list[Key]:
        """What these rows stand for, leaving out any whose key is not of that kind."""
        return [key for index in indexes if isinstance(key := self.rows[index].key, kind)]

    def without(self, key: str) -> "Table":
        kept = [column.key != key for column in self.columns]
        rows = tuple(row._replace(cells=tuple(compress(row.cells, kept))) for row in self.rows)
        return self._replace(columns=tuple(compress(self.columns, kept)), rows=rows)

    def is_words(self, place: int) -> bool:
        """Whether a column holds no numbers, and so lines up on the left."""
        return all(isinstance(row.cells[place], str | bool | None) for row in self.rows)

    def sums(self, indexes: tuple[int, ...]) -> list[tuple[Column, int | Fraction]] | None:
        """The total of each summed column over some rows; None if the rows overlap."""
        rows = [self.rows[index] for index in indexes]
        groups = {row.group for row in rows}
        if len(rows) > 1 and (len(groups) > 1 or None in groups):
            return None
        totals = []
        for place, column in enumerate(self.columns):
            numbers = [cell for row in rows if isinstance(cell := row.cells[place], int | Fraction)]
            if column.summed and numbers and len(numbers) == len(rows):
                totals.append((column, sum(numbers)))
        return totals


@dataclass(frozen=True, kw_only=True)
class Report:
    title: str  # two or three words: "Suit splits"
    question: str  # what was asked, so that a printed page stands alone
    headline: Prose
    table: Table
    chart: Chart | None = None
    working: tuple[Prose, ...] = ()  # the method, with this question's numbers
    note: str = ""  # a rule or an assumption that must stand beside the table
    given: str = ""  # the situation that the answer depends on, in the notation
    total: int | None = None  # what the counts are out of
    deals: tuple[Deal, ...] = ()  # shown as diagrams
    deal_titles: tuple[str, ...] = ()  # one for each deal, if not "Deal 1" and so on
    deal_tables: tuple[DealTable, ...] = ()  # one for each deal, if they were asked for
    own_words: tuple[str, ...] = ()  # the user's names in it, which no style may rewrite
    related: tuple["Report", ...] = ()  # further views of the same answer, named by their titles
    extras: Mapping[str, object] = field(default_factory=dict)  # for JSON alone

    def __post_init__(self) -> None:
        """After some play, the engine's counts are weights on a scale that means nothing.

        They are taken out here, so that no question has to remember it.
        """
        if not tells_of_play(self.given):
            return
        if self.total is not None:
            object.__setattr__(self, "table", self.table.without(COUNT))
            object.__setattr__(self, "total", None)
        plain = tuple(line for line in self.working if not any(type(p) is int for p in line))
        # Counts that are out of no total, such as the deals that fit, are true ones.
        if plain != self.working and all(column.key != COUNT for column in self.table.columns):
            object.__setattr__(self, "working", (*WEIGHING, *plain))


def chance_entries(chance: Chance) -> dict[str, object]:
    """A chance as JSON has it, in a row or in `extras`: exact, or estimated, and never both."""
    if isinstance(chance, Estimate):
        return {"estimate": float(chance.value), "low": chance.low, "high": chance.high}
    return {"probability": chance}


def mean_entries(key: str, mean: Mean | Estimate) -> dict[str, object]:
    """An exact mean is a fraction. An estimate is a number, with its interval's ends beside it."""
    if isinstance(mean, Fraction):
        return {key: mean}
    return {key: float(mean.value), f"{key}_low": mean.low, f"{key}_high": mean.high}


class Question(ABC):
    """What a form or a command line asks. Subclasses are frozen dataclasses."""

    @abstractmethod
    def answer(self, progress: Progress = UNWATCHED) -> Report:
        """Raises InputError, naming the field at fault, if there is no answer."""

    def stages(self, progress: Progress) -> Iterator[Report]:
        """Ever fuller answers, ending with the whole one."""
        yield self.answer(progress)


class StagedQuestion(Question):
    """A slow question, whose answer is the last of its stages."""

    @abstractmethod
    def stages(self, progress: Progress) -> Iterator[Report]: ...

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        return deque(self.stages(progress), maxlen=1)[0]
