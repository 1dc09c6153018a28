"""How much the engine will take on. These bound its memory, and let it refuse quickly."""

from bridgecalc.errors import LimitError

MAX_CASES = 2_000
MAX_COMBINATIONS = 200_000  # of the holders' profiles, before the impossible are set aside
MAX_SPLITTING_STEPS = 2_000
MAX_SUIT_LAYOUTS = 2_000_000
MAX_HONOUR_PAIRS = 700_000
MAX_COLUMNS = 4_000
MAX_CELLS = 8_000_000


def too_many_cases() -> LimitError:
    return LimitError(
        f"This splits into more than {MAX_CASES:,} separate cases, which is too many to count. "
        "Use fewer “or”s and “not”s that mix points, shape and named cards."
    )


def too_many_cards() -> LimitError:
    return LimitError(
        "This sets too many different conditions on single cards to be counted. "
        "Name fewer cards inside “or”, “not” and “lacks”, or describe fewer seats."
    )
