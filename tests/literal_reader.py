"""A line's English, read as orders for the player in literal_player.py. Any stray word fails."""

import re
from typing import NamedTuple

from bridgecalc.model.cards import Rank, Seat

RANKS = {rank.word: int(rank) for rank in Rank}
SEATS = {seat.word.lower(): int(seat) for seat in Seat}
CARD = f"(?:{'|'.join(RANKS)})"
CARDS = rf"(?:the {CARD}(?:, {CARD})*(?: (?:or|and) {CARD})?|any card from the \w+ to the \w+)"
SHOWN = f"{CARDS}|an honour|a higher card"
SECOND = "second hand"
NUMBERS = {"a": 1, "another": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}


class Order(NamedTuple):
    """One trick. With no card it is a duck."""

    lead: int = 0
    third: int = 0
    leader: int | None = None
    asides: tuple = ()  # second hand's cards, and the answer: a card, "low" or "cover"
    forks: tuple = ()  # a test of the trick, and the next order


class Sign(NamedTuple):
    tests: list = ()
    seat: int | str | None = None  # the defender whose card it names
    ranks: tuple = ()
    answer: tuple = ()  # an aside, for the trick on which it is seen
    so_far: bool = False

    def __call__(self, trick, past):
        return all(test(past + trick if self.so_far else trick) for test in self.tests)


def ranks_in(text):
    ranks = [RANKS[word] for word in re.findall(CARD, text)]
    return range(ranks[1], ranks[0] + 1) if text.startswith("any") else ranks


class Reader:
    def __init__(self, words, perfect_defence):
        self.text = words.lower()
        self.perfect_defence = perfect_defence

    def take(self, pattern):
        found = re.match(pattern, self.text)
        self.text = self.text[found.end() if found else 0 :]
        return found

    def line(self):
        order = self.body()
        assert self.take(
            r"\.( the finesse can be taken either way\.)?( it is the variation [^.]*\.)?"
            r"( card by card has the rest\.| that usually suffices.* falsecards\.)?$"
        ), self.text
        return order

    def body(self):
        self.take("usually ")
        if self.take("play from the top|keep leading the suit|finesse against (the other|\\w+)"):
            return None
        *orders, last = self.action()
        if self.take(r" \(against perfect defence, "):
            strict = self.body()
            assert self.take(r"\)")
            return strict if self.perfect_defence else last
        asides, instead = self.asides(), self.instead(last)
        forks = self.forks(last)
        if instead:
            forks = ((instead, forks[-1][1]), *forks)
        answers = tuple(sign.answer for sign, _ in forks if sign.answer)
        last = last._replace(asides=asides + answers, forks=forks)
        for order in reversed(orders):
            last = order._replace(forks=((Sign(), last),))
        return last

    def action(self):
        if found := self.take(rf"(?:cash|lead) the ({CARD}), unblocking the ({CARD})"):
            return [Order(*ranks_in(found[0]))]
        if found := self.take(
            rf"lead the {CARD} to the {CARD}|overtake the {CARD} with the {CARD}"
        ):
            return [Order(*ranks_in(found[0]))]
        if found := self.take(rf"cash {CARDS}"):
            return [Order(rank) for rank in ranks_in(found[0])]
        if found := self.take(rf"(?:lead|run) the ({CARD})(?: to force out {CARDS})?"):
            return [Order(RANKS[found[1]])]
        if found := self.take(rf"(?:finesse|lead low to) the ({CARD})"):
            return [Order(third=RANKS[found[1]])]
        found = self.take(r"(?:duck|give up) (\w+)(?: rounds?| tricks?)?(?:, leading from (\w+))?")
        assert found, self.text
        return [Order(leader=SEATS.get(found[2]))] * NUMBERS[found[1]]

    def asides(self):
        asides = []
        while self.take(r" \(but |, and (?=play|cover)"):
            if found := self.take(rf"cover ({CARDS})\)?"):
                asides.append((ranks_in(found[1]), "cover"))
            else:
                found = self.take(rf"play (?:low|the ({CARD})) if \w+ plays ({CARDS})\)?")
                asides.append((ranks_in(found[2]), RANKS.get(found[1], "low")))
        return tuple(asides)

    def instead(self, order):
        """As in "(or cover the ten)": he goes on to the next play all the same."""
        if found := self.take(rf" \(or (cover|duck, if \w+ plays) ({SHOWN})(, if you can)?\)"):
            ranks = _named(found[2], order)
            answer = (ranks, "cover" if found[1] == "cover" else "low")
            return Sign([lambda trick: trick[1][1] in ranks], SECOND, ranks, answer)
        return None

    def forks(self, order):
        forks = []
        if self.take(", (and )?then "):
            forks.append((Sign(), self.body()))
        elif self.take(", and if "):
            return tuple(self.conditional(order))
        if self.take(r"\. if "):
            forks[:0] = self.conditional(order)
            while found := self.take("; (if|otherwise) "):
                forks += self.conditional(order) if found[1] == "if" else [(Sign(), self.body())]
        return tuple(forks)

    def conditional(self, order):
        signs = [self.sign(order)]
        while self.take("or if "):
            signs.append(self.sign(order))
        if found := self.take(
            rf"(?:(?:win|cover) with the ({CARD})|still play the ({CARD})|(play low)"
            "|win it|cover it(?: if you can)?) and then "
        ):
            answer = "low" if found[3] else RANKS.get(found[1] or found[2], "cover")
            covers = range(max(order.lead, order.third) + 1, 15)
            signs = [sign._replace(answer=(sign.ranks or covers, answer)) for sign in signs]
        then = self.body()
        return [(sign, then) for sign in signs]

    def sign(self, order):
        card, tests, seat, ranks = max(order.lead, order.third), [], None, ()
        if found := self.take(rf"(?:it|the ({CARD})) (holds|loses|is covered)(?: and )?"):
            assert RANKS.get(found[1], card) == card
            tests.append(lambda trick, fate=found[2]: _fate(card, trick) == fate)
        if found := self.take(rf"(\w+) has played ({SHOWN}), |({SHOWN}) has gone, "):
            shows = _shows(SEATS.get(found[1]), _named(found[2] or found[3], order))
            return Sign([shows], so_far=True)
        if self.take(r"(\w+|either defender) shows out"):
            tests.append(lambda trick: False)  # he then plays perfectly in any case
        elif found := self.take(r"(\w+) follows low"):
            tests.append(_shows(SEATS[found[1]], range(2, 10)))
        elif found := self.take(
            rf"(?: to |(\w+) (?:then )?(?:drops|plays) )?({SHOWN})"
            "( then)?( falls| appears)?"
        ):
            ranks = _named(found[2], order)
            tests.append(_shows(seat := SEATS.get(found[1]), ranks))
        assert tests and self.take(", "), self.text
        return Sign(tests, seat, ranks)


def _named(text, order):
    if text == "a higher card":
        return range(order.third + 1, 15)
    return range(10, 15) if text == "an honour" else ranks_in(text)


def _shows(defender, ranks):
    seats = (1, 3) if defender is None else (defender,)
    return lambda trick: any(seat in seats and card in ranks for seat, card in trick)


def _fate(card, trick):
    cards = [played for _, played in trick]
    if card not in cards[::2]:
        return None
    if max(cards) in cards[1::2]:
        return "loses"
    return "is covered" if cards[1] > card else "holds" if max(cards) == card else None
