"""Settling what each phrase means where it stands: of a seat or a side, denied or not."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bridgecalc.errors import InputError, LimitError, Reading
from bridgecalc.model.cards import HAND_SIZE, Holder, Seat, Suit
from bridgecalc.model.measures import HCP, Measure
from bridgecalc.model.situation.reading.cursor import ANDS, PieceCursor
from bridgecalc.model.situation.reading.fitting import could_fit, only_suit
from bridgecalc.model.situation.reading.matching import Refusal
from bridgecalc.model.situation.reading.meanings.amounts import Amount, Unnamed
from bridgecalc.model.situation.reading.phrase import (
    About,
    Bound,
    OfThatSuit,
    Phrase,
    distinct,
    question,
)
from bridgecalc.model.situation.reading.tokens import MAX_TERMS, PlacedPiece
from bridgecalc.model.situation.reading.vocabulary import Joint
from bridgecalc.model.situation.terms import (
    AnyOf,
    Divided,
    Not,
    Range,
    Term,
    any_of,
    simple_terms,
)
from bridgecalc.model.situation.wording import term_in_words
from bridgecalc.model.situation.writing import write_grouped, write_term

_LEAST_POINTS = 7  # of a bare range that is taken for points


class SettledPhrase(NamedTuple):
    term: Term
    about: About
    span: tuple[int, int]


class Settler:
    def __init__(self, cursor: PieceCursor, holder: Holder, implied: Measure | None = None) -> None:
        self._cursor, self.holder = cursor, holder
        self._implied = implied  # what a bare number counts, if it comes first
        self.denies_longer = False
        self.guessed = 0  # how many bare numbers were given a noun
        self._after_verb = cursor.next.piece is Joint.VERB
        self.said: list[SettledPhrase] = []

    def term_of(self, token: PlacedPiece, denial: Joint | None) -> Term:
        phrase = token.piece
        try:
            if isinstance(phrase, Unnamed):
                phrase = self._named(phrase.amount, token.span)
            elif isinstance(phrase, OfThatSuit):
                if self._cursor.suit is None:
                    raise Refusal("needs a suit, as in “… of spades”.")
                phrase = phrase.said_of(self._cursor.suit)
        except Refusal as refusal:
            raise self._cursor.source.malformed(
                token.span, refusal.fault, refusal.suggestion
            ) from None
        except InputError as error:
            error.span = error.span or token.span
            raise
        assert isinstance(phrase, Phrase)
        return self.settle(self._with_suit_carried(phrase, token.span), token.span, denial)

    def _with_suit_carried(self, phrase: Phrase, span: tuple[int, int]) -> Phrase:
        """After "West has five spades", East's "singleton" may be in spades."""
        if self.said or phrase.about is not About.ONE_HAND or not isinstance(phrase.term, AnyOf):
            return phrase
        options = phrase.term.terms
        here = [t for t in options if isinstance(t, Range) and t.measure == self._implied]
        if len(here) * len(Suit) != len(options):
            return phrase
        asks = self._cursor.source.text[: span[0]].rstrip().endswith((" is", " was", "'s"))
        return phrase._replace(readings=(phrase.term, any_of(here)), asks=asks)

    def settle(
        self,
        phrase: Phrase,
        span: tuple[int, int],
        denial: Joint | None,
        write: Callable[[Term], str] | None = None,
    ) -> Term:
        """What a phrase means here. `write` gives the text of another reading."""
        write = write or (write_grouped if denial or self._cursor.has_choices else write_term)
        write = _in_brackets if denial is Joint.HAS_NOT and write is write_grouped else write
        is_noun = phrase.names_a_suit and (phrase.asks or denial is not Joint.NOT)
        self.denies_longer = bool(denial and phrase.or_more and (is_noun or denial is Joint.DENIES))
        if self.denies_longer and phrase.or_more:
            phrase = phrase._replace(readings=(phrase.or_more,), asks=False)
        elif denial is Joint.HAS_NOT and phrase.or_more:  # "does not have four spades"
            phrase = question(phrase.or_more, phrase.term)
        if len(phrase.readings) > 1:
            phrase = self._for_holder(phrase)
        term = self.choose(phrase, span, denial, write=write)
        if isinstance(self.holder, Seat) and phrase.about is About.ANYONE:
            match term:
                case Divided(suit, longer, shorter) if longer == shorter:
                    term = Range(Measure.length(suit), longer, longer)
        self._cursor.terms_read += sum(1 for _ in simple_terms(term))
        if self._cursor.terms_read > MAX_TERMS:
            raise LimitError(f"A situation may have at most {MAX_TERMS} terms.", span=span)
        self._cursor.suit = only_suit(term)
        self.said.append(SettledPhrase(term, phrase.about, span))
        return term

    def _for_holder(self, phrase: Phrase) -> Phrase:
        """Only a side's suits are divided; and for a side, "4-4 in the majors" may be that."""
        divisions = [t for t in phrase.readings[1:] if isinstance(next(simple_terms(t)), Divided)]
        if isinstance(self.holder, Seat):
            return phrase._replace(readings=tuple(t for t in phrase.readings if t not in divisions))
        if divisions and phrase.about is About.ONE_HAND:
            first = next(simple_terms(divisions[0]))
            if isinstance(first, Divided) and first.longer == first.shorter:
                return Phrase((*divisions, phrase.term), asks=True)
            return phrase._replace(readings=(phrase.term, *divisions))
        return phrase

    def choose(
        self,
        phrase: Phrase,
        span: tuple[int, int],
        denial: Joint | None,
        *,
        regroups: bool = False,
        write: Callable[[Term], str] = write_term,
    ) -> Term:
        """Take the likeliest reading and note the others, or ask. One that no hand fits is out."""
        ways: Sequence[Term] = distinct(phrase.readings)
        if len(ways) > 1 and (phrase.asks or regroups):
            ways = [way for way in ways if could_fit(way, self.holder)] or ways[:1]
        readings = [
            reading_of(way, span, write, denied=bool(denial))
            for way in (ways if phrase.asks else ways[1:])
        ]
        if phrase.asks and len(ways) > 1:
            raise self._cursor.source.ambiguous(readings)
        if not phrase.asks:
            self._cursor.others += readings
        return ways[0]

    def _named(self, amount: Amount, span: tuple[int, int]) -> Phrase:
        measure = self._counted_by(amount, span)
        if measure is None:
            text = self._cursor.text(span)
            if text.isdigit() and len(text) == len(Suit):
                raise Refusal(f"adds up to {sum(map(int, text))} cards, not 13.")
            fault = "does not say of what: hcp, spades, aces…"
            raise Refusal(fault, f"{self._cursor.typed(span)} hcp")
        self.guessed += 1
        return Phrase((amount.of(measure),))

    def _counted_by(self, amount: Amount, span: tuple[int, int]) -> Measure | None:
        """A bare number counts what the last clause did. A range that is no length is points."""
        cursor, top = self._cursor, amount.high or amount.low
        if not self.said and self._implied and amount.low <= self._implied.most:
            is_small = amount.bound is not None and top < _LEAST_POINTS  # as "at most two" is
            is_exact = amount.is_plain or amount.bound is Bound.EXACTLY
            return self._implied if is_exact or is_small or self._implied == HCP else None
        is_alone = not (self.said or self._after_verb or cursor.has_term(*ANDS, Joint.OR))
        is_alternative = cursor.source.text[: span[0]].rstrip().endswith("or")  # "4 clubs or 7+"
        least = HAND_SIZE + 1 if is_alternative else _LEAST_POINTS
        return None if is_alone or amount.is_plain or top < least else HCP


def _in_brackets(term: Term) -> str:
    return f"({write_term(term)})"


def reading_of(
    term: Term, span: tuple[int, int], write: Callable[[Term], str], *, denied: bool = False
) -> Reading:
    return Reading(span, write(term), term_in_words(Not(term) if denied else term))
