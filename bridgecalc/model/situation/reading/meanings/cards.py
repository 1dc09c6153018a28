"""Named cards: `the ace or king of spades`, `♠Qx doubleton`, `jack fourth in clubs`."""

from operator import add
from typing import NamedTuple, TypeAlias

from bridgecalc.model.cards import RANKS_DOWN, Card, Rank, Suit
from bridgecalc.model.measures import Count, Measure
from bridgecalc.model.situation.hand_text import suit_holding
from bridgecalc.model.situation.reading.matching import Refusal
from bridgecalc.model.situation.reading.meanings.amounts import Amount, Number, at_least, plain
from bridgecalc.model.situation.reading.meanings.suits import Among, Suits, how_many_hold
from bridgecalc.model.situation.reading.phrase import About, Phrase, likeliest, question
from bridgecalc.model.situation.terms import Holds, Lacks, Not, Range, Term, all_of, any_of

RankChoice: TypeAlias = tuple[str, ...]  # alternatives, each one suit's marks, such as "akx"


class Guards(NamedTuple):
    number: int  # of lower cards; with 0, as many as make it a stopper


Length: TypeAlias = Amount | Guards | int | str  # of a holding: "bare" is just its cards

_OR_LONGER = "or longer"
_MOST_TO_CHOOSE_FROM = 5


class NamedCards(NamedTuple):
    options: tuple[Holds, ...]  # joined by "or"

    @property
    def suit(self) -> Suit | None:
        """The suit that they are all of."""
        suits = {card.suit for holds in self.options for card in holds.cards}
        suits |= {suit for holds in self.options for suit in Suit if holds.small[suit]}
        return suits.pop() if len(suits) == 1 else None

    @property
    def named(self) -> frozenset[Card] | None:
        """The cards, if each is named and there is no choice."""
        first, *others = self.options
        return None if others or any(first.small) else first.cards


def ranks(runs: list[str]) -> str:
    return "".join(runs)


def choice(options: list[str]) -> RankChoice:
    return tuple(options)


def named(ranks: RankChoice, suit: Suit) -> NamedCards:
    return NamedCards(tuple(suit_holding(suit, marks) for marks in ranks))


def named_runs(runs: list[str], suit: Suit) -> NamedCards:
    """As in "the ten and nine of clubs"."""
    return named((ranks(runs),), suit)


def card(rank: Rank, suit: Suit) -> NamedCards:
    return NamedCards((Holds(frozenset({Card(suit, rank)})),))


def spot_card(rank: Rank, suit: Suit) -> Phrase:
    return held(card(rank, suit))


def card_list(cards: list[NamedCards]) -> NamedCards | None:
    each = [some.named for some in cards]
    if None in each:
        return cards[0] if len(cards) == 1 else None
    return NamedCards((Holds(frozenset(card for some in each for card in some or ())),))


def held(cards: NamedCards) -> Phrase:
    """At least these cards; or, for a holding such as `Kx`, perhaps just those."""
    first, *others = cards.options
    if others and cards.suit is not None and _differ_only_in_length(cards):
        return likeliest(of_that_length(cards, "bare").term, any_of(cards.options))
    if others or cards.suit is None or first.size < 2:
        return likeliest(any_of(cards.options))
    return likeliest(first, of_that_length(cards, "bare").term)


def _differ_only_in_length(cards: NamedCards) -> bool:
    """As "Kx or Kxx" do. If each meant "or longer", one would be idle."""
    return len({holds.cards for holds in cards.options}) < len(set(cards.options))


def or_longer() -> Length:
    return _OR_LONGER


def of_that_length(cards: NamedCards, length: Length) -> Phrase:
    if length == _OR_LONGER:
        return likeliest(any_of(cards.options))
    if cards.suit is None:
        if length == "bare" and cards.options[0].size == len(Rank):
            return held(cards)
        raise Refusal("does not say which suit is that long. Put a comma between the terms.")
    measure = Measure.length(cards.suit)
    if isinstance(length, Guards):
        return likeliest(any_of(_guarded(holds, length, measure) for holds in cards.options))
    ways: list[Term] = []
    for holds in cards.options:
        amount = plain(holds.size) if isinstance(length, str) else length
        for number, _ in (plain(amount) if isinstance(amount, int) else amount).stretches:
            exactly = Range(measure, int(number), int(number))
            if number == 0 and ways:  # "the singleton king or a void"
                ways.append(exactly)
            elif number < holds.size:
                raise Refusal("names more cards than the suit has. Put a comma between the terms.")
            else:
                ways.append(all_of([holds, exactly]))
    readings = [any_of(ways)]
    if len(ways) == 1 and _has_room(cards, length) and (above := _above(cards.options[0])):
        readings.append(all_of([*ways, above]))  # "queen third" may be just Qxx
    return likeliest(*readings)._replace(about=About.ONE_HAND)


def _has_room(cards: NamedCards, length: Amount | int | str) -> bool:
    """Whether the length leaves a card that is not spoken of."""
    number = length.low if isinstance(length, Amount) else length
    return not isinstance(number, str) and number > cards.options[0].size


def _guarded(holds: Holds, guards: Guards, length: Measure) -> Term:
    higher = Rank.ACE - max((card.rank for card in holds.cards), default=Rank.ACE)
    return all_of(
        [holds, Range(length, holds.size + guards.number if guards.number else max(1, higher) + 1)]
    )


def _above(holds: Holds) -> Lacks | None:
    if not holds.cards:
        return None
    suit, top = max(holds.cards)
    higher = frozenset(Card(suit, rank) for rank in RANKS_DOWN if rank > top)
    return Lacks(higher) if higher else None


def unnamed_above(holds: Holds) -> Lacks | None:
    """The cards that are not among these, and beat the lowest of them."""
    if not holds.cards:
        return None
    suit, low = min(holds.cards)
    higher = frozenset(Card(suit, rank) for rank in RANKS_DOWN if rank > low) - holds.cards
    return Lacks(higher) if higher else None


def perhaps_short(cards: NamedCards, length: Amount) -> Phrase | None:
    """As in "the spade king, singleton"."""
    if cards.suit is None or any(holds.size > length.low for holds in cards.options):
        return None
    elsewhere = any_of(length.of(Measure.length(suit)) for suit in Suit)
    return question(of_that_length(cards, length).term, all_of([held(cards).term, elsewhere]))


def without(cards: NamedCards) -> Term:
    """Neither, if there is a choice."""
    each = [holds.cards for holds in cards.options if not any(holds.small)]
    if len(each) == len(cards.options) and (len(each) == 1 or max(map(len, each)) == 1):
        return Lacks(frozenset().union(*each))
    return Not(any_of(cards.options))


def but_not(cards: NamedCards, ranks: RankChoice) -> Term | None:
    if cards.suit is None or len(cards.options) > 1:
        return None
    return all_of([*cards.options, without(named(ranks, cards.suit))])


def but_not_of(ranks: str, others: RankChoice, suit: Suit) -> Term | None:
    return but_not(named((ranks,), suit), others)


def but_not_spot(ranks: str, suit: Suit, rank: Rank) -> Term | None:
    return but_not_of(ranks, (rank.letter.lower(),), suit)


def two_cards(suits: Suits, rank: Rank) -> NamedCards | None:
    """As in "the black kings"."""
    cards = frozenset(Card(suit, rank) for suit in suits.suits)
    is_both = len(cards) == 2 and suits.among is Among.TOGETHER
    return NamedCards((Holds(cards),)) if is_both else None


def guarded(number: int = 0) -> Length:
    return Guards(number)


def with_small(cards: NamedCards, number: Number, suit: Suit | None = None) -> Phrase | None:
    """As in "the ♦Q and two small diamonds", which is just those."""
    if cards.suit is None or suit not in (None, cards.suit) or number not in range(len(Rank)):
        return None
    small = [int(number) * (each is cards.suit) for each in Suit]
    longer = (Holds(h.cards, tuple(map(add, h.small, small))) for h in cards.options)
    return of_that_length(NamedCards(tuple(longer)), "bare")


def some_cards(amount: Amount, cards: NamedCards) -> Phrase | None:
    """As in "at least one of the ace and king of hearts"."""
    among = frozenset().union(*(holds.cards for holds in cards.options))
    if not 1 < len(among) <= _MOST_TO_CHOOSE_FROM or any(any(h.small) for h in cards.options):
        return None
    terms = [Holds(frozenset({card})) for card in sorted(among, key=lambda c: (c.suit, -c.rank))]
    exact = how_many_hold(terms, amount)
    if not amount.is_plain or amount.low in (0, len(among)):
        return likeliest(exact)
    return question(how_many_hold(terms, amount.or_more), exact)


def any_card(cards: NamedCards) -> Phrase | None:
    """As in "one or both of the red aces"."""
    return some_cards(at_least(1), cards) if len(cards.named or ()) == 2 else None


def no_other(cards: NamedCards, count: Count) -> Term | None:
    """As in "the diamond ace but no other ace"."""
    if cards.named is None or any(card.rank.plural != count.value for card in cards.named):
        return None
    return all_of([*cards.options, plain(len(cards.named)).of(Measure(count))])


def at_least_these(cards: NamedCards) -> Phrase | None:
    """As in "at least Kx", which is Kx or longer, and perhaps Ax too."""
    first, *more = cards.options
    if more or cards.named is not None or cards.suit is None or len(first.cards) != 1:
        return None
    higher = _above(first)
    better = [
        Holds(frozenset({card}), first.small) for card in sorted(higher.cards if higher else ())
    ]
    return question(first, any_of([first, *better]))


def with_others(cards: NamedCards, number: Number) -> Phrase | None:
    """As in "the jack of clubs and two others"."""
    first, *more = cards.options
    return None if more or cards.suit is None else of_that_length(cards, plain(first.size + number))


def with_more(cards: NamedCards, amount: Amount, suit: Suit | None = None) -> Phrase | None:
    """As in "the spade queen with at most two other spades"."""
    first, *more = cards.options
    if more or cards.suit is None or suit not in (None, cards.suit):
        return None
    stretches = ((a + first.size, b if b is None else b + first.size) for a, b in amount.stretches)
    term = all_of([first, Amount(tuple(stretches)).of(Measure.length(cards.suit))])
    return Phrase((term,), about=About.ONE_HAND)


def and_another(ranks: str, suit: Suit) -> Phrase | None:
    """As in "ace and another heart"."""
    return with_others(named((ranks,), suit), 1)
