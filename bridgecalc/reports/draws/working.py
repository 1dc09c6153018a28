"""The working of a draw: its count as sums of products of binomials."""

from dataclasses import replace
from fractions import Fraction
from math import factorial

from bridgecalc.model.cards import Card
from bridgecalc.model.draws.draw import Draw, Quota, Want
from bridgecalc.model.draws.terms import Binomials, first_terms, piles, value
from bridgecalc.model.words import listed
from bridgecalc.reports.draws.phrases import (
    choices,
    falling,
    in_order,
    product,
    readable,
    short_name,
    summed,
)
from bridgecalc.reports.style import Prose

MOST_TERMS = 20  # of a longer sum, only the start is shown
FIRST_TERMS = 5
MOST_IN_ORDER = 3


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
