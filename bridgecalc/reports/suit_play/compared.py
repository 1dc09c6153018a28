"""The best lines and their natural rivals side by side: in all, and layout by layout."""

from fractions import Fraction

from bridgecalc.model.cards import Rank
from bridgecalc.model.suit_play.grid import LayoutGrid, grid
from bridgecalc.model.suit_play.line import Line
from bridgecalc.model.words import counted, listed
from bridgecalc.reports.charts import NO_ROW, BarChart, Series
from bridgecalc.reports.comparison import CHANCE
from bridgecalc.reports.report import Column, Report, Row, Table
from bridgecalc.reports.splits.layouts import LayoutChances
from bridgecalc.reports.style import Cell, Figure, Often, Prose
from bridgecalc.reports.suit_play.views import AVERAGE, Views

MOST_NAMED = 4  # layouts in a sentence
MOST_SPELT_OUT = 2  # with more columns of chances, the words need the room


def lines_compared(views: Views) -> Report:
    lines = list(views.names)
    # What every line takes for certain needs no column.
    targets = [n for n in views.solution.targets if any(line.chance(n) < 1 for line in lines)]
    unit = " tricks" if len(targets) <= MOST_SPELT_OUT else ""
    against = (Column("Beats A", "better"), Column("Loses to A", "worse")) if lines[1:] else ()
    columns = (
        Column("Line", "label"),
        AVERAGE,
        *(Column(f"{target}+{unit}") for target in targets),
        *against,
        Column("Play"),
    )

    def row(line: Line) -> Row:
        words = views.words[line]
        totals: list[Cell] = [None] * len(against)
        if line is not lines[0]:
            better, worse = _differences(line, lines[0])
            totals = [sum(each.values(), Fraction(0)) for each in (better, worse)]
            words += f" {_separation(better, worse)}"
        figures = (Figure(line.results.mean(), 3), *map(line.chance, targets), *totals)
        extras = {"line": views.words[line]}
        return Row((views.names[line], *figures, words), group=None, extras=extras)

    return Report(
        title="Lines compared",
        question=views.question,
        headline=views.average_headline(),
        table=Table(columns, tuple(map(row, lines))),
        note=views.note(),
        given=views.given,
    )


def layouts_compared(views: Views) -> Report:
    layouts, total = _grid(list(views.names)), views.solution.problem.lies.total
    names = (Column(f"Line {name}") for name in views.names.values())
    scores = layouts.outcomes.items()
    rows = tuple(
        Row((str(lie), Fraction(deals, total), *tricks)) for lie, (deals, tricks) in scores
    )
    differing = {
        place: deals for place, (_, (deals, tricks)) in enumerate(scores) if len({*tricks}) > 1
    }
    headline: Prose = ("One line serves for every number of tricks.",)
    if differing:
        often = Often(Fraction(sum(differing.values()), total))
        headline = (f"The lines differ in {counted(len(differing), 'layout')}, dealt ", often, ".")
    return Report(
        title="Layouts",
        question=views.question,
        headline=headline,
        table=Table((Column("West|East", "label"), CHANCE, *names), rows, tuple(differing)),
        chart=_exact_chart(views, layouts),
        note=f"The tricks that each line takes against best defence.{small_cards(layouts)}",
        given=views.given,
    )


def small_cards(layouts: LayoutGrid) -> str:
    """A sentence to end a note with, if any cards are shown as `x`."""
    return f" An x is the {listed((r.word for r in layouts.small), 'or')}." if layouts.small else ""


def _grid(lines: list[Line]) -> LayoutGrid:
    return grid(lines[0].problem, [line.tricks for line in lines])


def _differences(line: Line, other: Line) -> tuple[LayoutChances, LayoutChances]:
    """The layouts in which the line takes more tricks than the other, and fewer."""
    layouts = grid(line.problem, [line.tricks, other.tricks], highest_x=Rank.TEN)
    scores, total = layouts.outcomes.items(), line.problem.lies.total
    return (
        {lie: Fraction(deals, total) for lie, (deals, (ours, theirs)) in scores if ours > theirs},
        {lie: Fraction(deals, total) for lie, (deals, (ours, theirs)) in scores if ours < theirs},
    )


def _separation(better: LayoutChances, worse: LayoutChances) -> str:
    gains = _placed(better) or (f"when West has {_wests(better)}" if better else "")
    start = f"It gains {gains}" if gains else "It never gains"
    if not worse:
        return f"{start}, and never loses."
    who = "he" if gains.startswith("when West") else "West"
    return f"{start}, and loses {_placed(worse) or f'when {who} has {_wests(worse)}'}."


def _placed(chances: LayoutChances) -> str:
    """For layouts too many to list, the honours that one defender has in all of them, if any."""
    if len(chances) <= MOST_NAMED:
        return ""
    hands = {"West": [each.west for each in chances], "East": [each.east for each in chances]}
    parts = []
    for seat, holdings in hands.items():
        always = [r for r in holdings[0].named if all(r in each.named for each in holdings)]
        if honours := [rank.word for rank in sorted(always, reverse=True) if rank > Rank.TEN]:
            parts.append(f"{seat} has the {listed(honours)}")
    return f"only when {' and '.join(parts)}" if parts else ""


def _wests(chances: LayoutChances) -> str:
    likeliest = sorted(chances, key=chances.__getitem__, reverse=True)
    names = [str(layout.west) if layout.west.size else "none" for layout in likeliest]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = ["some other holdings"]
    return listed(names, "or")


def _exact_chart(views: Views, layouts: LayoutGrid) -> BarChart | None:
    scores, total = layouts.outcomes.values(), views.solution.problem.lies.total
    results = sorted({tricks for each in scores for tricks in each.tricks}, reverse=True)

    def chance(line: int, tricks: int) -> Fraction:
        return Fraction(sum(each.deals for each in scores if each.tricks[line] == tricks), total)

    series = tuple(
        Series(f"Line {name}", tuple(chance(line, tricks) for tricks in results))
        for line, name in enumerate(views.names.values())
    )
    labels = tuple(map(str, results))
    return BarChart("Tricks, exactly", labels, series, rows=(NO_ROW,) * len(labels)).if_telling()
