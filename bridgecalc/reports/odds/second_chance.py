"""For an event of the form "either this or that": what each chance adds to those before it."""

from fractions import Fraction
from typing import NamedTuple

from bridgecalc.model.counting import count
from bridgecalc.model.progress import Progress
from bridgecalc.model.situation import Situation, either
from bridgecalc.model.words import ORDINALS, capital
from bridgecalc.reports.charts import NO_ROW, BarChart, Series
from bridgecalc.reports.report import Column, Report, Row, Table
from bridgecalc.reports.style import Prose

MOST_CHANCES = 4


class ChanceTaken(NamedTuple):
    words: str
    alone: Fraction
    adds: Fraction
    so_far: Fraction


class Chances(NamedTuple):
    steps: tuple[ChanceTaken, ...]

    @classmethod
    def of(
        cls, event: Situation, given: Situation, total: int, progress: Progress
    ) -> "Chances | None":
        options = event.chances
        if not 1 < len(options) <= MOST_CHANCES:
            return None
        steps, before = [], Fraction(0)
        for taken, option in enumerate(options, 1):
            alone = Fraction(count(given & option, progress), total)
            so_far = Fraction(count(given & either(options[:taken]), progress), total)
            steps.append(ChanceTaken(capital(option.words_joined), alone, so_far - before, so_far))
            before = so_far
        return cls(tuple(steps))

    @property
    def sentence(self) -> Prose:
        first, *later = self.steps
        parts: Prose = ("The first chance is ", first.alone)
        for place, step in enumerate(later, 1):
            joint = ", and" if place == len(later) else ","
            parts += (f"{joint} the {ORDINALS[place]} adds ", step.adds)
        return (*parts, ".")

    def chart(self, *, has_rows: bool) -> BarChart:
        labels = (*(f"{capital(nth)} adds" for nth in ORDINALS[1 : len(self.steps)]), "Together")
        values = (*(step.adds for step in self.steps), self.steps[-1].so_far)
        rows = range(len(self.steps)) if has_rows else [NO_ROW] * len(self.steps)
        return BarChart(
            "",
            ("First", *labels),
            (Series("Chance", values),),
            rows=(*rows, NO_ROW if has_rows else 0),
        )

    def report(self, question: str, given: Situation) -> Report:
        columns = (
            Column("Chance", "label"),
            Column("By itself", "probability"),
            Column("Adds", "adds", summed=True),
            Column("So far", "so_far"),
        )
        return Report(
            title="Each chance",
            question=question,
            headline=self.sentence,
            table=Table(columns, tuple(Row(step) for step in self.steps)),
            chart=self.chart(has_rows=True),
            working=(("A chance adds the deals in which it comes off and those before it fail.",),),
            given=str(given),
        )
