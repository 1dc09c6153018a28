"""The reference sheets. To add one, write a function that returns its reports and list it here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from bridgecalc.errors import MalformedError
from bridgecalc.model.memory import Memory
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.words import listed
from bridgecalc.reports.report import Report
from bridgecalc.reports.sheets import (
    card,
    chances,
    combinations,
    counts,
    hands,
    openings,
    partner,
    rare,
    scoring,
    splits,
)
from bridgecalc.reports.sheets.player import ANYONE, Player

BOOKLET_TITLE = "The odds of contract bridge"
ABOUT = (
    "Every figure here is counted exactly, and then rounded by itself, so a column may not add up "
    "to the last digit. Unless a table says otherwise, the deck is well shuffled and nothing is "
    "known from the bidding or the play."
)


class Personal(NamedTuple):
    """The making of a sheet that differs from player to player."""

    introduce: Callable[[Player], str]
    build: Callable[[Player, Progress], Iterable[Report]]


class Sheet(NamedTuple):
    key: str  # its name on the command line, which is a promise
    title: str
    summary: str
    build: Callable[[], Iterable[Report]] | Personal


class Chapter(NamedTuple):
    sheet: Sheet
    reports: tuple[Report, ...]
    introduction: str = ""


CARD = Sheet("card", "Table card", "The odds that players use most.", card.build)
PARTNER = Sheet(
    "partner",
    "What partner holds",
    "His points, suits and opening bid, given your hand.",
    Personal(partner.introduce, partner.build),
)
OPENINGS = Sheet(
    "openings",
    "Opening bids",
    "How often each opening of your system comes up.",
    Personal(openings.introduce, openings.build),
)
SHEETS = (  # what is looked up most comes first
    CARD,
    Sheet("splits", "Suit splits", "Two to eight cards missing, and vacant places.", splits.build),
    Sheet("play", "Suit combinations", "The best play of common holdings.", combinations.build),
    Sheet("chances", "Combining chances", "Either of two chances, or both.", chances.build),
    Sheet(
        "scoring",
        "Scoring and break-even odds",
        "The chance that a game or slam needs; scores; IMPs.",
        scoring.build,
    ),
    Sheet(
        "points",
        "Points and fits",
        "Points, controls and losers; a partnership's points and fits.",
        hands.point_reports,
    ),
    PARTNER,
    Sheet("patterns", "Hand patterns", "All 39, and their groupings.", hands.pattern_reports),
    OPENINGS,
    Sheet("rare", "Rare hands and poker", "The Yarborough, other freaks, and draws.", rare.build),
    Sheet("deals", "Hands, deals and auctions", "How many there are of each.", counts.build),
)

_chapters: Memory[Chapter] = Memory(2 * len(SHEETS))


def find_sheets(keys: Sequence[str], also: Sequence[str] = ()) -> list[Sheet]:
    """The sheets named, each once and in the order given; all of them if none is.

    A refusal lists their names, and those that the caller `also` takes.
    """
    known = {sheet.key: sheet for sheet in SHEETS}
    for key in keys:
        if key.lower() not in known:
            names = listed([*known, *also], "or")
            raise MalformedError(f"There is no sheet “{key}”. Use {names}.")
    return [known[key] for key in dict.fromkeys(key.lower() for key in keys)] or list(SHEETS)


def chapter(sheet: Sheet, player: Player = ANYONE, progress: Progress = UNWATCHED) -> Chapter:
    build = sheet.build

    def watched(reports: Iterable[Report]) -> Iterator[Report]:
        for report in reports:
            progress.step()
            yield report

    def work() -> Chapter:
        if isinstance(build, Personal):
            return Chapter(sheet, tuple(build.build(player, progress)), build.introduce(player))
        return Chapter(sheet, tuple(watched(build())))

    return _chapters.recall((sheet, isinstance(build, Personal) and player), work)


def chapters(
    sheets: Sequence[Sheet], player: Player = ANYONE, progress: Progress = UNWATCHED
) -> list[Chapter]:
    made: list[Chapter] = []
    for sheet in sheets:
        progress.step(len(made) / len(sheets))
        made.append(chapter(sheet, player, progress))
    return made
