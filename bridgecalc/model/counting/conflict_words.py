"""Saying in a player's words why some conditions cannot all be met."""

from collections.abc import Sequence
from typing import TypeAlias

from bridgecalc.model.cards import HAND_SIZE, Holder, Seat
from bridgecalc.model.situation import Holds, Measure, Range, Situation, Term, terms_in_words
from bridgecalc.model.situation.wording import joined
from bridgecalc.model.situation.writing import write_bounds

Condition: TypeAlias = tuple[Holder, Term]

_IN_THE_DECK = {Measure.HCP: 40, Measure.CONTROLS: 12, Measure.ACES: 4}


def explain(conflict: Sequence[Condition]) -> str:
    """One sentence. No condition of the conflict can be spared."""
    ranges = [(holder, term) for holder, term in conflict if isinstance(term, Range)]
    only_ranges = len(ranges) == len(conflict) > 1
    sums = only_ranges and (_shared_out(ranges) or _hand_length(ranges))
    return sums or _card_twice(conflict) or _in_general(conflict)


def _separate(holders: Sequence[Holder]) -> bool:
    seats = [seat for holder in holders for seat in holder.seats]
    return len(seats) == len(set(seats))


def _card_twice(conflict: Sequence[Condition]) -> str | None:
    match conflict:
        case [(one, Holds(cards)), (other, Holds(more))] if cards & more and _separate(
            [one, other]
        ):
            card = min(cards & more)
            return f"The {card.words} is in two hands: {one.word}’s and {other.word}’s."
    return None


def _shared_out(ranges: Sequence[tuple[Holder, Range]]) -> str | None:
    """Too many or too few of one thing, between holders."""
    holders, terms = zip(*ranges, strict=True)
    measure = terms[0].measure
    if measure is Measure.FIT or not _separate(holders) or any(t.measure != measure for t in terms):
        return None
    shares = joined(f"{holder.word}’s {_bounds(term)}" for holder, term in ranges)
    word = "points" if measure is Measure.HCP else measure.value
    everyone = sum(len(holder.seats) for holder in holders) == len(Seat)
    verdict = _verdict(terms, _IN_THE_DECK.get(measure, HAND_SIZE), complete=everyone)
    return verdict and f"{shares} {word} {verdict}."


def _hand_length(ranges: Sequence[tuple[Holder, Range]]) -> str | None:
    """Too many or too few cards, between one holder's suits."""
    holders, terms = zip(*ranges, strict=True)
    suits = {term.measure.suit for term in terms} - {None}
    if len(set(holders)) > 1 or len(suits) < len(terms):
        return None
    verdict = _verdict(terms, HAND_SIZE * len(holders[0].seats), complete=len(suits) == 4)
    lengths = joined(f"{_bounds(term)} {term.measure.value}" for term in terms)
    return verdict and f"{holders[0].word}’s {lengths} {verdict} cards."


def _verdict(terms: Sequence[Range], total: int, complete: bool) -> str | None:
    if sum(term.low for term in terms) > total:
        return f"exceed {total}"
    if complete and sum(total if term.high is None else term.high for term in terms) < total:
        return f"fall short of {total}"
    return None


def _bounds(term: Range) -> str:
    return write_bounds(term).replace("-", "–")


def _in_general(conflict: Sequence[Condition]) -> str:
    (holder, terms), *others = Situation((who, [term]) for who, term in conflict).clauses
    both = "both " if len(terms) == 2 else ""
    sentence = f"{holder.word} cannot have {both}{terms_in_words(terms)}"
    return (
        f"{sentence} when {joined(other.words for other in others)}." if others else f"{sentence}."
    )
