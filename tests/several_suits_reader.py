"""Reads the English of a line in several suits, as docs/several-suits.md explains it."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from bridgecalc.model.cards import Card, Rank, Seat, Suit

RANKS = {rank.word: rank for rank in Rank}
SUITS = {suit.singular: suit for suit in Suit}
DEFENDERS = (Seat.WEST, Seat.EAST)
HEDGES = ("That usually suffices.", "The rest usually depends on the cards that appear.")
VERB = "cash|finesse|run|lead|duck|give up|play|try"


class Play(NamedTuple):
    """One trick. With neither card it is a duck."""

    suit: Suit
    lead: Card | None = None
    third: Card | None = None
    leader: Seat | None = None


@dataclass
class Step:
    play: Play | None = None
    tops: tuple = ()  # or else suits to play from the top
    forks: list = field(default_factory=list)  # of conditions, any of which will do, and a Step


class Condition(NamedTuple):
    """`holds` is asked of the tricks so far, which map seats to cards, and of the table."""

    holds: object
    speaks_of: str = ""


ALWAYS = [Condition(lambda tricks, table: True)]


def read(words):
    for hedge in HEDGES:
        words = words.removesuffix(f" {hedge}")
    sentences = [s[0].lower() + s[1:] for s in words.removesuffix(".").split(". ")]
    return _SuitsReader().clauses(sentences, None)[0]


class _SuitsReader:
    suit = None  # the last that was named

    def clauses(self, clauses, before):
        """The first step and the last."""
        first, last = self.chain(clauses[0], before)
        row = None  # the step whose forks are being listed
        for clause in clauses[1:]:
            if clause.startswith("next "):
                step, end = self.chain(clause.removeprefix("next "), last)
                last.forks.append((ALWAYS, step))
                last = end
                continue
            row = last if row is None or clause.startswith("then, ") else row
            opening, body = re.fullmatch(rf"(?:then, )?(.*?), ((?:{VERB}) .*)", clause).groups()
            conditions = [self.condition(c) for c in opening.removeprefix("if ").split(", or if ")]
            step, last = self.clauses(_parts(body), row)
            row.forks.append((conditions, step))
            row = None if opening == "otherwise" else row
        return first, last

    def chain(self, text, before):
        steps = []
        for part in text.removesuffix(", then your other winners").split(", then "):
            steps += self.steps(part, steps[-1] if steps else before)
        for step, then in pairwise(steps):
            step.forks.append((ALWAYS, then))
        return steps[0], steps[-1]

    def steps(self, text, before):
        cards = self.cards(text)
        if text == "try again":
            return [Step(before.play)]
        if text.endswith("from the top"):
            return [Step(tops=tuple(SUITS[name] for name in re.findall("|".join(SUITS), text)))]
        if text.startswith(("duck", "give up")):
            leader = next((seat for seat in Seat if seat.word in text), None)
            return [Step(Play(self.suit, leader=leader))]
        if text.startswith(("finesse", "lead low to")):
            return [Step(Play(self.suit, third=card)) for card in cards]
        if re.match("lead the .* (to|unblock) the", text):
            return [Step(Play(self.suit, *cards))]
        assert re.match("((cash|run|lead) )?the ", text), text
        return [Step(Play(self.suit, card)) for card in cards]

    def cards(self, text):
        words = re.findall("[a-z]+", re.sub(r"at most \w+", "", text))
        for word in words:
            self.suit = SUITS.get(word.removesuffix("s"), self.suit)
        return [Card(self.suit, RANKS[word]) for word in words if word in RANKS]

    def condition(self, text):
        if text in ("that is not enough", "otherwise"):
            return ALWAYS[0]
        cards = set(self.cards(text))
        suit, true = self.suit, not re.search("not|neither|none", text)
        seats = [seat for seat in DEFENDERS if seat.word in text] or DEFENDERS

        def shown(tricks, seat):
            return [trick[seat] for trick in tricks if next(iter(trick.values())).suit is suit]

        def all_shown(tricks):
            return {card for seat in seats for card in shown(tricks, seat)}

        def is_covered(tricks):
            lead, second, *_ = tricks[-1].values()
            return bool(second and second.rank > lead.rank)

        if text.endswith(("holds", "loses")):
            return Condition(lambda _, table: (table.on_lead is None) == text.endswith("loses"))
        if text.endswith("covered"):
            return Condition(lambda tricks, _: is_covered(tricks) == true, "high card" * true)
        if text.startswith("you still have"):
            return Condition(lambda _, table: cards <= table.north | table.south, "high card")
        if re.search("break|broken", text):
            return Condition(
                lambda _, table: all(card.suit is not suit for card in table.missing) == true,
                "discard" * (not true),
            )
        if found := re.search(r"had (?:no|at most (\w+))", text):
            most = [None, "one", "two", "three", "four"].index(found[1])
            return Condition(
                lambda tricks, _: any(None in shown(tricks, s)[: most + 1] for s in seats),
                "discard",
            )
        if re.search("show|follow", text):
            out = "show" in text
            return Condition(lambda tricks, _: (None in all_shown(tricks)) == out, "discard" * out)
        assert cards and re.search("fallen|appeared|played", text), text
        test = cards.issubset if re.search("both|all ", text) else cards.intersection
        return Condition(
            lambda tricks, _: bool(test(all_shown(tricks))) == true, "high card" * true
        )


def _parts(text):
    """The clauses of a fork: between semicolons, or else in the brackets that end it."""
    first, _, rest = text.partition(" (")
    if rest and not _split(text)[1:]:
        return [first, *_split(rest.removesuffix(")"))]
    return _split(text)


def _split(text):
    parts, depth = [""], 0
    for letter in text:
        depth += (letter == "(") - (letter == ")")
        if letter == ";" and not depth:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts]
