"""The sheet of common suit combinations, and the commonest of them for the card."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from bridgecalc.model.one_suit.combination import parse_combination
from bridgecalc.model.one_suit.lies import vacant_lies
from bridgecalc.model.suit_play.problem import SuitProblem
from bridgecalc.model.suit_play.solver import solve
from bridgecalc.reports.report import Report
from bridgecalc.reports.sheets.tables import listing
from bridgecalc.reports.style import Cell
from bridgecalc.reports.suit_play.assumptions import ASSUMPTIONS
from bridgecalc.reports.suit_play.wording import line_in_words

_COLUMNS = ("North", "South", "Tricks", "Chance", "Best play")
_HOW_TO_READ = "The best chance of at least so many tricks. A change of play is a safety play."

# North's cards and South's, from the most cards held to the fewest.
_GROUPS = {
    "Missing the queen": "AKJxx xxxx, AKT9x xxxx, AKxxx xxxx, AKJTx xxx, AKJxx xxx, AJxxx K9x, "
    "AK9xx Jxx, AKTxx xxx, AKxxx xxx, AKJTx xx, AKJxx xx, AKJT xxx, AKJx xxx, AKT9 xxx, AKxx Jxx, "
    "AJx KTx, AKT xxx",
    "Missing the king": "AQJxxx xxxxx, AQJxxx xxxx, AQxxx Jxxx, AQT98 xxxx, AQxxx xxxx, "
    "AQJxx xxx, AQTxx xxx, AQxxx xxx, AQJx xxx, AQTx xxx, Axxx QJx, AQxx Jxx, Axxx Qxx, AQT xxx, "
    "AQ9 xxx, ATx Qxx",
    "Missing the jack": "KQ9xx Axxx, AKT9x Qxx, AKQxx xxx, AKQTxx x, AKQTx xx, AKQxx xx, "
    "AKQT xxx, AKQ9 xxx, AKTx Qx",
    "Missing the ace": "KQxxx xxxx, KQTxx xxx, KQxxx xxx, Kxxx Qxxx, KQ9x Jxx, KQxx Jxx, "
    "KQxx xxx, KTx Qxx, KQx xxx",
    "Missing the king and queen": "AJT98 xxxx, AJxxx xxxx, AJTxx xxx, AJ9xx xxx, AJxx xxx, "
    "AJT xxx, AJ9 xxx",
    "Missing the ace and another honour": "KJxxx xxxx, KJxx xxx, QJxx xxx, KJT xxx, KJx xxx, "
    "KT9 xxx, QJx xxx, QTx xxx",
}
_COMMONEST = {
    "Missing the queen or jack": "AKJxx xxxx, AKJxx xxx, AKJTx xx, AKJx xxx, AKxx Jxx, "
    "KQ9xx Axxx, AKQT xxx",
    "Missing the king": "AQJxxx xxxxx, AQJxxx xxxx, AQxxx Jxxx, AQxxx xxxx, AQJx xxx, Axxx Qxx, "
    "AQT xxx, AQ9 xxx",
    "Missing the ace, or two honours": "KQxxx xxxx, KQxx Jxx, KQx xxx, AJTxx xxx, AJT xxx, "
    "AJ9 xxx, KJx xxx, QJx xxx, QTx xxx",
}
_NEARLY_SURE = Fraction(9, 10)  # the card has no room for targets that are


def build() -> Iterator[Report]:
    for place, (title, holdings) in enumerate(_GROUPS.items()):
        words = ("", "") if place else (_HOW_TO_READ, ASSUMPTIONS)
        yield _table(title, holdings, *words, below=Fraction(1))


def commonest() -> Iterator[Report]:
    for place, (title, holdings) in enumerate(_COMMONEST.items()):
        caption = "" if place else "At least so many tricks, with entries to spare."
        yield _table(title, holdings, caption, "", below=_NEARLY_SURE)


def _table(title: str, holdings: str, question: str, note: str, below: Fraction) -> Report:
    groups = [list(_rows(each, below)) for each in holdings.split(", ")]
    shading = [place % 2 for place, rows in enumerate(groups) for _ in rows]
    return listing(
        title,
        question,
        _COLUMNS,
        (row for rows in groups for row in rows),
        note=note,
        shaded=(place for place, shaded in enumerate(shading) if shaded),
    )


def _rows(holding: str, below: Fraction) -> Iterator[tuple[Cell, ...]]:
    """A row for the most tricks, and for each lesser number whose chance is `below` a mark."""
    above = ""
    for target, chance, words in _targets(holding):
        if above and chance >= below:
            return
        cards = ("", "") if above else holding.split()
        yield *cards, target, chance, "The same." if words == above else words
        above = words


@cache  # there are a few dozen
def _targets(holding: str) -> list[tuple[int, Fraction, str]]:
    north, south = holding.split()
    combination = parse_combination(north, south)
    solution = solve(SuitProblem(combination, vacant_lies(combination.missing)))
    return [(n, line.chance(n), line_in_words(line)) for n, (line, _) in solution.targets.items()]
