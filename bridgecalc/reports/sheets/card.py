"""The table card: two sides of the odds that players use most."""

from collections.abc import Iterator
from fractions import Fraction

from bridgecalc.model.classic.patterns import patterns, shapes, write_pattern
from bridgecalc.model.classic.points import point_counts
from bridgecalc.model.classic.splits import Split, Vacant
from bridgecalc.model.measures import HCP
from bridgecalc.model.one_suit.layouts import Defence, Layout
from bridgecalc.model.one_suit.lies import suit_splits, vacant_lies
from bridgecalc.model.one_suit.text import parse_suit_cards
from bridgecalc.reports.report import Report
from bridgecalc.reports.sheets import combinations, fits, scoring
from bridgecalc.reports.sheets.splits import (
    MISSING,
    odd_rows,
    split_chance,
    usual_splits,
)
from bridgecalc.reports.sheets.tables import at_least, listing

_POINT_RANGES = ((0, 5), (6, 9), (10, 11), (12, 14), (15, 17), (18, 19), (20, 21), (22, 37))
_TARGETS = {21: "the majority", 25: "game", 33: "small slam", 37: "grand slam"}
# The cards missing, and those played by West and by East when the choice comes.
_CHOICES = (("QJxx", "xx", "J"), ("QJxxx", "xx", "J"), ("JTxxxx", "xxx", "Tx"))


def build() -> Iterator[Report]:
    yield _splits()
    yield _drops()
    yield _finesses()
    yield _restricted_choice()
    yield _long_suit_shown()
    yield scoring.chances_needed()
    yield _points()
    yield _patterns()
    yield _side_points()
    yield fits.support((8, 9))
    yield fits.best_fit(longest=10)
    yield _longest_suit()
    yield from combinations.commonest()


def _splits() -> Report:
    splits = usual_splits()
    return listing(
        "Suit splits",
        "Either way round.",
        ("Missing", "Split", "Chance"),
        ((str(split.missing), str(split), split_chance(split)) for split in splits),
        shaded=odd_rows(splits),
    )


def falls_within(rounds: int, missing: int) -> Fraction:
    """The chance that whoever holds one particular missing card has at most `rounds` cards."""
    splits = suit_splits(missing)
    return sum(
        (
            splits.probability(split) * Fraction(length, missing)
            for split in splits
            for length in split
            if length <= rounds
        ),
        Fraction(),
    )


def _drops() -> Report:
    return listing(
        "Dropping an honour",
        "It falls within one, two or three rounds, with so many cards out.",
        ("Out", "One", "Two", "Three"),
        ((str(out), *(falls_within(rounds, out) for rounds in (1, 2, 3))) for out in MISSING),
    )


def _restricted_choice() -> Report:
    def row(missing: str, west: str, east: str) -> tuple[str, Fraction, Fraction]:
        cards = parse_suit_cards(missing)
        played = Layout(parse_suit_cards(west), parse_suit_cards(east))
        weights = {
            layout: deals * Defence(cards).likelihood(layout, played)
            for layout, deals in vacant_lies(cards).layouts.items()
        }
        onside = sum(weight for layout, weight in weights.items() if layout.west.named)
        finesse = Fraction(onside) / sum(weights.values())
        return missing, finesse, 1 - finesse

    return listing(
        "Restricted choice",
        "East drops the queen or jack on the first round, or the jack or ten on the second. "
        "West follows low to the next.",
        ("Missing", "Finesse", "Drop"),
        (row(*choice) for choice in _CHOICES),
    )


def _finesses() -> Report:
    def onside(least: int, cards: int) -> Fraction:
        return suit_splits(cards).probability_that(lambda split: split.west >= least)

    cases = {
        "One of one": (1, 1),
        "One of two": (1, 2),
        "Two of two": (2, 2),
        "One of three": (1, 3),
        "Two of three": (2, 3),
    }
    return listing(
        "Finesses",
        "Through the same defender.",
        ("At least", "Chance"),
        ((name, onside(*case)) for name, case in cases.items()),
    )


def _long_suit_shown() -> Report:
    shown = [Split(5, 3), Split(5, 2), Split(6, 3), Split(6, 2), Split(7, 2), Split(7, 1)]

    def short_hand_has_it(suit: Split) -> Fraction:
        return suit_splits(1, Vacant(13 - suit.west, 13 - suit.east)).probability(Split(0, 1))

    return listing(
        "Vacant places",
        "Once one suit has split, the defender short in it has a given card of another.",
        ("Known split", "Chance"),
        ((str(suit), short_hand_has_it(suit)) for suit in shown),
    )


def _patterns() -> Report:
    hands = patterns()
    common = [p for p in hands.commonest_first() if hands.probability(p) > Fraction(1, 100)]
    return listing(
        "Hand patterns",
        "Suits in any order.",
        ("Pattern", "Chance"),
        ((write_pattern(pattern), hands.probability(pattern)) for pattern in common),
    )


def _longest_suit() -> Report:
    longest = shapes().grouped(max)
    return listing(
        "Longest suit",
        "In one hand.",
        ("Cards", "Exactly", "Or more"),
        ((str(n), longest.probability(n), at_least(longest, n)) for n in range(4, 9)),
    )


def _points() -> Report:
    points = point_counts(HCP)
    return listing(
        "High-card points",
        "In one hand.",
        ("Points", "Chance", "Or more"),
        (
            (f"{low}-{high}", points.between(low, high), at_least(points, low))
            for low, high in _POINT_RANGES
        ),
    )


def _side_points() -> Report:
    points = point_counts(HCP, 26)
    return listing(
        "A side's points",
        "In two hands together.",
        ("Points", "Chance"),
        ((f"{least}+ ({aim})", at_least(points, least)) for least, aim in _TARGETS.items()),
    )
