"""Points, aces, losers and the other counts of `measures.py`."""

from collections.abc import Sequence

from bridgecalc.model.cards import Card, Rank, Suit
from bridgecalc.model.measures import HCP, Count, InSuit, Measure
from bridgecalc.model.situation.reading.matching import Refusal
from bridgecalc.model.situation.reading.meanings.amounts import (
    Amount,
    Number,
    at_least,
    bounded,
    or_at_least,
    plain,
)
from bridgecalc.model.situation.reading.meanings.suits import Among, Suits, one_suit
from bridgecalc.model.situation.reading.phrase import Bound, Phrase, likeliest, question
from bridgecalc.model.situation.terms import (
    AnyOf,
    Balance,
    Holds,
    Not,
    Pattern,
    Range,
    Term,
    all_of,
    any_of,
)
from bridgecalc.model.situation.wording import shared_between
from bridgecalc.model.situation.writing import RULES_OF_LENGTH


def measure_of(count: Count, suit: Suit | None) -> Measure:
    in_suit = count.definition.in_suit
    if suit is None and in_suit is InSuit.ALWAYS:
        raise Refusal("needs a suit, as in “… in spades”.")
    if suit is not None and in_suit is InSuit.NEVER:
        raise Refusal("is counted for the whole hand, not for one suit.")
    return Measure(count, suit)


def in_each_or_all(amount: Amount, count: Count, suits: Suits) -> Phrase:
    """So much of a count in several suits, which may mean in each or in their sum."""

    def said(suit: Suit) -> Term:
        return amount.of(measure_of(count, suit))

    if suits.among in (Among.TOGETHER, Among.VAGUELY) and amount.high != 0:
        if len(suits.suits) != 2 or count is Count.KEYCARDS:
            raise Refusal("may mean in each suit or in all together. Give each suit its own.")
        return question(suits.each(said), in_all(amount, count, suits.suits))
    if amount.is_cap and suits.among is Among.ANY:  # "no more than three in either major"
        readings = likeliest(suits.each(said), suits.some(said))
        return readings._replace(asks=2 not in amount)
    or_more = None
    if amount.is_plain:
        or_more = suits.have(lambda suit: amount.or_more.of(Measure(count, suit)))
    if or_more and suits.among is Among.NONE:
        return likeliest(or_more, suits.have(said))
    return Phrase((suits.have(said),), or_more=or_more)


def in_all(amount: Amount, count: Count, suits: Sequence[Suit]) -> Term:
    """So much in two suits together: one case for each share that the first may have."""
    one, other = (Measure(count, suit) for suit in suits)
    whole = amount.of(one)
    ranges = whole.terms if isinstance(whole, AnyOf) else [whole]
    ways = [way for r in ranges if isinstance(r, Range) for way in shared_between(r, other)]
    return any_of(ways) if ways else whole


def counted(
    amount: Amount, count: Count, suits: Suits | None = None, tail: Bound | None = None
) -> Phrase | None:
    amount = amount.then(tail)
    if suits and len(suits.suits) == 3 and suits.among is Among.ANY:
        return None  # see `outside`
    if suits and suits.only is None:
        phrase = in_each_or_all(amount, count, suits)
        return Phrase(phrase.readings[::-1]) if phrase.asks and not amount.is_cap else phrase
    measure = measure_of(count, suits.only if suits else None)
    phrase = or_at_least(amount, measure)
    return phrase._replace(readings=(phrase.term,)) if measure == HCP else phrase


def counted_in(amount: Amount, suit: Suit, count: Count) -> Phrase | None:
    """As in "five spade points". But "1 spade ace" is no count of aces."""
    return counted(amount, count, one_suit(suit)) if count.definition.most != len(Suit) else None


def outside(amount: Amount, count: Count, suit: Suit, tail: Bound | None = None) -> Term | None:
    """As in "10 points outside spades": one case for each number in that suit."""
    inside, whole = measure_of(count, suit), amount.then(tail).of(measure_of(count, None))
    if not isinstance(whole, Range):
        return None
    low, high = whole.low, whole.high
    return any_of(
        all_of(
            [Range(inside, n, n), Range(whole.measure, low + n, None if high is None else high + n)]
        )
        for n in range(inside.most + 1)
    )


def with_trump_queen(amount: Amount, count: Count, suit: Suit) -> Term | None:
    """As in "two keycards and the queen of spades"."""
    queen = Holds(frozenset({Card(suit, Rank.QUEEN)}))
    return all_of([amount.of(Measure(count, suit)), queen]) if count is Count.KEYCARDS else None


def keycards(
    amount: Amount, count: Count, suits: Suits, tail: Bound | None = None
) -> Phrase | None:
    return counted(amount, count, suits, tail) if count is Count.KEYCARDS else None


def points(amount: Amount, tail: Bound | None = None) -> Term:
    return amount.then(tail).of(HCP)


def implied_points(amount: Amount, balance: Term | None = None) -> Term | None:
    """As in "15-17 balanced". But "5332 balanced" and "5-5 unbalanced" are shapes."""
    if amount.low > HCP.most or amount.is_two_lengths:
        return None
    return all_of([amount.of(HCP), *([balance] if balance else [])])


def counted_balance(amount: Amount, count: Count, balance: Term) -> Term | None:
    """As in "15-17 hcp balanced or semibalanced"."""
    is_choice = isinstance(balance, AnyOf)
    return implied_points(amount, balance) if is_choice and count is Count.HCP else None


def of_the_keycards(amount: Amount, number: Number, count: Count, suits: Suits) -> Phrase | None:
    """As in "four of the five keycards for hearts"."""
    return keycards(amount, count, suits) if number == count.definition.most else None


def any_points(amount: Amount) -> Term | None:
    """As in "any 17+". Fewer could be a suit's length."""
    return implied_points(amount) if amount.low > len(Rank) else None


def stroke(low: Number, high: Number) -> Term | None:
    """As in "11/12 hcp". With a gap, it may be a range or just those two."""
    return Amount(((low, high),)).of(HCP) if high == low + 1 else None


def two_ranges(
    one: Amount, other: Amount, count: Count = Count.HCP, balance: Term | None = None
) -> Term | None:
    """As in "0-7 or 16+ hcp" and "12-14 or 18-19 balanced"."""
    if count is not Count.HCP or one.is_plain or one.high is None or one.high >= other.low:
        return None
    return implied_points(Amount((*one.stretches, *other.stretches)), balance)


def implied_range(amount: Amount, balance: Term) -> Term | None:
    return None if amount.is_plain else implied_points(amount, balance)


def flat(amount: Amount | None = None) -> Phrase:
    """In "a flat 12 count" it is balanced. By itself it is as often 4-3-3-3."""
    strength = [amount.of(HCP)] if amount else []
    shapes: list[Term] = [Balance.BALANCED, Pattern((4, 3, 3, 3))]
    return (likeliest if amount else question)(*(all_of([*strength, shape]) for shape in shapes))


def enclosed(
    low: Number,
    lower: Bound,
    upper: Bound,
    high: Number,
    count: Count = Count.CARDS,
    suit: Suit | None = None,
) -> Term:
    """As in `10 <= hcp <= 12`."""
    least = bounded(low, Bound.MORE if lower is Bound.FEWER else Bound.AT_LEAST).low
    return Amount(((least, bounded(high, upper).high),)).of(measure_of(count, suit))


def rule_of(number: Number) -> Term:
    if number not in RULES_OF_LENGTH:
        raise Refusal("is not known here. The rules of 17 to 21 add the two longest suits to hcp.")
    return at_least(number).of(Measure(Count.RULE_OF))


def fails_rule(number: Number) -> Term:
    return Not(rule_of(number))


def _in_the_deck(count: Count, suits: Suits | None) -> Measure | None:
    """The measure, if it counts cards, so that those not held are the rest."""
    if suits and suits.only is None:
        return None
    measure = measure_of(count, suits.only if suits else None)
    return measure if measure.is_shared_out else None


def all_there_are(
    count: Count, number: Number | None = None, suits: Suits | None = None
) -> Term | None:
    measure = _in_the_deck(count, suits)
    return plain(measure.most).of(measure) if measure and number in (None, measure.most) else None


def of_the_deck(amount: Amount, number: Number, count: Count) -> Phrase | None:
    """As in "three of the four aces"."""
    return counted(amount, count) if all_there_are(count, number) else None


def missing(
    count: Count, amount: Amount | None = None, suits: Suits | None = None
) -> Phrase | None:
    measure = _in_the_deck(count, suits)
    if measure is None:
        return None
    most = measure.most
    if amount is None:
        return question(Range(measure, most - 1, most - 1), Range(measure, 0, most - 1))
    held = [number for number in range(most + 1) if most - number in amount]
    if not held or len(amount.stretches) > 1:
        return None
    return likeliest(Range(measure, held[0], held[-1]))


def aceless() -> Term:
    return Range(Measure(Count.ACES), 0, 0)


def one_or_more(counts: list[Count], suits: Suits | None = None) -> Phrase | None:
    """As in "an ace", "an ace or a king" and "a red ace"."""
    if any(count.definition.most > Count.KEYCARDS.definition.most for count in counts):
        return None
    if suits and suits.only is not None and Count.KEYCARDS not in counts:
        return None  # "an ace in spades" names a card

    def so_many(amount: Amount) -> Term:
        def said(suit: Suit | None) -> Term:
            return any_of(amount.of(measure_of(count, suit)) for count in counts)

        if suits is None:
            return said(None)
        return suits.have(said) if suits.among is Among.EVERY else suits.some(said)

    if suits and (suits.among is Among.NONE or isinstance(suits.among, Amount)):
        return None
    others = [so_many(plain(1))] if suits is None and len(counts) == 1 else []
    return likeliest(so_many(at_least(1)), *others)


def and_one(amount: Amount, count: Count, other: Count) -> Phrase | None:
    """Beside an exact number, as in "two aces and a king", "a" may be just one."""
    is_a_rank = all(each.definition.most == len(Suit) for each in (count, other))
    if not (amount.is_plain and is_a_rank) or other is count:
        return None
    first = amount.of(measure_of(count, None))
    ones = plain(1), at_least(1)
    return question(*(all_of([first, one.of(measure_of(other, None))]) for one in ones))


def some_of_them(amount: Amount, count: Count, part: Amount, suit: Suit) -> Phrase:
    """In "10 points with 5 in spades", the five may be points or cards."""
    whole, measures = (
        amount.of(measure_of(count, None)),
        (measure_of(count, suit), Measure.length(suit)),
    )
    return question(*(all_of([whole, part.of(measure)]) for measure in measures))
