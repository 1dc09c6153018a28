"""Hands, auctions, contracts and events: whatever the notation can say."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from bridgecalc.errors import AmbiguousError, InputError, MalformedError, Reading
from bridgecalc.finding.findings import Bearing, Lookup, Scope
from bridgecalc.finding.numbers import strength
from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.auction_text import parse_auction
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.meanings import meanings
from bridgecalc.model.board.read_back import bid_readings, other_readings
from bridgecalc.model.board.roles import RolesNamed
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.cards import HAND_SIZE, Holder, Seat, Side
from bridgecalc.model.double_dummy.plays import parse_plays
from bridgecalc.model.measures import STRENGTHS
from bridgecalc.model.situation import (
    Holds,
    Range,
    Situation,
    Term,
    parse_hand,
    term_in_words,
    understand,
)
from bridgecalc.model.words import capital, listed

_SEATS = (Seat.SOUTH, Seat.NORTH, Seat.WEST, Seat.EAST)  # the likeliest to be typed first
_DOTTED = r"[^\s.,]*(?:\.[^\s.,]*){3}"
_IN_PLACE = ", in place of what is known"


def read_hands(text: str, scope: Scope) -> Iterator[Lookup]:
    """Thirteen cards; or two such hands, each written with dots."""
    pair = re.fullmatch(f"({_DOTTED}),? (?:opposite |and )?({_DOTTED})", text)
    hands = [parse_hand(each) for each in (pair.groups() if pair else [text])]
    if any(hand.size != HAND_SIZE for hand in hands):
        return
    if pair:
        both = Situation(zip(Side.NS.seats, ([hand] for hand in hands), strict=True))
        yield _as_known(replace(scope.blank_board, hands=both), scope)
        return
    [hand], board = hands, scope.board
    known = board.view.hands
    is_free = all(hand.cards.isdisjoint(each.cards) for each in known.values())
    if is_free and not board.deal:
        for seat in (seat for seat in _SEATS if not known[seat].size):
            yield _holding(seat, hand, board, "")
    if not scope.is_blank:
        yield _holding(Seat.SOUTH, hand, scope.blank_board, _IN_PLACE)


def _holding(seat: Seat, hand: Holds, board: Board, aside: str) -> Lookup:
    board = replace(board, hands=board.hands & Situation([(seat, [hand])]))
    return _answer_to(board, f"{seat.word} holds {term_in_words(hand)}{aside}", seat.partner)


def _as_known(board: Board, scope: Scope) -> Lookup:
    aside = "" if scope.is_blank else _IN_PLACE
    return _answer_to(board, f"Take as known: {board.words}{aside}", Scope(board).unseen_seat)


def _answer_to(board: Board, words: str, seat: Seat) -> Lookup:
    """What a player asks next: with dummy down, how the suits split; else, the seat's points."""
    if len(board.view.whole) > 1 or board.cards or board.glimpses:
        fields = Scope(board).any_missing | {"suit": "None"}
        return Lookup(words, "splits", fields, Bearing.NONE, board)
    fields = {"strength": "HCP", "suit": "None", "holder": seat.name, "heat": False}
    return Lookup(words, "points", fields, Bearing.NONE, board)


def read_auction(text: str, scope: Scope) -> Iterator[Lookup]:
    dealer = scope.board.auction.dealer
    try:
        auctions = [parse_auction(text, dealer)]
    except MalformedError as error:
        if not (error.span and error.suggestion):
            raise
        # 1H-2H: with the other side's passes put in, or just as it stands.
        passing = Reading(error.span, error.suggestion, "").applied_to(text)
        auctions = [parse_auction(each, dealer) for each in (passing, re.sub("[-()]", " ", text))]
    for auction in filter(None, auctions):
        yield from _auction(auction, scope)


def _auction(auction: Auction, scope: Scope) -> Iterator[Lookup]:
    calls = " ".join(call.symbol for call in auction.calls)
    said = f"{calls}, with {auction.dealer.word} dealing"
    if any(meaning.terms for meaning in meanings(auction, scope.board.system)):
        yield event(f"How often the hands fit {said}", f"auction: {auction}")
    board = scope.board
    is_afresh = bool(board.cards or board.glimpses or board.deal)
    board = (scope.blank_board if is_afresh else board).with_auction(auction)
    aside = _IN_PLACE if is_afresh else ", in place of the one known" * bool(scope.board.auction)
    last = auction.seat(len(auction.turns) - 1)
    seat = Scope(board).unseen_seat if last in board.view.whole else last
    yield _answer_to(board, f"Take the auction as known: {said}{aside}", seat)
    fields = {"view": "auctions", "after": " ".join(map(str, auction.calls))}
    yield Lookup(f"How many auctions begin {calls}", "deals", fields, Bearing.NONE)


def read_contracts(text: str, scope: Scope) -> Iterator[Lookup]:
    if scope.is_blank:  # the Tricks tab would answer for its worked example
        return
    play = scope.board.play
    plays = parse_plays(text, play.declarer if play else Seat.SOUTH)
    if len(plays) > 1 and not re.search(r",|\b(?:or|vs?|against|and)\b", text, re.IGNORECASE):
        return
    typed = ", ".join(each.contract_text for each in plays)
    words = listed(each.contract_words for each in plays)
    yield Lookup(
        f"The chance of making {words}", "tricks", {"view": "contracts", "contracts": typed}
    )
    if len(plays) == 1:
        yield Lookup(
            f"The best lead against {words}", "tricks", {"view": "leads", "contract": typed}
        )


def read_terms(text: str, scope: Scope) -> Iterator[Lookup]:
    """A description that names no seat, such as `15-17 balanced` or `8+ fit`."""
    try:
        yield from _described(text, scope.unseen_seat, scope)
    except InputError as error:
        with suppress(InputError):
            yield from _described(text, Side.NS, scope)
            return
        raise error


def _described(text: str, holder: Holder, scope: Scope) -> Iterator[Lookup]:
    try:
        texts = [text, *(each.applied_to(text) for each in understand(text, holder).others)]
    except AmbiguousError as error:
        texts = [each.applied_to(text) for each in error.readings]
        if not texts:
            raise
    for each in texts:
        situation = understand(each, holder).situation
        yield from _strengths(situation.terms(holder), holder, scope)
        if situation:
            yield event(f"The chance that {situation.words_joined}", str(situation))


def _strengths(terms: tuple[Term, ...], holder: Holder, scope: Scope) -> Iterator[Lookup]:
    match terms:
        case [Range(measure, low) as term] if measure.count in STRENGTHS and low <= measure.most:
            yield strength(term, holder, scope)
            if isinstance(holder, Seat) and not measure.fault(Side.NS):
                yield strength(term, Side.NS, scope)


def read_clauses(text: str, scope: Scope) -> Iterator[Lookup]:
    """Text that names its seats is an event to ask about, or else something that is known."""
    system, text = scope.board.system, RolesNamed(text, scope.board.play).text
    try:
        parse_board(text, system)
        others = other_readings(text, None, system)[len(bid_readings(text)) :]  # `read_auction`'s
        texts = [text, *(each.applied_to(text) for each in others)]
    except AmbiguousError as error:
        texts = [each.applied_to(text) for each in error.readings]
        if not texts:
            raise
    boards = {each: parse_board(each, system) for each in texts}
    boards = {each: board for each, board in boards.items() if board.words}
    asked = [
        event(f"The chance {'of this:' if board.auction else 'that'} {board.words}", each)
        for each, board in boards.items()
        if not (board.cards or board.glimpses)
    ]
    known = [found for board in boards.values() for found in _told(board, scope)]
    is_in_view = any(board.view.whole for board in boards.values())
    yield from (*known, *asked) if is_in_view else (*asked, *known)


def _told(board: Board, scope: Scope) -> Iterator[Lookup]:
    old, can_add = scope.board, replace(scope.blank_board, hands=board.hands)
    if not scope.is_blank and replace(board, glimpses=()) == can_add:
        more = replace(old, hands=old.hands & board.hands, glimpses=old.glimpses + board.glimpses)
        yield _answer_to(more, f"Add to what is known: {board.words}", Scope(more).unseen_seat)
    yield _as_known(board, scope)


def event(words: str, text: str) -> Lookup:
    """On the Odds tab."""
    return Lookup(capital(words), "odds", {"events": [["", text]], "view": "chance"})
