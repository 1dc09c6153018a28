"""What one suit holds, said apart from the suit: `a singleton or void` `in spades`."""

from collections.abc import Callable
from typing import NamedTuple

from bridgecalc.model.cards import RANKS_DOWN, Card, Suit
from bridgecalc.model.measures import Count, Measure
from bridgecalc.model.situation.reading.matching import Refusal
from bridgecalc.model.situation.reading.meanings import cards
from bridgecalc.model.situation.reading.meanings.amounts import (
    Amount,
    Number,
    at_least,
    or_at_least,
    plain,
)
from bridgecalc.model.situation.reading.meanings.cards import Length, RankChoice
from bridgecalc.model.situation.reading.meanings.denials import no_honours
from bridgecalc.model.situation.reading.meanings.lengths import breaks, some_suit, splits
from bridgecalc.model.situation.reading.meanings.suits import Among, Suits, other_suits
from bridgecalc.model.situation.reading.phrase import (
    About,
    Bound,
    OfThatSuit,
    Phrase,
    as_phrase,
    likeliest,
    question,
)
from bridgecalc.model.situation.terms import (
    Compared,
    Holds,
    Not,
    Range,
    Sign,
    Stopper,
    Term,
    all_of,
    any_of,
)

_TOP = {count.definition.most // len(Suit): count for count in Count if count.name[:3] == "TOP"}
_HONOURS = 5


class SuitFeature(NamedTuple):
    said_of: Callable[[Suit], Phrase]
    is_shortage: bool = False
    stands_alone: bool = False  # it needs no suit, as "a void" and "an ace" do not
    is_named: bool = False  # as "the ace" is, which takes "of spades" for itself

    def of(self, suit: Suit) -> Term:
        return self.said_of(suit).term


def _plainly(said_of: Callable[[Suit], Term]) -> SuitFeature:
    return SuitFeature(lambda suit: likeliest(said_of(suit)))


def any_feature(features: list[SuitFeature]) -> SuitFeature:
    if len(features) == 1:
        return features[0]
    joined = _plainly(lambda suit: any_of(feature.of(suit) for feature in features))
    *firsts, last = features
    if last.is_named and all(feature.stands_alone for feature in firsts):
        # "a void or the ace of spades"
        apart = [anywhere(feature).term for feature in firsts]
        return SuitFeature(lambda suit: question(joined.of(suit), any_of([*apart, last.of(suit)])))
    return joined._replace(is_shortage=any(feature.is_shortage for feature in features))


def stopper() -> SuitFeature:
    return _plainly(Stopper)


def unstopped(suit: Suit) -> Term:
    return Not(Stopper(suit))


def stops_one(one: Suit, other: Suit) -> Term:
    return all_of([Stopper(one), unstopped(other)])


def shortage(amount: Amount, bound: Bound | None = None) -> SuitFeature:
    amount = amount.then(bound)
    numbers = sorted(low for low, _ in amount.stretches)
    if len(numbers) > 1 and numbers == list(range(int(numbers[0]), int(numbers[-1]) + 1)):
        amount = Amount(((numbers[0], numbers[-1]),))
    return _plainly(lambda suit: amount.of(Measure.length(suit)))._replace(
        is_shortage=True, stands_alone=True
    )


def of_length(amount: Amount) -> SuitFeature:
    return SuitFeature(lambda suit: or_at_least(amount, Measure.length(suit)))


def holding(ranks: RankChoice, length: Length | None = None) -> SuitFeature:
    if length is None:
        return SuitFeature(lambda suit: cards.held(cards.named(ranks, suit)))
    return SuitFeature(lambda suit: cards.of_that_length(cards.named(ranks, suit), length))


def named_feature(feature: SuitFeature) -> SuitFeature:
    return feature._replace(is_named=True)


def a_card(run: str, length: Length | None = None) -> SuitFeature:
    return holding((run,), length)._replace(stands_alone=True)


def exact_holding(ranks: RankChoice) -> SuitFeature:
    return holding(ranks, "bare")


def whole_holding(suit: Suit, ranks: RankChoice) -> Phrase:
    """As in "North's hearts are KQ1084", which is all of them."""
    return exact_holding(ranks).said_of(suit)


def only_card(suit: Suit, run: str) -> Phrase:
    """As in "West's only heart is the queen"."""
    return holding((run,), 1).said_of(suit)


def in_one_suit(suit: Suit, features: SuitFeature) -> Phrase:
    return features.said_of(suit)


def short_cards(amount: Amount, ranks: RankChoice) -> SuitFeature:
    return holding(ranks, amount)


def headed_by(ranks: RankChoice) -> SuitFeature:
    return _plainly(lambda suit: any_of(cards.named(ranks, suit).options))


def one_of_ranks(ranks: str) -> SuitFeature | None:
    """As in "including at least one of AKQ"."""
    return headed_by(tuple(ranks)) if set(ranks) <= set("akqjt") else None


def both_ranks(runs: list[str]) -> SuitFeature:
    """As in "an ace and a king in spades"."""
    return headed_by((cards.ranks(runs),))


def small_cards(amount: Amount) -> SuitFeature:
    """As in "three small": that many cards, and no honour."""
    return _plainly(lambda s: all_of([amount.of(Measure.length(s)), no_honours(_HONOURS, s)]))


def honours(amount: Amount, honours: Number) -> SuitFeature:
    if honours not in _TOP:
        raise Refusal("must be of the top 2, 3, 4 or 5.")
    return SuitFeature(lambda suit: or_at_least(amount, Measure(_TOP[int(honours)], suit)))


def so_many_of_top(amount: Amount, top: Number, tail: Bound | None = None) -> SuitFeature:
    """To most players, a suit with all three has "two of the top three honours"."""
    amount = amount.then(tail)
    exact, or_more = honours(amount, top), honours(amount.or_more, top)
    if not (amount.is_plain and 0 < amount.low < top):
        return exact
    return SuitFeature(
        lambda suit: question(or_more.of(suit), exact.of(suit))._replace(
            or_more=or_more.of(suit), names_a_suit=True
        )
    )


def so_many_of_top_in(amount: Amount, top: Number, suit: Suit, tail: Bound | None = None) -> Phrase:
    return so_many_of_top(amount, top, tail).said_of(suit)


def an_honour(honours: int) -> SuitFeature:
    return _plainly(lambda suit: at_least(1).of(Measure(_TOP[honours], suit)))


def no_honour(honours: int) -> SuitFeature:
    return _plainly(lambda suit: no_honours(honours, suit))


def out_of_top(amount: Number, top: Number) -> SuitFeature:
    return so_many_of_top(plain(amount), top)


def top_cards(number: Number) -> SuitFeature | None:
    if number not in range(1, len(RANKS_DOWN)):
        return None
    return _plainly(lambda suit: Holds(frozenset(Card(suit, r) for r in RANKS_DOWN[: int(number)])))


def first_round() -> SuitFeature:
    return any_feature([headed_by(("a",)), shortage(plain(0))])


def in_suits(features: SuitFeature, suits: Suits) -> Phrase:
    if suits.only is not None:
        phrase = features.said_of(suits.only)
    elif suits.among is Among.VAGUELY and features.is_shortage:  # "a void in the minors"
        phrase = question(suits.some(features.of), suits.each(features.of))
    elif suits.among is Among.VAGUELY:
        phrase = likeliest(suits.each(features.of), suits.some(features.of))
    elif isinstance(suits.among, Amount) and suits.among.is_plain and suits.among.low < len(Suit):
        or_more = suits._replace(among=suits.among.or_more)
        phrase = likeliest(suits.have(features.of), or_more.have(features.of))
    else:
        phrase = likeliest(suits.have(features.of))
    return phrase._replace(about=About.ONE_HAND) if features.is_shortage else phrase


def before_features(suits: Suits, features: SuitFeature) -> Phrase | None:
    return in_suits(features, suits) if len(suits.suits) < len(Suit) else None


def anywhere(feature: SuitFeature) -> Phrase:
    return in_suits(feature._replace(is_shortage=True), Suits(tuple(Suit)))


def some_shortage(amount: Amount) -> Phrase:
    """Each length is kept apart, so that it is written back as "a singleton or a void"."""
    lengths = (Range(Measure.length(s), int(n), int(n)) for n, _ in amount.stretches for s in Suit)
    return Phrase((any_of(lengths),), about=About.ONE_HAND)


def carried_on(first: SuitFeature, suit: Suit, second: int) -> Phrase:
    """As in "a singleton spade or a void"."""
    here = any_of([first.of(suit), shortage(plain(second)).of(suit)])
    return question(here, any_of([first.of(suit), some_shortage(plain(second)).term]))


def small_in(amount: Amount, suit: Suit) -> Phrase:
    return small_cards(amount).said_of(suit)


def small_without(amount: Amount, suit: Suit, ranks: RankChoice) -> Phrase:
    """In "three small clubs, with no ace or king", those may be clubs or of any suit."""
    small = small_in(amount, suit).term
    anywhere = (cards.without(cards.named(ranks, each)) for each in Suit)
    return question(
        all_of([small, cards.without(cards.named(ranks, suit))]), all_of([small, *anywhere])
    )


def honours_in(amount: Amount, top: Number, suit: Suit) -> Phrase:
    return honours(amount, top).said_of(suit)


def top_in(number: Number, suit: Suit) -> Phrase | None:
    feature = top_cards(number)
    return feature and feature.said_of(suit)


def _suit_of(length: Phrase) -> Suit | None:
    return length.term.measure.length_of if isinstance(length.term, Range) else None


def including(length: Phrase | Term, inside: SuitFeature) -> Phrase | None:
    """As in "five hearts headed by the ace-king"."""
    length = as_phrase(length)
    suit = _suit_of(length)
    if suit is None:
        return None
    held = inside.said_of(suit)
    others = [all_of([other, held.term]) for other in length.readings[1:]]
    others += [all_of([length.term, other]) for other in held.readings[1:]]  # the last is offered
    return likeliest(all_of([length.term, held.term]), *others)


def topped_by(length: Phrase | Term, ranks: RankChoice) -> Phrase | None:
    """In "five spades to the king-jack", those may be meant as the highest."""

    def said_of(suit: Suit) -> Phrase:
        options = cards.named(ranks, suit).options
        above = cards.unnamed_above(options[0]) if len(options) == 1 else None
        return likeliest(any_of(options), *([all_of([*options, above])] if above else []))

    return including(length, SuitFeature(said_of))


def spots_in(ranks: str, suit: Suit) -> Phrase:
    """As in "984 of hearts". Said of a side, "53 in spades" may be how they are divided."""
    held = holding((ranks,)).said_of(suit)
    two = len(ranks) == 2 and splits(list(map(int, ranks)))
    return question(held.term, breaks(two, Suits((suit,))).term) if two else held


def excluding(length: Phrase | Term, ranks: RankChoice) -> Phrase | None:
    return including(length, _plainly(lambda suit: cards.without(cards.named(ranks, suit))))


def and_small(ranks: RankChoice, number: Number) -> SuitFeature | None:
    """As in "the king and two small", which is just those."""
    if number not in range(len(RANKS_DOWN)):
        return None
    return holding(tuple(marks + "x" * int(number) for marks in ranks), "bare")


def short_honour(amount: Amount, honours: int) -> SuitFeature:
    parts = an_honour(honours), shortage(amount)
    return _plainly(lambda suit: all_of(part.of(suit) for part in parts))


def honour_anywhere(amount: Amount, honours: int) -> Phrase:
    return anywhere(short_honour(amount, honours))


def of_that_suit(feature: SuitFeature) -> OfThatSuit:
    return OfThatSuit(feature.said_of)


def in_the_others(amount: Amount) -> OfThatSuit:
    """As in "a singleton heart and 4+ cards in the other suits"."""
    return OfThatSuit(lambda suit: likeliest(other_suits(suit).each(of_length(amount).of)))


def outside_card(ranks: list[str]) -> OfThatSuit:
    """As in "six spades and an outside ace"."""
    return OfThatSuit(lambda suit: likeliest(other_suits(suit).some(headed_by(tuple(ranks)).of)))


def side_suit(amount: Amount, suits: Suits, tail: Bound | None = None) -> OfThatSuit:
    """As in "six clubs and a side four-card minor", which is not clubs."""

    def said_of(suit: Suit) -> Phrase:
        others = suits._replace(suits=tuple(each for each in suits.suits if each is not suit))
        if phrase := some_suit(amount, others, tail):
            return phrase
        raise Refusal("gives two lengths for one suit.")

    return OfThatSuit(said_of)


def than_that_suit(sign: Sign, other: Suit) -> OfThatSuit:
    """As in "four spades and longer clubs"."""

    def said_of(suit: Suit) -> Phrase:
        if suit is other:
            raise Refusal("needs another suit to compare with.")
        return likeliest(Compared(other, sign, suit))

    return OfThatSuit(said_of)
