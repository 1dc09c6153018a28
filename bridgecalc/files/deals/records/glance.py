"""What can be told of some sources at once, without keeping the window waiting."""

import re
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO

from bridgecalc.errors import InputError
from bridgecalc.files.deals.questions import OpenDeals
from bridgecalc.files.deals.records.questions import OpenRecords
from bridgecalc.files.deals.sources import DealSource, Pasted
from bridgecalc.files.deals.text import passages
from bridgecalc.model.board.record import Record

GLANCE = 30_000  # bytes

_CARDS_PLAYED = re.compile(r'pc(?:\||%7c)|&p=[shdc]|\[play "[nesw]"\]\s*[shdc]', re.IGNORECASE)


def has_play(sources: Sequence[DealSource]) -> bool:
    """Whether they are one file or text, with cards played near its start."""
    return bool(_CARDS_PLAYED.search(next(passages(BytesIO(_start(sources)))).text))


def only_record(sources: Sequence[DealSource]) -> Record | None:
    """None unless it is clear whose view of which board is wanted."""
    start = _start(sources)
    if not 0 < len(start) < GLANCE or start.startswith(b"PK"):  # a zip may hold far more
        return None
    deals = OpenDeals(sources)
    with suppress(InputError):  # the full reading will say why
        boards = deals.read()
        # The one problem allowed is that some hands are not given.
        if len(boards) == 1 and boards.problem_count + len(boards.complete()) == 1:
            table, *others = OpenRecords(deals).page(0)[0]
            record = table.record()
            is_clear = record.play or (record.auction and not record.auction.is_over)
            return record if is_clear and record.deal[record.chief] and not others else None
    return None


def _start(sources: Sequence[DealSource]) -> bytes:
    if len(sources) != 1:
        return b""
    if isinstance(source := sources[0], Pasted):
        return source.content[:GLANCE]
    with suppress(OSError):
        if source.is_file():
            with source.open("rb") as file:
                return file.read(GLANCE)
    return b""
