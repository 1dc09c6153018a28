"""The figures behind the verdict: what was seen, what is expected, and the fair range."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from bridgecalc.model.audit.census import MOST_POINTS, Census
from bridgecalc.model.audit.totals import AuditedSum
from bridgecalc.model.audit.verdict import is_bad_break, pattern_count
from bridgecalc.model.cards import DECK, HAND_SIZE, HOLDERS, Rank, Seat
from bridgecalc.model.classic.patterns import pattern_of, patterns, write_pattern
from bridgecalc.model.classic.splits import Split, all_splits
from bridgecalc.model.measures import Lengths
from bridgecalc.model.one_suit.lies import suit_splits
from bridgecalc.model.progress import Progress
from bridgecalc.model.words import counted
from bridgecalc.reports.audit.findings import average_places, expected_count
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.report import Column, Report, Row, Table
from bridgecalc.reports.style import Cell, Figure, Prose

LISTED_PATTERNS = 20  # those of more than one hand in a thousand
STRONGEST_LISTED = 22
FAIR_RANGE = (
    "Fair dealing stays within the fair range at least 19 times in 20. Among many figures, expect "
    "a few outside it: only the verdict allows for that."
)


class _Line(NamedTuple):
    label: str
    total: AuditedSum
    more: tuple[Cell, ...] = ()  # cells after the usual ones


def points_view(census: Census, progress: Progress) -> Report:
    best = max(Seat, key=census.mean_points)
    average = Figure(census.mean_points(best), average_places(census.deals))
    return _view(
        "Points",
        "The average high-card points of each seat and side",
        (f"{best.word} has the most points: ", average, " a hand, where 10 is expected."),
        ("Held by", "Average points"),
        [_Line(holder.word, census.points(holder)) for holder in HOLDERS],
        progress,
        averaged=True,
    )


def strength_view(census: Census, progress: Progress) -> Report:
    def hands(low: int, high: int) -> AuditedSum:
        return census.by_points(lambda points: low <= points <= high)

    lines = [_Line(str(points), hands(points, points)) for points in range(STRONGEST_LISTED)]
    lines.append(_Line(f"{STRONGEST_LISTED}+", hands(STRONGEST_LISTED, MOST_POINTS)))
    return _view(
        "Strength",
        "The hands with each number of high-card points",
        ("Hands of 20 points or more: ", *_against(hands(20, MOST_POINTS)), "."),
        ("Points", "Hands"),
        lines,
        progress,
    )


def patterns_view(census: Census, progress: Progress) -> Report:
    listed = patterns().commonest_first()[:LISTED_PATTERNS]
    rarer = census.by_shape(lambda shape: pattern_of(shape) not in listed)
    lines = []
    for pattern in listed:
        progress.step()
        lines.append(_Line(write_pattern(pattern), pattern_count(census, pattern)))
    return _view(
        "Patterns",
        "The hands with each pattern",
        (f"{lines[0].label} hands: ", *_against(lines[0].total), "."),
        ("Pattern", "Hands"),
        [*lines, _Line("rarer", rarer)],
        progress,
    )


def voids_view(census: Census, progress: Progress) -> Report:
    def suits(low: int, high: int) -> AuditedSum:
        def within(shape: Lengths) -> int:
            return sum(low <= length <= high for length in shape)

        progress.step()
        return census.by_shape(within)

    voids, singletons = suits(0, 0), suits(1, 1)
    lines = [_Line("Void", voids), _Line("Singleton", singletons)]
    lines += [_Line(f"{length} cards", suits(length, length)) for length in (6, 7)]
    return _view(
        "Voids",
        "Voids, singletons and long suits",
        ("Voids: ", *_against(voids), ". Singletons: ", *_against(singletons), "."),
        ("Suit length", "Suits"),
        [*lines, _Line("8 or more", suits(8, HAND_SIZE))],
        progress,
    )


def splits_view(census: Census, progress: Progress) -> Report:
    lines = []
    for missing in range(2, 7):
        progress.step()
        fair = suit_splits(missing).grouped(partial(Split.seen, directed=False))
        totals = {split: census.by_split(split.__eq__) for split in all_splits(missing, False)}
        cases = sum(total.seen for total in totals.values())
        for split, total in totals.items():
            share = Figure(Fraction(100 * total.seen, cases), 1, "%") if cases else None
            lines.append(_Line(str(split), total, (share, fair.probability(split))))
    return _view(
        "Splits",
        "How a side’s cards divide in the suits where it has two to six",
        ("Bad breaks, such as 3-0 and 4-1: ", *_against(census.by_split(is_bad_break)), "."),
        ("Split", "Suits"),
        lines,
        progress,
        more=("Share", "Fair share"),
    )


def yarboroughs_view(census: Census, progress: Progress) -> Report:
    lines = [_Line(seat.word, census.yarboroughs(seat)) for seat in Seat]
    return _view(
        "Yarboroughs",
        "The hands with nothing above a nine",
        ("Yarboroughs: ", *_against(census.yarboroughs()), "."),
        ("Held by", "Yarboroughs"),
        [*lines, _Line("Anyone", census.yarboroughs())],
        progress,
    )


def cards_view(census: Census, progress: Progress) -> Report:
    progress.step()
    any_one = census.holding(Seat.NORTH, DECK[0])
    low, high = any_one.fair_range()
    counts: list[list[int]] = census.cards.T.tolist()
    aces = [(card, seat) for card in DECK if card.rank is Rank.ACE for seat in Seat]
    outside = sum(not low <= count <= high for four in counts for count in four)
    return Report(
        title="Cards",
        question=f"How often each seat got each card, in {counted(census.deals, 'deal')}",
        headline=(
            "Each count should be near ",
            expected_count(any_one.expected),
            f". Outside the fair range of {low:,} to {high:,}: {outside} of {census.cards.size}.",
        ),
        table=Table(
            (Column("Card"), *(Column(seat.word, summed=True) for seat in Seat)),
            tuple(Row((card.symbol, *four)) for card, four in zip(DECK, counts, strict=True)),
        ),
        chart=_chart(
            ("Who gets the aces", "Deals"),
            [_Line(f"{seat.letter} {ace.symbol}", census.holding(seat, ace)) for ace, seat in aces],
            [(low, high)] * len(aces),
        )._replace(rows=tuple(DECK.index(ace) for ace, _ in aces)),
        note=FAIR_RANGE,
    )


VIEWS: tuple[Callable[[Census, Progress], Report], ...] = (
    points_view,
    strength_view,
    patterns_view,
    voids_view,
    splits_view,
    yarboroughs_view,
    cards_view,
)


def _against(total: AuditedSum) -> Prose:
    return total.seen, " seen, ", expected_count(total.expected), " expected"


def _view(
    title: str,
    question: str,
    headline: Prose,
    axes: tuple[str, str],
    lines: Sequence[_Line],
    progress: Progress,
    *,
    averaged: bool = False,
    more: tuple[str, ...] = (),
) -> Report:
    """Counts, or averages a deal, beside their expectations and fair ranges."""
    deals = lines[0].total.deals
    scale = Fraction(1, deals if averaged else 1)
    rows, ranges = [], []
    for label, total, cells in lines:
        progress.step()
        ranges.append(ends := total.fair_range())
        figures: tuple[Cell, ...] = (total.seen, expected_count(total.expected), *ends)
        if averaged:
            amounts = (total.seen, total.expected, *ends)
            figures = tuple(Figure(amount * scale, average_places(deals)) for amount in amounts)
        rows.append(Row((label, *figures, *cells)))
    titles = (axes[0], "Seen", "Expected", "Fair from", "to", *more)
    return Report(
        title=title,
        question=f"{question}, in {counted(deals, 'deal')}",
        headline=headline,
        table=Table(tuple(map(Column, titles)), tuple(rows)),
        chart=_chart(axes, lines, ranges, scale),
        note=FAIR_RANGE,
    )


def _chart(
    axes: tuple[str, str],
    lines: Sequence[_Line],
    ranges: Sequence[tuple[int, int]],
    scale: Fraction = Fraction(1),
) -> BarChart:
    seen = Series("Seen", tuple(line.total.seen * scale for line in lines))
    expected = Series(
        "Expected, with fair range",
        tuple(line.total.expected * scale for line in lines),
        tuple((float(low * scale), float(high * scale)) for low, high in ranges),
    )
    labels = tuple(line.label for line in lines)
    return BarChart(axes[0], labels, (seen, expected), y_title=axes[1], chances=False)
