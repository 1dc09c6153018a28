"""Drawing from any population: N items, M of them wanted, k drawn."""

from math import comb, lgamma, log

from bridgecalc.errors import ImpossibleError, LimitError
from bridgecalc.model.distribution import Distribution

MOST_ITEMS = 1_000_000
MOST_DRAWN = 1_000
MOST_DIGITS = 4_000  # Python refuses to write an integer of more than 4,300


def choose(n: int, k: int) -> int:
    """C(n, k), which is 0 if k is more than n. Raises LimitError if it is too long to write."""
    if min(n, k) < 0:
        raise ImpossibleError("C(n, k) takes no negative numbers.", field="n" if n < 0 else "k")
    if n > MOST_ITEMS:
        raise LimitError(f"The limit is {MOST_ITEMS:,} items.", field="n")
    if k <= n and lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) > MOST_DIGITS * log(10):
        raise LimitError(f"C({n},{k}) is past the limit of {MOST_DIGITS:,} digits.", field="k")
    return comb(n, k)


def hypergeometric(items: int, wanted: int, drawn: int) -> Distribution[int]:
    """The ways to draw each number of the wanted items."""
    if items > MOST_ITEMS:
        raise LimitError(f"The limit is {MOST_ITEMS:,} items.", field="items")
    for field, number in (("wanted", wanted), ("drawn", drawn)):
        if not 0 <= number <= items:
            raise ImpossibleError(f"{number:,} cannot be {field} out of {items:,}.", field=field)
    if drawn > MOST_DRAWN:
        raise LimitError(f"The limit is {MOST_DRAWN:,} items drawn.", field="drawn")
    others = items - wanted
    fewest = max(0, drawn - others)
    ways = comb(wanted, fewest) * comb(others, drawn - fewest)
    counts = {}
    for hits in range(fewest, min(wanted, drawn) + 1):
        counts[hits] = ways
        # Each count from the last is far quicker than two fresh binomials.
        ways = ways * (wanted - hits) * (drawn - hits) // ((hits + 1) * (others - drawn + hits + 1))
    return Distribution(counts)
