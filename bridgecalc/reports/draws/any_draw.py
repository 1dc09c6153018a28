"""The chance that a draw from any deck meets some conditions."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bridgecalc.model.draws.counting import count_draws
from bridgecalc.model.draws.draw import Draw, deck_without
from bridgecalc.model.draws.naming import group_name
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import capital, counted
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.draws.phrases import (
    COLUMNS,
    short_name,
    want_words,
)
from bridgecalc.reports.draws.population import PopulationDraw
from bridgecalc.reports.draws.working import working
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.style import how_often

MOST_IN_HEADLINE = 2
LONGEST_TITLE = 20


@dataclass(frozen=True)
class DrawChance(Question):
    """The chance alone, in one row."""

    draw: Draw

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        return _chance_report(self.draw, count_draws(self.draw, progress))


@dataclass(frozen=True)
class AnyDraw(Question):
    """The chance, beside how many come from each group."""

    draw: Draw

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        draw = self.draw
        counts = [count_draws(draw, progress)]
        report = _chance_report(draw, counts[0])
        if not draw.wants:
            return report
        labels, groups = ["All together"], []
        for number, want in enumerate(draw.wants, 1):
            alone = PopulationDraw(
                len(draw.deck), len(draw.deck & want.group), draw.size, want.quota
            )
            counts.append(alone.ways())
            labels.append(f"{number}. {capital(want_words(want, short=True))}")
            name = short_name(want.group)
            title = (
                f"{number}. {capital(name)}" if len(name) <= LONGEST_TITLE else f"Group {number}"
            )
            groups.append(replace(alone.report(name), title=title))
        if len(groups) == 1:
            return replace(report, table=groups[0].table, chart=groups[0].chart)
        chances = tuple(Fraction(count, draw.total) for count in counts)
        rows = tuple(Row(cells, None) for cells in zip(labels, counts, chances, strict=True))
        bars = ("All", *map(str, range(1, len(rows))))
        return replace(
            report,
            table=Table(report.table.columns, rows, (0,)),
            chart=BarChart("Condition", bars, (Series("Chance", chances),)).if_telling(),
            related=tuple(groups),
        )


def _chance_report(draw: Draw, count: int) -> Report:
    chance = Fraction(count, draw.total)
    wanted = "; ".join(map(want_words, draw.wants)) or "any cards"
    headline = (f"You {_aim(draw)} ", *how_often(chance, "draw"), ".")
    if not count:
        headline = (f"You cannot {_aim(draw)}: the chance is 0.",)
    gone = deck_without(draw.deck)
    deck = f"{len(draw.deck)} (without the {group_name(gone)})" if gone else "a full deck"
    return Report(
        title="Draw",
        question=f"Draw {counted(draw.size, 'card')} from {deck}. Wanted: {wanted}.",
        headline=headline,
        table=Table((Column("Wanted"), *COLUMNS), (Row((capital(wanted), count, chance)),)),
        working=working(draw, count),
        total=draw.total,
    )


def _aim(draw: Draw) -> str:
    if len(draw.wants) > MOST_IN_HEADLINE:
        return f"meet all {len(draw.wants)} conditions"
    return "get " + (" and ".join(want_words(w, short=True) for w in draw.wants) or "some cards")
