"""How often something happens in a run of boards, each dealt afresh."""

from fractions import Fraction
from math import comb

from bridgecalc.errors import ImpossibleError, LimitError
from bridgecalc.model.words import counted

MOST_BOARDS = 1000  # the exact answer has up to 29 digits for each board


def check_boards(boards: int, times: int) -> None:
    if boards < 1:
        raise ImpossibleError("There must be at least one board.", field="boards")
    if boards > MOST_BOARDS:
        raise LimitError(f"The limit is {MOST_BOARDS:,} boards.", field="boards")
    if times > boards:
        raise ImpossibleError(
            f"Nothing can happen {times} times in {counted(boards, 'board')}.", field="times"
        )


def exactly(times: int, boards: int, chance: Fraction) -> Fraction:
    return Fraction(_ways(range(times, times + 1), boards, chance), chance.denominator**boards)


def at_least(times: int, boards: int, chance: Fraction) -> Fraction:
    total = chance.denominator**boards
    if 2 * times > boards:
        return Fraction(_ways(range(times, boards + 1), boards, chance), total)
    return Fraction(total - _ways(range(times), boards, chance), total)


def _ways(times: range, boards: int, chance: Fraction) -> int:
    """The sum of C(boards, k) × hit^k × miss^(boards − k) over `times`, by Horner's rule."""
    if not times:
        return 0
    hit, miss = chance.numerator, chance.denominator - chance.numerator
    inner, hits = 0, 1
    for k in times:
        inner = inner * miss + comb(boards, k) * hits
        hits *= hit
    ways: int = inner * hit ** times[0] * miss ** (boards - times[-1])
    return ways
