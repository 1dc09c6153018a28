"""The notation of a draw: groups such as `clubs H8`, and conditions such as `1+ of A K`."""

import re
from collections import Counter
from contextlib import suppress

from bridgecalc.errors import ImpossibleError, MalformedError
from bridgecalc.model.card_text import (
    DASHES,
    RANK_MARKS,
    RANK_NAMES,
    SUIT_MARKS,
    SUIT_NAMES,
    cards_in_word,
)
from bridgecalc.model.cards import DECK, RANKS_DOWN, Card, Hand, Rank, Suit
from bridgecalc.model.draws.draw import Quota, Want
from bridgecalc.model.words import spelled

_NUMBER = "([0-9]{1,9})"
_QUOTA = re.compile(
    rf"(exactly|at least|at most|) ?{_NUMBER}|{_NUMBER} ?\+|{_NUMBER} ?[{DASHES}] ?{_NUMBER}"
)
_OTHER_WORDS = (
    *((rf"\b{spelled(count)}\b", str(count)) for count in range(len(Rank) + 1)),
    ("^none$", "0"),
    ("^(an?|any)$", "1+"),
    ("^all (?=[0-9])", ""),
    (" or more$", "+"),
    ("^([0-9]+) or (?:fewer|less)$", r"at most \1"),
    (" to ", "-"),
)
_COURT_AND_ACE = ("ace", "king", "queen", "jack")  # "ten of spades" may be a count
_NAMED_GROUPS = (
    {name: frozenset(c for c in DECK if c.suit == suit) for name, suit in SUIT_NAMES.items()}
    | {name: frozenset(c for c in DECK if c.rank == rank) for name, rank in RANK_NAMES.items()}
    | {"red": frozenset(card for card in DECK if card.suit.is_red)}
    | {"black": frozenset(card for card in DECK if not card.suit.is_red)}
)


def parse_want(text: str) -> Want:
    """How many, the word `of`, and a group; or as in `no aces` and `the ace of spades`."""
    match text.lower().removeprefix("the ").split():
        case [rank, "of", suit] if rank in _COURT_AND_ACE and suit in SUIT_NAMES:
            return Want(Quota(1, 1), frozenset({Card(SUIT_NAMES[suit], RANK_NAMES[rank])}))
    of = re.search(r"\bof\b", text, re.IGNORECASE)
    if of is None:
        return _want_without_of(text)
    quota = parse_quota(text[: of.start()])
    group = parse_group(text, of.end())
    if not group:
        raise MalformedError(f"“{text}” names no cards. After “of”, give ranks, suits or cards.")
    return Want(quota, group)


def _want_without_of(text: str) -> Want:
    """Only one spelt name may follow: "2 3 4" has no count, and "2 red kings" is no union."""
    words = text.lower().split()
    if words[-1:] in (["card"], ["cards"]):
        words.pop()
    if len(words) > 1 and len(words[-1]) > 2 and words[-1] in _NAMED_GROUPS:
        with suppress(MalformedError):
            return Want(parse_quota(" ".join(words[:-1])), _NAMED_GROUPS[words[-1]])
    raise MalformedError(
        f"“{text}” is not a condition. Say how many of what, such as “2 kings” or “1+ of A K”."
    )


def parse_quota(text: str) -> Quota:
    """`3`, `1+` or `0-2`; or in words, `exactly 3`, `at least 1`, `at most 2` or `none`."""
    tidy = " ".join(text.lower().split())
    for words, notation in _OTHER_WORDS:
        tidy = re.sub(words, notation, tidy)
    match = _QUOTA.fullmatch(tidy)
    if match is None:
        raise MalformedError(
            f"“{text.strip()}” does not say how many. Use a number (3), a minimum (1+) "
            "or a range (0-2).",
            span=(0, len(text.rstrip())),
        )
    word, number, least, low, high = match.groups()
    if least or word == "at least":
        return Quota(int(least or number), None)
    if number:
        return Quota(0 if word == "at most" else int(number), int(number))
    if int(low) > int(high):
        raise MalformedError(
            f"The range {low}-{high} runs backwards.",
            span=(0, len(text.rstrip())),
            suggestion=f"{high}-{low}",
        )
    return Quota(int(low), int(high))


def parse_group(text: str, start: int = 0) -> Hand:
    """Every card of the ranks, suits and cards named in `text`, from `start` on."""
    parts: list[Hand] = []
    for word in re.compile(r"[^\s,]+").finditer(text, start):
        found = _parts(word[0].lower().replace("\ufe0f", ""))
        if not found:
            raise MalformedError(
                f"“{word[0]}” is not a rank, a suit or a card. Use ranks (A, K, Q, J, 10 to 2), "
                "suits (clubs) or cards (H8).",
                span=word.span(),
            )
        for part in found:
            if len(part) == 1 and part in parts:
                raise ImpossibleError(f"The {min(part).words} is given twice.", span=word.span())
            parts.append(part)
    return frozenset().union(*parts)


def write_group(group: Hand) -> str:
    """Text that `parse_group` reads back, as in `clubs A K ♥8`."""
    suits, ranks, cards = sort_out(group)
    words = [*(s.plural for s in suits), *(r.letter for r in ranks), *(c.symbol for c in cards)]
    return " ".join(words)


def write_quota(quota: Quota) -> str:
    low, high = quota
    return f"{low}+" if high is None else str(low) if low == high else f"{low}-{high}"


def sort_out(group: Hand) -> tuple[list[Suit], list[Rank], list[Card]]:
    """A group's whole suits, its whole ranks, and the cards that are in neither."""
    in_suit, of_rank = Counter(c.suit for c in group), Counter(c.rank for c in group)
    suits = [suit for suit in Suit if in_suit[suit] == len(Rank)]
    whole = len(Suit) > len(suits)
    ranks = [rank for rank in RANKS_DOWN if whole and of_rank[rank] == len(Suit)]
    cards = [c for c in DECK if c in group and c.suit not in suits and c.rank not in ranks]
    return suits, ranks, cards


def _parts(word: str) -> list[Hand] | None:
    """What `clubs`, `H8`, `AKQ`, `2-9` or `SAKQ` names."""
    if word in _NAMED_GROUPS:
        return [_NAMED_GROUPS[word]]
    if cards := cards_in_word(word):
        return [frozenset({card}) for card in cards]
    if ranks := _ranks(word):
        return [frozenset(Card(suit, rank) for suit in Suit for rank in ranks)]
    if word[:1] in SUIT_MARKS:
        return [frozenset({Card(SUIT_MARKS[word[0]], rank)}) for rank in _ranks(word[1:])]
    return None


def _ranks(word: str) -> list[Rank]:
    ends = re.split(f"[{DASHES}]", word)
    if len(ends) == 2 and all(end in RANK_MARKS for end in ends):
        low, high = sorted(RANK_MARKS[end] for end in ends)
        return [rank for rank in Rank if low <= rank <= high]
    marks = word.replace("10", "t")
    return [RANK_MARKS[mark] for mark in marks] if set(marks) <= RANK_MARKS.keys() else []
