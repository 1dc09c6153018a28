"""Will this suit split, or that one? The two are counted together."""

from dataclasses import dataclass
from fractions import Fraction

from bridgecalc.model.classic.splits import A_PRIORI, Split, Vacant, all_splits, two_suit_splits
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import capital
from bridgecalc.reports.charts import BarChart
from bridgecalc.reports.comparison import Comparison, series_of
from bridgecalc.reports.report import Question, Report, Row, Table
from bridgecalc.reports.splits.vacant_places import TITLE, WAYS, places_in_words, split_column
from bridgecalc.reports.style import Often

Pair = tuple[Split, Split]


@dataclass(frozen=True)
class TwoSuits(Question):
    first: Split
    second: Split
    vacant: Vacant = A_PRIORI
    directed: bool = False

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        missing = self.first.missing, self.second.missing
        now = two_suit_splits(*missing, self.vacant)
        odds = Comparison(now, None if self.vacant == A_PRIORI else two_suit_splits(*missing))
        return two_suit_report(
            odds,
            (self.first, self.second),
            ("first suit", "second suit"),
            self.directed,
            f"{missing[0]} and {missing[1]} missing; {places_in_words(self.vacant)}",
        )


def two_suit_report(
    joint: Comparison[Pair], hoped: Pair, names: tuple[str, str], directed: bool, question: str
) -> Report:
    odds = joint.grouped(lambda pair: (pair[0].seen(directed), pair[1].seen(directed)))
    total = odds.now.total

    def row(label: str, chances: tuple[Fraction, ...], group: str | None) -> Row:
        return Row((label, *chances, int(chances[0] * total)), group)

    suits = [odds.grouped(lambda pair: pair[0]), odds.grouped(lambda pair: pair[1])]
    labels = [f"{capital(name)} {split}" for name, split in zip(names, hoped, strict=True)]
    one, other = (suit.chances(split) for suit, split in zip(suits, hoped, strict=True))
    both = odds.chances(hoped)
    either = odds.chances_that(lambda pair: pair[0] == hoped[0] or pair[1] == hoped[1])
    rows = (
        row("Either", either, None),
        row("Both", both, None),
        *(
            row(f"{capital(name)} {split}", suit.chances(split), name)
            for name, suit, wanted in zip(names, suits, hoped, strict=True)
            for split in all_splits(wanted.missing, directed)
        ),
    )
    charted = (*labels, "Both", "Either")
    places = tuple([each.label for each in rows].index(label) for label in charted)
    return Report(
        title=TITLE,
        question=question,
        headline=(
            *(f"{labels[0]} ", Often(one[0]), f", {names[1]} {hoped[1]} ", Often(other[0])),
            *("; at least one ", Often(either[0]), "."),
        ),
        table=Table((split_column(directed), *odds.columns, WAYS), rows, (0,)),
        chart=BarChart(
            "", charted, series_of([one, other, both, either]), rows=places
        ).if_telling(),
        working=(
            ("Both suits are dealt into the same places, so their splits are counted together.",),
            ("Both: ", int(both[0] * total), " ÷ ", total, " = ", both[0], "."),
            ("Multiplying the two chances would wrongly give ", one[0] * other[0], "."),
            ("Either is ", one[0], " plus ", other[0], " less both: ", either[0], "."),
        ),
        total=total,
    )
