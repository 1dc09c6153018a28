"""A hand's or a side's shape and strength: from the classic tables, or within what is known.

The engine is imported only when something is known, as the classic tables can do without NumPy.
"""

from typing import TYPE_CHECKING

from bridgecalc.errors import ImpossibleError, blame
from bridgecalc.model.cards import HAND_SIZE, Holder, Seat
from bridgecalc.model.classic.patterns import shapes, side_shapes
from bridgecalc.model.classic.points import point_counts
from bridgecalc.model.distribution import Distribution, Outcome
from bridgecalc.model.measures import Lengths, Measure
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.model.situation import NOTHING_KNOWN, Situation

if TYPE_CHECKING:
    from bridgecalc.model.counting.tallies import Quantity


def shapes_of(
    holder: Holder, given: Situation = NOTHING_KNOWN, progress: Progress = UNWATCHED
) -> Distribution[Lengths]:
    if given:
        from bridgecalc.model.counting import HandShape

        return tally_given(given, HandShape(holder), progress)
    return shapes() if isinstance(holder, Seat) else side_shapes()


def strengths_of(
    holder: Holder,
    measure: Measure,
    given: Situation = NOTHING_KNOWN,
    progress: Progress = UNWATCHED,
) -> Distribution[int]:
    """In the measure's steps."""
    if fault := measure.fault(holder):
        raise ImpossibleError(fault, field="holder")
    if given:
        from bridgecalc.model.counting import Total

        return tally_given(given, Total(holder, measure), progress)
    return point_counts(measure, HAND_SIZE * len(holder.seats))


def tally_given(
    given: Situation, quantity: "Quantity[Outcome]", progress: Progress
) -> Distribution[Outcome]:
    """Raises an InputError that names the conflict, if no deal fits."""
    from bridgecalc.model.counting import require_possible, tally

    if not (counts := tally(given, quantity, progress)):
        with blame("given"):
            require_possible(given, progress)  # to name the conflict
    return counts
