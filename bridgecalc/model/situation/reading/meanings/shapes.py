"""The lengths of several suits at once: `5-4-3-1`, `5-4 in the majors`, `6-5`, `two doubletons`."""

import re
from collections.abc import Callable
from itertools import permutations, product
from typing import NamedTuple

from bridgecalc.model.cards import HAND_SIZE, Suit
from bridgecalc.model.measures import Lengths, Measure
from bridgecalc.model.situation.reading.matching import Refusal
from bridgecalc.model.situation.reading.meanings.amounts import Amount, Number, plain
from bridgecalc.model.situation.reading.meanings.suits import how_many_hold
from bridgecalc.model.situation.reading.phrase import (
    About,
    Bound,
    Phrase,
    as_phrase,
    likeliest,
    question,
)
from bridgecalc.model.situation.terms import (
    Compared,
    Divided,
    Not,
    Pattern,
    Range,
    Shape,
    Sign,
    Term,
    all_of,
    any_of,
)
from bridgecalc.model.situation.writing import write_term

_PATTERNS = [
    (a, b, c, HAND_SIZE - a - b - c)
    for a in range(HAND_SIZE + 1)
    for b in range(a + 1)
    for c in range(b + 1)
    if 0 <= HAND_SIZE - a - b - c <= c
]


class FourLengths(NamedTuple):
    text: str


class TwoLengths(NamedTuple):
    first: Amount
    second: Amount

    def then(self, tail: Bound | None) -> "TwoLengths":
        if tail is Bound.AT_LEAST and self.first.is_plain != self.second.is_plain:
            return TwoLengths(self.first.or_more, self.second.or_more)
        return TwoLengths(self.first.then(tail), self.second.then(tail))

    def of(self, one: Suit, other: Suit) -> Term:
        lengths = sorted([(one, self.first), (other, self.second)], key=lambda pair: pair[0])
        return all_of(amount.of(Measure.length(suit)) for suit, amount in lengths)

    def either_way(self, one: Suit, other: Suit) -> Term:
        return any_of([self.of(one, other), self.of(other, one)])


def _numbers(text: str) -> Lengths:
    return tuple(map(int, text if text.isdigit() else re.findall(r"\d+", text)))


def pattern(lengths: FourLengths) -> Phrase | None:
    text = lengths.text
    if "(" in text:
        return _partly_ordered(text)
    numbers = _numbers(text)
    if sum(numbers) != HAND_SIZE:
        if re.search("[-=/]", text):
            raise Refusal(f"adds up to {sum(numbers)} cards, not 13.")
        return None  # they may be small cards
    if "=" in text and "-" in text:
        fault = "mixes “-” (suits in any order) with “=” (spades first)."
        raise Refusal(fault, "=".join(map(str, numbers)))
    if "=" in text or "." in text:
        return likeliest(Shape(numbers), Pattern(numbers))
    return likeliest(Pattern(numbers), Shape(numbers))


def _partly_ordered(text: str) -> Phrase | None:
    """As in `5(332)`, where the suits in brackets may come in any order."""
    groups = [re.findall(r"\d", group) for group in re.findall(r"\(.*?\)|\d", text)]
    digits = [int(digit) for group in groups for digit in group]
    if len(digits) != len(Suit) or sum(digits) != HAND_SIZE or len(groups) == 1:
        return None
    orders = product(*map(permutations, groups))
    return likeliest(
        any_of(Shape(tuple(int(n) for part in order for n in part)) for order in orders)
    )


def exact_pattern(lengths: FourLengths) -> Phrase | None:
    phrase = pattern(lengths)
    if phrase is None or not isinstance(phrase.term, Pattern):
        return phrase
    in_order = Phrase(phrase.readings[::-1])
    return in_order._replace(asks=in_order.term == Shape(phrase.term.lengths))


def exact_patterns(shapes: list[FourLengths]) -> Phrase | None:
    """As in "4414 or 4405 exactly"."""
    each = [phrase for lengths in shapes if (phrase := exact_pattern(lengths))]
    return likeliest(any_of(phrase.term for phrase in each)) if len(each) == len(shapes) else None


def as_it_lies(lengths: FourLengths) -> Phrase | None:
    """ "West is 3-5-2-3" gives the suits in order, as the numbers do not fall."""
    phrase = exact_pattern(lengths)
    return None if phrase is None or phrase.asks else phrase


def any_order(lengths: FourLengths) -> Term | None:
    phrase = pattern(lengths)
    return phrase and next((term for term in phrase.readings if isinstance(term, Pattern)), None)


def two_lengths(first: Amount, second: Amount, bound: Bound | None = None) -> TwoLengths | None:
    if bound in (Bound.MORE, Bound.FEWER):
        return None
    return TwoLengths(first, second).then(bound)


def two_digits(digits: Number, bound: Bound | None = None) -> TwoLengths | None:
    """As in "55 in the minors"."""
    first, second = divmod(digits, 10)
    if not isinstance(digits, int) or min(first, second) < 4 or first + second > HAND_SIZE:
        return None
    return two_lengths(plain(first), plain(second), bound)


def two_suits(
    twos: list[TwoLengths], group: tuple[Suit, Suit], tail: Bound | None = None, either_way: int = 0
) -> Phrase:
    two, *others = twos = [two.then(tail) for two in twos]
    term = any_of(two.either_way(*group) for two in twos)
    if others or not (two.first.is_plain and two.second.is_plain):
        return likeliest(term)
    longer = two.then(Bound.AT_LEAST).either_way(*group)
    lengths = sorted((int(two.first.low), int(two.second.low)), reverse=True)
    if sum(lengths) > HAND_SIZE:  # these can only be a side's totals
        return likeliest(term, longer)._replace(or_more=longer)
    divided = all_of(Divided(suit, *lengths) for suit in group)  # if it is said of a side
    return Phrase((term, longer, divided), or_more=longer, about=About.ONE_HAND)


def in_both(two: TwoLengths, group: tuple[Suit, Suit]) -> Phrase:
    """Of a side, "5-3 in both majors" is how each is divided."""
    phrase = two_suits([two], group)
    if phrase.about is not About.ONE_HAND:
        return phrase
    return question(phrase.term, phrase.readings[-1])


def both_then_lengths(group: tuple[Suit, Suit], two: TwoLengths) -> Phrase | None:
    """As in "both majors 5-4". Rising numbers there, as in "both majors 5-8", may be points."""
    return in_both(two, group) if two.first.low >= two.second.low else None


def longer_first(two: TwoLengths, group: tuple[Suit, Suit], suit: Suit) -> Term | None:
    """As in "6-4 in the majors with longer spades"."""
    if suit not in group:
        return None
    (other,) = set(group) - {suit}
    lengths = two.of(suit, other) if two.first.low >= two.second.low else two.of(other, suit)
    is_settled = two.first.is_plain and two.second.is_plain and two.first != two.second
    return lengths if is_settled else all_of([lengths, Compared(suit, Sign.MORE, other)])


def named_suits(
    twos: list[TwoLengths], one: Suit, other: Suit, tail: Bound | None = None, either_way: int = 0
) -> Phrase:
    twos = [two.then(tail) for two in twos]
    turned = any_of(two.either_way(one, other) for two in twos)
    return likeliest(turned if either_way else any_of(two.of(one, other) for two in twos), turned)


def suit_and_another(two: TwoLengths, suit: Suit, group: tuple[Suit, ...]) -> Phrase:
    """As in "5-5 in hearts and a minor"."""
    others = [other for other in group if other is not suit]
    ways = [two, two.then(Bound.AT_LEAST)] if two.first.is_plain and two.second.is_plain else [two]
    return likeliest(*(any_of(way.of(suit, other) for other in others) for way in ways))


def any_pattern(shapes: list[FourLengths]) -> Term | None:
    """As in "4333, 4432 or 5332", where the comma cannot mean "and"."""
    each = [phrase.term for lengths in shapes if (phrase := pattern(lengths))]
    is_list = len(each) == len(set(each)) == len(shapes) and len(set(map(type, each))) == 1
    return any_of(each) if is_list else None


def all_parts(parts: list[Phrase | Term]) -> Term | None:
    """As in `5♠-4♥`."""
    each = list(map(as_phrase, parts))
    return None if any(part.asks for part in each) else all_of(part.term for part in each)


def _patterns_with(test: Callable[[Lengths], bool]) -> Term | None:
    """Those that pass; or, if they are most, not the others."""
    passing = [Pattern(lengths) for lengths in _PATTERNS if test(lengths)]
    failing = [Pattern(lengths) for lengths in _PATTERNS if not test(lengths)]
    if 0 < len(failing) < len(passing) / 4:
        return Not(any_of(failing))
    return any_of(passing) if passing else None


def longest_suits(two: TwoLengths, tail: Bound | None = None) -> Term | None:
    """The patterns that start with these two lengths. Rising numbers are a range instead."""
    first, second = two.then(tail)
    if first.low < second.low or first.is_cap:
        return None
    return _patterns_with(lambda lengths: lengths[0] in first and lengths[1] in second)


def three_suited() -> Phrase:
    """Some count 5-4-3-1 too."""
    strictly = [Pattern((4, 4, 4, 1)), Pattern((5, 4, 4, 0))]
    return likeliest(any_of(strictly), any_of([*strictly, Pattern((5, 4, 3, 1))]))


def short_suits(amount: Amount, length: int) -> Phrase | None:
    term = _patterns_with(lambda lengths: lengths.count(length) in amount)
    return Phrase((term,), about=About.ONE_HAND) if term else None


def long_suits(amount: Amount, length: Amount, group: tuple[Suit, ...]) -> Phrase | None:
    """As in "two five-card suits"."""
    if amount.low > len(group):
        return None

    def of(each: Amount) -> Term:
        return how_many_hold([each.of(Measure.length(suit)) for suit in group], amount)

    return question(of(length.or_more), of(length)) if length.is_plain else likeliest(of(length))


def suit_and_rest(length: Phrase, rest: list[int]) -> Term | None:
    """As in `5♥(332)`."""
    own = length.term
    if not isinstance(own, Range) or own.low != own.high or own.low + sum(rest) != HAND_SIZE:
        return None
    return all_of([own, Pattern(tuple(sorted([own.low, *rest], reverse=True)))])


def either_balance(balances: list[Term]) -> Term:
    return any_of(balances)


def both_or_either(one: Phrase, other: Phrase) -> Phrase:
    """As in `5♠/4♥`; but `6♠/6♥` may be either."""
    both, either = all_of([one.term, other.term]), any_of([one.term, other.term])
    is_alike = write_term(one.term).split()[0] == write_term(other.term).split()[0]
    return likeliest(both, either)._replace(asks=is_alike)


def or_two_more(two: TwoLengths, group: tuple[Suit, Suit], other: TwoLengths) -> Phrase | None:
    """In "5-5 in the minors or 6-5", the second shape may be in any suits."""
    first, anywhere = two.either_way(*group), longest_suits(other)
    ways = [other.either_way(*group), *([anywhere] if anywhere else [])]
    return question(*(any_of([first, way]) for way in ways))
