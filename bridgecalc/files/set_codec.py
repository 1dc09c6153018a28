"""The situations of a practice set as they are stored: with their cards, not just their seeds.

A later release may draw other deals from a seed, and the set must stay the same.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from bridgecalc.files.board_codec import details, stored_board, stored_deal
from bridgecalc.model.card_text import parse_seat
from bridgecalc.model.cards import is_whole, write_hand
from bridgecalc.model.practice.mix import MOST_LESSONS, Lesson

VERSION = 1


def encode_lessons(lessons: Sequence[Lesson]) -> dict[str, object]:
    return {"version": VERSION, "situations": list(map(_encoded, lessons))}


def decode_lessons(stored: object) -> tuple[Lesson, ...] | None:
    """None if they cannot be read."""
    with suppress(ValueError):
        match stored:
            case {"version": 1, "situations": list(lessons)} if len(lessons) <= MOST_LESSONS:
                return tuple(map(_decoded, lessons))
    return None


def _encoded(lesson: Lesson) -> dict[str, object]:
    return {
        "given": str(lesson.known),
        "details": details(lesson.known),
        "seed": lesson.seed,
        "student": lesson.student.letter,
        "share": lesson.share,
        "deals": [" ".join(map(write_hand, deal or ())) for deal in lesson.deals],
    }


def _decoded(stored: Any) -> Lesson:
    match stored:
        case {
            "given": str(given),
            "seed": int(seed),
            "student": str(student),
            "share": int(share),
            "deals": list(written),
        } if share >= 0:
            deals = tuple(stored_deal(str(deal).split()) for deal in written)
            pairs = zip(written, deals, strict=True)
            if all(not text or (deal and is_whole(deal)) for text, deal in pairs):
                known = stored_board(given, stored.get("details"))
                return Lesson(known, seed, parse_seat(student), share, deals)
    raise ValueError("not a situation of a set")
