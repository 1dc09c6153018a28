"""The tabs, in order. Each is imported and built when it is first shown."""

from importlib import import_module
from typing import NamedTuple

from bridgecalc.ui.form import Form
from bridgecalc.ui.known.state import Known


class TabEntry(NamedTuple):
    key: str  # names its help page and its stored settings
    title: str
    module: str
    form: str
    short_title: str = ""  # for large text

    def build(self, known: Known) -> Form:
        form: Form = getattr(import_module(f"{__name__}.{self.module}"), self.form)(known)
        return form


TABS = (
    TabEntry("splits", "Suit splits", "splits", "SplitsForm", "Splits"),
    TabEntry("patterns", "Patterns", "patterns", "PatternsForm"),
    TabEntry("points", "Point counts", "points", "PointsForm", "Points"),
    TabEntry("deals", "Deal counts", "deal_counts", "DealCountsForm", "Deals"),
    TabEntry("odds", "Odds", "odds", "OddsForm"),
    TabEntry("suit-play", "Suit play", "suit_play.form", "SuitPlayForm"),
    TabEntry("tricks", "Tricks", "tricks.form", "TricksForm"),
    TabEntry("draws", "Draws", "draws.form", "DrawsForm"),
    TabEntry("audit", "Boards", "boards.form", "BoardsForm"),
)
