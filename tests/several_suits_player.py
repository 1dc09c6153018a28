"""A player who reads the English of a line in several suits, and plays it with real cards.

He asks the search only what docs/several-suits.md takes him to see for himself: that the tricks are
there, that a card would cost, and whether there is still a guess.
"""

from fractions import Fraction
from itertools import product

from bridgecalc.model.cards import Card, Rank, Seat
from bridgecalc.model.several_suits.scene import Scene
from bridgecalc.model.suit_play.game import NO_CARD
from tests.several_suits import N, S, Table, W, following
from tests.several_suits_reader import Play, read


def chance_by_the_words(words, order):
    """Against the defence that hurts him most in each layout."""
    game, first = order.search.game, read(words)
    player, table, won = _Player(order.search), Table.of(game.task), 0
    for layout, wests in enumerate(product(*(tree.wests for tree in game.trees[::-1]))):
        west = frozenset(
            Card(suit, rank)
            for suit, runs, counts in zip(player.suits, game.grain, wests[::-1], strict=True)
            for run, count in zip(runs, counts, strict=True)
            for rank in run[:count]
        )
        if game.weights[layout]:
            scene = Scene.start(game, 1 << layout)
            won += game.weights[layout] * player.succeeds(
                scene, table, west, first, (), frozenset()
            )
    return Fraction(won, game.total)


class _Player:
    """A scene is what he knows, and it promises just the layout that was dealt."""

    def __init__(self, search):
        self.search, self.game = search, search.game
        self.suits = list(self.game.task.holdings)

    def succeeds(self, scene, table, west, step, tricks, surprises):
        if table.need == 0 or table.lose < 0:
            return table.need == 0
        if not self.search.possible(scene.juncture, scene.promised):
            return False
        if not scene.layouts & ~self.game.top_tricks(scene.juncture) and self.has_no_guess(scene):
            return True
        while step and step.play and _leader(step.play, table) is None:
            step, surprises = _next(step, tricks, table, surprises | {"high card"})
        play = step and (step.play or _top(step.tops, table))
        if (surprises or not play) and self.has_no_guess(scene):
            return True
        if not play:
            return False
        for end, trick, new in self.tricks(scene, table, west, play, tricks):
            after, played = table.after(trick), (*tricks, trick)
            then, left = _next(step, played, after, surprises | new)
            if not self.succeeds(end, after, west, then, played, left):
                return False
        return True

    def tricks(self, scene, table, west, play, earlier):
        """Each way that the trick may go: the scene after it, its cards, and its surprises."""
        leader = _leader(play, table)
        lead = play.lead or following(table.hand(leader), play.suit)[0]
        move = scene.move_for(self.suits.index(play.suit), leader, lead.rank)
        for second, trick, surprise in self.defences(
            scene, move, lead, table, west, {leader: lead}, earlier
        ):
            planned = play.third or following(table.hand(leader.partner), play.suit)[0]
            *_, shown = trick.values()
            upset = surprise and (shown is None or shown > max(lead, planned or lead))
            possible = self.search.possible(second.juncture, second.promised)
            if upset and possible and self.has_no_guess(second):
                continue
            third, move = self.third(second, play, table.hand(leader.partner), trick, upset)
            trick = trick | {leader.partner: third}
            for end, whole, other in self.defences(
                second, move, third, table, west, trick, earlier
            ):
                yield end, whole, surprise | other

    def defences(self, scene, move, card, table, west, trick, earlier):
        seat, suit = Seat((next(iter(trick)) + len(trick)) % 4), self.suits[move.suit]
        hand = table.missing & west if seat is W else table.missing - west
        runs = self.game.grain[move.suit]
        by_run = {
            next(n for n, run in enumerate(runs) if c.rank in run) if c else NO_CARD: c
            for c in following(hand, suit)[::-1]
        }
        for after in scene.answers(move, card and card.rank):
            if after.seen[-1].run in by_run:
                shown = by_run[after.seen[-1].run]
                whole = trick | {seat: shown}
                yield after, whole, _surprise(seat, whole, earlier)

    def third(self, scene, play, hand, trick, upset):
        lead, second = trick.values()
        cards = following(hand, play.suit)
        card = play.third or cards[0]
        if (play.lead or play.third) and second and second > max(lead, card or lead):
            card = next((c for c in cards if c and c > second), cards[0])
        moves = {
            c: move
            for place, c in enumerate(cards)
            for move in self.game.moves(scene.juncture)
            if c is None or place in move.card.places
        }
        card = card if card in moves else cards[0]  # he does not crash his own honours
        if upset:
            possible = self.search.possible(scene.juncture, scene.layouts)
            costs = {
                c: self.search.possible_with(scene.juncture, m, possible) != possible
                for c, m in moves.items()
            }
            card = min([card, *moves], key=costs.get)
        return card, moves[card]

    def has_no_guess(self, scene):
        return self.search.wins(scene.juncture, self.search.possible(scene.juncture, scene.layouts))


def _surprise(seat, trick, earlier):
    card, suit = trick[seat], next(iter(trick.values())).suit
    if card is None:
        again = any(t[seat] is None and next(iter(t.values())).suit is suit for t in earlier)
        return set() if again else {"discard"}
    lost = len(trick) == 4 and max(filter(trick.get, trick), key=trick.get) not in (N, S)
    return {"high card"} if card.rank >= Rank.EIGHT and not lost else set()


def _next(step, tricks, table, surprises):
    if step.tops:
        return step, surprises
    for conditions, then in step.forks:
        for condition in conditions:
            if condition.holds(tricks, table):
                return then, surprises - {condition.speaks_of}
    return None, surprises


def _leader(play, table):
    """None if the play cannot be made."""

    def effort(seat):
        spends = seat is not table.on_lead and table.entries[seat is S] < 13
        return spends, sum(card.suit is play.suit for card in table.hand(seat))

    able = [
        seat
        for seat in ([play.leader] if play.leader is not None else (N, S))
        if table.can_lead(seat)
        and effort(seat)[1]
        and play.lead in (None, *table.hand(seat))
        and play.third in (None, *table.hand(seat.partner))
    ]
    return min(able, key=effort, default=None)


def _top(suits, table):
    for suit in suits:
        theirs = following(table.missing, suit)[-1]
        hands = [[card for card in sorted(table.hand(s)) if card.suit is suit] for s in (N, S)]
        winners = [(hand, [c for c in hand if not theirs or c > theirs]) for hand in hands]
        if able := [
            (len(hand), -len(won), n, won[-1]) for n, (hand, won) in enumerate(winners) if won
        ]:
            return Play(suit, min(able)[-1])
    return None
