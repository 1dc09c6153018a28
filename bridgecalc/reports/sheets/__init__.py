"""The reference sheets. To add one, write a function that returns its reports and list it here."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from bridgecalc.errors import MalformedError
from bridgecalc.model.words import listed
from bridgecalc.reports.report import Report
from bridgecalc.reports.sheets import card, combinations, counts, hands, rare, splits

BOOKLET_TITLE = "The odds of contract bridge"
ABOUT = (
    "Every figure here is counted exactly, and then rounded by itself, so a column may not add up "
    "to the last digit. Unless a table says otherwise, the deck is well shuffled and nothing is "
    "known from the bidding or the play."
)


class Sheet(NamedTuple):
    key: str  # its name on the command line, which is a promise
    title: str
    summary: str
    build: Callable[[], Iterable[Report]]
    tiled: bool = False  # small tables side by side, with no headlines or charts


class Chapter(NamedTuple):
    sheet: Sheet
    reports: tuple[Report, ...]


SHEETS = (
    Sheet("card", "Table card", "The odds that players use most.", card.build, tiled=True),
    Sheet("splits", "Suit splits", "Two to eight cards missing, and vacant places.", splits.build),
    Sheet("play", "Suit combinations", "The best play of common holdings.", combinations.build),
    Sheet("patterns", "Hand patterns", "All 39, and their groupings.", hands.pattern_reports),
    Sheet(
        "points",
        "Points and fits",
        "Points, controls and losers; a partnership's points and fits.",
        hands.point_reports,
    ),
    Sheet("deals", "Hands, deals and auctions", "How many there are of each.", counts.build),
    Sheet("rare", "Rare hands and poker", "The Yarborough, other freaks, and draws.", rare.build),
)


def find_sheets(keys: Sequence[str]) -> list[Sheet]:
    """The sheets named, each once and in the order given; all of them if none is."""
    known = {sheet.key: sheet for sheet in SHEETS}
    for key in keys:
        if key.lower() not in known:
            raise MalformedError(f"There is no sheet “{key}”. Use {listed(known, 'or')}.")
    return [known[key] for key in dict.fromkeys(key.lower() for key in keys)] or list(SHEETS)


@lru_cache(maxsize=len(SHEETS))
def chapter(sheet: Sheet) -> Chapter:
    return Chapter(sheet, tuple(sheet.build()))
