"""Every reading of a typed text, the likeliest first."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bridgecalc.errors import InputError, MalformedError
from bridgecalc.finding import boards
from bridgecalc.finding.findings import Bearing, Finding, Lookup, PastedText, Scope
from bridgecalc.finding.holdings import is_in_order, read_holdings
from bridgecalc.finding.numbers import read_numbers
from bridgecalc.finding.topics import read_names
from bridgecalc.model.card_text import DASHES, looks_like_a_deal
from bridgecalc.model.cards import HAND_SIZE
from bridgecalc.model.scripts.notation import looks_like_a_script
from bridgecalc.model.words import spelled

LONGEST = 1000  # characters, but for a link, a deal or a script

_ASKING = (
    r"(?i)^(?:(?:what(?:['’]?s| is| are)? )?(?:the )?(?:odds|chances?|probability) "
    r"(?:of|that|for|on|against) (?:(?:getting|holding|having|being dealt) )?"
    r"|how (?:often|likely) (?:is|are|do|does|will) (?:(?:I|you|we) (?:get|hold|have) )?"
    r"|how (?:do|does|will|should|to) (?:(?:I|you|we) )?|(?:show|find) (?:me )?)"
)
_SPELT = {spelled(number): str(number) for number in range(1, HAND_SIZE + 1)}


class Found(NamedTuple):
    findings: tuple[Finding, ...] = ()
    complaint: str = ""  # why there are none
    is_half_typed: bool = (
        False  # the first letters of a word, which are too little to act on unasked
    )


def find(typed: str, scope: Scope) -> Found:
    """Never raises. Blank text has neither findings nor a complaint."""
    if looks_like_a_script(typed):
        return Found((PastedText("Open this script", typed),))
    if looks_like_a_deal(typed):
        return Found((PastedText("Open this deal", typed),))
    text = " ".join(typed.split())
    if re.match(r"(?i)https?://|www\.", text):
        return Found(
            (), "This link has no cards in it. Open it in a browser, and copy it from there."
        )
    if len(text) > LONGEST:
        return Found((), f"That is too long: the limit is {LONGEST:,} characters.")
    if not text:
        return Found()
    errors: list[InputError] = []
    text = re.sub(_ASKING, "", text).rstrip("? ")
    findings = list(_read(text, scope, errors))
    if findings and not scope.is_blank:  # what is known may be left over from another day
        first = next(_read(text, Scope(scope.blank_board), []), None)
        if isinstance(first, Lookup) and first.bearing is Bearing.FOLLOWED:
            findings.append(first._replace(bearing=Bearing.IN_THE_WAY))
    findings = findings or read_names(text, scope, slips=True)
    different = {each.words: each for each in _beside_known(findings, scope)}
    is_half_typed = len(text) < 4 and _is_word(text.lower())
    return Found(tuple(different.values()), "" if findings else _why(errors), is_half_typed)


def _read(text: str, scope: Scope, errors: list[InputError]) -> Iterator[Finding]:
    def by(reader: Callable[[str, Scope], Iterable[Finding]], text: str) -> list[Finding]:
        try:
            return list(reader(text, scope))
        except InputError as error:
            errors.append(error)
            return []

    plain = _plainly(text)
    numbers, holdings = by(read_numbers, plain), by(read_holdings, plain)
    hands = by(boards.read_hands, text)
    is_word = _is_word(plain)
    yield from (*numbers, *hands, *holdings * (not is_word))
    if hands or (not re.search("[a-z]", plain) and (numbers or holdings)):
        return
    auctions, contracts = by(boards.read_auction, text), by(boards.read_contracts, text)
    calls = [*contracts, *auctions] if scope.board.view.whole else [*auctions, *contracts]
    described = by(boards.read_clauses, text) or by(boards.read_terms, text)
    if not re.search("[0-9]", text):  # "p" is a call, but more likely the start of a word
        yield from (*by(read_names, text), *described, *calls)
    elif re.search(":|spade|heart|diamond|club", plain):  # "5 spades" is seldom a bid
        yield from [*described, *calls] or by(read_names, text)
    else:
        yield from [*calls, *described] or ([] if holdings else by(read_names, text))
    yield from holdings * is_word


def _is_word(text: str) -> bool:
    return text.isalpha() and not (re.fullmatch("[akqjtx]{2,}", text) and is_in_order(text))


def _plainly(text: str) -> str:
    """In small letters and figures, with one kind of dash and no article before a shape."""
    text = re.sub(f"[{DASHES}]", "-", text.lower().replace("\ufe0f", ""))
    text = re.sub("[a-z]+", lambda word: _SPELT.get(word[0], word[0]), text)
    text = re.sub(r"(?<=[0-9]) ?- ?(?=[0-9])", "-", text)
    return re.sub(r"^(?:an?|the) (?=[0-9]{4}|[0-9]+[-= ])", "", text)


def _beside_known(findings: Iterable[Finding], scope: Scope) -> Iterator[Finding]:
    """Say how what is known bears on each."""
    for each in findings:
        if not isinstance(each, Lookup) or each.bearing is Bearing.NONE:
            yield each
        elif each.bearing is Bearing.IN_THE_WAY:
            yield _afresh(each, scope)
        elif scope.is_blank:
            yield each
        else:
            yield each._replace(words=f"{each.words}, given what is known")


def _afresh(lookup: Lookup, scope: Scope) -> Lookup:
    board = lookup.board and replace(lookup.board, system=scope.board.system)
    if scope.is_blank:
        return lookup._replace(board=board)
    words = f"{lookup.words} (clears what is known)"
    return lookup._replace(words=words, board=board or scope.blank_board)


def _why(errors: list[InputError]) -> str:
    """The complaint of a reader that could read the text, or else of one that read some of it."""
    impossible = (error for error in errors if not isinstance(error, MalformedError))
    begun = (error for error in reversed(errors) if error.span and error.span[0])
    error = next(impossible, None) or next(begun, None)
    return f"Nothing found. {error or 'Try a number, some cards, an auction or a word.'}"
