"""A Report cut down to what can be read from across a card table."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from bridgecalc.errors import InputError
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.cards import Deal
from bridgecalc.model.estimates import Estimate, centre
from bridgecalc.model.words import counted
from bridgecalc.reports.given import given_in_words
from bridgecalc.reports.report import COUNT, Report, Table
from bridgecalc.reports.respelling import respelt
from bridgecalc.reports.splits.layouts import TICK_HINT
from bridgecalc.reports.style import Style
from bridgecalc.reports.summary import summary

MOST_ROWS = 8
LONG_HEADLINE = 110  # characters; it leaves room for half the rows
LONG_GIVEN = 80  # characters; more is summed up
MOST_COLUMNS = 5  # beside the labels: one for each strain
LONG = 30  # characters; more is a sentence, not a figure
# By their keys, the columns that are for checking a chance and not for reading it.
_WORKINGS = (COUNT, "combinations", "each", "cumulative", "permutations", "at_most", "average")


class Poster(NamedTuple):
    question: str = ""
    headline: str = ""
    grid: tuple[tuple[str, ...], ...] = ()  # the titles, then the rows
    marked: frozenset[int] = frozenset()  # the lines of the grid that stand out
    footnote: str = ""  # what is left out
    deal: Deal | None = None  # stands in place of the grid
    caveat: str = ""  # the first sentence of the note, such as that the play is double dummy


def poster(
    report: Report, style: Style, selected: Sequence[int] | None = None, deal: int = 0
) -> Poster:
    """`selected` rows are kept before any others; by default, those that the headline is about."""
    report = respelt(report, style.ten)
    headline, table = style.prose(report.headline), report.table
    question = "" if report.question.rstrip(".") in headline else report.question.rstrip(".")
    given = style.ten.after_suits(_given(report.given))
    question = ". ".join(filter(None, (question, given and f"Given: {given}")))
    caveat = "" if report.note == TICK_HINT else re.split(r"(?<=\.) ", report.note.strip())[0]
    if report.deals:
        title = report.deal_titles[deal] if report.deal_titles else f"Deal {deal + 1}"
        return Poster(question, headline, footnote=title, deal=report.deals[deal], caveat=caveat)
    chosen = table.selected if selected is None else selected
    places = _columns(table)
    telling = _telling(table, places, chosen)
    most = MOST_ROWS // (2 if len(headline) > LONG_HEADLINE else 1)
    rows = _rows(table, telling, places, chosen, most)
    if not (rows and places):
        return Poster(question, headline, caveat=caveat)
    if len(table.rows) > 1 or len(table.rows[0].label) <= LONG:  # else the headline has said it
        places.insert(0, 0)
    columns = (
        (
            table.columns[place].title,
            *style.column([table.rows[row].cells[place] for row in rows], briefly=True),
        )
        for place in places
    )
    marked = frozenset(line for line, row in enumerate(rows, 1) if row in chosen)
    more = len(telling) - len(rows)
    return Poster(
        question,
        headline,
        tuple(zip(*columns, strict=True)),
        marked if len(marked) < len(rows) else frozenset(),
        f"and {counted(more, 'more row')}" if more else "",
        caveat=caveat,
    )


def _given(notation: str) -> str:
    words = given_in_words(notation, briefly=True)
    if len(words) > LONG_GIVEN:
        with suppress(InputError):  # it may be two boards
            return summary(parse_board(notation)).rstrip(".")
    return words


def _telling(table: Table, places: list[int], chosen: Sequence[int]) -> list[int]:
    """Where the chances rise to a certainty, as for ever fewer tricks, the first 100% says it."""
    certain = [
        all(type(c := row.cells[p]) is Fraction and c == 1 for p in places) for row in table.rows
    ]
    is_ladder = bool(places) and table.columns[0].title == "Tricks"
    return [
        row
        for row in range(len(certain))
        if row in chosen or not (is_ladder and row and certain[row - 1] and certain[row])
    ]


def _columns(table: Table) -> list[int]:
    """The figures; failing those, the counts; failing those, short words."""
    places = range(1, len(table.columns))
    numbers = [place for place in places if not table.is_words(place)]
    figures = [place for place in numbers if table.columns[place].key not in _WORKINGS]
    words = [
        place
        for place in places
        if all(isinstance(c := row.cells[place], str) and len(c) <= LONG for row in table.rows)
    ]
    return (figures or numbers or words)[:MOST_COLUMNS]


def _rows(
    table: Table, rows: list[int], places: list[int], chosen: Sequence[int], most: int
) -> list[int]:
    """In the table's order. Where the rows are the cases of one thing, the likeliest are kept."""
    summed = [place for place in places if table.columns[place].summed]

    def chance(row: int) -> Fraction:
        cell = table.rows[row].cells[summed[0]] if summed else None
        return Fraction(centre(cell)) if isinstance(cell, Fraction | Estimate) else Fraction(0)

    picked = set(chosen)
    ranked = sorted(rows, key=lambda row: (row not in picked, -chance(row)))
    is_range = 1 < len(picked) <= most < len(rows)  # which others would only blur
    return sorted(ranked[: len(picked) if is_range else most])
