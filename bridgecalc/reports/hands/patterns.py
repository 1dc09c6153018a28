"""How often does a hand have this shape?"""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from bridgecalc.errors import ImpossibleError, blame
from bridgecalc.model.cards import Seat
from bridgecalc.model.classic.pattern_filter import parse_filter
from bridgecalc.model.classic.patterns import (
    By,
    group_names,
    in_order,
    pattern_of,
    patterns,
    shapes,
    write_pattern,
)
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.hand_counts import shapes_of
from bridgecalc.model.measures import Lengths
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import NOTHING_KNOWN, Situation
from bridgecalc.model.words import binomials, capital, counted
from bridgecalc.reports.charts import BarChart
from bridgecalc.reports.comparison import Comparison, series_of
from bridgecalc.reports.known import counted_working
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.style import Cell, Often, Prose

# For each grouping: its column's title, and how a sentence says a label.
_GROUPINGS = {
    By.PATTERN: ("Pattern", "is {}"),
    By.TYPE: ("Hand type", "is {}"),
    By.LONGEST: ("Longest suit", "has a longest suit of {}"),
    By.SHORTEST: ("Shortest suit", "has a shortest suit of {}"),
    By.SHAPE: ("♠=♥=♦=♣", "is exactly {}"),
}
_TYPE_RULE = (
    "Balanced: 4-3-3-3, 4-4-3-2, 5-3-3-2. Three-suited: 4-4-4-1, 5-4-4-0. Two-suited: the two "
    "longest suits differ by one at most, so 6-4 and 7-5 count as single-suited."
)


@dataclass(frozen=True)
class Patterns(Question):
    by: By = By.PATTERN
    filter: str = ""
    log: bool = False
    seat: Seat = Seat.NORTH
    given: Situation = NOTHING_KNOWN

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        title = _GROUPINGS[self.by][0]
        every = self._shapes(progress)
        with blame("filter"):
            passes = parse_filter(self.filter)
        # Shapes that the filter leaves out gather under "", which gets no row.
        labels = {
            shape: name if passes(shape) else "" for shape, name in group_names(self.by).items()
        }
        odds = every.grouped(labels.__getitem__)
        members: dict[str, list[Lengths]] = {label: [] for label in in_order(self.by, odds.now)}
        for shape in filter(labels.__getitem__, every.now):
            members[labels[shape]].append(shape)
        if not members:
            raise ImpossibleError("No possible hand matches the filter.", field="filter")
        chances = [odds.chances(label) for label in members]
        running = accumulate(odds.now[label] for label in members)
        rows = tuple(
            Row(
                (
                    label,
                    *cells,
                    Fraction(so_far, odds.now.total),
                    odds.now[label],
                    *self._detail(group),
                )
            )
            for (label, group), cells, so_far in zip(members.items(), chances, running, strict=True)
        )
        columns = (
            Column(title, "label"),
            *odds.columns,
            Column("Cumulative", "cumulative"),
            Column("Deals" if self.given else "Hands", "count", summed=True),
            *self._detail_columns(),
        )
        top = max(members, key=odds.now.__getitem__)
        filtered = bool(self.filter.strip())
        return Report(
            title="Hand patterns",
            question=f"{capital(self._subject)}, by {self.by.value}"
            + (f", matching {self.filter.strip()}" if filtered else ""),
            headline=self._headline(odds.now, top, len(members)),
            table=Table(columns, rows, () if filtered else (list(members).index(top),)),
            chart=BarChart(title, tuple(members), series_of(chances), log=self.log)
            .without_tails()
            .if_telling(),
            working=self._working(odds.now, top, members[top]),
            note=_TYPE_RULE if self.by is By.TYPE else "",
            given=str(self.given),
            total=odds.now.total,
        )

    def _shapes(self, progress: Progress) -> Comparison[Lengths]:
        if not self.given:
            return Comparison(shapes())
        return Comparison(shapes_of(self.seat, self.given, progress), shapes())

    @property
    def _subject(self) -> str:
        return self.seat.word if self.given else "a hand"

    def _detail_columns(self) -> tuple[Column, ...]:
        if self.by is By.PATTERN:
            return (Column("Permutations", "permutations", summed=True),)
        return () if self.by is By.SHAPE else (Column("Patterns", "patterns"),)

    def _detail(self, group: list[Lengths]) -> tuple[Cell, ...]:
        if self.by is By.SHAPE:
            return ()
        if self.by is By.PATTERN:
            return (len(group),)
        held = sorted(set(map(pattern_of, group)), key=patterns().__getitem__, reverse=True)
        return (", ".join(map(write_pattern, held)),)

    def _saying(self, label: str) -> str:
        return f"{self._subject} {_GROUPINGS[self.by][1].format(label)}"

    def _headline(self, odds: Distribution[str], top: str, rows: int) -> Prose:
        saying, chance = self._saying(top), odds.probability(top)
        if self.filter.strip() and rows > 1:
            saying = f"{self._subject} matches “{self.filter.strip()}”"
            chance = odds.probability_that(bool)
        return (capital(saying), " ", Often(chance), ".")

    def _working(
        self, odds: Distribution[str], top: str, group: list[Lengths]
    ) -> tuple[Prose, ...]:
        if self.given:
            return counted_working(self._saying(top), odds[top], odds.total)
        result = (f"So {top} has ", odds[top], " ÷ ", odds.total, " = ", odds.probability(top), ".")
        shape = max(group, key=shapes().__getitem__)
        choices = binomials(*((13, length) for length in shape))
        return (
            (f"A hand is one of {binomials((52, 13))}.",),
            (f"Exactly {'='.join(map(str, shape))}: {choices} = ", shapes()[shape], "."),
            (f"The row adds up {counted(len(group), 'such shape')}.",),
            result,
        )
