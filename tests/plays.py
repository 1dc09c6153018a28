"""Random boards, and a slow twin of the rules of the play that tries every layout."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations, permutations
from random import Random

from bridgecalc.model.board.board import Board
from bridgecalc.model.board.calls import BIDS, NonBid
from bridgecalc.model.board.play import Play
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.cards import DECK, Card, Seat
from bridgecalc.model.contracts import Contract, Strain
from bridgecalc.model.counting import sample

NINE_TRUMPS = "N: AJT32.K32.Q32.32; S: K987.AQ4.AK4.A54"
EIGHT_TRUMPS = "N: AT32.K432.Q32.32; S: K987.AQ5.AK4.A54"


def random_board(random, cards):
    """A deal, played at random but legally, as declarer or a defender sees it."""
    deck = random.sample(DECK, 52)
    deal = tuple(frozenset(deck[seat::4]) for seat in Seat)
    play = Play(Contract(3, random.choice(list(Strain))), random.choice(list(Seat)))
    play = played_on(play, deal, cards, random)
    viewer = random.choice([seat for seat in Seat if seat is not play.dummy])
    return Board(play=play, deal=deal).seen_by(viewer)


def played_on(play, deal, cards, random):
    for _ in range(cards):
        left = sorted(deal[play.turn] - set(play.cards))
        legal = [card for card in left if card.suit is play.trick.led] or left
        play = play.after(legal[0] if random.random() < 0.5 else random.choice(legal))
    return play


def bid_board(auction, seed):
    """A deal that fits the auction, played out at random, as declarer sees it."""
    board = parse_board(f"auction: {auction}")
    (deal,) = sample(board.situation, 1, seed)
    play = played_on(board.play, deal, 52, Random(seed))
    return replace(board, play=play, deal=deal).seen_by(play.declarer)


def class_of(card, hidden):
    """The top rank of its run, or 0 for the lowest class."""
    top = card.rank
    while (card.suit, top + 1) in hidden:
        top += 1
    return top if top >= 10 else 0


def twin_weights(board):
    """The weight of each deal that the play leaves possible."""
    play = board.play
    one, other = (seat for seat in Seat if seat not in (board.viewer, play.dummy))
    hidden = board.deal[one] | board.deal[other]
    turns = [(t, place) for t in play.tricks for place in range(len(t.cards))]
    his = {t.cards[place] for t, place in turns if t.seat(place) is one} & hidden
    free = sorted(hidden - set(play.cards))
    ways = []
    for more in combinations(free, 13 - len(his)):
        deal = list(board.deal)
        deal[one] = frozenset(his | set(more))
        deal[other] = hidden - deal[one]
        ways += [(tuple(deal), *way) for way in _ways(deal, turns, hidden, (one, other))]
    if not board.falsecards:
        for turn in range(len(turns)):
            ways = [way for way in ways if turn not in way[2]] or ways
    weights = {}
    for deal, weight, _ in ways:
        weights[deal] = weights.get(deal, 0) + weight
    return weights


def _ways(deal, turns, hidden, unseen):
    """For each way to name the `x`s: its chance, and the turns at which a falsecard was played."""
    named = {trick.cards[place] for trick, place in turns}
    xs = [n for n, (t, place) in enumerate(turns) if not isinstance(t.cards[place], Card)]
    low = [card for card in hidden - named if card.rank < 10]
    for names in permutations(low, len(xs)):
        hands, weight, false = [set(hand) for hand in deal], Fraction(1), set()
        for turn, (trick, place) in enumerate(turns):
            seat, written = trick.seat(place), trick.cards[place]
            card = names[xs.index(turn)] if turn in xs else written
            hand = hands[seat]
            revokes = card.suit is not trick.led and any(c.suit is trick.led for c in hand)
            if card not in hand or card.suit is not written.suit or revokes:
                break
            if seat in unseen:
                level = class_of(card, hidden)
                levels = [class_of(c, hidden) for c in hand if c.suit is card.suit]
                if place or card.rank < 10:
                    weight /= levels.count(level)
                winner = trick._replace(cards=trick.cards[: place + 1]).winner
                under = card.suit is trick.led and winner.side is not seat.side
                if card.rank >= 10 and under and min(levels) < level:
                    false.add(turn)
            hand.remove(card)
        else:
            yield weight, false


CALLS = (*NonBid, *BIDS)
