"""Reading a hand in any of the ways that it is written."""

import re
from collections.abc import Iterable
from itertools import pairwise

from bridgecalc.errors import ImpossibleError, MalformedError, Reading
from bridgecalc.model.card_text import FOREIGN_CARDS, RANK_MARKS, SUIT_MARKS
from bridgecalc.model.cards import HAND_SIZE, Card, Suit
from bridgecalc.model.measures import DEFINITIONS
from bridgecalc.model.situation.source import END_OF_WORD, Source
from bridgecalc.model.situation.terms import Holds

HOW_TO_WRITE = "Write spades, hearts, diamonds and clubs, as in AKQ2.K73.J52.Q84."

_RANK = "(?:10|[2-9tjqkax])"
_ANY_RANKS = "[-0-9tjqkaxvoid]"
_HOLDING = f"(?:(?>{_RANK}+)|-++|void)"
_NAMES = (name for count in DEFINITIONS.values() for name in (count.word, *count.spellings))
_COUNTED = "|".join(sorted({name[:3] for name in _NAMES if not name.startswith("qt")}))
# After a space, the "10" of "10 hcp", the "at" of "at least" and the "a" of "a void" are not cards.
_NEXT_TERM = (
    rf"(?:\d++(?:\.5)? *+(?:\+|½|(?:(?:-|to|or) *+\d++ *+)?"
    f"(?:{_COUNTED}|p[ot]|spa|hea|dia|clu|-car|small|bal)|or (?:mor|few|les|lon|bet))"
    r"|\d++-\d|\d++[=♠♥♦♣shdc](?![0-9tjqkax])|at [lm]"
    "|a (?:void|singleton|stiff|doubleton|stop|(?:semi|un)?-?bal|(?:spade|heart|diamond|club) ))"
)
_WORD = f"(?!{_NEXT_TERM}){_HOLDING}{END_OF_WORD}"
_LINE = f"{_WORD}(?>(?: ++{_WORD})*)"  # one suit, perhaps with spaces between its cards

_DOTTED = rf"{_HOLDING}?(?>(?: *+[.…](?:[2-9]++(?= or )| *+{_WORD})?)+){END_OF_WORD}"
_MARKED_SUIT = (
    rf"\s*+([shdc♠♥♦♣])"
    rf"((?:{_HOLDING}(?=[shdc]|[^a-z0-9]|$)|(?![abe-gi-rt-z0-9]))(?>(?: ++{_WORD})*))"
)
_LABELLED = r"[\s,;]*+".join(
    f"(?:{suit.plural}|[{suit.letter.lower()}{suit.symbol}]) *+: *+({_LINE}|)" for suit in Suit
)
_WORDED = r"[\s,;]*+(?:and )?".join(f"{suit.plural} ++({_LINE})" for suit in Suit)
_LISTED = " *+[,/] *+".join([f"({_WORD})"] * 4)
_ONE_A_LINE = r" *+\n\s*+".join([f"({_LINE})"] * 4)
_BLANK_FOR_VOID = rf"({_LINE}) *+\n *+({_LINE}|) *+\n *+({_LINE}|) *+\n *+({_LINE})"
_SPACED = " ++".join([f"({_WORD})"] * 4) + f"(?! ++{_WORD})"

_VOID = re.compile("([shdc♠♥♦♣] *)?void")

Read = tuple[Holds, int]  # a hand, and where its text ends


def parse_hand(text: str) -> Holds:
    """One hand of at most 13 cards, which may have `x`s and may be incomplete.

    Raises MalformedError, or ImpossibleError for a card given twice or too many cards.
    """
    source = Source(text)
    start, end = len(source.text) - len(source.text.lstrip()), len(source.text.rstrip())
    if start >= end:
        raise MalformedError(f"No cards are given. {HOW_TO_WRITE}")
    found = read_labelled_hand(source, start) or read_hand(source, start)
    if found is None or found[1] < end:
        fault = f"is not a hand. {HOW_TO_WRITE}"
        raise foreign_card(source, (start, end)) or source.malformed((start, end), fault)
    check_size(found[0], HAND_SIZE, (start, end))
    return found[0]


def check_size(holds: Holds, most: int, span: tuple[int, int]) -> None:
    if holds.size > most:
        holder = "a hand" if most == HAND_SIZE else "a side"
        raise ImpossibleError(f"That is {holds.size} cards, and {holder} has {most}.", span=span)


def read_labelled_hand(source: Source, at: int) -> Read | None:
    """`S: AKQ2 H: K73 D: J52 C: Q84` and its like, which must be told from other clauses."""
    match = source.match("(?:spades|[s♠]) *:", at) and source.match(_LABELLED, at)
    if match:
        return _in_order(match)
    # These may be lengths, or a list of terms, unless they make a whole hand.
    match = (source.match("spades +[-0-9tjqkaxv]", at) and source.match(_WORDED, at)) or (
        source.match(f"(?:{_ANY_RANKS}+ *[,/] *){{3}}", at) and source.match(_LISTED, at)
    )
    suits = match.groups() if match else ()
    is_whole = len(re.findall(_RANK, " ".join(suits))) == HAND_SIZE
    return (
        _in_order(match) if match and is_whole and re.search("[tjqkax]", "".join(suits)) else None
    )


def read_hand(source: Source, at: int) -> Read | None:
    """The hand that starts here, if one does. In a short hand, "void" is a term of its own."""
    found = _any_hand(source, at)
    void = found and found[0].size < HAND_SIZE and _VOID.search(source.text, at, found[1])
    if not void:
        return found
    if not void[1]:
        raise source.malformed(
            (at, found[1] if found else at),
            "has a void but is not a whole hand. Give the void apart, as in “0 hearts”.",
        )
    return _any_hand(Source(source.typed[: void.start()]), at)


def _any_hand(source: Source, at: int) -> Read | None:
    def fit(hint: str, pattern: str) -> re.Match[str] | None:
        """The patterns are slow to compile, so each waits for a text that looks like it."""
        return source.match(hint, at) and source.match(pattern, at)

    if match := fit(f"{_ANY_RANKS}* *[.…]", _DOTTED):
        return _dotted(source, match)
    lines = f"(?:{_ANY_RANKS}| )+\n"
    if match := fit(f"(?:{_ANY_RANKS}+ +){{3}}", _SPACED) or fit(lines, _ONE_A_LINE):
        return _in_order(match)
    if match := fit(lines, _BLANK_FOR_VOID):
        found = _in_order(match)
        return found if found[0].size == HAND_SIZE else None
    return _marked(source, at) if source.match(r"\s*[shdc♠♥♦♣]", at) else None


def _dotted(source: Source, match: re.Match[str]) -> Read:
    holdings = match[0].replace("…", "...").split(".")
    if len(holdings) != len(Suit):
        typed = source.typed[slice(*match.span())]
        mended = typed.rstrip(".… ")
        dots = mended.replace("…", "...").count(".")
        raise source.malformed(
            match.span(),
            f"has {len(holdings)} suits, not 4. {HOW_TO_WRITE}",
            mended + "." * (3 - dots) if mended and dots <= 3 else None,
        )
    return _holds(zip(Suit, holdings, strict=True), match.span()), match.end()


def _in_order(match: re.Match[str]) -> Read:
    return _holds(zip(Suit, match.groups(), strict=True), match.span()), match.end()


def _marked(source: Source, at: int) -> Read | None:
    """`♠AKQ2 ♥K73` or `SAKQ2HK73`. Only among all four suits may a void be left blank."""
    matches: list[re.Match[str]] = []
    while match := source.match(_MARKED_SUIT, matches[-1].end() if matches else at):
        matches.append(match)
    if [SUIT_MARKS[match[1]] for match in matches[:4]] == list(Suit):
        del matches[4:]
    else:
        del matches[next((i for i, match in enumerate(matches) if not match[2]), len(matches)) :]
    if not matches or not source.match(END_OF_WORD, end := matches[-1].end()):
        return None
    _check_marks(source, matches)
    return _holds(((SUIT_MARKS[match[1]], match[2]) for match in matches), (at, end)), end


def _check_marks(source: Source, matches: list[re.Match[str]]) -> None:
    """Refuses a D or an H that may be a card of the suit before it, as in `♥AD73`."""
    suits = [SUIT_MARKS[match[1]] for match in matches]
    spaced = [match.start() < match.start(1) for match in matches[1:]]
    in_letters = all(match[1].isalpha() for match in matches)
    if in_letters and len(suits) > 2 and suits == sorted(set(suits)) and not any(spaced):
        return
    for (before, match), is_spaced in zip(pairwise(matches), spaced, strict=True):
        two_cards = len(before[0].strip()) == len(match[0].strip()) == 2  # as in "♠A DK"
        if match[1] in FOREIGN_CARDS and not (is_spaced and (before[1].isalpha() or two_cards)):
            suit, rank = SUIT_MARKS[match[1]], FOREIGN_CARDS[match[1]]
            card = Card(SUIT_MARKS[before[1]], rank)
            as_card = Reading(match.span(1), rank.letter, f"the {card.words}")
            as_suit = Reading(match.span(1), f" {suit.symbol}", suit.plural)
            raise source.ambiguous([as_card, as_suit])


def foreign_card(source: Source, span: tuple[int, int]) -> MalformedError | None:
    """The error for a hand that cannot be read, if it has the cards of another language."""
    holdings = re.compile(rf"(?<![a-z])(?:[2-9tjqkax{''.join(FOREIGN_CARDS)}]|10)+(?![a-z])")
    for word in holdings.finditer(source.text, *span):
        for at in range(*word.span()):
            is_cards = len(word[0]) > 1 or source.text[at - 1 : at] in tuple("♠♥♦♣.")
            if is_cards and (rank := FOREIGN_CARDS.get(source.text[at])):
                fault = "is not a card here. The honours are A, K, Q, J and 10."
                return source.malformed((at, at + 1), fault, rank.letter)
    return None


def suit_holding(suit: Suit, ranks: str) -> Holds:
    """One suit's cards, such as `akxxx`."""
    return _holds([(suit, ranks)], None)


def _holds(holdings: Iterable[tuple[Suit, str]], span: tuple[int, int] | None) -> Holds:
    cards: set[Card] = set()
    small = [0] * len(Suit)
    for suit, ranks in holdings:
        for mark in re.findall(_RANK, ranks):
            if mark == "x":
                small[suit] += 1
            elif (card := Card(suit, RANK_MARKS[mark])) in cards:
                raise ImpossibleError(f"The {card.words} is given twice.", span=span)
            else:
                cards.add(card)
    return Holds(frozenset(cards), tuple(small))
