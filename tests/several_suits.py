"""Checks of several suits that share no reasoning with the solver, and use real cards."""

from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from bridgecalc.model.cards import Card, Seat, Suit
from bridgecalc.model.classic.splits import A_PRIORI
from bridgecalc.model.one_suit.combination import parse_combination
from bridgecalc.model.several_suits.cues import News
from bridgecalc.model.several_suits.lies import vacant_joint_lies
from bridgecalc.model.several_suits.planner import Planner
from bridgecalc.model.several_suits.scene import Scene, seat_of
from bridgecalc.model.several_suits.task import Task
from bridgecalc.model.suit_play.entries import UNLIMITED
from bridgecalc.model.suit_play.game import NO_CARD

N, E, S, W = Seat


def task_of(texts, need, lose, entries=UNLIMITED, vacant=A_PRIORI):
    holdings = {s: parse_combination(*text.split()) for s, text in zip(Suit, texts, strict=False)}
    missing = [frozenset(Card(s, r) for r in c.missing.named) for s, c in holdings.items()]
    return Task(holdings, vacant_joint_lies(missing, vacant), need, lose, entries)


class Table(NamedTuple):
    """All that declarer can see, between tricks."""

    north: frozenset
    south: frozenset
    missing: frozenset
    need: int
    lose: int
    entries: tuple  # North's and South's
    on_lead: Seat | None

    @classmethod
    def of(cls, task):
        north, south = (
            frozenset(Card(s, r) for s, both in task.holdings.items() for r in both[place])
            for place in (0, 1)
        )
        entries = task.entries
        return cls(
            north, south, task.lies.missing, task.need, task.lose, entries[:2], entries.on_lead
        )

    def hand(self, seat):
        return self.north if seat is N else self.south

    def can_lead(self, seat):
        return seat is self.on_lead or self.entries[seat is S] > 0

    def after(self, trick, is_led=False):
        """`trick` maps each seat to its card or None, the leader first.

        One that `is_led` already costs no entry.
        """
        leader, lead = next(iter(trick.items()))
        entries = list(self.entries)
        if not is_led:
            assert self.can_lead(leader) and lead in self.hand(leader)
            assert trick[leader.partner] in following(self.hand(leader.partner), lead.suit)
            entries[leader is S] -= leader is not self.on_lead and entries[leader is S] < 13
        winner = max((seat for seat in trick if trick[seat]), key=lambda seat: trick[seat].rank)
        won, gone = winner in (N, S), set(trick.values())
        return Table(
            *(self.north - gone, self.south - gone, self.missing - gone),
            *(self.need - won, self.lose - (not won), tuple(entries), winner if won else None),
        )


def following(hand, suit):
    return sorted(card for card in hand if card.suit is suit) or [None]


def west_hands(missing):
    return [frozenset(c) for size in range(len(missing) + 1) for c in combinations(missing, size)]


def weight(lies, west):
    held = tuple(len(west & group) for group in lies.groups)
    ways = Fraction(lies.weights.get(held, 0), sum(lies.weights.values()))
    for group, number in zip(lies.groups, held, strict=True):
        ways /= comb(len(group), number)
    return ways


def best_of_every_strategy(task):
    """A strategy is known by the hands of West's that it always beats, with a bit for each."""
    cards = sorted(task.lies.missing)
    wests = [
        frozenset(c for n, c in enumerate(cards) if bits >> n & 1)
        for bits in range(2 ** len(cards))
    ]
    every = (1 << len(wests)) - 1

    @cache
    def able(seat, card, suit, missing):
        hands = ((west if seat is W else missing - west) for west in wests)
        return sum(1 << n for n, hand in enumerate(hands) if card in following(hand, suit))

    @cache
    def strategies(table):
        if table.need == 0 or table.lose < 0:
            return [every if table.need == 0 else 0]
        seats = filter(table.can_lead, (N, S))
        leads = ({seat: card} for seat in seats for card in table.hand(seat))
        return _undominated([0, *(w for lead in leads for w in after(lead, table, table.missing))])

    def after(trick, table, missing, known=()):
        """`known` are the cards that are on the table already."""
        if len(trick) == 4:
            return strategies(table.after(trick, bool(known)))
        leader, lead = next(iter(trick.items()))
        seat = Seat((leader + len(trick)) % 4)
        if seat in (N, S):
            ours = [known[seat]] if seat in known else following(table.hand(seat), lead.suit)
            return _undominated(
                w for c in ours for w in after(trick | {seat: c}, table, missing, known)
            )
        # Declarer picks an answer to each card, and must beat a hand whichever it plays.
        results = [sum(1 << n for n, west in enumerate(wests) if west <= missing)]
        for card in [known[seat]] if seat in known else {*following(missing, lead.suit), None}:
            tested = able(seat, card, lead.suit, missing)
            shift = 1 << cards.index(card) if card and seat is W else 0
            answers = after(trick | {seat: card}, table, missing - {card}, known)
            results = _undominated(r & (a << shift | ~tested) for a in answers for r in results)
        return results

    def finishing(trick, table):
        known = {
            seat: rank and Card(trick.suit, rank) for seat, rank in trick.so_far.played.items()
        }
        leader, lead = next(iter(known.items()))
        shift = 1 << cards.index(lead) if leader is W else 0
        return [won << shift for won in after({leader: lead}, table, table.missing - {lead}, known)]

    start = Table.of(task)
    return max(
        sum(weight(task.lies, west) for n, west in enumerate(wests) if won >> n & 1)
        for won in (finishing(task.trick, start) if task.trick else strategies(start))
    )


def _undominated(sets):
    kept = []
    for each in sorted(set(sets), key=int.bit_count, reverse=True):
        if not any(each & other == each for other in kept):
            kept.append(each)
    return kept


def replay(order, outline):
    """The chance that the line succeeds with real cards, whatever the defenders play.

    Declarer follows the outline while it keeps his promise, and after that any card that does.
    """
    game = order.search.game
    task, suits = game.task, list(game.task.holdings)
    start = Scene.start(game, order.won)
    planner = Planner(order.search, start)

    def failures(scene, table, wests, trick, plan):
        """`wests` maps West's hands as dealt to what is left of them."""
        if len(trick) == 4:
            table, trick, plan = table.after(trick), {}, _next(plan, scene)
        if table.need == 0 or table.lose < 0 or not scene.promised or not scene.juncture.need:
            return set(wests if table.need else ())
        tactic = plan[0].tactics[plan[1]] if plan else None
        if trick:
            moves = planner.thirds(scene, tactic) if tactic else game.moves(scene.juncture)
        else:
            lead = planner.lead(scene, tactic) if tactic else None
            moves, plan = ([lead], plan) if lead else (game.moves(scene.juncture), None)
        move = next(move for move in moves if planner.keeps(scene, move))
        suit, seat = suits[move.suit], seat_of(move)
        rank = scene.rank(move, plan and (tactic.third if trick else tactic.lead))
        trick = trick | {seat: rank and Card(suit, rank)}
        defender, runs = Seat((seat + 1) % 4), game.trees[move.suit].runs
        answers = {after.seen[-1].run: after for after in scene.answers(move, rank)}
        missing = table.missing - set(trick.values())
        failed = set()
        for card in {*following(missing, suit), None}:
            able = {
                dealt: left - {card}
                for dealt, left in wests.items()
                if card in following(left if defender is W else missing - left, suit)
            }
            if able:
                run = next(n for n, r in enumerate(runs) if card.rank in r) if card else NO_CARD
                failed |= failures(answers[run], table, able, trick | {defender: card}, plan)
        return failed

    wests = {west: west for west in west_hands(task.lies.missing) if weight(task.lies, west)}
    failed = failures(start, Table.of(task), wests, {}, (outline, 0))
    return sum(weight(task.lies, west) for west in wests.keys() - failed)


def _next(plan, scene):
    if plan is None:
        return None
    stage, done = plan
    if done + 1 < len(stage.tactics):
        return stage, done + 1
    taken = (f for f in stage.branches if f.cue is None or f.cue.fits(scene))
    return next(((fork.stage, 0) for fork in taken), None)


def by_the_letter(task, outline, west):
    """Whether one who knows only the outline succeeds, when the defenders play plainly."""
    suits, table = list(task.holdings), Table.of(task)
    hands = {W: set(west), E: set(table.missing - west)}
    tricks, stage = [], outline
    while stage:
        for tactic in stage.tactics:
            if _can_claim(table, hands) or table.lose < 0:
                return table.lose >= 0
            suit, seat = suits[tactic.suit], tactic.seat
            lead = (tactic.lead and Card(suit, tactic.lead)) or following(table.hand(seat), suit)[0]
            if lead not in table.hand(seat) or not table.can_lead(seat):
                return False
            tricks.append(_plain_trick(table, hands, seat, lead, tactic))
            table = table.after(tricks[-1])
        fits = (f for f in stage.branches if not f.cue or _sees(f.cue, suits, tricks, table))
        stage = next((fork.stage for fork in fits), None)
    return table.lose >= 0 and _can_claim(table, hands)


def _plain_trick(table, hands, seat, lead, tactic):
    second, fourth, suit = Seat((seat + 1) % 4), Seat((seat + 3) % 4), lead.suit
    trick = {seat: lead, second: following(hands[second], suit)[0]}
    opposite = following(table.hand(seat.partner), suit)
    third = next((c for c in opposite if c and c.rank == tactic.third), opposite[0])
    if tactic.card and trick[second] and trick[second] > max(lead, third or lead):
        third = next((c for c in opposite if c and c > trick[second]), opposite[0])
    trick[seat.partner] = third
    top, cards = max(filter(None, trick.values())), following(hands[fourth], suit)
    trick[fourth] = next((c for c in cards if c and c > top != trick[second]), cards[0])
    for defender in hands:
        hands[defender].discard(trick[defender])
    return trick


def _sees(cue, suits, tricks, table):
    suit = suits[cue.suit]
    shown = [
        card
        for trick in tricks
        for seat, card in trick.items()
        if next(iter(trick.values())).suit is suit and seat in ((cue.seat,) if cue.seat else (W, E))
    ]
    ranks = {card.rank for card in shown if card}
    in_suit = [trick for trick in tricks if next(iter(trick.values())).suit is suit]
    _, second, *_ = tricks[-1].values()
    return cue.true == {
        News.LOST: table.on_lead is None,
        News.APPEARED: bool(ranks & {*cue.ranks}),
        News.ALL_GONE: ranks >= {*cue.ranks},
        News.BROKEN: following(table.missing, suit) == [None],
        News.SHOWN_OUT: None in shown,
        News.SHORT: any(
            trick[seat] is None
            for trick in in_suit[: cue.most + 1]
            for seat in ((cue.seat,) if cue.seat else (W, E))
        ),
        News.KEPT: any(Card(suit, rank) in table.north | table.south for rank in cue.ranks),
        News.COVERED: bool(second) and all(second.rank > rank for rank in cue.ranks),
    }[cue.news]  # fmt: skip


def _can_claim(table, hands):
    """Whether cashing from the top, with free entries, takes the tricks."""
    tricks = 0
    for suit in Suit:
        north, south, west, east = (
            [card.rank for card in sorted(hand) if card.suit is suit]
            for hand in (table.north, table.south, *hands.values())
        )
        while max(north + south, default=0) > max(west + east, default=0):
            short, long = sorted((north, south), key=len)
            if not short or short[-1] < max(west + east, default=0):
                short, long = long, short
            del short[-1], long[:1], west[:1], east[:1]
            tricks += 1
    return tricks >= table.need
