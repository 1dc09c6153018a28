"""What is not held: `lacks DA DK`, `no aces or kings`, `no card above a nine`."""

from collections.abc import Sequence

from bridgecalc.model.cards import DECK, RANKS_DOWN, Card, Rank, Suit
from bridgecalc.model.measures import Count, Measure
from bridgecalc.model.situation.reading.matching import Refusal
from bridgecalc.model.situation.reading.meanings.amounts import Amount, Number
from bridgecalc.model.situation.reading.meanings.cards import NamedCards, named, without
from bridgecalc.model.situation.reading.meanings.strength import measure_of
from bridgecalc.model.situation.reading.meanings.suits import Among, Suits
from bridgecalc.model.situation.reading.phrase import About, Phrase, likeliest, question
from bridgecalc.model.situation.terms import Holds, Lacks, Not, Range, Term, all_of, any_of

_BY_RANK = {Count(rank.plural): rank for rank in RANKS_DOWN[1:5]}


def lacks(cards: NamedCards) -> Phrase | None:
    """None of them; though "the ace and king" may have meant not both."""
    if cards.named is None:
        return None
    if not cards.named:
        raise Refusal("must name each card, as in “lacks DA DK”.")
    others = [Not(Holds(cards.named))] if len(cards.named) == 2 else []
    return likeliest(Lacks(cards.named), *others)


def has_no(cards: NamedCards) -> Term | None:
    """The same as `lacks`, but in the form that programs have had in their labels."""
    return Not(Holds(cards.named)) if cards.named and len(cards.named) == 1 else None


def lacks_list(cards: NamedCards, then: Sequence[NamedCards] = ()) -> Phrase | None:
    """As in `no SA, HK`, which lacks both; though the king may have been meant as held."""
    later = [some.named for some in then if some.named]
    if not (cards.named and later) or len(later) < len(then):
        return None
    rest = frozenset().union(*later)
    return likeliest(Lacks(cards.named | rest), all_of([Lacks(cards.named), Holds(rest)]))


def lacks_or(cards: NamedCards, then: list[NamedCards]) -> Phrase | None:
    """In `no SA, HK or DK`, the comma may end what is denied."""
    listed = lacks_list(cards, then)
    held = any_of(holds for some in then for holds in some.options)
    return listed and question(listed.term, all_of([without(cards), held]))


def lacks_and(cards: NamedCards, then: NamedCards) -> Phrase | None:
    """As in "no spade ace and the heart king"."""
    if not (cards.named and then.named):
        return None
    return question(all_of([Lacks(cards.named), *then.options]), Lacks(cards.named | then.named))


def lacks_plainly(cards: NamedCards) -> Phrase | None:
    if any(any(holds.small) for holds in cards.options):
        raise Refusal("must name each card, as in “lacks DA DK”.")
    return lacks(cards) if len(cards.options) == 1 else lacks_either([cards])


def lacks_either(cards: list[NamedCards]) -> Phrase | None:
    options = [holds for some in cards for holds in some.options]
    if any(any(holds.small) or not holds.cards for holds in options):
        return None
    each = [without(NamedCards((holds,))) for holds in options]
    return question(Lacks(frozenset().union(*(holds.cards for holds in options))), any_of(each))


def neither_of(cards: list[NamedCards]) -> Term:
    return without(NamedCards(tuple(holds for some in cards for holds in some.options)))


def neither_card(options: list[str], suit: Suit) -> Term:
    return without(named(tuple(options), suit))


def _none_of(noun: Count | Suit) -> Term:
    if isinstance(noun, Suit):
        return Range(Measure.length(noun), 0, 0)
    if noun in _BY_RANK:
        return Lacks(frozenset(card for card in DECK if card.rank is _BY_RANK[noun]))
    return Range(measure_of(noun, None), 0, 0)


def _neither(nouns: Sequence[Count | Suit | Amount]) -> Phrase:
    shortages = [noun for noun in nouns if isinstance(noun, Amount)]
    terms = [_none_of(noun) for noun in nouns if not isinstance(noun, Amount)]
    if shortages:
        terms.append(Not(any_of(a.of(Measure.length(s)) for a in shortages for s in Suit)))
    return Phrase((all_of(terms),), about=About.ONE_HAND if shortages else About.ANYONE)


def none(nouns: list[Count | Suit | Amount]) -> Phrase | None:
    """A shortage that comes first is denied with all that "or" joins to it, like any term."""
    return None if isinstance(nouns[0], Amount) else _neither(nouns)


def none_listed(nouns: list[Count | Suit | Amount]) -> Phrase | None:
    """In "no aces, singleton or void", the comma may end what is denied."""
    return _neither(nouns) if len({type(noun) for noun in nouns}) == 1 else None


def none_in(suits: Suits, count: Count = Count.CARDS) -> Term | None:
    if suits.among is Among.NONE or isinstance(suits.among, Amount):
        return None
    if suits.among is Among.SOME and suits.only is None:
        raise Refusal("may mean none in each suit, or in just one. Give each suit its own.")
    return suits.each(lambda suit: Range(measure_of(count, suit), 0, 0))


def long_length(number: Number, suit: Suit) -> Range | None:
    return Range(Measure.length(suit), int(number), int(number)) if number in range(3, 9) else None


def none_so_long(lengths: list[Range]) -> Phrase:
    """A convention card's "no 4♥" denies five as well."""
    shorter = all_of(Range(each.measure, 0, each.low - 1) for each in lengths)
    return likeliest(shorter, Not(any_of(lengths)))


def not_one(count: Count, suits: Suits | None = None) -> Term | None:
    """As in "does not have a single point"."""
    return none_in(suits, count) if suits else _none_of(count)


def length_or_card(length: Range) -> Phrase:
    """A convention card's "w/o 4♥" is not about the four of hearts."""
    assert length.measure.length_of is not None
    card = Lacks(frozenset({Card(length.measure.length_of, Rank(length.low))}))
    return likeliest(none_so_long([length]).term, card)


def no_ranks(ranks: list[Rank]) -> Term | None:
    """As in "no A or K"."""
    return Lacks(frozenset(card for card in DECK if card.rank in ranks)) if ranks[1:] else None


def nothing_in(suit: Suit) -> Phrase:
    return likeliest(*(Range(Measure(count, suit), 0, 0) for count in (Count.HCP, Count.CARDS)))


def no_honours(honours: int, suit: Suit | None = None) -> Term:
    top = RANKS_DOWN[:honours]
    return Lacks(frozenset(c for c in DECK if c.rank in top and suit in (None, c.suit)))


def nothing_above(rank: Rank = Rank.NINE, suit: Suit | None = None) -> Term | None:
    cards = frozenset(card for card in DECK if card.rank > rank and suit in (None, card.suit))
    return Lacks(cards) if cards else None


def no_court_cards(suit: Suit | None = None) -> Term:
    courts = (card for card in DECK if Rank.JACK <= card.rank <= Rank.KING)
    return Lacks(frozenset(card for card in courts if suit in (None, card.suit)))
