"""Who is spoken of: `North and South`, `either East or West`, `… is with East`."""

from bridgecalc.model.cards import Seat, Side, Suit
from bridgecalc.model.measures import Count, Measure
from bridgecalc.model.situation.clauses import Situation, any_hand, either
from bridgecalc.model.situation.reading.meanings.amounts import Amount, Number, plain
from bridgecalc.model.situation.reading.meanings.cards import (
    Length,
    NamedCards,
    RankChoice,
    held,
    named,
    of_that_length,
)
from bridgecalc.model.situation.reading.meanings.denials import lacks
from bridgecalc.model.situation.reading.meanings.lengths import longest
from bridgecalc.model.situation.reading.meanings.strength import measure_of
from bridgecalc.model.situation.reading.meanings.suits import how_many_hold
from bridgecalc.model.situation.reading.phrase import (
    About,
    How,
    Phrase,
    Statement,
    Subject,
    as_phrase,
)
from bridgecalc.model.situation.reading.vocabulary import Joint
from bridgecalc.model.situation.terms import Range, Sign, Term

_ONE = plain(1)


def pair(one: Seat, other: Seat) -> Subject:
    return Subject((one.side,) if other is one.partner else (one, other), listed=True)


def jointly(who: Subject) -> Subject | None:
    return who._replace(listed=False) if isinstance(who.holders[0], Side) else None


def partners(side: Side) -> Subject:
    return Subject(side.seats)


def each_of(seats: list[Seat]) -> Subject:
    return Subject(tuple(seats))


def one_of(seats: list[Seat]) -> Subject:
    return Subject(tuple(seats), How.SOME)


def none_of(seats: list[Seat]) -> Subject:
    return Subject(tuple(seats), How.NONE)


def any_seat(who: Subject) -> Subject:
    return who._replace(how=How.SOME)


def statement(phrase: Phrase | Term, who: Subject) -> Statement:
    return Statement(who, as_phrase(phrase))


def cards_with(cards: NamedCards, who: Subject) -> Statement:
    return Statement(who, held(cards))


def not_with(cards: NamedCards, who: Subject) -> Statement | None:
    lacked = lacks(cards)
    return Statement(who, lacked) if lacked and who.how is How.EACH else None


def of_each(phrase: Phrase | Term) -> Phrase:
    said = as_phrase(phrase)  # another reading would lose the "each"
    return (
        said._replace(about=About.EACH_HAND)
        if said.asks
        else Phrase((said.term,), about=About.EACH_HAND)
    )


def of_side(phrase: Phrase | Term) -> Phrase:
    return as_phrase(phrase)._replace(about=About.A_SIDE)


def so_many_seats(amount: Amount = _ONE) -> Subject | None:
    numbers = frozenset(number for number in range(len(Seat) + 1) if number in amount)
    return Subject(tuple(Seat), How.SOME, numbers) if numbers else None


def one_alone(who: Subject) -> Subject:
    return Subject(who.holders, How.SOME, frozenset({1}))


def in_one_hand(cards: NamedCards) -> Situation | None:
    return any_hand(cards.options) if len(cards.named or ()) > 1 else None


def in_two_hands(cards: NamedCards) -> Situation | None:
    return ~any_hand(cards.options) if len(cards.named or ()) == 2 else None


def against(one: Seat, sign: Sign, noun: Suit | Count, other: Seat) -> Situation | None:
    """As in "East has more hearts than West": one case for each number that the lesser has."""
    measure = Measure.length(noun) if isinstance(noun, Suit) else measure_of(noun, None)
    if one is other or measure.fault(one):
        return None
    less, more = (one, other) if "<" in sign.value else (other, one)
    gap = 0 if "=" in sign.value else 1
    most = (measure.most - gap) // 2 if measure.is_shared_out else measure.most - gap
    return either(
        Situation([(less, [Range(measure, n, n)]), (more, [Range(measure, n + gap, top)])])
        for n in range(most + 1)
        for top in [n if sign is Sign.EQUAL else None]
    )


def short_with(cards: NamedCards, length: Length, who: Subject) -> Statement:
    """As in "the heart king is singleton with West"."""
    return Statement(who, of_that_length(cards, length))


def counted_for(amount: Amount, who: Subject, count: Count, suit: Suit) -> Statement:
    """As in "six of East's points are in diamonds"."""
    return statement(amount.of(measure_of(count, suit)), who)


def longest_of(suit: Suit, who: Subject) -> Statement:
    return Statement(who, longest(suit))


def shared_by(
    one: Seat, first: Amount, suit: Suit, second: Amount, other: Seat
) -> Situation | None:
    """As in "North has five spades opposite three in South"."""
    lengths = [first.of(Measure.length(suit))], [second.of(Measure.length(suit))]
    return Situation(zip((one, other), lengths, strict=True)) if other is not one else None


def share(seat: Seat, number: Number) -> tuple[Seat, Number]:
    return seat, number


def split_with(
    suit: Suit,
    two: list[Number],
    one: tuple[Seat, Number],
    other: tuple[Seat, Number] | None = None,
) -> Situation | None:
    """As in "diamonds are 4-1, with West having the four"."""
    seat, number = one
    rest = sum(two) - number
    if number not in two or other not in (None, (seat.partner, rest)):
        return None
    return shared_by(seat, plain(number), suit, plain(rest), seat.partner)


def one_each(cards: NamedCards, one: Seat, ranks: RankChoice, other: Seat) -> Situation | None:
    """As in "the king of diamonds is with West and the ace with East"."""
    if cards.suit is None or one is other:
        return None
    return Situation([(one, [held(cards).term]), (other, [held(named(ranks, cards.suit)).term])])


def nothing(phrase: Phrase | Term | None = None) -> Joint:
    """A hand that "may have a five-card major" may also not."""
    return Joint.MAYBE


def just_one(one: Phrase | Term, other: Phrase | Term) -> Term:
    return how_many_hold([as_phrase(one).term, as_phrase(other).term], _ONE)


def just_one_card(cards: NamedCards) -> Term | None:
    return how_many_hold(cards.options, _ONE) if len(cards.options) == 2 else None
