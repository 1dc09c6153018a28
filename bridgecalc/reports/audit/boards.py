"""The boards that were read, as diagrams, and the problems met in reading them."""

from bridgecalc.model.audit.boards import Boards
from bridgecalc.model.cards import Seat, write_hand
from bridgecalc.model.words import counted, listed
from bridgecalc.reports.report import Column, Report, Row, Table

PAGE = 120  # boards shown at a time
MOST_NAMED = 3


def describe(boards: Boards) -> str:
    """As in "36 boards from Monday.pbn. 2 repeats dropped."."""
    names = [origin.name for origin in boards.origins]
    where = listed(names) if len(names) <= MOST_NAMED else counted(len(names), "file")
    text = f"{counted(len(boards), 'board')} from {where}."
    if boards.repeats:
        text += f" {counted(boards.repeats, 'repeat')} dropped."
    if boards.problem_count:
        text += f" {counted(boards.problem_count, 'problem')} found."
    return text


def boards_report(boards: Boards, first: int = 0) -> Report:
    """A page of boards, from the one with this index."""
    page = [boards[index] for index in range(first, min(first + PAGE, len(boards)))]
    titles = tuple(
        f"Board {board.number}" if board.number else f"Deal {place}"
        for place, board in enumerate(page, first + 1)
    )
    rows = tuple(
        Row((title, *map(write_hand, board.deal), board.where))
        for title, board in zip(titles, page, strict=True)
    )
    part = f"Boards {first + 1:,} to {first + len(page):,} of {len(boards):,}."
    return Report(
        title="Boards",
        question=describe(boards),
        headline=(part if len(boards) > PAGE else f"{counted(len(boards), 'board')}.",),
        table=Table(tuple(map(Column, ("Board", *(seat.word for seat in Seat), "From"))), rows),
        deals=tuple(board.deal for board in page),
        deal_titles=titles,
        related=(problems_view(boards),) if boards.problems else (),
    )


def problems_view(boards: Boards) -> Report:
    rows = tuple(
        Row((problem.origin.name, problem.origin.place(problem.place), problem.cause))
        for problem in boards.problems
    )
    is_cut = len(rows) < boards.problem_count
    return Report(
        title="Problems",
        question="What could not be read or audited",
        headline=(f"{counted(boards.problem_count, 'problem')} found. All else was kept.",),
        table=Table((Column("File"), Column("Place"), Column("Cause")), rows),
        note=f"Only the first {len(rows)} are listed." if is_cut else "",
    )
