"""Each test of the audit in a player's words."""

from fractions import Fraction
from math import exp
from typing import NamedTuple

from bridgecalc.model.audit.totals import AuditedSum
from bridgecalc.model.audit.verdict import AuditFinding, AuditTopic
from bridgecalc.model.cards import Card, Seat, Side
from bridgecalc.model.classic.patterns import write_pattern
from bridgecalc.reports.style import Cell, Figure, Prose

LEAST_P_SHOWN = 0.0001


class Wording(NamedTuple):
    name: str  # the row's label
    short: str  # under its bar
    too_many: str
    too_few: str
    per: int = 0  # the figure is an average over so many numbers a deal; 0 for a count
    unit: str = ""


def _counting(name: str, short: str, things: str) -> Wording:
    return Wording(name, short, f"there are too many {things}", f"there are too few {things}")


_FIXED = {
    AuditTopic.POINT_SPREAD: Wording(
        "Point spread",
        "Spread",
        "the points are shared too unevenly",
        "the points are shared too evenly",
        per=4,
        unit=" points from ten on average",
    ),
    AuditTopic.WILDNESS: Wording(
        "Wildness",
        "Wildness",
        "the hands are too wild",
        "the hands are too flat",
        per=4,
        unit=" cards between longest and shortest suit",
    ),
    AuditTopic.VOIDS: _counting("Voids", "Voids", "voids"),
    AuditTopic.SINGLETONS: _counting("Singletons", "Singles", "singletons"),
    AuditTopic.BAD_BREAKS: _counting("Bad breaks", "Breaks", "bad breaks"),
    AuditTopic.YARBOROUGHS: _counting("Yarboroughs", "Yarb.", "Yarboroughs"),
    AuditTopic.ALL_CARDS: Wording(
        "All 52 cards",
        "All cards",
        "cards keep going to the same seats",
        "cards are spread evenly",
        unit=" for chi-square",
    ),
}


def wording(finding: AuditFinding) -> Wording:
    match finding.subject:
        case Seat() | Side() as holder:
            holds = f"{holder.word} {'holds' if isinstance(holder, Seat) else 'hold'}"
            many, few = f"{holds} too many points", f"{holds} too few points"
            name = f"{holder.word}’s points" if isinstance(holder, Seat) else "N-S points"
            return Wording(name, holder.letter, many, few, 1, " on average")
        case (Seat() as seat, Card() as card):
            gets = f"{seat.word} gets the {card.words} too"
            name = f"Card {card.symbol} to {seat.letter}"
            return Wording(name, "One card", f"{gets} often", f"{gets} seldom", unit=" times")
        case (int(a), int(b), int(c), int(d)):
            written = write_pattern((a, b, c, d))
            return _counting(f"Pattern {written}", "Pattern", f"{written} hands")
    return _FIXED[finding.topic]


def shown(finding: AuditFinding, amount: Fraction | float) -> Figure:
    """An amount of the test's total, as its row shows it: an average, or else a count."""
    per = wording(finding).per
    if per and isinstance(finding.figure, AuditedSum):
        return Figure(amount / (per * finding.figure.deals), average_places(finding.figure.deals))
    return expected_count(amount)


def seen(finding: AuditFinding) -> Cell:
    amount = finding.figure.seen
    if isinstance(amount, float):
        return Figure(amount, 1)
    return shown(finding, Fraction(amount)) if wording(finding).per else amount


def average_places(deals: int) -> int:
    """Enough to show the least bias that so many deals can reveal."""
    return 2 if deals < 10_000 else 3


def expected_count(count: Fraction | float) -> Figure:
    """To one place, or as many more as keep a small count from showing as none."""
    return Figure(count, next((places for places in range(1, 8) if count * 10**places >= 5), 8))


def complaint(finding: AuditFinding) -> Prose:
    """As in "North holds too many points (11.20 on average, against 10.00)"."""
    words, figure = wording(finding), finding.figure
    fault = words.too_many if figure.seen > figure.expected else words.too_few
    return (
        f"{fault} (",
        seen(finding),
        f"{words.unit}, against ",
        shown(finding, figure.expected),
        ")",
    )


def p_value(finding: AuditFinding) -> Cell:
    p = exp(finding.log_p)
    if p < LEAST_P_SHOWN:
        return f"<{LEAST_P_SHOWN}"
    return Figure(p, 4)
