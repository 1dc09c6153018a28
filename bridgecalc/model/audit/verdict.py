"""The tests of fair dealing, and the one verdict that they add up to."""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cache
from itertools import permutations
from math import log
from typing import NamedTuple

import mpmath
import numpy as np

from bridgecalc.model.audit.census import Census
from bridgecalc.model.audit.totals import AuditedSum
from bridgecalc.model.cards import DECK, Card, Seat, Side
from bridgecalc.model.classic.patterns import patterns
from bridgecalc.model.classic.splits import Split
from bridgecalc.model.measures import Lengths
from bridgecalc.model.progress import UNWATCHED, Progress

# Shared out among the tests. The promise is 5%, and the rest is room for the one approximate test.
FALSE_ALARMS = 0.04
ENOUGH_DEALS = 100
COMMON_PATTERNS = 13  # those of more than one hand in a hundred
AVERAGE_POINTS = 10


class Verdict(Enum):
    CONSISTENT = "consistent"
    BIASED = "biased"
    TOO_FEW = "too few deals"


class AuditTopic(Enum):
    POINTS = "points"
    POINT_SPREAD = "point spread"
    WILDNESS = "wildness"
    PATTERN = "pattern"
    VOIDS = "voids"
    SINGLETONS = "singletons"
    BAD_BREAKS = "bad breaks"
    YARBOROUGHS = "yarboroughs"
    CARD = "card"
    ALL_CARDS = "all cards"


class ChiSquare(NamedTuple):
    seen: float
    expected: int  # its degrees of freedom


class AuditFinding(NamedTuple):
    """One test. Where it picks the oddest of many figures, its p-value allows for the picking."""

    topic: AuditTopic
    figure: AuditedSum | ChiSquare
    log_p: float  # a logarithm, since a gross bias takes a p-value below any float
    subject: Seat | Side | Lengths | tuple[Seat, Card] | None = None
    picked_from: int = 1


class Audit(NamedTuple):
    census: Census
    findings: tuple[AuditFinding, ...]

    @property
    def threshold(self) -> float:
        """The p-value that shows bias. Bonferroni's rule holds however the tests are related."""
        return FALSE_ALARMS / len(self.findings)

    @property
    def driver(self) -> AuditFinding:
        return min(self.findings, key=lambda finding: finding.log_p)

    @property
    def verdict(self) -> Verdict:
        if self.fails(self.driver):
            return Verdict.BIASED
        return Verdict.TOO_FEW if self.census.deals < ENOUGH_DEALS else Verdict.CONSISTENT

    def fails(self, finding: AuditFinding) -> bool:
        return finding.log_p <= log(self.threshold)


def audit(census: Census, progress: Progress = UNWATCHED) -> Audit:
    """Test one or more deals."""
    findings = []
    for finding in _findings(census, progress):
        progress.step()
        findings.append(finding)
    return Audit(census, tuple(findings))


@cache
def common_patterns() -> Sequence[Lengths]:
    return patterns().commonest_first()[:COMMON_PATTERNS]


def pattern_count(census: Census, pattern: Lengths) -> AuditedSum:
    return census.by_shape(set(permutations(pattern)).__contains__)


def is_bad_break(split: Split) -> bool:
    """3-0, 4-0, 4-1, 5-0, 5-1 or 6-0: what a side with a fit fears."""
    return split.missing <= 6 and abs(split.west - split.east) >= 3


def _findings(census: Census, progress: Progress) -> Iterator[AuditFinding]:
    def test(
        topic: AuditTopic, total: AuditedSum, subject: Seat | Side | None = None
    ) -> AuditFinding:
        return AuditFinding(topic, total, total.log_p(), subject)

    for holder in (*Seat, Side.NS):  # East-West have the rest, so theirs is the same test
        yield test(AuditTopic.POINTS, census.points(holder), holder)
    yield test(
        AuditTopic.POINT_SPREAD, census.by_points(lambda points: abs(points - AVERAGE_POINTS))
    )
    yield test(AuditTopic.WILDNESS, census.by_shape(lambda shape: max(shape) - min(shape)))
    yield _oddest_pattern(census, progress)
    yield test(AuditTopic.VOIDS, census.by_shape(lambda shape: shape.count(0)))
    yield test(AuditTopic.SINGLETONS, census.by_shape(lambda shape: shape.count(1)))
    yield test(AuditTopic.BAD_BREAKS, census.by_split(is_bad_break))
    yield test(AuditTopic.YARBOROUGHS, census.yarboroughs())
    yield _oddest_card(census)
    yield _all_cards(census)


def _oddest_pattern(census: Census, progress: Progress) -> AuditFinding:
    findings = []
    for pattern in common_patterns():
        progress.step()
        total = pattern_count(census, pattern)
        findings.append(AuditFinding(AuditTopic.PATTERN, total, total.log_p(), pattern))
    return _oddest(findings, COMMON_PATTERNS)


def _oddest_card(census: Census) -> AuditFinding:
    # Every seat and card has the same law, so the oddest is the commonest or the rarest.
    findings = []
    for cell in (census.cards.argmax(), census.cards.argmin()):
        seat, place = divmod(int(cell), len(DECK))
        total = census.holding(Seat(seat), DECK[place])
        findings.append(
            AuditFinding(AuditTopic.CARD, total, total.log_p(), (Seat(seat), DECK[place]))
        )
    return _oddest(findings, census.cards.size)


def _oddest(findings: Sequence[AuditFinding], picked_from: int) -> AuditFinding:
    oddest = min(findings, key=lambda finding: finding.log_p)
    log_p = min(0.0, oddest.log_p + log(picked_from))
    return oddest._replace(log_p=log_p, picked_from=picked_from)


def _all_cards(census: Census) -> AuditFinding:
    """Pearson's test of the table of seats and cards, for many small leanings at once."""
    expected = census.deals / len(Seat)
    freedom = (len(Seat) - 1) * (len(DECK) - 1)
    # Each hand has exactly 13 cards, which inflates Pearson's sum by 52/51.
    pearson = float(np.square(census.cards - expected).sum()) / expected
    seen = pearson * (len(DECK) - 1) / len(DECK)
    tail = mpmath.gammainc(freedom / 2, seen / 2, regularized=True)
    return AuditFinding(AuditTopic.ALL_CARDS, ChiSquare(seen, freedom), float(mpmath.log(tail)))
