"""A player who reads a line's English, does just what it says, and otherwise plays naturally.

He shares nothing with the product but the meanings that docs/suit-play.md gives the words.
Seats are 0 to 3 from North, and cards are ranks, with 0 for a discard.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from tests.literal_reader import SECOND, Order, Reader


class State(NamedTuple):
    hands: tuple  # each lowest first
    entries: tuple  # by seat
    on_lead: int | None
    trick: tuple = ()

    @property
    def missing(self):
        return sorted(self.hands[1] + self.hands[3])

    def cost(self, seat):
        """0 for a lead that is free or has an entry to spare, and None for no lead."""
        if not self.hands[seat] or not (seat == self.on_lead or self.entries[seat]):
            return None
        return int(seat != self.on_lead and self.entries[seat] < len(self.hands[seat]))

    def played(self, seat, card):
        """The next state, and whether that card ended a trick that declarer won."""
        hands = tuple(tuple(c for c in hand if c != card) for hand in self.hands)
        pays = not self.trick and seat != self.on_lead
        entries = tuple(n - (pays and s == seat) for s, n in enumerate(self.entries))
        trick = (*self.trick, (seat, card))
        if len(trick) < 4:
            return State(hands, entries, None, trick), 0
        winner = max(trick, key=lambda each: each[1])[0]
        return State(hands, entries, None if winner % 2 else winner), 1 - winner % 2

    def choices(self):
        if not self.trick:
            return [(s, c) for s in (0, 2) if self.cost(s) is not None for c in self.hands[s]]
        seat = (self.trick[-1][0] + 1) % 4
        return [(seat, card) for card in self.hands[seat] or (0,)]


@cache
def perfect(state):
    """Declarer's tricks with all the cards in view."""
    results, last = [], None
    for seat, card in state.choices():
        others = [c for s, hand in enumerate(state.hands) if s != seat for c in hand]
        others += [c for _, c in state.trick]
        if (place := (seat, sum(c < card for c in others))) != last:  # one of equals will do
            after, won = state.played(seat, card)
            results.append(won + perfect(after))
        last = place
    return (min if len(state.trick) % 2 else max)(results, default=0)


def plain_cards(state):
    """Second hand plays low, and fourth hand wins if he can."""
    choices = state.choices()
    seat, best = max(state.trick, key=lambda each: each[1])
    winners = [each for each in choices if each[1] > best and seat % 2 == 0]
    return (winners if len(state.trick) == 3 and winners else choices)[:1]


def natural_order(state, toward):
    """From the top, by the cheapest lead. He leads `toward` a top card that is no winner."""
    hands, missing = state.hands, state.missing
    top = max(
        (seat for seat in (0, 2) if hands[seat]),
        key=lambda seat: (sum(card < hands[seat][-1] for card in missing), -len(hands[seat])),
    )
    card, able = hands[top][-1], [seat for seat in (top, 2 - top) if state.cost(seat) is not None]
    to_spare = all(state.entries[seat] >= len(hands[seat]) for seat in (0, 2))
    if toward and to_spare and card < max(missing):
        able.reverse()
    return Order(card) if min(able, key=state.cost) == top else Order(third=card)


def leader_for(order, state):
    """None if the order cannot be carried out."""
    holders = {card: seat for seat in (0, 2) for card in state.hands[seat]}
    if any(card and card not in holders for card in order[:2]):
        return None
    if order.lead or order.third:
        seats = [holders[order.lead] if order.lead else 2 - holders[order.third]]
    else:
        seats = (2, 0) if order.leader is None else [order.leader]
    able = [seat for seat in seats if state.cost(seat) is not None]
    return min(able, key=lambda seat: (state.cost(seat), len(state.hands[seat])), default=None)


def third_card(order, state, to_spare):
    (leader, lead), (_, second) = state.trick
    hand = state.hands[2 - leader] or (0,)
    cover = next((card for card in hand if card > second), hand[0])
    for ranks, answer in order.asides:
        if second in ranks:
            return cover if answer == "cover" else answer if answer in hand else hand[0]
    planned = order.third or hand[0]
    between = [card for card in (*state.missing, second) if lead < card < planned]
    dearer = any(hand[0] < card < planned for card in (*state.missing, second))
    wasted = planned > lead and to_spare and not between and dearer
    if (planned < lead and not order.lead) or wasted:
        planned = hand[0]  # he does not crash his own honours
    return cover if second > max(lead, planned) and (order.lead or order.third) else planned


@cache
def can_claim(hands, missing, entries, on_lead):
    """Whether playing from the top takes the rest, however the missing cards lie."""
    rounds = max(map(len, hands))
    for size in sorted(range(len(missing) + 1), key=lambda n: -abs(2 * n - len(missing))):
        for west in combinations(missing, size):
            east = tuple(card for card in missing if card not in west)
            state = State((hands[0], east, hands[1], west), entries, on_lead)
            if _play(state, None, State.choices, toward=False) < rounds:
                return False
    return True


def _next_order(order, trick, past, after):
    """A lead toward a card is tried again if second hand spoils it, unless told otherwise."""
    spoiler, second = trick[1]
    spoilt = not order.lead and order.third in after.hands[trick[2][0]] and second > order.third
    if (
        spoilt
        and leader_for(order, after) is not None
        and order.third < max(after.missing, default=0)
    ):
        told = (
            then
            for sign, then in order.forks
            if sign.seat in (spoiler, SECOND) and sign(trick, past)
        )
        return next(told, order)
    return next((then for sign, then in order.forks if sign(trick, past)), None)


def _play(state, order, defence, toward=True, past=()):
    """Declarer's tricks from here, against the worst of the cards that `defence` offers."""
    if not state.choices() or not state.missing:
        return perfect(state)
    if order and (
        leader_for(order, state) is None
        or can_claim(state.hands[::2], tuple(state.missing), state.entries, state.on_lead)
    ):
        order = None
    told, order = order, order or natural_order(state, toward)
    leader = leader_for(order, state)
    to_spare = all(state.entries[seat] >= len(state.hands[seat]) for seat in (0, 2))
    led, _ = state.played(leader, order.lead or state.hands[leader][0])
    results = []
    for second in defence(led):
        followed, _ = led.played(*second)
        if not second[1]:
            results.append(perfect(followed))
            continue
        third, _ = followed.played(2 - leader, third_card(order, followed, to_spare))
        for fourth in defence(third):
            after, won = third.played(*fourth)
            trick = (*third.trick, fourth)
            then = _next_order(told, trick, past, after) if told else None
            results.append(
                won
                + (
                    _play(after, then, defence, toward, past + trick)
                    if fourth[1]
                    else perfect(after)
                )
            )
    return min(results)


def tricks_taken(words, problem, west, defence=plain_cards, perfect_defence=True):
    """With `perfect_defence`, he takes the advice that the words give for it."""
    north, south = (tuple(sorted(map(int, hand))) for hand in problem.combination)
    east = tuple(int(card) for card in problem.lies.missing if card not in west)
    entries = (problem.entries.north, 0, problem.entries.south, 0)
    state = State(
        (north, east, south, tuple(sorted(map(int, west)))), entries, problem.entries.on_lead
    )
    return _play(state, _read(words, perfect_defence), defence)


@cache
def _read(words, perfect_defence):
    return Reader(words, perfect_defence).line()


def shortfall(line, words, defence=plain_cards):
    """The share of deals in which the words miss a number of tricks that the line is for."""
    problem, missed = line.problem, 0
    for layout, weight, stated in zip(problem.layouts, problem.weights, line.tricks, strict=True):
        wanted = max((target for target in line.targets if target <= stated), default=0)
        west = [card for run, n in zip(problem.runs, layout, strict=True) for card in run[:n]]
        if weight and wanted and tricks_taken(words, problem, west, defence) < wanted:
            missed += weight
    return missed / problem.lies.total
