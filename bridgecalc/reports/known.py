"""Counting within what is known, for the reports that follow the situation.

The engine is imported on first use, as the classic tables can do without NumPy.
"""

from fractions import Fraction

from bridgecalc.errors import blame
from bridgecalc.model.cards import DEALS
from bridgecalc.model.progress import Progress
from bridgecalc.model.situation import Situation
from bridgecalc.reports.style import Prose


def deals_that_fit(given: Situation, progress: Progress) -> int:
    """Raises an InputError that names the conflict, if there is none."""
    from bridgecalc.model.counting import require_possible

    with blame("given"):
        return require_possible(given, progress)


def counted_working(what: str, deals: int, total: int) -> tuple[Prose, ...]:
    return (
        ("Of all ", DEALS, " deals, ", total, " fit what is known. They are counted, not sampled."),
        (f"Of those, {what} in ", deals, "."),
        (deals, " ÷ ", total, " = ", Fraction(deals, total), "."),
    )
