"""How many random deals may be asked for at a time."""

from bridgecalc.errors import ImpossibleError, LimitError

MOST_DEALS = 100_000


def check_sample_size(deals: int) -> None:
    if deals < 1:
        raise ImpossibleError("Ask for at least one deal.", field="deals")
    if deals > MOST_DEALS:
        raise LimitError(f"The limit is {MOST_DEALS:,} deals at a time.", field="deals")
