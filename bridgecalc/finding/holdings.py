"""The cards of one suit: `Qxxx` missing, or `AJ9x Kxx` to play."""

import re
from collections.abc import Iterator

from bridgecalc.errors import ImpossibleError, MalformedError
from bridgecalc.finding.findings import NO_VACANCIES, Bearing, Lookup, Scope
from bridgecalc.model.cards import HAND_SIZE, Rank
from bridgecalc.model.one_suit.text import Cards, parse_suit_cards
from bridgecalc.model.words import counted

_HOLDING = "[♠♥♦♣]?(?:10|[2-9tjqkax])+"
_SPACED = rf"{_HOLDING}(?: (?:10|[2-9tjqkax]))*"
_OR_VOID = rf"{_HOLDING}|-|void"
_OPPOSITE = r" ?(?:opposite|opp\.?|facing|and|vs?\.?|[/|,]| - |(?<=\w)-(?=\w)) ?"
_AIM = r"(?:,? for (?P<aim>[0-9]{1,2})(?: tricks?)?)?"
_PAIRS = (
    rf"(?:play )?(?P<north>{_OR_VOID}) (?P<south>{_OR_VOID}){_AIM}",
    rf"(?:play )?(?P<north>{_SPACED}|-|void){_OPPOSITE}(?P<south>{_SPACED}|-|void){_AIM}",
)
_MISSING = rf"(?:missing )?(?:the )?({_SPACED})(?: (?:missing|out|lies?|splits?|breaks?))*"

ONE_SUIT = {"several": "False", "stepping": False, "few_entries": False, **NO_VACANCIES}


def read_holdings(text: str, scope: Scope) -> Iterator[Lookup]:
    """Raises ImpossibleError for a card given twice, or for too many."""
    if said := next(filter(None, (re.fullmatch(pair, text) for pair in _PAIRS)), None):
        yield from _combination(said, scope)
    if (said := re.fullmatch(_MISSING, text)) and not re.fullmatch("[0-9]{1,2}|[0-9 ]+ .", said[1]):
        cards = _cards(said[1])
        fields = {"view": "layouts", "missing": str(cards), "suit": "None", **NO_VACANCIES}
        yield Lookup(
            f"How the missing {cards} may lie",
            "splits",
            fields | {"west_played": "", "east_played": ""},
            _bearing(scope),
        )


def _combination(said: re.Match[str], scope: Scope) -> Iterator[Lookup]:
    if re.fullmatch(r"[0-9]{1,2}\W+[0-9]{1,2}|(?:-|void) .*(?:-|void)", said[0]):
        return
    north, south = _cards(said["north"]), _cards(said["south"])
    if twice := set(north.named) & set(south.named):
        raise ImpossibleError(f"The {max(twice).word} is in both hands.")
    if (size := north.size + south.size) > HAND_SIZE:
        raise ImpossibleError(f"That is {size} cards, and a suit has 13.")
    aim = int(said["aim"]) if said["aim"] else None
    if aim is not None and not 1 <= aim <= (most := max(north.size, south.size)):
        raise ImpossibleError(f"Those cards can be played for 1 to {counted(most, 'trick')}.")
    words = f"How to play {_named(north)} opposite {_named(south)}"
    fields = {"north": str(north), "south": str(south), "suit": "None", "aim": str(aim)}
    goal = f" for {counted(aim, 'trick')}" if aim else ""
    yield Lookup(words + goal, "suit-play", ONE_SUIT | fields, _bearing(scope))


def _cards(text: str) -> Cards:
    try:
        return parse_suit_cards(text)
    except ImpossibleError as error:
        if is_in_order(text) and not text.isdigit():
            raise
        raise MalformedError(str(error)) from error  # a word or a number, such as "tat" or 4432


def is_in_order(text: str) -> bool:
    """Whether each holding runs downwards, as a player writes one and a word seldom does."""
    order = "".join(rank.letter for rank in reversed(Rank)).lower() + "x"
    holdings = re.findall(rf"\b[{order}]+\b", text.replace("10", "t"))
    return all(list(each) == sorted(each, key=order.index) for each in holdings)


def _named(cards: Cards) -> str:
    return str(cards) if cards.size else "a void"


def _bearing(scope: Scope) -> Bearing:
    """Cards that are known would stand in for those typed, or clash with them."""
    board = scope.board
    has_cards = board.cards or board.glimpses or any(h.size for h in board.view.hands.values())
    return Bearing.IN_THE_WAY if has_cards else Bearing.FOLLOWED
