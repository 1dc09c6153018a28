"""Reading an auction as players type it."""

import json
import re

from bridgecalc.errors import MalformedError, within
from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.calls import PASS, Bid, parse_call
from bridgecalc.model.card_text import DASHES, SUIT_MARKS, parse_seat
from bridgecalc.model.cards import Seat
from bridgecalc.model.situation import parse_terms, write_terms

# A note in quotes or a meaning in braces. A semicolon inside one does not end the clause.
REMARK = r'"(?:[^"\\]|\\.)*"|\{[^{}]*\}'

_GAP = rf"{DASHES}\s,;:/()\ufe0f"
_STRAIN = rf"no[{DASHES}\s]?trumps?|(?:spade|heart|diamond|club)s?|nt?|[{''.join(SUIT_MARKS)}]"
# With no xx, which could be cut two ways: a long run of x would take for ever to refuse.
_SHORT_CALL = rf"[1-7](?:nt?|[{''.join(SUIT_MARKS)}])|x|p"
_DEALER = re.compile(
    rf"\s*(?:dealer[\s:]*)?(north|east|south|west|[nesw])(?:\s+deal[st])?(?![^{_GAP}])[\s:,]*",
    re.IGNORECASE | re.ASCII,
)
_WORD = re.compile(
    rf"(?P<remark>{REMARK})"
    rf"|(?P<all_pass>ap|all[{DASHES}\s]*pass(?:ed)?|passed\s+out)\b\.?"
    rf"|(?P<call>(?:[1-7] ?(?:{_STRAIN})|no bid)(?!\w)"
    rf"|(?:xx|{_SHORT_CALL})(?=(?:{_SHORT_CALL}){{1,40}}(?!\w))(?<!x(?=x))"  # as in 1hx and ppp
    rf'|[^{_GAP}!"{{]+)\ufe0f?(?P<alert>!*)'
    rf"|[^{_GAP}]",
    re.IGNORECASE,
)
_OFF = re.compile(r"\s*(?:off\b\s*:?|$)", re.IGNORECASE)


def parse_auction(text: str, dealer: Seat | None = None) -> Auction:
    """Read `N 1NT P 2C AP`: the dealer, unless he is given, and then every call in turn.

    A call may be followed by `!`, by `"a note"`, and by `{its meaning}` or `{off}`. Raises
    MalformedError, or ImpossibleError for an illegal call. Each has the `span` at fault.
    """
    text = _plainly_spaced(text)
    named = _DEALER.match(text)
    if named:
        dealer = parse_seat(named[1])
    words = list(_WORD.finditer(text, named.end() if named else 0))
    auction = _read(words, dealer or Seat.NORTH)
    if dealer is None and auction:
        raise MalformedError(
            "Name the dealer before the calls: N, E, S or W.",
            span=words[0].span(),
            suggestion=f"N {words[0][0]}",
        )
    _refuse_unwritten_passes(text, [word for word in words if word["call"]])
    return auction


def parse_calls(text: str) -> Auction:
    """Calls in turn, for when it does not matter who makes them. Raises as above."""
    return _read(list(_WORD.finditer(_plainly_spaced(text))), Seat.NORTH)


def _plainly_spaced(text: str) -> str:
    """Web pages and mail have spaces that do not break, or have no width."""
    return re.sub(rf"({REMARK})|[^\S\r\n]|[\u200b\ufeff]", lambda found: found[1] or " ", text)


def _read(words: list[re.Match[str]], dealer: Seat) -> Auction:
    auction = Auction(dealer)
    for word in words:
        with within(word.span()):
            if word["remark"]:
                auction = _remarked(auction, word["remark"])
            elif word["all_pass"]:
                auction = auction.after(PASS).all_pass()
            elif word[0] in '"{':
                raise MalformedError(f"This {word[0]} is never closed.")
            else:
                call = parse_call(word["call"] or word[0])
                auction = auction.after(call, alerted=bool(word["alert"]))
    return auction


def _remarked(auction: Auction, remark: str) -> Auction:
    if not auction:
        raise MalformedError("A meaning or a note comes after its call.")
    if remark.startswith('"'):
        try:
            return auction.amended(-1, note=json.loads(remark, strict=False))
        except ValueError:  # a backslash that escapes nothing
            return auction.amended(-1, note=remark[1:-1])
    off = _OFF.match(remark[:-1], 1)
    start = off.end() if off else 1
    # The padding keeps an error's span true.
    terms = parse_terms(" " * start + remark[start:-1], auction.seat(len(auction.turns) - 1))
    return auction.amended(-1, typed=write_terms(terms), off=bool(off))


def _refuse_unwritten_passes(text: str, words: list[re.Match[str]]) -> None:
    """Books write `1H-2H` and `1H (1S) 2H 4H`, and leave the opponents' passes out."""
    if len(words) < 2:
        return
    between = re.sub(REMARK, lambda remark: "." * len(remark[0]), text)
    bracketed = [between[: word.start()].rstrip().endswith("(") for word in words]
    same_side = [n for n in range(1, len(words)) if bracketed[n] == bracketed[n - 1]]
    if not any(bracketed):
        gaps = (between[words[n - 1].end() : words[n].start()] for n in same_side)
        dashed = any(set(gap) & set(DASHES) for gap in gaps)
        if not (dashed and all(isinstance(parse_call(word["call"]), Bid) for word in words)):
            return
    if same_side:
        ends = [word.start() for word in words[1:]] + [words[-1].end()]
        calls = [
            "P " * (n in same_side) + re.sub(rf"[{_GAP}]+$", "", text[word.start() : end])
            for n, (word, end) in enumerate(zip(words, ends, strict=True))
        ]
        start = between.rindex("(", 0, words[0].start()) if bracketed[0] else words[0].start()
        closed = between.startswith(")", words[-1].end())
        raise MalformedError(
            "Did the other side pass in between? Give every call, with P for a pass. "
            "If nobody passed, put only spaces between the calls.",
            span=(start, words[-1].end() + closed),
            suggestion=" ".join(calls),
        )
