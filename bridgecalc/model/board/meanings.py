"""What each call of an auction is taken to show."""

import re
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from bridgecalc.errors import LimitError
from bridgecalc.model.board.auction import Auction, Turn
from bridgecalc.model.board.calls import PASS, Call
from bridgecalc.model.board.robots import explained
from bridgecalc.model.board.systems import STANDARD_AMERICAN, Agreement, System
from bridgecalc.model.cards import HAND_SIZE, Hand, Seat
from bridgecalc.model.memory import Memory
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import (
    Range,
    Situation,
    Term,
    hand_fits,
    measured,
    parse_terms,
    term_in_words,
    terms_in_words,
    write_terms,
)


class Origin(Enum):
    """Where a meaning comes from. Each wins over those after it."""

    TYPED = 0
    FILE = 1
    OWN_SYSTEM = 2
    SYSTEM = 3
    NOWHERE = 4


class Meaning(NamedTuple):
    seat: Seat
    call: Call
    origin: Origin = Origin.NOWHERE
    name: str = ""  # such as "Stayman"
    terms: tuple[Term, ...] = ()
    words: str = ""
    note: str = ""  # a file's free text, which is shown and not read
    off: bool = False
    aside: str = ""  # why it cannot be true, if it cannot

    @property
    def counts(self) -> bool:
        return bool(self.terms) and not self.off and not self.aside

    @property
    def is_unusual(self) -> bool:
        """Whether a reader who sees only the calls and the system would get it wrong."""
        return bool(self.aside) or self.off or self.origin in (Origin.TYPED, Origin.OWN_SYSTEM)

    @property
    def sentence(self) -> str:
        """As in "North’s 2♦ shows 5+ hearts"."""
        call = f"{self.seat.word}’s {'pass' if self.call is PASS else self.call.symbol}"
        if self.aside:
            return f"{call} is set aside, as {self.aside}"
        return f"{call} shows {self.words}" if self.counts else f"{call} says nothing"


_verdicts: Memory[tuple[Meaning, ...]] = Memory(64)  # a card from a hand in view changes none


def meanings(auction: Auction, system: System = STANDARD_AMERICAN) -> tuple[Meaning, ...]:
    """One for each call. Nothing is set aside until they are `reconciled`."""
    return tuple(_meaning(auction, place, system) for place in range(len(auction.turns)))


def shown(found: Iterable[Meaning]) -> Situation:
    """What the meanings that count say of the hands."""
    return Situation((meaning.seat, meaning.terms) for meaning in found if meaning.counts)


def pinned(auction: Auction, system: System) -> Auction:
    """With the meanings that a player's own system changes written in, as if typed."""
    usual = meanings(auction, System(system.base, system.base))
    for place, meaning in enumerate(meanings(auction, system)):
        if meaning.terms != usual[place].terms:
            off = meaning.off or not meaning.terms
            auction = auction.amended(place, typed=write_terms(meaning.terms), off=off)
    return auction


def reconciled(
    found: tuple[Meaning, ...],
    known: Situation,
    progress: Progress = UNWATCHED,
    *,
    roughly: bool = False,
) -> tuple[Meaning, ...]:
    """With each meaning set aside that cannot be true, given what is known and those kept.

    When calls clash, the better origin is kept, then a bid before a pass, then the earlier call.
    `roughly` counts no deals, and so finds only points or lengths that cannot add up.
    """
    return _verdicts.recall(
        (found, known, roughly), lambda: _reconciled(found, known, progress, roughly)
    )


def _reconciled(
    found: tuple[Meaning, ...], known: Situation, progress: Progress, roughly: bool
) -> tuple[Meaning, ...]:
    from bridgecalc.model.counting.cases import cases  # the engine is slow to import
    from bridgecalc.model.counting.totals import is_possible

    def can_be(*claims: Meaning) -> bool:
        situation = known & shown(claims)
        try:
            return bool(cases(situation)) if roughly else is_possible(situation, progress)
        except LimitError:  # whoever asks for an answer will be told
            return True

    judged = [_against_hand(meaning, known) for meaning in found]
    unseen = [
        place
        for place, meaning in enumerate(judged)
        if meaning.counts and len(known.known_cards(meaning.seat)) < HAND_SIZE
    ]
    if not unseen or can_be(*judged) or not can_be():
        return tuple(judged)
    kept: list[Meaning] = []
    for place in sorted(unseen, key=lambda n: (found[n].origin.value, found[n].call is PASS)):
        meaning = judged[place]
        if can_be(*kept, meaning):
            kept.append(meaning)
            continue
        alone = (t for t in meaning.terms if not can_be(meaning._replace(terms=(t,))))
        if (term := next(alone, None)) is not None:
            why = f"{meaning.seat.word} {_ruled_out(term)}"
        else:
            other = "the other calls" if can_be(meaning) else "what is known"
            why = f"no deal fits both this and {other}"
        judged[place] = meaning._replace(aside=why)
    return tuple(judged)


def _meaning(auction: Auction, place: int, system: System) -> Meaning:
    turn, seat = auction.turns[place], auction.seat(place)
    robots = explained(turn.note)
    bare = Meaning(seat, turn.call, note="" if robots and robots.terms else turn.note, off=turn.off)
    if turn.typed:
        terms = parse_terms(turn.typed, seat)
        return bare._replace(origin=Origin.TYPED, terms=terms, words=terms_in_words(terms))
    agreed = robots or system.agreement(auction.calls[: place + 1])
    if agreed is None:
        return bare
    if robots:
        origin = Origin.FILE
    elif agreed.is_own:
        origin = Origin.OWN_SYSTEM
    elif _is_doubted(turn, agreed):
        return bare._replace(name="Alerted")
    elif _answers_alert(auction, place, system):
        return bare._replace(name="After an alert")
    else:
        origin = Origin.SYSTEM
    return bare._replace(origin=origin, name=agreed.name, terms=agreed.terms, words=agreed.words)


def _is_doubted(turn: Turn, agreed: Agreement) -> bool:
    """An alert or a note warns that a call is not natural, unless it says what the system does."""
    note = turn.note.casefold().replace("–", "-")
    points = re.findall(r"[0-9]+-[0-9]+(?= hcp)", write_terms(agreed.terms))[:1]
    agrees = any(said in note for said in (agreed.name.casefold(), *points) if said)
    return (turn.alerted or bool(note)) and not (agrees or agreed.is_convention)


def _answers_alert(auction: Auction, place: int, system: System) -> bool:
    """Whether partner's last call was a convention that the system knows nothing of."""
    if place < 2 or not (partners := auction.turns[place - 2]).alerted:
        return False
    agreed = system.agreement(auction.calls[: place - 1])
    return agreed is None or _is_doubted(partners, agreed)


def _against_hand(meaning: Meaning, known: Situation) -> Meaning:
    hand = known.known_cards(meaning.seat)
    if meaning.counts and len(hand) == HAND_SIZE:
        for term in meaning.terms:
            if not hand_fits(hand, term):
                return meaning._replace(aside=f"{meaning.seat.word} {_instead(hand, term)}")
    return meaning


def _instead(hand: Hand, term: Term) -> str:
    if not isinstance(term, Range):
        return f"does not have {term_in_words(term)}"
    held = measured(hand, term.measure)
    return f"has {term_in_words(Range(term.measure, held, held))}"


def _ruled_out(term: Term) -> str:
    if isinstance(term, Range) and not term.low and term.high is not None:
        return f"must have {term_in_words(Range(term.measure, term.high + 1))}"
    return f"cannot have {term_in_words(term)}"
