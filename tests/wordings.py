"""Sentences made from meanings, in many wordings; and nonsense made from the grammar."""

from bridgecalc.model.cards import Card, Rank, Seat, Suit
from bridgecalc.model.measures import HCP, Count, Measure
from bridgecalc.model.situation import (
    Balance,
    Compared,
    Holds,
    Lacks,
    Not,
    Range,
    Sign,
    Situation,
    Stopper,
    all_of,
    any_of,
)
from bridgecalc.model.situation.reading.language import grammar
from bridgecalc.model.situation.reading.rules import Bracket, SubRule
from bridgecalc.model.words import spelled

SHORTAGES = ("void", "singleton", "doubleton")
SPELT_BY_READERS = {
    "digits": ["0", "1", "2", "3", "4", "5", "8", "12", "20", "55", "2.5"],
    "a": ["a", "an"],
    "marks": ["Kx", "AKQ", "Q-J-10", "K J x", "xx"],
    "spots": ["53", "984"],
    "hand": ["AKQ2.K73.J52.Q84", "♠Kx", "♥A ♦Q3", "AQ..."],
    "card_words": ["SA", "♥10 Kd"],
    "spot_cards": ["5H"],
    "held_cards": ["has 5S"],
    "chat_cards": ["the !SA"],
    "three_lengths": ["(332)", "(4-3-1)"],
    "four_lengths": ["5431", "4333", "4432", "4=4=3=2", "5(332)", "4.3.3.3", "5-5-5-5"],
    "major_or_minor": ["M", "m"],
    "of_after_hand": ["of"],
    "full_stop": ["."],
}


def _counted(random, measure, nouns, least, most):
    low = random.randint(least, most)
    noun = random.choice(nouns)

    def say(number):
        return random.choice([str(number), spelled(number) if number else "0"])

    n, fewer, more = say(low), say(low - 1), say(low + 1)
    return random.choice(
        [
            (Range(measure, low, low), [f"{n} {noun}", f"exactly {n} {noun}", f"just {n} {noun}"]),
            (
                Range(measure, low),
                [
                    *(f"{low}+ {noun}", f"at least {n} {noun}", f"{n} or more {noun}"),
                    *(f"{n} {noun} or more", f"more than {fewer} {noun}", f"≥{low} {noun}"),
                    *(f"no fewer than {n} {noun}", f"a minimum of {n} {noun}"),
                ],
            ),
            (
                Range(measure, 0, low),
                [
                    *(f"0-{low} {noun}", f"at most {n} {noun}", f"{n} {noun} or fewer"),
                    *(f"fewer than {more} {noun}", f"no more than {n} {noun}", f"up to {n} {noun}"),
                ],
            ),
            (
                Range(measure, low, low + 1),
                [f"{low}–{low + 1} {noun}", f"{n} or {more} {noun}", f"{n} to {more} {noun}"],
            ),
        ]
    )


def _phrase(random):
    suit, other = random.sample(list(Suit), 2)
    rank, lower = sorted(random.sample(list(Rank)[-4:], 2), reverse=True)
    suits, one, mark = suit.plural, suit.singular, suit.symbol
    card, second, length = Card(suit, rank), Card(suit, lower), Measure.length(suit)
    held, short = Holds(frozenset({card})), random.randint(1, 2)
    word, shortage = rank.word, SHORTAGES[short]
    named = random.choice([f"the {word} of {suits}", f"the {one} {word}", card.symbol])
    ways = [
        _counted(random, HCP, ["hcp", "points", "HCP", "pts", "high-card points"], 5, 20),
        _counted(random, length, [suits, f"cards in {suits}"], 2, 6),
        _counted(random, Measure(Count.KINGS), ["kings"], 2, 3),
        _counted(random, Measure(Count.LOSERS), ["losers", "losing tricks"], 4, 9),
        _counted(random, Measure(Count.HCP, suit), [f"points in {suits}"], 2, 7),
        _counted(random, Measure(Count.KEYCARDS, suit), [f"key cards in {suits}"], 1, 3),
        _counted(random, Measure(Count.TOP_4, suit), [f"of the top four honours in {suits}"], 1, 3),
        (
            Range(length, 0, 0),
            [f"a void in {suits}", f"a {one} void", f"no {suits}", f"{mark} void"],
        ),
        (Range(length, short, short), [f"a {shortage} {one}", f"a {one} {shortage}"]),
        (Range(length, 0, 1), [f"a singleton or void in {suits}", f"at most a singleton {one}"]),
        (held, [named]),
        (Lacks(held.cards), [f"no {card.words}", f"no {card.symbol}"]),
        (
            all_of([held, Range(length, short, short)]),
            [
                *(f"{named} {shortage}", f"the {shortage} {word} of {suits}"),
                *(f"a {shortage} {card.symbol}", f"{word} {shortage} in {suits}"),
            ],
        ),
        (
            any_of([held, Holds(frozenset({second}))]),
            [f"the {word} or {lower.word} of {suits}", f"{card.symbol} or {second.symbol}"],
        ),
        (Stopper(suit), [f"a stopper in {suits}", f"a {one} stopper", f"{suits} stopped"]),
        (Not(Stopper(suit)), [f"no {one} stopper", f"no stopper in {suits}"]),
        (
            Compared(suit, Sign.MORE, other),
            [f"more {suits} than {other.plural}", f"{mark} > {other.symbol}"],
        ),
        (Balance.BALANCED, ["a balanced hand", "balanced distribution", "bal"]),
        (Range(Measure(Count.RULE_OF), 20), ["rule of 20", "the rule of twenty"]),
    ]
    term, wordings = random.choice(ways)
    return term, random.choice(wordings)


def worded_situation(random):
    """A situation, and a sentence for it."""
    clauses, sentences = [], []
    for seat in random.sample(list(Seat), random.randint(1, 2)):
        terms, words = zip(*(_phrase(random) for _ in range(random.randint(1, 3))), strict=True)
        subject = random.choice(["{0.letter}:", "{0.word} has", "{0.word} started with"])
        joint = random.choice([", ", " and ", ", and ", "; "])
        clauses.append((seat, terms))
        sentences.append(f"{subject.format(seat)} {joint.join(words)}")
    return Situation(clauses), random.choice(["; ", ", ", " and ", ". ", "\n"]).join(sentences)


def derived(random, rule, line=None):
    """Words that fit a line of the grammar, though they may mean nothing."""

    def words(items):
        for item in items:
            if isinstance(item, Bracket):
                times = random.randint(not item.optional, 1 + item.repeats)
                for _ in range(times):
                    yield from words(random.choice(item.options))
            elif not isinstance(item, SubRule):
                yield item
            elif not item.peeks:
                yield derived(random, item.rule)

    if rule in grammar().readers:
        return random.choice(SPELT_BY_READERS[rule])
    return " ".join(words((line or random.choice(grammar().rules[rule])).items))
