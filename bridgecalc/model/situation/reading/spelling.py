"""The grammar's readers of what is spelt letter by letter, and of what comes next."""

import re
from collections.abc import Callable
from fractions import Fraction

from bridgecalc.model.card_text import cards_in_word
from bridgecalc.model.cards import HAND_SIZE, Card
from bridgecalc.model.measures import Measure
from bridgecalc.model.situation.hand_text import read_hand, read_labelled_hand
from bridgecalc.model.situation.reading.matching import Reader
from bridgecalc.model.situation.reading.meanings.cards import NamedCards
from bridgecalc.model.situation.reading.meanings.shapes import FourLengths
from bridgecalc.model.situation.reading.phrase import Phrase
from bridgecalc.model.situation.reading.vocabulary import Joint
from bridgecalc.model.situation.source import END_OF_WORD, Source
from bridgecalc.model.situation.terms import Holds, Range, all_of
from bridgecalc.model.situation.wording import SUIT_GROUPS

OUT_OF_REACH = 999  # any larger number means the same

_RANK = "(?:10|[2-9tjqka])"
_MARK = "(?:10|[2-9tjqkax])"
_CARD = f"(?:(?:[shdc]|[♠♥♦♣] ?){_RANK}|{_RANK}[shdc♠♥♦♣])"
_CARD_WORD = rf"(?>{_CARD}+)(?![a-z0-9…]|\.\S)"
_RANK_WORD = f"(?!at [lm])(?>{_MARK}+){END_OF_WORD}"
_SPACED_MARK = rf" (?!a [a-z]{{3}}|\d++(?:[-+]| (?!in |of |{_MARK}\b)[a-z])){_MARK}{END_OF_WORD}"
_ONE_BY_ONE = f"(?:10|[tjqka])(?:{_SPACED_MARK})+(?: x+{END_OF_WORD})?"
_JOINING = "and|with|but|plus|while|including|except|opposite|facing"
_DOT = r"(?!(?<=min|max)\. +\d)\."  # but not that of "min. 5 clubs"
_STOP = rf"$|[,;()\n?]|{_DOT}(?:\s|$)|(?:{_JOINING})\b|&"
_OR = r"(?:n?or\b|\|)"
_CAP = "at most|not? more than|up to|a maximum"
_NOUN = "hcp|pts|points|bal|spade|heart|diamond|club"
_COUNTED = rf"\d+(?:-\d+|\+)?(?:[♠♥♦♣]| +(?:{_NOUN}))"
_FOUR = (
    r"\d\d?(?: *+[-=/] *+\d\d?){3}|\d\d?(?:\.\d\d?){3}(?!\.\S)|\d{4}(?! *+(?:\.\S|…))|\d(?: \d){3}"
)
_PARTLY_ORDERED = r"(?:[\d=-]*\([\d=-]{2,5}\)){1,2}[\d=-]*"


def _digits(source: Source, at: int) -> tuple[object, int] | None:
    match = source.match(r"(\d*+)(?:\.(\d{1,3})(?![\d.]))?", at)
    if match is None or not match[0]:
        return None
    whole = min(int(match[1].lstrip("0")[:4] or "0"), OUT_OF_REACH)
    return whole + Fraction(f"0.{match[2]}") if match[2] else whole, match.end()


def _article(source: Source, at: int) -> tuple[None, int] | None:
    """The "a" of "a void", but not the ace of "A K in spades"."""
    match = source.match(f"(?<![♠♥♦♣])an?{END_OF_WORD}", at)
    if match is None:
        return None
    may_be_ace = match[0] == "a" and source.match(f"[ -]++(?![2-9]|10){_RANK_WORD}", at + 1)
    return None if may_be_ace and not _is_article(source, at) else (None, match.end())


def _is_article(source: Source, at: int) -> bool:
    """Whether a lone "a" cannot be an ace: it is small, and a capital or a noun follows."""
    if source.typed[at : at + 2] != "a ":
        return False
    if source.match(f"a ++(?:{_OR}|and |of |in |(?:spade|heart|diamond|club)s)", at):
        return False
    cards = source.match(f"a ++({_RANK_WORD})", at)
    return not (cards and source.typed[slice(*cards.span(1))].islower())


def _marks(source: Source, at: int) -> tuple[str, int] | None:
    """One suit's ranks, as in `AKxx`, `Q-J-10` or `K J x`. Digits alone are a length."""
    match = source.match(f"{_ONE_BY_ONE}|{_RANK_WORD}(?:-{_RANK_WORD})*(?: x+{END_OF_WORD})?", at)
    if match is None or _is_article(source, at) or not re.search("[a-z]", match[0]):
        return None
    return match[0], match.end()


def _spots(source: Source, at: int) -> tuple[str, int] | None:
    """Spot cards alone, as in `984`: they fall, and are too many to be a length."""
    match = source.match(f"(?:10)?9?8?7?6?5?4?3?2?{END_OF_WORD}", at)
    return (match[0], match.end()) if match and int(match[0] or 0) > HAND_SIZE else None


def _card_words(source: Source, at: int) -> tuple[list[Card], int]:
    cards: list[Card] = []
    end = at
    while word := source.match(f" *+({_CARD_WORD})", end):
        cards += cards_in_word(word[1].replace(" ", "")) or ()
        end = word.end()
    return cards, end


def _hand(source: Source, at: int) -> tuple[NamedCards, int] | None:
    hand = read_labelled_hand(source, at) or read_hand(source, at)
    return (NamedCards((hand[0],)), hand[1]) if hand else None


def _single_cards(source: Source, at: int) -> tuple[NamedCards, int] | None:
    """As in `SA Kh`."""
    read_hand(source, at)  # which refuses `♠KD5`
    cards, end = _card_words(source, at)
    return (NamedCards((Holds(frozenset(cards)),)), end) if cards else None


def _held_cards(source: Source, at: int) -> tuple[Phrase, int] | None:
    """Straight after "has", `5S` is a card."""
    if not re.search(r"\b(?:has|have|holds?) +$", source.text[max(0, at - 20) : at]):
        return None
    cards, end = _card_words(source, at)
    if not cards:
        return None
    held = Holds(frozenset(cards))
    if re.search("[tjqka]", source.text[at:end]) or sum(card.rank for card in cards) > HAND_SIZE:
        return Phrase((held,)), end
    lengths = all_of(Range(Measure.length(suit), int(rank), int(rank)) for suit, rank in cards)
    more = source.match(rf" *+(?:and|with|&|)? *+\d\+?[shdc♠♥♦♣]{END_OF_WORD}", end)
    return Phrase((held, lengths), asks=bool(more)), end


def _chat_cards(source: Source, at: int) -> tuple[NamedCards, int] | None:
    """In `has !SA`, as chat writes it, the mark denies nothing."""
    after_verb = re.search(r"\b(?:has|have|holds?|the) +$", source.text[max(0, at - 20) : at])
    return _hand(source, at + 1) if after_verb and source.match("![shdc]", at) else None


def _four_lengths(source: Source, at: int) -> tuple[FourLengths, int] | None:
    match = source.match(f"(?:{_FOUR}|{_PARTLY_ORDERED}){END_OF_WORD}", at)
    return (FourLengths(match[0]), match.end()) if match else None


def _three_lengths(source: Source, at: int) -> tuple[list[int], int] | None:
    match = source.match(rf"\((\d)-?(\d)-?(\d)\)|(?<=[♠♥♦♣])(\d)(\d)(\d){END_OF_WORD}", at)
    return ([int(digit) for digit in match.groups() if digit], match.end()) if match else None


def _major_or_minor(source: Source, at: int) -> tuple[object, int] | None:
    """The `M` of `5M` and `5cM`. A small `m` is a minor."""
    match = source.match(f"c?m{END_OF_WORD}", at)
    if match is None:
        return None
    return SUIT_GROUPS["major" if source.typed[match.end() - 1] == "M" else "minor"], match.end()


def _full_stop(source: Source, at: int) -> tuple[Joint, int] | None:
    is_stop = source.match(rf"(?<=[^\s.])(?:{_DOT}|\?)(?:\s|$)", at)
    return (Joint.STOP, at + 1) if is_stop else None


def _of_after_hand(source: Source, at: int) -> tuple[Joint, int] | None:
    """As in "a balanced hand of 20 points"."""
    return (Joint.AND, at + 2) if source.match("(?<=hand )of", at) else None


def _starts_clause(source: Source, at: int) -> tuple[None, int] | None:
    return (None, at) if re.search(r"(?:^|[,;\n]) *$", source.text[max(0, at - 9) : at]) else None


def _ahead(pattern: str) -> Callable[[Source, int], tuple[None, int] | None]:
    return lambda source, at: (None, at) if source.match(f" *+(?:{pattern})", at) else None


READERS = {
    "digits": Reader(r"[0-9.]", _digits),
    "a": Reader("an?$", _article),
    "marks": Reader("[0-9]|[tjqkax]+$", _marks),
    "spots": Reader("[0-9]{2}", _spots),
    "hand": Reader("[-.…♠♥♦♣0-9]|(?!ha[sd]$)[shdctjqkax]+$|spades|[shdctjqkax]*void", _hand),
    "card_words": Reader("[♠♥♦♣]|(?!ha[sd]$)[shdctjqka]+$", _single_cards),
    "spot_cards": Reader("[0-9]", _single_cards),  # where `5S` cannot be a length
    "held_cards": Reader("[0-9]", _held_cards),
    "chat_cards": Reader("!", _chat_cards),
    "four_lengths": Reader(r"[0-9(]", _four_lengths),
    "three_lengths": Reader(r"[(]|[0-9]{3}$", _three_lengths),
    "major_or_minor": Reader("c?m$", _major_or_minor),
    "full_stop": Reader("[.?]", _full_stop),
    "of_after_hand": Reader("of$", _of_after_hand),
    "end": Reader("", _ahead(rf"{_STOP}|(?!(?<=\d )or \d){_OR}")),
    "stop": Reader("", _ahead(_STOP)),
    "cap": Reader("", _ahead(_CAP)),
    "no_cap": Reader("", _ahead(f"(?!{_CAP})")),
    "no_share": Reader("", _ahead(r"(?!(?:of|the|his|her|their)\b)")),  # "half of the points"
    "not_or": Reader("", _ahead(f"(?!{_OR})")),
    "before_range": Reader("", _ahead(r"\d++-\d")),
    "no_other_suit": Reader("", _ahead(r"(?!or (?:the )?\w+ (?:of|in) )")),
    "not_after_or": Reader("", _ahead("(?<!or )")),
    "not_after_has": Reader("", _ahead("(?<!has )(?<!have )")),
    "after_has": Reader("", _ahead("(?:(?<=has )|(?<=have ))")),
    "after_is": Reader("", _ahead(r"(?:(?<=\bis )|(?<=\bwas ))")),
    "not_a_shape": Reader("", _ahead(r"(?![\d(=-])")),
    "after_the": Reader("", _ahead("(?<=the )")),  # without it, `no 4H` denies a length
    "before_comma": Reader("", _ahead("[,;)]")),
    "starts_clause": Reader("[nesw]$", _starts_clause),
    "before_term": Reader("[0-9♠]", _ahead(rf"(?<= )(?:♠|\d+-\d+,|{_COUNTED})")),
    "after_dot": Reader("", _ahead(r"[\d)]")),
    "not_s": Reader("", _ahead("(?!(?<=')s)")),  # "South's 3" is not the three of spades
    "not_a": Reader("", _ahead("(?!an? )")),
    "before_bound": Reader("", _ahead(r"[<>=≤≥]|\d+\+")),
    "after_card": Reader("", _ahead(f"{_STOP}|{_OR}|{_CARD}")),
    "after_holding": Reader("", _ahead(f"{_STOP}|{_OR}|(?:in|of) ")),
}
