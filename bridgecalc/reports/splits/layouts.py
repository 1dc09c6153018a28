"""How do the missing cards lie, and which of two lines wins more often?"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from bridgecalc.errors import ImpossibleError, MalformedError, blame
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.one_suit.layouts import (
    EVENLY,
    NOTHING_PLAYED,
    Defence,
    Layout,
)
from bridgecalc.model.one_suit.text import Cards, parse_suit_cards
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import counted, listed
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.comparison import CHANCE
from bridgecalc.reports.report import WEIGHING, Column, Question, Report, Row, Table
from bridgecalc.reports.splits.basis import NOTHING_ELSE, Basis
from bridgecalc.reports.splits.vacant_places import WAYS
from bridgecalc.reports.style import Cell, Often, Prose

TITLE = "Card layouts"
LINES = ("A", "B")
TICK_HINT = "Tick the layouts in which each of two lines works, to compare them."
MOST_BARS = 48
MOST_WORKED = 6

LayoutChances = Mapping[Layout, Fraction]


@dataclass(frozen=True)
class Layouts(Question):
    missing: str
    basis: Basis = NOTHING_ELSE
    played: tuple[str, str] = ("", "")  # by West, and by East
    share: Fraction = EVENLY
    ticks: tuple[frozenset[str], ...] = ()  # for each of LINES, the layouts where it works

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        missing, dealt = self._dealt(progress)
        defence = Defence(missing, self._checked_share())
        played = defence.understood(self._played())
        chances = before = {layout: dealt.probability(layout) for layout in dealt}
        follows = {}
        if played != NOTHING_PLAYED:
            for layout in dealt:
                progress.step()
                follows[layout] = defence.likelihood(layout, played)
            total = sum(before[layout] * follows[layout] for layout in dealt)
            if not total:
                raise _unplayable(defence, dealt, played)
            chances = {n: before[n] * follows[n] / total for n in dealt if follows[n]}
        likeliest = max(chances, key=chances.__getitem__)
        series = [Series("Chance", tuple(chances.values()))]
        details: dict[Column, Mapping[Layout, Cell]] = {
            Column("Combinations", "combinations", summed=True): {
                layout: layout.combinations for layout in chances
            }
        }
        if self.basis.has_been_played:  # so some of a layout's combinations are ruled out
            details, working = {}, WEIGHING
        elif played == NOTHING_PLAYED:
            details[Column("Each", "each")] = {n: before[n] / n.combinations for n in chances}
            details[WAYS] = dealt
            working = _counted(likeliest, dealt)
        else:
            details[Column("Before", "before", summed=True)] = before
            details[Column("Played so", "likelihood")] = follows
            left = sum(before[layout] for layout in chances)
            naive = tuple(before[layout] / left for layout in chances)
            if naive != series[0].values:
                series.append(Series("Ignoring restricted choice", naive))
            working = _updated(chances, before, follows)
        is_past = played != NOTHING_PLAYED or self.basis.has_been_played
        headline = self._verdict(chances) or _headline(likeliest, chances, is_past)
        chart = BarChart("West|East", tuple(map(str, chances)), tuple(series)).if_telling()
        return Report(
            title=TITLE,
            question=self._question(missing, played),
            headline=(*headline, *filter(None, [self.basis.caution])),
            table=self._table(chances, details, likeliest),
            chart=chart if len(chances) <= MOST_BARS else None,
            working=working,
            note=_assumptions(defence, played, follows) or self._hint(),
            given=self.basis.given_text,
            total=dealt.total if played == NOTHING_PLAYED else None,
        )

    def _dealt(self, progress: Progress) -> tuple[Cards, Distribution[Layout]]:
        with blame("missing"):
            lies = self.basis.lies(parse_suit_cards(self.missing), progress)
        return Cards(lies.missing[::-1], lies.small), lies.layouts

    def _checked_share(self) -> Fraction:
        if not 0 <= self.share <= 1:
            raise MalformedError("A share runs from 0% to 100%.", field="share")
        return self.share

    def _played(self) -> Layout:
        with blame("west_played"):
            west = parse_suit_cards(self.played[0])
        with blame("east_played"):
            played = Layout(west, parse_suit_cards(self.played[1]))
        if played != NOTHING_PLAYED and self.basis.has_been_played:
            raise MalformedError(
                "What is known already has cards of this suit played. Give the others there too.",
                field="west_played",
            )
        return played

    def _question(self, missing: Cards, played: Layout) -> str:
        parts = [self.basis.describe(f"{missing} missing")]
        seats = zip(("West", "East"), played, strict=True)
        parts += [f"{seat} has played {cards}" for seat, cards in seats if cards.size]
        if played != NOTHING_PLAYED and self.share != EVENLY:
            parts.append(f"that card is picked from two equals with chance {self.share}")
        return "; ".join(parts)

    def _table(
        self,
        chances: LayoutChances,
        details: Mapping[Column, Mapping[Layout, Cell]],
        likeliest: Layout,
    ) -> Table:
        lines = [Column(f"Line {name}") for name in LINES[: len(self.ticks)]]
        rows = tuple(
            Row(
                (
                    str(layout),
                    *(str(layout) in ticks for ticks in self.ticks),
                    chance,
                    *(cells[layout] for cells in details.values()),
                ),
                key=str(layout),
            )
            for layout, chance in chances.items()
        )
        selected = () if any(self.ticks) else (list(chances).index(likeliest),)
        return Table((Column("West|East", "label"), *lines, CHANCE, *details), rows, selected)

    def _hint(self) -> str:
        return TICK_HINT if self.ticks and not any(self.ticks) else ""

    def _verdict(self, chances: LayoutChances) -> Prose:
        if not any(self.ticks):
            return ()
        first, second = (
            sum((chance for layout, chance in chances.items() if str(layout) in ticks), Fraction(0))
            for ticks in self.ticks
        )
        if not all(self.ticks):
            return (f"Line {LINES[not self.ticks[0]]} works ", Often(first + second), ".")
        if first == second:
            return ("The lines are equally good: each works ", Often(first), ".")
        better, worse = LINES if first > second else LINES[::-1]
        return (
            f"Line {better} is better: it works ",
            Often(max(first, second)),
            f", and line {worse} ",
            Often(min(first, second)),
            ".",
        )


def _holds(cards: Cards) -> str:
    if cards.size == 1 and cards.named:
        return f"the bare {cards.named[0].word}"
    return str(cards) if cards.size else "none"


def _headline(likeliest: Layout, chances: LayoutChances, is_past: bool) -> Prose:
    verb, occasion = ("began with", "such deal") if is_past else ("has", "deal")
    lie = f"West {verb} {_holds(likeliest.west)} and East {_holds(likeliest.east)} "
    ties = sum(chance == chances[likeliest] for chance in chances.values()) > 1
    rank = (
        "" if len(chances) == 1 else ": no layout is likelier" if ties else ": the likeliest layout"
    )
    return (lie, Often(chances[likeliest], occasion), f"{rank}.")


def _counted(layout: Layout, dealt: Distribution[Layout]) -> tuple[Prose, ...]:
    small = layout.west.small + layout.east.small
    return (
        (
            f"In {layout}, West has {layout.west.small} of the {small} small cards: "
            f"C({small},{layout.west.small}) = {counted(layout.combinations, 'combination')}.",
        ),
        (
            *("With the other suits, it can be dealt in ", dealt[layout], " ways out of "),
            *(dealt.total, ", which is ", dealt.probability(layout), "."),
        ),
    )


def _updated(
    chances: LayoutChances, before: LayoutChances, follows: LayoutChances
) -> tuple[Prose, ...]:
    likeliest = sorted(chances, key=chances.__getitem__, reverse=True)[:MOST_WORKED]
    total = sum((before[layout] * follows[layout] for layout in chances), Fraction(0))
    return (
        (
            "Multiply each layout's chance before the play by the chance that the defenders would "
            "play so from it. The products add up to ",
            total,
            "; divide each by that.",
        ),
        *(
            (
                *(f"{layout}: ", before[layout], f" × {follows[layout]} ÷ "),
                *(total, " = ", chances[layout], "."),
            )
            for layout in likeliest
        ),
    )


def _assumptions(defence: Defence, played: Layout, follows: LayoutChances) -> str:
    if played == NOTHING_PLAYED:
        return ""
    rule = "A defender is taken to play his lowest card, choosing among equals."
    for side, seat in enumerate(("West", "East")):
        for run in defence.equals:
            seen = [rank.word for rank in run if rank in played[side].named]
            others = [
                rank.word
                for rank in run
                if rank not in played[side].named
                and any(chance and rank in each[side].named for each, chance in follows.items())
            ]
            if seen and others:
                return (
                    f"Restricted choice: had {seat} also held the {listed(others, 'or')}, he might "
                    f"have played that instead of the {listed(seen)}. Without it he had no choice, "
                    f"so those layouts keep their full weight and the others only part. {rule}"
                )
    return rule


def _unplayable(defence: Defence, dealt: Distribution[Layout], played: Layout) -> ImpossibleError:
    west_can = any(defence.follows(layout.west, played.west) for layout in dealt)
    seat, cards = ("East", played.east) if west_can else ("West", played.west)
    return ImpossibleError(
        f"No layout lets {seat} play {cards}. A defender is taken to play his lowest card, and "
        "the cards must fit what else is known.",
        field=f"{seat.lower()}_played",
    )
