"""What a `dealer` script asks: the chance of its condition, its averages and its frequencies."""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from bridgecalc.model.estimates import Estimate, EstimatedMean, Mean, centre
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.scripts.dealing import NO_DEAL
from bridgecalc.model.scripts.figures import Figures, Tallied, figures_of
from bridgecalc.model.scripts.notation import write_clause
from bridgecalc.model.scripts.syntax import Average, Bins, Frequency, Script
from bridgecalc.model.scripts.tallying import cell_of, code_of
from bridgecalc.reports.charts import BarChart, Chart, HeatMap, Series
from bridgecalc.reports.report import Column, Question, Report, Row, Table, chance_entries
from bridgecalc.reports.style import Cell, Expected, Figure, Prose, how_often

MOST_ROWS = 500  # of a frequency; past this, only the values that occur are listed
_MOST_BARS = 60
_TRIED = (1_000, 100_000, 10_000_000)
_MOST_PLACES = 30
_LONGEST_TITLE = 24


@dataclass(frozen=True)
class ScriptOdds(Question):
    script: Script
    seed: int = 1

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        return self._report(deque(figures_of(self.script, self.seed, progress), maxlen=1)[0])

    def stages(self, progress: Progress) -> Iterator[Report]:
        for figures in figures_of(self.script, self.seed, progress, first_look=True):
            report = self._report(figures)
            yield report if report.table.rows else replace(report, table=_yield_table(figures))

    @property
    def _given(self) -> str:
        return write_clause(self.script.text, self.script.title)

    def _report(self, figures: Figures) -> Report:
        script, chance = self.script, figures.chance
        asked = list(zip(script.statistics, figures.statistics, strict=True))
        averages = [(s.label, found) for s, found in asked if isinstance(s, Average)]
        means = [(label, found and found.mean) for label, found in averages]
        tables = [(s, found) for s, found in asked if isinstance(s, Frequency) and found]
        titles = _titles([frequency.label for frequency, _ in tables])
        related = [
            self._frequency(title, *each) for title, each in zip(titles, tables, strict=True)
        ]
        warnings = [*script.warnings, *[NO_DEAL] * (chance == 0)]
        is_rough = any(found and not found.is_exact for found in figures.statistics)
        return Report(
            title="Script",
            question="the chance of its condition" + ", and its averages" * bool(means),
            headline=(
                "With the cards predealt, the" if any(script.predeal) else "The",
                " condition is met ",
                *how_often(chance),
                ".",
            ),
            table=Table(
                (Column("Average of", "label"), Column("Value", "value")),
                tuple(Row((label, _cell(mean)), None) for label, mean in means),
            ),
            chart=_values_chart(*averages[0]) if len(means) == 1 else _averages_chart(means),
            working=_working(figures),
            note=" ".join([*warnings, *filter(None, [_caution(figures, is_rough)])]),
            given=self._given,
            own_words=tuple(label for label, _ in means),
            related=tuple(related),
            extras={
                "condition": chance_entries(chance),
                "frequencies": [_entries(*each) for each in tables],
                "warnings": warnings,
                **({"seed": self.seed} if is_rough or isinstance(chance, Estimate) else {}),
            },
        )

    def _frequency(self, title: str, frequency: Frequency, found: Tallied) -> Report:
        scales, cells = frequency.scales, _cells(frequency, found)
        chances = [found.chance(code_of(scales, cell)) for cell in cells]
        labels = [_label(scales, cell) for cell in cells]
        top = max(range(len(cells)), key=lambda row: centre(chances[row]))
        chart: Chart | None = None
        if len(cells) <= _MOST_BARS:
            series = Series("Chance", tuple(chances))
            chart = BarChart(frequency.label, tuple(labels), (series,))
        table = Table(
            (Column(frequency.label, "label"), Column("Chance", "probability", found.is_exact)),
            tuple(Row(row) for row in zip(labels, chances, strict=True)),
            (top,),
        )
        if len(scales) > 1 and len(cells) <= MOST_ROWS:
            table, chart = _two_way(frequency, found, cells)
        return Report(
            title=title,
            question=f"the frequency of {frequency.label}, among the deals that it keeps",
            headline=(
                f"Most often {frequency.label} is {labels[top]}, ",
                *how_often(chances[top]),
                ".",
            ),
            table=table,
            chart=chart,
            given=self._given,
            own_words=(frequency.label,),
        )


def _yield_table(figures: Figures) -> Table:
    """To stand in the window where there are no averages: what `dealer` would find."""
    rows = (
        Row((f"{tried:,}", Expected(tried * Fraction(centre(figures.chance)))), None)
        for tried in _TRIED
    )
    title = "Kept, on average" if isinstance(figures.chance, Fraction) else "Kept, at an estimate"
    return Table((Column("Deals tried", "label"), Column(title)), tuple(rows))


def _titles(labels: list[str]) -> list[str]:
    """Short enough for a tab, and no two alike."""
    seen = Counter(["Script"])
    titles = []
    for label in labels:
        title = label if len(label) <= _LONGEST_TITLE else f"{label[: _LONGEST_TITLE - 1]}…"
        seen[title] += 1
        titles.append(title if seen[title] == 1 else f"{title} ({seen[title]})")
    return titles


def _cell(mean: Mean | None) -> Cell:
    """With places enough that it never passes for a whole number."""
    if not isinstance(mean, Fraction):
        return mean
    telling = (n for n in range(2, _MOST_PLACES) if round(mean, n).denominator > 1)
    return Figure(mean, next(telling, 2))


def _values_chart(label: str, found: Tallied | None) -> BarChart | None:
    """One average would be one bar, so show what it is the average of."""
    values = sorted(+found.deals) if found else []
    if found is None or not 1 < len(values) <= _MOST_BARS:
        return None
    series = Series("Chance", tuple(map(found.chance, values)))
    return BarChart(label, tuple(map(str, values)), (series,), rows=(0,) * len(values))


def _averages_chart(means: list[tuple[str, Mean | None]]) -> BarChart | None:
    known = [mean for _, mean in means if mean is not None and centre(mean) >= 0]
    if not 0 < len(known) == len(means) <= _MOST_BARS:
        return None
    whiskers = [(m.low, m.high) if isinstance(m, EstimatedMean) else (float(m),) * 2 for m in known]
    series = Series(
        "Average",
        tuple(Fraction(centre(mean)) for mean in known),
        tuple((max(0, low), high) for low, high in whiskers)
        if any(isinstance(mean, EstimatedMean) for mean in known)
        else (),
    )
    return BarChart("", tuple(label for label, _ in means), (series,), "Average", chances=False)


def _cells(frequency: Frequency, found: Tallied) -> list[tuple[int, ...]]:
    """Every value in range, and those outside it if they occur."""
    scales = frequency.scales
    met = sorted(cell_of(scales, code) for code in found.deals)
    if code_of(scales, tuple(scale.high for scale in scales)) > MOST_ROWS:
        return met
    values = (
        sorted({*range(scale.low, scale.high + 1), *(cell[place] for cell in met)})
        for place, scale in enumerate(scales)
    )
    return list(product(*values))


def _label(scales: tuple[Bins, ...], cell: tuple[int, ...]) -> str:
    return " and ".join(
        f"under {low}" if value < low else f"over {high}" if value > high else str(value)
        for (_, _, low, high), value in zip(scales, cell, strict=True)
    )


def _two_way(
    frequency: Frequency, found: Tallied, cells: list[tuple[int, ...]]
) -> tuple[Table, HeatMap | None]:
    down, across = scales = frequency.scales
    firsts, seconds = (sorted({cell[place] for cell in cells}) for place in (0, 1))
    grid = [[found.chance(code_of(scales, (one, other))) for other in seconds] for one in firsts]
    rows = tuple(_label((down,), (value,)) for value in firsts)
    columns = tuple(_label((across,), (value,)) for value in seconds)
    table = Table(
        (
            Column(f"{down.label} \\ {across.label}", "label"),
            *(Column(title, title, found.is_exact) for title in columns),
        ),
        tuple(Row((label, *chances)) for label, chances in zip(rows, grid, strict=True)),
    )
    values = tuple(tuple(Fraction(centre(chance)) for chance in row) for row in grid)
    chart = HeatMap(down.label, across.label, rows, columns, values)
    return table, chart if found.is_exact else None  # a map cannot mark its figures as estimates


def _entries(frequency: Frequency, found: Tallied) -> dict[str, object]:
    scales = frequency.scales
    rows = [
        {"label": _label(scales, cell), **chance_entries(found.chance(code_of(scales, cell)))}
        for cell in _cells(frequency, found)
    ]
    return {"label": frequency.label, "rows": rows}


def _caution(figures: Figures, is_rough: bool) -> str:
    if figures.obstacle:
        return f"These are estimates, with 95% intervals, as {figures.obstacle}."
    if not figures.is_final:
        return "Still counting." + " A figure with an interval is a first estimate." * is_rough
    return "A figure with an interval is an estimate: it cannot be counted." * is_rough


def _working(figures: Figures) -> tuple[Prose, ...]:
    chance = figures.chance
    if not isinstance(chance, Estimate):
        return (
            ("The condition is split into cases that no deal fits twice, and each is counted.",),
        )
    kept = int(chance.value / figures.share * chance.trials)
    tested: Prose = ("Of ", chance.trials, " deals drawn, the whole script kept ", kept, ".")
    if figures.share == 1:
        return (tested,)
    return (("Deals were drawn from a wider condition, met by ", figures.share, "."), tested)
