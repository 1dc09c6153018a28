"""How does a suit lie between the defenders, given what is known?"""

from dataclasses import dataclass, replace

from bridgecalc.errors import ImpossibleError
from bridgecalc.model import counting
from bridgecalc.model.cards import Seat, Side, Suit
from bridgecalc.model.classic.splits import Split, two_suit_splits
from bridgecalc.model.distribution import Distribution
from bridgecalc.model.hand_counts import tally_given
from bridgecalc.model.measures import Measure
from bridgecalc.model.one_suit.known import lies_by_length
from bridgecalc.model.one_suit.lies import suit_splits
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import NOTHING_KNOWN, Range, Situation
from bridgecalc.model.words import counted, plural, spelled
from bridgecalc.reports.charts import BarChart
from bridgecalc.reports.comparison import DEALS_COLUMN, Comparison, series_of
from bridgecalc.reports.known import counted_working
from bridgecalc.reports.report import Question, Report, Row, Table
from bridgecalc.reports.splits.two_suits import two_suit_report
from bridgecalc.reports.splits.vacant_places import (
    OVERVIEW,
    TITLE,
    SplitsReport,
    overview_report,
    split_column,
    split_headline,
    splitting,
)
from bridgecalc.reports.style import Often, Prose


def _splits(
    given: Situation, suit: Suit, progress: Progress, other: Seat = Seat.EAST
) -> Distribution[Split]:
    lengths = lies_by_length(given, suit, progress, other)
    return Distribution(item for lies in lengths for item in lies.splits.items())


def with_missing(given: Situation, suit: Suit, missing: int) -> Situation:
    return given & Situation([(Side.EW, [Range(Measure.length(suit), missing, missing)])])


def _among(splits: Distribution[Split], missing: int) -> Distribution[Split]:
    return Distribution((split, n) for split, n in splits.items() if split.missing == missing)


def _settle_missing(
    splits: Distribution[Split], suit: Suit, missing: int | None, insist: bool
) -> int | None:
    """The number missing, or None for any.

    Where the situation fixes the number, that wins, unless the user has just insisted on another.
    """
    possible = sorted({split.missing for split in splits})
    least, most = possible[0], possible[-1]
    if missing is not None and missing not in possible and (insist or least != most):
        amount = counted(most, suit.singular)
        left = amount if least == most else f"from {least} to {amount}"
        raise ImpossibleError(
            f"What is known leaves the defenders {left}, and never {missing}. "
            "Choose another suit, or clear what is known.",
            field="missing",
        )
    return least if least == most else missing


def _missing_in_words(suit: Suit, missing: int | None) -> str:
    if missing is None:
        return f"Any number of {suit.plural} missing"
    return f"{counted(missing, suit.singular)} missing"


def _cards(number: int, suit: Suit) -> str:
    return f"{spelled(number) if number else 'no'} {plural(number, suit.singular)}"


@dataclass(frozen=True)
class KnownSplits(Question):
    suit: Suit
    given: Situation
    missing: int | None = None
    directed: bool = False
    insist: bool = False
    other: Seat = Seat.EAST  # who shares the suit with West

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        splits = _splits(self.given, self.suit, progress, self.other)
        missing = _settle_missing(splits, self.suit, self.missing, self.insist)
        prior = _splits(NOTHING_KNOWN, self.suit, progress)
        if missing is not None:
            splits, prior = _among(splits, missing), _among(prior, missing)
        odds = Comparison(splits, prior).grouped(lambda split: split.seen(self.directed))
        shown = prior.grouped(lambda split: split.seen(self.directed)) if missing else odds.now
        order = sorted(shown, key=lambda s: (s.missing, -s.west if self.directed else s.west))
        top, noun = odds.now.commonest_first()[0], self.suit.singular
        chances = [odds.chances(split) for split in order]
        label = split_column(self.directed)
        rows = tuple(
            Row((str(split), *cells, odds.now.get(split, 0)))
            for split, cells in zip(order, chances, strict=True)
        )
        headline = split_headline(top, odds.now.probability(top), self.directed, noun)
        if missing is None:
            headline = (f"The likeliest {noun} split is {top}, ", Often(odds.chances(top)[0]), ".")
            headline = self._one_length_known(splits) or headline
        return SplitsReport(
            title=TITLE,
            question=_missing_in_words(self.suit, missing),
            headline=headline if missing != 0 else (f"The defenders have no {self.suit.plural}.",),
            table=Table((label, *odds.columns, DEALS_COLUMN), rows, (order.index(top),)),
            chart=BarChart(label.title, tuple(map(str, order)), series_of(chances)).if_telling(),
            working=counted_working(
                splitting(top, self.directed, noun), odds.now[top], odds.now.total
            ),
            given=str(self.given),
            total=odds.now.total,
            missing=missing,
            extras={} if missing is None else {"missing": missing},
        )

    def _one_length_known(self, splits: Distribution[Split]) -> Prose:
        """All that is then in doubt is the other hand's length."""
        pair, top = (Seat.WEST, self.other), splits.commonest_first()[0]
        for known, other in ((0, 1), (1, 0)):
            if all(split[known] == top[known] for split in splits):
                held = f"{pair[known].word} has {_cards(top[known], self.suit)}"
                usual = spelled(top[other]) if top[other] else "none"
                often = Often(splits.probability(top))
                return (f"{held}. {pair[other].word} most often has {usual}, ", often, ".")
        return ()


@dataclass(frozen=True)
class KnownOverview(Question):
    suit: Suit
    given: Situation
    directed: bool = False
    other: Seat = Seat.EAST

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        splits = _splits(self.given, self.suit, progress, self.other)
        tables = {
            missing: Comparison(among, suit_splits(missing))
            for missing in OVERVIEW
            if (among := _among(splits, missing))
        }
        if not tables:
            raise ImpossibleError(
                f"What is known never leaves from 2 to 8 {self.suit.plural} missing.", field="suit"
            )
        working = ("Each figure is out of the deals that fit with that many missing.",)
        report = overview_report(tables, self.directed, self.suit.plural, working)
        return replace(report, given=str(self.given))


@dataclass(frozen=True)
class KnownTwoSuits(Question):
    suits: tuple[Suit, Suit]
    hoped: tuple[Split, Split]
    given: Situation
    directed: bool = False
    other: Seat = Seat.EAST

    def answer(self, progress: Progress = UNWATCHED) -> Report:
        if self.suits[0] is self.suits[1]:
            raise ImpossibleError("Choose two different suits.", field="second_suit")
        joint = tally_given(
            self.given, counting.SuitLengths(*self.suits, self.other), progress
        ).grouped(lambda lengths: (Split(*lengths[:2]), Split(*lengths[2:])))
        missing = [split.missing for split in self.hoped]
        among = Distribution(
            (pair, n) for pair, n in joint.items() if [split.missing for split in pair] == missing
        )
        asked = " and ".join(
            counted(n, s.singular) for n, s in zip(missing, self.suits, strict=True)
        )
        if not among:
            raise ImpossibleError(f"What is known never leaves {asked} missing.", field="second")
        report = two_suit_report(
            Comparison(among, two_suit_splits(missing[0], missing[1])),
            self.hoped,
            (self.suits[0].plural, self.suits[1].plural),
            self.directed,
            f"{asked} missing",
        )
        return replace(report, given=str(self.given))
