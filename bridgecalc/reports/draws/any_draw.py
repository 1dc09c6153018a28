"""The chance that a draw from any deck meets some conditions."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import factorial

from bridgecalc.model.cards import Card
from bridgecalc.model.draws.counting import count_draws
from bridgecalc.model.draws.draw import Draw, Quota, Want, deck_without
from bridgecalc.model.draws.naming import group_name
from bridgecalc.model.draws.terms import Binomials, first_terms, piles, value
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import capital, counted, listed
from bridgecalc.reports.charts import BarChart, Series
from bridgecalc.reports.draws.phrases import (
    choices,
    falling,
    in_order,
    product,
    readable,
    short_name,
    summed,
    want_words,
)
from bridgecalc.reports.draws.population import COLUMNS, PopulationDraw
from bridgecalc.reports.report import Column, Question, Report, Row, Table
from bridgecalc.reports.style import Prose, how_often

MOST_TERMS = 20  # of a longer sum, only the start is shown
FIRST_TERMS = 5
MOST_IN_ORDER = 3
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


def working(draw: Draw, count: int) -> tuple[Prose, ...]:
    """The count as a sum of products of binomials, and again in order of dealing."""
    cards, size = len(draw.deck), draw.size
    every: Prose = (f"All draws of {size} from {cards}: ", *choices(cards, size), ".")
    if not count:
        return every, ("None of them succeeds, so the chance is 0.",)
    terms = first_terms(draw, MOST_TERMS)
    complete = sum(map(value, terms)) == count
    terms = terms if complete else terms[:FIRST_TERMS]
    lines: list[Prose] = [every]
    if len(named := _named_piles(draw)) > 1:
        lines.append((f"Sort the deck into piles: {listed(named)}.",))
    lines.append((f"Choose from each pile: {_sum(terms, complete)} = ", count, "."))
    if not complete:
        lines.append(("The sum has a term for each way to share the draw among the piles.",))
    lines += _by_failures(draw, len(terms), count)
    ordered = [in_order(term) for term in terms[:MOST_IN_ORDER]]
    orders = factorial(size)
    return (
        *lines,
        ("Chance: ", count, " ÷ ", draw.total, " = ", Fraction(count, draw.total), "."),
        (
            "In order of dealing, with C choosing the turns on which a pile's cards come: "
            if any(sum(k > 0 for _, k in term) > 1 for term in terms)
            else "In order of dealing: ",
            summed(ordered, complete=complete and len(terms) <= MOST_IN_ORDER) + " = ",
            *(readable(count * orders), f" out of {falling(cards, size)} = "),
            readable(draw.total * orders),
            f". Both counts are {size}! times as large, so the chance is the same.",
        ),
    )


def _named_piles(draw: Draw) -> list[str]:
    """As in "1 (♥K)", "3 (other kings)" and "36 (the rest)"."""
    names, earlier = [], set[Card]()
    for pile in piles(draw):
        groups = [want.group for want in draw.wants if pile <= want.group]
        name = " that are ".join(short_name(group) for group in groups)
        other = "other " if earlier.intersection(*groups) else ""
        name = min(pile).symbol if len(pile) == 1 else other + name if groups else "the rest"
        names.append(f"{len(pile)} ({name})")
        earlier |= pile
    return names


def _sum(terms: list[Binomials], complete: bool) -> str:
    text = summed([product(term) for term in terms], complete=complete)
    if complete and 1 < len(terms) <= FIRST_TERMS:
        text += " = " + summed([f"{value(term):,}" for term in terms])
    return text


def _by_failures(draw: Draw, terms: int, count: int) -> list[Prose]:
    """The short cut for "at least": take the failures from all the draws."""
    if len(draw.wants) != 1:
        return []
    ((quota, group),) = draw.wants
    if not quota.low or not quota.allows(min(draw.size, len(group & draw.deck))):
        return []
    failures = first_terms(replace(draw, wants=(Want(Quota(0, quota.low - 1), group),)), terms)
    if not 0 < len(failures) < terms:
        return []
    less = " − ".join(map(product, failures))
    return [
        (
            f"Or take away the draws that fail: C({len(draw.deck)},{draw.size}) − {less} = ",
            count,
            ".",
        )
    ]


def _aim(draw: Draw) -> str:
    if len(draw.wants) > MOST_IN_HEADLINE:
        return f"meet all {len(draw.wants)} conditions"
    return "get " + (" and ".join(want_words(w, short=True) for w in draw.wants) or "some cards")
