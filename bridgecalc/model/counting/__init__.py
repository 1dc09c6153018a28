"""Counting, tallying and drawing the deals that fit a situation, exactly.

docs/counting.md gives the method. Everything here may be called from several threads at once,
and equal calls that overlap are worked once.
"""

from bridgecalc.model.counting import conflicts, places, tallies
from bridgecalc.model.counting.conflicts import ConflictError
from bridgecalc.model.counting.sampling import sample
from bridgecalc.model.counting.tallies import HandShape, PointsAndLosers, SuitLengths, Total
from bridgecalc.model.counting.totals import count, wait_for_tallies
from bridgecalc.model.sharing import shared

card_places = shared(places.card_places)
require_possible = shared(conflicts.require_possible)
tally = shared(tallies.tally)
west_counts = shared(places.west_counts)
west_holdings = shared(places.west_holdings)

__all__ = [
    "ConflictError",
    "HandShape",
    "PointsAndLosers",
    "SuitLengths",
    "Total",
    "card_places",
    "count",
    "require_possible",
    "sample",
    "tally",
    "wait_for_tallies",
    "west_counts",
    "west_holdings",
]
