"""Bare numbers: `5`, `3-2`, `15-17`, `12+`, `4432`."""

import re
from collections.abc import Iterator

from bridgecalc.errors import ImpossibleError
from bridgecalc.finding.findings import NO_VACANCIES, Bearing, Lookup, Scope
from bridgecalc.model.cards import HAND_SIZE, Holder, Side, Suit
from bridgecalc.model.measures import HCP
from bridgecalc.model.situation import Range, term_in_words
from bridgecalc.model.words import counted, plural, spelled

MOST_IN_A_HAND = 37  # points
_FEWEST_FOR_A_SIDE = 15  # points; nobody asks about a partnership with fewer

_NUMBER = "([0-9]{1,2})"
_OF_SPLITS = r"(?:\s*\b(?:cards?|trumps?|missing|outstanding|out|split|splits|breaks?|divide))*"
_SPLITS = {"view": "one", "directed": False, **NO_VACANCIES}


def read_numbers(text: str, scope: Scope) -> Iterator[Lookup]:
    """Raises ImpossibleError for four lengths that are no hand, or points that nobody has."""
    yield from _splits(text, scope)
    yield from _shapes(text, scope)
    yield from _points(text, scope)


def _splits(text: str, scope: Scope) -> Iterator[Lookup]:
    said = re.fullmatch(rf"(?:missing )?{_NUMBER}(?:([- ]){_NUMBER})?{_OF_SPLITS}", text)
    if fit := re.fullmatch(rf"{_NUMBER}[- ]?(?:card )?fit", text):
        yield from _missing(HAND_SIZE - int(fit[1]), scope)
    elif said and not said[2]:
        yield from _missing(int(said[1]), scope)
    elif said and said[2] == "-":
        one, other = int(said[1]), int(said[3])
        if one >= other or not text[-1].isdigit():  # rising numbers are a range
            yield from _missing(one + other, scope, f", {one}-{other} among the ways")
    elif said and all(1 <= int(number) <= HAND_SIZE for number in (said[1], said[3])):
        fields = _SPLITS | {"view": "two", "missing": said[1], "second": int(said[3])}
        words = f"How two suits split, with {int(said[1])} and {int(said[3])} cards missing"
        yield Lookup(words, "splits", fields, Bearing.IN_THE_WAY)


def _missing(missing: int, scope: Scope, aside: str = "") -> Iterator[Lookup]:
    if not 1 <= missing <= HAND_SIZE:
        return
    fields = _SPLITS | {"missing": str(missing), "suit": "None", "insist": True}
    verb = "lies" if missing == 1 else "split"
    words = f"How {spelled(missing)} missing {plural(missing, 'card')} {verb}{aside}"
    view = scope.board.view
    if len(view.whole) < 2:
        yield Lookup(words, "splits", fields)
    for suit in Suit if len(view.whole) > 1 else ():  # two hands settle how many are missing
        hands = (view.hands[seat] for seat in view.whole)
        seen = sum(h.small[suit] + sum(card.suit is suit for card in h.cards) for h in hands)
        if seen + missing == HAND_SIZE:
            named = words.replace(plural(missing, "card"), plural(missing, suit.singular))
            yield Lookup(named, "splits", fields | {"suit": suit.name})
    yield Lookup(words, "splits", fields, Bearing.IN_THE_WAY)


def _shapes(text: str, scope: Scope) -> Iterator[Lookup]:
    text = re.sub(r" (?:shape|pattern|hand|distribution)s?$", "", text)
    if re.fullmatch("[0-9]{4}", text):
        text = "-".join(text)
    if not re.fullmatch(r"[0-9]{1,2}([-= ])[0-9]{1,2}(?:\1[0-9]{1,2}){0,2}", text):
        return
    lengths = [int(length) for length in re.split("[-= ]", text)]
    spare, others = HAND_SIZE - sum(lengths), len(Suit) - len(lengths)
    if spare and not others:
        raise ImpossibleError(f"{text} is {counted(sum(lengths), 'card')}, and a hand has 13.")
    if spare < 0:
        return
    if "=" in text:
        suits = (counted(n, suit.singular) for n, suit in zip(lengths, Suit, strict=False))
        yield _pattern(f"A hand with {', '.join(suits)}", text, "SHAPE", scope)
    elif not others:
        pattern = "-".join(map(str, sorted(lengths, reverse=True)))
        yield _pattern(f"A {pattern} hand, with the suits in any order", pattern, "PATTERN", scope)
    elif lengths == sorted(lengths, reverse=True) and spare <= others * lengths[-1]:
        pattern = "-".join(map(str, lengths))
        yield _pattern(f"The hand patterns with {pattern} in them", pattern, "PATTERN", scope)


def _pattern(words: str, wanted: str, view: str, scope: Scope) -> Lookup:
    fields = {"view": view, "holder": scope.unseen_seat.name, "filter": wanted}
    return Lookup(words, "patterns", fields)


def _points(text: str, scope: Scope) -> Iterator[Lookup]:
    said = re.fullmatch(rf"{_NUMBER}(?:(\+| or more)|(?:-| to ){_NUMBER})?", text)
    if not said:
        return
    low = int(said[1])
    high = None if said[2] else int(said[3] or low)
    if max(low, high or 0) > HCP.most:
        raise ImpossibleError(f"There are only {HCP.most} points in the deck.")
    if high is not None and high < low:
        return
    holders: list[Holder] = [scope.unseen_seat] * (low <= MOST_IN_A_HAND)
    if low >= _FEWEST_FOR_A_SIDE:
        holders.insert(0 if low >= 25 else 1, Side.NS)
    for holder in holders:
        yield strength(Range(HCP, low, high), holder, scope)


def strength(term: Range, holder: Holder, scope: Scope) -> Lookup:
    """On the Point counts tab."""
    measure = term.measure
    high = measure.most if term.high is None else min(term.high, measure.most)
    ends = (
        {"low_half": str(term.low), "high_half": str(high)}
        if measure.count.definition.steps > 1
        else {"low": term.low, "high": high}
    )
    fields = {
        "strength": measure.count.name,
        "suit": "None" if measure.suit is None else measure.suit.name,
        "holder": holder.name,
        "heat": False,
    }
    anyone = "A partnership" if isinstance(holder, Side) else "A hand"
    who = anyone if scope.is_blank else holder.word
    return Lookup(f"{who} with {term_in_words(term)}", "points", {**fields, **ends})
