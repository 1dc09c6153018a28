"""The lengths of suits: `5+ spades`, `a four-card major`, `an 8-card fit`, `spades > hearts`."""

from itertools import combinations
from typing import TypeAlias

from bridgecalc.model.cards import HAND_SIZE, Suit
from bridgecalc.model.measures import FIT, Count, Measure
from bridgecalc.model.situation.reading.meanings.amounts import (
    Amount,
    Number,
    at_least,
    bounded,
    or_at_least,
    plain,
)
from bridgecalc.model.situation.reading.meanings.strength import in_all, in_each_or_all
from bridgecalc.model.situation.reading.meanings.suits import Among, Suits
from bridgecalc.model.situation.reading.phrase import About, Bound, Phrase, likeliest, question
from bridgecalc.model.situation.terms import (
    Compared,
    Divided,
    Not,
    Range,
    Sign,
    Term,
    all_of,
    any_of,
)

Divisions: TypeAlias = list[tuple[int, int]]  # alternatives

A_FIT = at_least(8)
_LONG = 6
_EVERY_SUIT = Suits(tuple(Suit))


def one_length(amount: Amount, suit: Suit) -> Phrase:
    """But "hearts 2-2" is how they are divided, wherever the suit is put."""
    if amount.is_two_lengths and (two := splits([amount.low, amount.high or 0])):
        return likeliest(breaks(two, Suits((suit,))).term)
    return or_at_least(amount, Measure.length(suit))


def length(amount: Amount, suits: Suits, tail: Bound | None = None) -> Phrase | None:
    amount = amount.then(tail)
    if amount.is_two_lengths:
        return None  # "3-2 in hearts" is a division, and "5-4 in the majors" a shape
    if suits.only is not None:
        phrase = one_length(amount, suits.only)
        two = amount.span and splits([amount.low, amount.high or 0])
        division = two and breaks(two, suits)
        return likeliest(phrase.term, division.term) if division and amount.low else phrase
    phrase = in_each_or_all(amount, Count.CARDS, suits)
    if amount.is_cap and suits.among is Among.SOME and 2 in amount:  # "under 4 spades or hearts"
        return question(suits.each(lambda suit: one_length(amount, suit).term), phrase.term)
    return phrase


def suit_is(suit: Suit, amount: Amount) -> Phrase | None:
    """Of a side, "hearts are 1-4" may be a division as well as a range."""
    phrase = length(amount, Suits((suit,)))
    return phrase and phrase._replace(asks=amount.span is not None)


def long_suit(amount: Amount, suits: Suits, tail: Bound | None = None) -> Phrase | None:
    phrase = length(amount, suits, tail)
    return phrase and phrase._replace(names_a_suit=True)


def some_suit(amount: Amount, suits: Suits, tail: Bound | None = None) -> Phrase | None:
    """As in "a five-card major", which to many players is five or more. Six means six."""
    amount = amount.then(tail)
    if amount.is_two_lengths:
        return None
    exact = suits.some(lambda suit: amount.of(Measure.length(suit)))
    if amount.is_cap:
        return likeliest(suits.each(lambda suit: amount.of(Measure.length(suit))), exact)
    if not amount.is_plain or amount.low >= HAND_SIZE:
        return likeliest(exact)
    or_more = suits.some(lambda suit: amount.or_more.of(Measure.length(suit)))
    phrase = question(or_more, exact) if amount.low < _LONG else likeliest(exact, or_more)
    return phrase._replace(or_more=or_more, names_a_suit=True)


def whole_suit(suit: Suit | None = None) -> Term:
    suits = Suit if suit is None else [suit]
    return any_of(plain(HAND_SIZE).of(Measure.length(each)) for each in suits)


def none_longer(group: tuple[Suit, ...], number: Number) -> Term:
    return all_of(bounded(number, Bound.AT_MOST).of(Measure.length(suit)) for suit in group)


def none_shorter(group: tuple[Suit, ...], number: Number) -> Term:
    return all_of(at_least(number).of(Measure.length(suit)) for suit in group)


def splits(numbers: list[Number]) -> Divisions | None:
    pairs = [(int(one), int(other)) for one, other in zip(numbers[::2], numbers[1::2], strict=True)]
    is_whole = all(isinstance(number, int) for number in numbers)
    return pairs if is_whole and max(map(sum, pairs)) <= HAND_SIZE else None


def breaks(splits: Divisions, suits: Suits) -> Phrase:
    term = suits.have(lambda suit: any_of(Divided(suit, max(two), min(two)) for two in splits))
    return Phrase((term,), about=About.A_SIDE)


def does_not_break(splits: Divisions, suits: Suits) -> Phrase | None:
    return (
        breaks(splits, suits)._replace(readings=(Not(breaks(splits, suits).term),))
        if suits.only is not None
        else None
    )


def no_worse(splits: Divisions, suits: Suits) -> Phrase:
    """As in "no worse than 4-1", which is 3-2 or 4-1."""
    better = [(n, sum(two) - n) for two in splits for n in range((sum(two) + 1) // 2, max(two) + 1)]
    return breaks(better, suits)


def divided(splits: Divisions, suits: Suits) -> Phrase | None:
    """Rising numbers are a range, and so is "4-4" when it is said of one hand."""
    if splits[0][0] < splits[0][1]:
        return None
    return breaks(splits, suits)._replace(about=About.ANYONE)


def divided_fit(splits: Divisions, suits: Suits = _EVERY_SUIT) -> Phrase | None:
    """But "5-8 fit" is a range. "4-5 fit" is none, as a best fit has seven cards or more."""
    return None if splits[0][0] < splits[0][1] >= 7 else breaks(splits, suits)


def fit(
    amount: Amount = A_FIT, suits: Suits | None = None, tail: Bound | None = None
) -> Phrase | None:
    amount = amount.then(tail)
    if suits is None:
        return or_at_least(amount, FIT)._replace(names_a_suit=True)
    is_some = suits.only is None and suits.among in (Among.SOME, Among.ANY)
    if suits.among in (Among.TOGETHER, Among.VAGUELY):
        suits = suits._replace(among=Among.EVERY)
    phrase = (some_suit if is_some else long_suit)(amount, suits)
    return phrase and phrase._replace(about=About.A_SIDE)


def double_fit() -> Phrase:
    fits = [Range(Measure.length(suit), 8) for suit in Suit]
    return Phrase((any_of(map(all_of, combinations(fits, 2))),), about=About.A_SIDE)


def compared(one: Suit, sign: Sign, other: Suit) -> Term:
    return Compared(one, sign, other)


def equal(suits: Suits) -> Term | None:
    is_pair = len(suits.suits) == 2 and suits.among in (Among.TOGETHER, Among.VAGUELY, Among.EVERY)
    return compared(suits.suits[0], Sign.EQUAL, suits.suits[1]) if is_pair else None


def none_of_suit(suit: Suit) -> Phrase:
    return one_length(plain(0), suit)


def odd_or_even(parity: int, suit: Suit) -> Term:
    return any_of(Range(Measure.length(suit), n, n) for n in range(parity, HAND_SIZE + 1, 2))


def short_in(suit: Suit) -> Phrase:
    return question(*(Range(Measure.length(suit), 0, most) for most in (1, 2)))


def long_in(suit: Suit) -> Phrase:
    return question(*(Range(Measure.length(suit), least) for least in (5, 6, 4)))


def longest(suit: Suit) -> Phrase:
    """Longer than each of the others; or perhaps only as long."""
    signs = (Sign.MORE, Sign.AT_LEAST)
    return question(*(all_of(Compared(suit, sign, s) for s in Suit if s != suit) for sign in signs))


def total_length(amount: Amount, suits: Suits, tail: Bound | None = None) -> Term | None:
    """As in "seven red cards"."""
    return in_all(amount.then(tail), Count.CARDS, suits.suits) if len(suits.suits) == 2 else None


def pair_of_lengths(
    amount: Amount, group: tuple[Suit, ...], tail: Bound | None = None
) -> Phrase | None:
    """As in "4+ majors", and "no five-card majors"."""
    some = some_suit(amount, Suits(group), tail)
    if some is None or amount.then(tail).is_cap:
        return some
    each = Suits(group).each(lambda suit: amount.then(tail).of(Measure.length(suit)))
    return question(each, some.term)._replace(or_more=some.or_more, names_a_suit=True)


def both_long(group: tuple[Suit, ...], amount: Amount | None = None) -> Phrase:
    """As in "both majors" and "both four-card majors"."""
    amounts = [at_least(4), at_least(5)] if amount is None else [amount.or_more, amount]
    ways = [all_of(each.of(Measure.length(suit)) for suit in group) for each in amounts]
    return question(*ways) if amount is None or amount.is_plain else likeliest(ways[1])


def one_and_other(first: Amount, group: tuple[Suit, ...], second: Amount) -> Term:
    return any_of(
        all_of([first.of(Measure.length(one)), second.of(Measure.length(other))])
        for one, other in (group, group[::-1])
    )
