"""How will the missing cards split?"""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from bridgecalc.model.classic.splits import (
    A_PRIORI,
    Split,
    Vacant,
    all_splits,
    check_room,
    ways_for_each,
)
from bridgecalc.model.one_suit.lies import suit_splits
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import binomials, capital, listed, plural, spelled
from bridgecalc.reports.charts import BarChart
from bridgecalc.reports.comparison import Comparison, series_of
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.style import Prose, how_often

TITLE = "Suit splits"
OVERVIEW = range(2, 9)
WAYS = Column("Ways", "count", summed=True)


def split_column(directed: bool) -> Column:
    return Column("West-East" if directed else "Split", "label")


def places_in_words(vacant: Vacant) -> str:
    if vacant == A_PRIORI:
        return "nothing else known"
    return f"vacant places West {vacant.west}, East {vacant.east}"


def splitting(split: Split, directed: bool, noun: str = "card") -> str:
    """As in "five cards split 3-2"."""
    cards = f"{spelled(split.missing)} {plural(split.missing, noun)}"
    verb = "splits" if split.missing == 1 else "split"
    return f"{cards} {verb} {split}" + (" (West first)" if directed else "")


def split_headline(split: Split, chance: Fraction, directed: bool, noun: str = "card") -> Prose:
    return (capital(splitting(split, directed, noun)), " ", *how_often(chance), ".")


def _compared(missing: int, vacant: Vacant) -> Comparison[Split]:
    prior = None if vacant == A_PRIORI else suit_splits(missing)
    return Comparison(suit_splits(missing, vacant), prior)


def _sides(split: Split, directed: bool) -> list[Split]:
    """The splits, West first, that a row stands for."""
    return [split] if directed else sorted({split, Split(split.east, split.west)}, reverse=True)


def _combinations(split: Split, directed: bool) -> int:
    return comb(split.missing, split.west) * len(_sides(split, directed))


@dataclass(frozen=True, kw_only=True)
class SplitsReport(Report):
    missing: int | None  # as what is known settled it; None for any number


@dataclass(frozen=True)
class Splits(Question):
    missing: int
    vacant: Vacant = A_PRIORI
    directed: bool = False

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        odds = _compared(self.missing, self.vacant).grouped(lambda split: split.seen(self.directed))
        splits = all_splits(self.missing, self.directed)
        likeliest = max(splits, key=odds.now.probability)
        columns = (
            split_column(self.directed),
            *odds.columns,
            Column("Combinations", "combinations", summed=True),
            *self._each_columns(),
            WAYS,
        )
        rows = tuple(
            Row(
                (
                    str(split),
                    *odds.chances(split),
                    _combinations(split, self.directed),
                    *self._each(split, odds.now.total),
                    odds.now.get(split, 0),
                )
            )
            for split in splits
        )
        return Report(
            title=TITLE,
            question=f"{self.missing} missing; {places_in_words(self.vacant)}",
            headline=split_headline(likeliest, odds.now.probability(likeliest), self.directed),
            table=Table(columns, rows, (splits.index(likeliest),)),
            chart=BarChart(
                columns[0].title,
                tuple(map(str, splits)),
                series_of([odds.chances(split) for split in splits]),
            ).if_telling(),
            working=self._working(likeliest, odds.now[likeliest], odds.now.total),
            total=odds.now.total,
        )

    @property
    def _lopsided(self) -> bool:
        """One particular combination's chance depends on which defender is the longer."""
        return not self.directed and self.vacant.west != self.vacant.east

    def _each_columns(self) -> tuple[Column, ...]:
        if self._lopsided:
            return Column("Each, W long", "each_west"), Column("Each, E long", "each_east")
        return (Column("Each", "each"),)

    def _each(self, split: Split, total: int) -> list[Fraction]:
        sides = [split, Split(split.east, split.west)] if self._lopsided else [split]
        return [Fraction(ways_for_each(side, self.vacant), total) for side in sides]

    def _working(self, split: Split, ways: int, total: int) -> tuple[Prose, ...]:
        west, places = self.vacant.west, self.vacant.total
        others = places - self.missing
        return (
            (f"West's {west} vacant places can be filled in {binomials((places, west))} ways.",),
            *(
                (
                    f"West {side.west}, East {side.east}: take {side.west} of the {self.missing} "
                    f"missing and {west - side.west} of the other {others}: "
                    f"{binomials((self.missing, side.west), (others, west - side.west))} = ",
                    comb(self.missing, side.west) * ways_for_each(side, self.vacant),
                    ".",
                )
                for side in _sides(split, self.directed)
                if ways_for_each(side, self.vacant)
            ),
            (f"So {split} has ", ways, " ÷ ", total, " = ", Fraction(ways, total), "."),
            ("“Each” is the chance of one particular combination of cards.",),
        )


@dataclass(frozen=True)
class SplitsOverview(Question):
    """From 2 to 8 missing, as far as the vacant places can take them."""

    vacant: Vacant = A_PRIORI
    directed: bool = False

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        check_room(OVERVIEW[0], self.vacant, "west")
        tables = {
            missing: _compared(missing, self.vacant)
            for missing in OVERVIEW
            if missing <= self.vacant.total
        }
        places, west = self.vacant.total, self.vacant.west
        working = (
            f"With n missing, West holds w of them in C(n,w) × C({places}−n,{west}−w) ways, "
            f"out of {binomials((places, west))}.",
        )
        return overview_report(tables, self.directed, places_in_words(self.vacant), working)


def overview_report(
    by_side: dict[int, Comparison[Split]], directed: bool, setting: str, working: Prose
) -> Report:
    """The splits for several numbers of missing cards."""
    tables = {n: odds.grouped(lambda split: split.seen(directed)) for n, odds in by_side.items()}
    splits = [split for missing in tables for split in all_splits(missing, directed)]
    chances = [tables[split.missing].chances(split) for split in splits]
    likeliest = [str(odds.now.commonest_first()[0]) for odds in tables.values()]
    rows = tuple(
        Row((str(split), split.missing, *cells), group=str(split.missing))
        for split, cells in zip(splits, chances, strict=True)
    )
    columns = (split_column(directed), Column("Missing", "missing"), *tables[min(tables)].columns)
    return Report(
        title=TITLE,
        question=f"{min(tables)} to {max(tables)} missing; {setting}",
        headline=(f"The likeliest split is {listed(likeliest, 'or')}, by the number missing.",),
        table=Table(columns, rows),
        chart=BarChart(columns[0].title, tuple(map(str, splits)), series_of(chances)).if_telling(),
        working=(working,),
    )
