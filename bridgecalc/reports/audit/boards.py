"""Where the boards were read from, and the problems met in reading them."""

from bridgecalc.model.audit.boards import PASTED, Boards
from bridgecalc.model.words import counted, listed
from bridgecalc.reports.report import Column, Report, Row, Table

MOST_NAMED = 3


def describe(boards: Boards) -> str:
    """As in "36 boards from Monday.pbn. 2 repeats dropped."."""
    return f"{counted(len(boards), 'board')} from {describe_origins(boards)}.{_losses(boards)}"


def describe_origins(boards: Boards) -> str:
    names = [_mid_sentence(origin.name) for origin in boards.origins]
    few = len(names) <= MOST_NAMED
    return listed(dict.fromkeys(names)) if few else counted(len(names), "file")


def describe_selected(boards: Boards, where: str) -> str:
    """What the headline over the diagrams leaves unsaid."""
    subject = "This deal" if len(boards) == 1 else "The selected board"
    return f"{subject} is from {_mid_sentence(where)}.{_losses(boards, repeats=False)}"


def _mid_sentence(where: str) -> str:
    return where.replace(PASTED, "the pasted text")


def _losses(boards: Boards, *, repeats: bool = True) -> str:
    dropped = boards.repeats if repeats else 0
    losses = (dropped, "repeat", "dropped"), (boards.problem_count, "problem", "found")
    return "".join(f" {counted(count, noun)} {verb}." for count, noun, verb in losses if count)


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
        own_words=tuple({problem.origin.name: None for problem in boards.problems}),
    )
