"""Trying every card of an ending, and the boards that the solver's tests share."""

import os
from functools import cache
from importlib.util import find_spec
from random import Random

import pytest

from bridgecalc.model.board.play import Play
from bridgecalc.model.cards import DECK, Seat
from bridgecalc.model.contracts import Contract, Strain
from bridgecalc.model.double_dummy import pool
from bridgecalc.model.memory import Memory

THOROUGH = bool(os.environ.get("BRIDGECALC_THOROUGH"))  # whole lists, which take some minutes
HAS_SOLVER = bool(find_spec("endplay"))
needs_solver = pytest.mark.skipif(not HAS_SOLVER, reason="the solver is not installed")

CARDS = {str(card): card for card in DECK}
HANDS = "N: K84.Q63.AJ52.T73; S: AQJ962.A4.K3.962"
OTHERS = "E: T5.KT952.T96.J84; W: 73.J87.Q874.AKQ5"
SIX_TRICKS = "CA C3 C4 C2 CK C7 C8 C6 CQ CT CJ C9 S3 S4 ST SJ SA S7 S8 S5 DK D4 D2 D6"
FINESSE = f"{HANDS}; play: 4S by S, {SIX_TRICKS} D3 D7"  # North must play the jack or the ace
# Four cards each, and 70 ways for the defenders' to lie.
ENDING = f"{HANDS}; play: 4S by S, {SIX_TRICKS} S2 H7 SK H2 H3 H5 HA H8 SQ C5 H6 H9"
FREAK = "N: -.Q853.AJ962.KT74; E: KT74.-.Q853.AJ962; S: AJ962.KT74.-.Q853"  # takes minutes


def random_play(seed, cards):
    """A deal, and so many legal cards of it."""
    random = Random(seed)
    pack = random.sample(DECK, len(DECK))
    deal = tuple(frozenset(pack[at : at + 13]) for at in range(0, 52, 13))
    contract = Contract(random.randint(1, 3), random.choice(list(Strain)))
    play = Play(contract, random.choice(list(Seat)))
    for _ in range(cards):
        play = play.after(random.choice(legal(deal, play)))
    return deal, play


def legal(deal, play):
    left = sorted(deal[play.turn].difference(play.cards))
    return [card for card in left if card.suit is play.trick.led] or left


def best_result(deal, play):
    """Declarer's tricks in all, by plain minimax. For the last four tricks or so."""
    trumps, side = play.contract.strain.trumps, play.declarer % 2

    @cache
    def more(left, leader, trick):
        if len(trick) == 4:
            best = max(trick, key=lambda c: (c.suit is trumps, c.suit is trick[0].suit, c.rank))
            winner = (leader + trick.index(best)) % 4
            return (winner % 2 == side) + (more(left, winner, ()) if left else 0)
        seat = (leader + len(trick)) % 4
        hand = left & deal[seat]
        cards = [card for card in hand if trick and card.suit is trick[0].suit] or hand
        results = (more(left - {card}, leader, (*trick, card)) for card in cards)
        return max(results) if seat % 2 == side else min(results)

    left = frozenset(DECK).difference(play.cards)
    rest = more(left, play.trick.leader, play.trick.cards) if left else 0
    return play.won(play.declarer.side) + rest


def forget_answers():
    pool._memory = Memory(pool._REMEMBERED)
