"""The exact odds of contract bridge.

The names in `__all__` are the public API, and need no Qt. The subpackages are private.
"""

from typing import TYPE_CHECKING

from bridgecalc.errors import ImpossibleError, InputError, LimitError, MalformedError
from bridgecalc.version import __version__

__all__ = [
    "Distribution",
    "ImpossibleError",
    "InputError",
    "LimitError",
    "MalformedError",
    "__version__",
    "auctions",
    "count",
    "odds",
    "patterns",
    "points",
    "sample",
    "splits",
]

if TYPE_CHECKING:
    from bridgecalc.api import auctions, count, odds, patterns, points, sample, splits
    from bridgecalc.model.distribution import Distribution
else:

    def __getattr__(name: str) -> object:
        """Load the functions on first use, so that the window does not wait for them."""
        if name not in __all__:
            raise AttributeError(f"module 'bridgecalc' has no attribute {name!r}")
        from bridgecalc import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return __all__
