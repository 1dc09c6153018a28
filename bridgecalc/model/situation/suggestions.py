"""Saying why some text is not a term, and guessing what was meant."""

import re
from difflib import get_close_matches

from bridgecalc.errors import InputError, MalformedError
from bridgecalc.model.card_text import HOLDER_NAMES
from bridgecalc.model.situation.hand_text import HOW_TO_WRITE
from bridgecalc.model.situation.phrases import BOUNDS, MEASURE_NAMES, read_term
from bridgecalc.model.situation.source import Source
from bridgecalc.model.situation.vocabulary import NUMBER, SUIT_WORD

_EXAMPLES = "Try “15-17 hcp”, “5+ spades”, “balanced”, “has SA” or a hand."
_VOCABULARY = (
    *("hcp", "points", "controls", "aces", "fit", "spades", "hearts", "diamonds", "clubs"),
    *("balanced", "semibalanced", "unbalanced", "void", "singleton", "doubleton"),
    *("has", "lacks", "major", "minor"),
)
_NOT_COUNTED = "losers?|ltc|kings?|queens?|jacks?|tens?|tricks?|stoppers?|keycards?"
_NO_TRUMP = "(?:nt|no[ -]?trumps?)"
_BID = (
    rf"\b(?:[1-7]n|[1-7]?{_NO_TRUMP}|(?:weak|strong) (?:twos?|jump|[1-4][shdc♠♥♦♣]?)|pre-?empt\w*"
    r"|open(?:s|ed|er|ing)?|overcall\w*|pass(?:ed|es)?|bids?|doubled?|stayman|transfer|michaels)\b"
)
_VAGUE = r"\b(?:short|long|weak|strong|good|about|around|flat|both|two[ -]suite[rd]|support)\b"
_USUAL_MEANINGS = (
    (
        f"(?:opens |opened )?(?:(?:1|one|strong) ?{_NO_TRUMP}|1n)(?: opening)?",
        "15-17 hcp, balanced",
    ),
    (f"(?:opens |opened )?(?:(?:2|two) ?{_NO_TRUMP}|2n)(?: opening)?", "20-21 hcp, balanced"),
    (f"weak 1?{_NO_TRUMP}", "12-14 hcp, balanced"),
    (rf"(\d\d-\d\d) 1?{_NO_TRUMP}", r"\1 hcp, balanced"),
    (r"(\d+-\d+) flat", r"\1 hcp, balanced"),
    ("flat(?: hand)?", "balanced"),
    ("both (majors|minors)", r"at least 4-4 \1"),
    (f"short (?:in )?({SUIT_WORD})", r"0-1 \1"),
    (f"long ({SUIT_WORD})", r"6+ \1"),
)


def unreadable(source: Source, at: int) -> MalformedError:
    """The error for text that starts no term."""
    rest = source.match(r"(?s).(?:(?! or | and )[^,;()\n])*", at)
    assert rest is not None
    text = rest[0].rstrip()
    span = at, at + len(text)
    if name := re.match("([a-z]*) *:", text):
        return _unknown_holder(source, (at, at + name.end()), name[1])
    if (name := re.match(r"([a-z]+)\b", text)) and name[1] in HOLDER_NAMES:
        letter = HOLDER_NAMES[name[1]].letter
        return source.malformed((at, at + name.end()), "needs a colon after it.", f"{letter}:")
    if re.search(_BID, text):
        return source.malformed(
            span,
            "is a bid, and bids mean different things in different systems. "
            "Describe the hand instead: in the window, the Bid button helps.",
            _usual_meaning(text),
        )
    if re.search(_VAGUE, text):
        fault = "means different things to different players. Give the points or the lengths."
        return source.malformed(span, fault, _usual_meaning(text))
    if re.match(rf"(?:a |at |{NUMBER}).*\b(?:{_NOT_COUNTED})\b|.*stopper", text):
        return source.malformed(
            span, "cannot be asked. Use points, controls, aces, suit lengths or named cards."
        )
    return _misspelt(source, span) or _incomplete(source, span)


def _usual_meaning(text: str) -> str | None:
    for pattern, meaning in _USUAL_MEANINGS:
        if match := re.fullmatch(f"(?:an? )?{pattern}", text):
            return match.expand(meaning)
    return None


def _unknown_holder(source: Source, span: tuple[int, int], name: str) -> MalformedError:
    close = get_close_matches(name, [word for word in HOLDER_NAMES if len(word) > 2], n=1)
    return source.malformed(
        span,
        "is not a seat or a side. Use N, E, S, W, NS or EW.",
        f"{HOLDER_NAMES[close[0]].letter}:" if close else None,
    )


def _misspelt(source: Source, span: tuple[int, int]) -> MalformedError | None:
    """The first word that, respelt, makes a term of the text."""
    start, end = span
    for word in list(re.compile("[a-z]{2,20}").finditer(source.text, start, end))[:3]:
        if word[0] in _VOCABULARY or word[0] in MEASURE_NAMES:
            continue
        for guess in get_close_matches(word[0], _VOCABULARY, cutoff=0.6):
            before = source.text[start : word.start()] + guess
            if _reads_past(before + source.text[word.end() : end], len(before)):
                return source.malformed(word.span(), "is not a word that is known here.", guess)
    return None


def _reads_past(text: str, least: int) -> bool:
    try:
        found = read_term(Source(text), 0)
    except InputError:
        return False
    return found is not None and found[1] >= least


def _incomplete(source: Source, span: tuple[int, int]) -> MalformedError:
    text, typed = source.text[slice(*span)], source.typed[slice(*span)]
    if re.fullmatch("[0-9]{4}", text):
        return source.malformed(span, f"adds up to {sum(map(int, text))} cards, not 13.")
    if re.fullmatch(BOUNDS, text, re.ASCII):
        return source.malformed(span, "does not say of what: hcp, spades, aces…", f"{typed} hcp")
    if text in MEASURE_NAMES:
        return source.malformed(span, "needs a number before it, such as 4, 4+ or 4-5.")
    if re.match(r"(?:has|holds|lacks)\b", text):
        return source.malformed(span, "needs cards, each a suit and a rank, such as SA or Kh.")
    if re.fullmatch("(?:10|[2-9tjqkax])+", text):
        return source.malformed(span, f"names no suit. {HOW_TO_WRITE}", f"♠{typed}")
    if text.count(".") > 1 or re.fullmatch("[-0-9tjqkax .]+", text):
        return source.malformed(span, f"is not a hand. {HOW_TO_WRITE}")
    return source.malformed(span, f"is not understood. {_EXAMPLES}")
