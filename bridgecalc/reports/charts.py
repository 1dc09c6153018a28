"""What a chart shows, in exact numbers. `plotting` turns it into floats."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from bridgecalc.model.estimates import Estimate, centre

NO_ROW = -1  # for a bar that stands for no row of the table
FEW_BARS = 12
SLIVER = 100  # a bar so many times shorter than the tallest is too short to see


class Series(NamedTuple):
    name: str
    values: tuple[Fraction | int | Estimate, ...]  # an estimate brings its own whisker
    intervals: tuple[tuple[float, float], ...] = ()  # a whisker for each bar


class BarChart(NamedTuple):
    """A group of bars for each label. The first series is the answer; others compare with it."""

    x_title: str
    labels: tuple[str, ...]
    series: tuple[Series, ...]
    y_title: str = "Chance"
    chances: bool = True  # the values are probabilities, drawn as percentages
    log: bool = False
    rows: tuple[int, ...] | None = None  # the table row of each label, if not one for one
    reach: int = 0  # a linear axis goes at least this high

    def if_telling(self) -> "BarChart | None":
        """None, if it would only repeat one figure, and so the table should have its room."""
        values = {value for series in self.series for value in series.values}
        is_settled = len(self.labels) == 1 and self.series[0].values == (1,)
        return None if len(values) < 2 or is_settled else self

    def without_certainties(self) -> "BarChart":
        """Without the groups in which every bar is 100%."""
        groups = enumerate(zip(*(series.values for series in self.series), strict=True))
        return self._only([place for place, group in groups if set(group) != {1}])

    def without_tails(self) -> "BarChart":
        """Without the slivers at each end of a long chart, which would only squeeze the rest."""
        if self.log or len(self.labels) <= FEW_BARS:
            return self
        sizes = [float(centre(value)) for value in self.series[0].values]
        least = max(sizes) / SLIVER
        seen = [place for place, size in enumerate(sizes) if size >= least]
        kept = range(seen[0], seen[-1] + 1)
        if len(kept) < 3 or len(kept) + 2 >= len(sizes):
            return self
        return self._only(kept)._replace(x_title=f"{self.x_title} (the rarest are left out)")

    def _only(self, places: Sequence[int]) -> "BarChart":
        series = (
            Series(
                each.name,
                tuple(each.values[place] for place in places),
                tuple(each.intervals[place] for place in places if each.intervals),
            )
            for each in self.series
        )
        return self._replace(
            labels=tuple(self.labels[place] for place in places),
            series=tuple(series),
            rows=tuple(self.rows[place] if self.rows else place for place in places),
        )


class HeatMap(NamedTuple):
    """A grid of probabilities. Column i belongs to table row i."""

    x_title: str
    y_title: str
    x_labels: tuple[str, ...]
    y_labels: tuple[str, ...]
    values: tuple[tuple[Fraction, ...], ...]  # [x][y]


class Convergence(NamedTuple):
    """A simulation closing in on an exact probability. Estimate i belongs to table row i."""

    exact: Fraction
    estimates: tuple[Estimate, ...]
    x_title: str = "Deals"


Chart: TypeAlias = BarChart | HeatMap | Convergence
