"""Where the play stands at the step shown: what has gone, and what may come next."""

from dataclasses import replace
from typing import NamedTuple

from bridgecalc.model.board.board import Board
from bridgecalc.model.board.play import Played, Small, is_honour
from bridgecalc.model.board.view import View, all_in_view
from bridgecalc.model.cards import DECK, Rank, Seat, Side, Suit, ranks_in


def state_of_play(board: Board) -> str:
    """As in "4♠: West leads. N-S 3, E-W 1", which are the tricks won."""
    play, calls = board.so_far.play, len(board.auction.turns)
    if play is None:
        return "Passed out" if board.auction.is_over else "No contract yet"
    if board.steps_taken < calls:
        return f"After call {board.steps_taken} of {calls}"
    won = play.won(play.declarer.side)
    contract = play.contract.symbol
    if play.is_over:
        return f"{contract}: {won} of 13 tricks"
    verb = "plays" if play.trick.cards else "leads"
    turn = f"{contract}: {play.turn.word} {verb}"
    if play.trick_number == 1:
        return turn
    return f"{turn}. " + ", ".join(f"{'-'.join(side.letter)} {play.won(side)}" for side in Side)


def playable(board: Board) -> list[Played]:
    """The cards that the next player may still hold, with an `x` where he may have one."""
    now = replace(board.so_far, glimpses=())
    if now.play is None or now.play.is_over:
        return []
    seat, view = now.play.turn, now.view
    hand, evidence = view.hands[seat], view.evidence
    taken = set(now.cards).union(*(held.cards for who, held in view.hands.items() if who != seat))
    cards: list[Played] = []
    for suit in Suit:
        if any(out[:2] == (seat, suit) for out in evidence.show_outs):
            continue
        left = [card for card in DECK if card.suit is suit and card not in taken]
        if seat in view.whole:
            left = [c for c in left if c in hand.cards or (hand.small[suit] and not is_honour(c))]
        is_vague = seat not in view.whole or hand.small[suit]
        cards += [*left, Small(suit)] if is_vague and not all(map(is_honour, left)) else left
    return cards


class Spread(NamedTuple):
    """What can be seen of one suit of a hand, as it was dealt."""

    marks: tuple[tuple[str, bool], ...]  # each card's letter or `x`, and whether it has gone
    is_open: bool  # whether there may be more


def spreads(board: Board, *, revealed: bool = False) -> dict[Seat, tuple[Spread, ...]]:
    """Each seat's four suits at the step shown. Raises ImpossibleError as `Board.check` does."""
    now = board.so_far
    if revealed and board.deal:
        now = replace(now, hands=all_in_view(board.deal))
    now.check()
    return {seat: tuple(_spread(now.view, seat, suit) for suit in Suit) for seat in Seat}


def _spread(view: View, seat: Seat, suit: Suit) -> Spread:
    hand, gone = view.hands[seat], set(ranks_in(view.evidence.named(seat), suit))
    known = ranks_in(hand.cards, suit)
    small = max(0, hand.small[suit] - sum(rank < Rank.TEN for rank in gone.difference(known)))
    played = view.evidence.small(seat, suit)
    if seat in view.whole and played > small:  # an `x` is then the lowest card left
        gone.update(sorted(set(known) - gone)[: played - small])
        played = small
    marks = [(rank.letter, rank in gone) for rank in sorted(gone.union(known), reverse=True)]
    marks += [("x", False)] * (small - played) + [("x", True)] * played
    lengths = [out.length for out in view.evidence.show_outs if out[:2] == (seat, suit)]
    marks += [("?", True)] * (max(lengths, default=0) - len(marks))
    return Spread(tuple(marks), seat not in view.whole and not lengths)
