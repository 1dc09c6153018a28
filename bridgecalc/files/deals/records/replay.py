"""Replaying a transcript by the laws, and keeping as much of it as is sound."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product

from bridgecalc.errors import InputError, MalformedError
from bridgecalc.files.deals.hands import quoted
from bridgecalc.files.deals.records.transcript import ALL_PASS, GAP, Transcript
from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.board import legal_part
from bridgecalc.model.board.calls import parse_call
from bridgecalc.model.board.play import TRICK, Play
from bridgecalc.model.board.record import Record
from bridgecalc.model.card_text import HOLDER_NAMES, RANK_MARKS, SUIT_MARKS
from bridgecalc.model.cards import Card, Deal, Seat
from bridgecalc.model.contracts import Vulnerability, parse_contract, parse_vulnerability
from bridgecalc.model.words import counted, printable

LONGEST_NOTE = 300  # characters
LONGEST_WORD = 30  # of a file's text in a message

_CARDS = {
    word: Card(suit, rank)
    for (s, suit), (r, rank) in product(SUIT_MARKS.items(), RANK_MARKS.items())
    for word in (s + r, r + s)
}
_PASSED_OUT = ("pass", "p", "ap", "passed", "passed out", "all pass")


def replayed(bare: Record, transcript: Transcript) -> Record:
    """`bare` has the deal. Never raises: what is wrong is named in the record's faults."""
    faults: list[str] = []
    dealer = vulnerability = stated = None
    with _noted(faults, "The dealer is left out."):
        dealer = _seat(transcript.dealer)
    with _noted(faults, "The vulnerability is left out."):
        vulnerability = _vulnerability(transcript.vulnerable)
    if bare.number:  # by Law 2
        dealer = Seat.dealer_of(bare.number) if dealer is None else dealer
        vulnerability = vulnerability or Vulnerability.of_board(bare.number)
    auction = _auction(transcript, dealer, faults)
    with _noted(faults, "The stated contract is left out."):
        stated = _stated(transcript, auction)
    is_passed_out = transcript.contract.lower() in _PASSED_OUT
    record = replace(
        bare,
        dealer=auction.dealer if auction else dealer,
        vulnerability=vulnerability,
        auction=auction,
        is_passed_out=auction.last_bid is None and (auction.is_over or is_passed_out),
    )
    if auction.last_bid and is_passed_out:
        faults.append("The board is said to be passed out, but there was a bid.")
    record = _with_play(record, stated, transcript, faults)
    return replace(record, faults=(*bare.faults, *faults))


@contextmanager
def _noted(faults: list[str], outcome: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        faults.append(f"{error} {outcome}")


def _short(text: str) -> str:
    return printable(text[:LONGEST_WORD])


def _seat(text: str) -> Seat | None:
    seat = HOLDER_NAMES.get(text.lower())
    if text and not isinstance(seat, Seat):
        raise MalformedError(f"{quoted(text)} is not a seat.")
    return seat if isinstance(seat, Seat) else None


def _vulnerability(text: str) -> Vulnerability | None:
    if not text:
        return None
    return Vulnerability.NONE if text == GAP else parse_vulnerability(_short(text))


def _auction(transcript: Transcript, dealer: Seat | None, faults: list[str]) -> Auction:
    calls = transcript.calls
    start = next((n for n, said in enumerate(calls) if said.call.strip(GAP)), None)
    auction = Auction(dealer or Seat.NORTH)
    if start is None:
        return auction
    with _noted(faults, "The auction stops before it."):
        if (column := _seat(transcript.first_caller)) is not None:
            auction = Auction(column.onward(start))
            if transcript.dealer and dealer not in (None, auction.dealer):
                faults.append(f"{auction.dealer.word} calls first, and so is taken for the dealer.")
        elif dealer is None:
            faults.append("The dealer is not given, and is taken to be North.")
        end = max(n for n, said in enumerate(calls) if said.call.strip(GAP)) + 1
        for call, note, alerted in calls[start:end]:
            if call.lower() == ALL_PASS:
                auction = auction.all_pass()
            else:
                words = "".join(filter(str.isprintable, " ".join(note.split())))[:LONGEST_NOTE]
                auction = auction.after(parse_call(_short(call)), words, alerted=alerted)
    return auction


def _stated(transcript: Transcript, auction: Auction) -> Play | None:
    if transcript.contract.lower() in ("", *_PASSED_OUT):
        return None
    contract, declarer = parse_contract(_short(transcript.contract)), _seat(transcript.declarer)
    declarer = auction.declarer if declarer is None else declarer
    if declarer is None:
        raise MalformedError(f"{contract.words} has no declarer.")
    return Play(contract, declarer)


def _with_play(
    record: Record, stated: Play | None, transcript: Transcript, faults: list[str]
) -> Record:
    """Where the auction and the stated contract differ, the play decides, or else the auction."""
    auction, bid, column = record.auction, record.auction.play, None
    words = transcript.play if any(word.strip(GAP) for word in transcript.play) else []
    with _noted(faults, "The play is read in order."):
        column = _seat(transcript.first_column) if words else None
    replays = [
        _replay(start, words, column, record.deal)
        for start in dict.fromkeys((bid, stated))
        if start
    ]
    if not replays:
        faults += ["There is no contract, so the play is left out."] * bool(words)
        return record
    play, troubles = max(replays, key=lambda r: (r[0].first(0).turn is column, len(r[0].cards)))
    if auction.is_over and stated and stated != bid:
        ending = f"ends in {bid.contract_words}" if bid else "is passed out"
        outcome = "followed" if play.first(0) == bid else "set aside"
        faults.append(
            f"The auction {ending}, but the file says {stated.contract_words}. "
            f"The auction is {outcome}."
        )
    faults += troubles
    return replace(record, play=play, is_passed_out=False)


def _replay(
    play: Play, words: Sequence[str], column: Seat | None, deal: Deal
) -> tuple[Play, list[str]]:
    """The legal part of the play, and what was wrong with it."""
    why, given = "", sum(bool(word.strip(GAP)) for word in words)
    misplaced: list[int] = []  # the cards, by their place in the play
    try:
        while len(play.cards) < given:
            place = at = len(play.cards)
            if column is not None:
                row, seat = place - place % TRICK, play.turn
                in_column = row + (seat - column) % TRICK
                held = [
                    n for n, w in enumerate(words[row : row + TRICK], row) if _card(w) in deal[seat]
                ]
                at = held[0] if len(held) == 1 else in_column
                misplaced += [place] * (at != in_column)
            play = play.after(_next_card(play, words[at] if at < len(words) else GAP))
    except InputError as error:
        why = str(error)
    legal, earlier = legal_part(play, deal) if play.cards else (play, "")
    troubles = []
    if misplaced and misplaced[0] < len(legal.cards):
        troubles.append(
            f"From trick {misplaced[0] // TRICK + 1}, cards are in the wrong columns. "
            "Each is given to the player who held it."
        )
    if why := earlier or why:
        troubles.append(f"{why} The play stops after {counted(len(legal.cards), 'card')}.")
    return legal, troubles


def _next_card(play: Play, word: str) -> Card:
    if card := _card(word):
        return card
    if word.strip(GAP):
        raise MalformedError(f"{quoted(word)} is not a card.")
    raise MalformedError(f"{play.turn.word}’s card to trick {play.trick_number} is not given.")


def _card(word: str) -> Card | None:
    return _CARDS.get(word.lower())
