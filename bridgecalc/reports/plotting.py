"""A chart as a Plot: the one description of it that the screen and the page both draw.

This is where exact numbers become floats.
"""

from collections.abc import Collection, Sequence
from fractions import Fraction
from math import ceil, floor, log10
from typing import NamedTuple, TypeAlias, assert_never

from bridgecalc.model.estimates import Estimate, centre
from bridgecalc.reports.charts import NO_ROW, BarChart, Chart, Convergence, HeatMap, Series
from bridgecalc.reports.scales import Axis, category_axis, linear_axis, log_axis, logarithm
from bridgecalc.reports.style import Style

GROUP_WIDTH = 0.8

Polyline: TypeAlias = tuple[tuple[float, float], ...]


class Hue(NamedTuple):
    """A colour, by its place in the palette of the screen or the page."""

    series: int
    strength: float = 1.0  # at 0 it is the background


ANSWER, UNPICKED, INTERVAL, EXACT = Hue(0), Hue(0, 0.5), Hue(0, 0.25), Hue(2)


class LegendEntry(NamedTuple):
    """Of a legend."""

    name: str
    hue: Hue
    dashed: bool = False


class Bars(NamedTuple):
    """One series. The group for label i is centred on x = i, and bars rise from `y_axis.low`."""

    hue: Hue
    centres: tuple[float, ...]
    width: float
    tops: tuple[float, ...]
    whiskers: tuple[tuple[float, float], ...]


class Curve(NamedTuple):
    points: Polyline
    hue: Hue
    dashed: bool = False


class Plot(NamedTuple):
    x_axis: Axis
    y_axis: Axis
    legend: tuple[LegendEntry, ...]
    rows: Sequence[int]  # the table row of each group of bars, column of shades or estimate
    bars: tuple[Bars, ...] = ()
    shades: Sequence[Sequence[float]] = ()  # [x][y]: strengths of ANSWER
    band: Polyline = ()  # an outline, filled with INTERVAL
    curves: tuple[Curve, ...] = ()

    def picked(self, selected: Collection[int]) -> Sequence[int]:
        """The places of the selected rows' bars, which stand out; all, if no bar has a row."""
        if not selected or all(row == NO_ROW for row in self.rows):
            return range(len(self.rows))
        return [place for place, row in enumerate(self.rows) if row in selected]

    def narrowed(self, widest: float) -> "Plot":
        """With no bar wider than this, along x."""
        if not self.bars or self.bars[0].width <= widest:
            return self
        factor = widest / self.bars[0].width
        bars = (
            each._replace(
                centres=tuple(x + factor * (at - x) for x, at in enumerate(each.centres)),
                width=widest,
            )
            for each in self.bars
        )
        return self._replace(bars=tuple(bars))


def plot_of(chart: Chart, style: Style) -> Plot:
    match chart:
        case BarChart():
            return _plot_bars(chart)
        case HeatMap():
            return _plot_heat(chart, style)
        case Convergence():
            return _plot_trace(chart, style)
        case _:
            assert_never(chart)


def _plot_bars(chart: BarChart) -> Plot:
    def measured(value: Fraction | float) -> float | None:
        return (logarithm(value) if value else None) if chart.log else float(value)

    tops = [[measured(centre(value)) for value in series.values] for series in chart.series]
    ends = [[measured(max(end, 0)) for pair in _whiskers(s) for end in pair] for s in chart.series]
    numbers = [number for part in (*tops, *ends) for number in part if number is not None]
    if chart.log and numbers:
        axis = log_axis(chart.y_title, numbers, chart.chances)
    else:
        axis = linear_axis(chart.y_title, 0, max([chart.reach, *numbers]), chart.chances)

    def floored(heights: list[float | None]) -> tuple[float, ...]:
        return tuple(axis.low if each is None else max(axis.low, each) for each in heights)

    width, places = GROUP_WIDTH / len(chart.series), range(len(chart.labels))
    bars = tuple(
        Bars(
            Hue(number),
            tuple(x - GROUP_WIDTH / 2 + (number + 0.5) * width for x in places),
            width,
            floored(tops[number]),
            tuple(zip(floored(ends[number][::2]), floored(ends[number][1::2]), strict=True)),
        )
        for number in range(len(chart.series))
    )
    legend = tuple(
        LegendEntry(series.name, Hue(number)) for number, series in enumerate(chart.series)
    )
    x_axis = category_axis(chart.x_title, chart.labels)
    return Plot(x_axis, axis, legend if len(legend) > 1 else (), chart.rows or places, bars)


def _whiskers(series: Series) -> Sequence[tuple[float, float]]:
    if not any(isinstance(value, Estimate) for value in series.values):
        return series.intervals
    return [(v.low, v.high) if isinstance(v, Estimate) else (float(v),) * 2 for v in series.values]


def _plot_heat(chart: HeatMap, style: Style) -> Plot:
    """Only what cannot happen is blank. The legend has the likeliest cell and two rarer ones."""
    cells = {float(value): value for column in chart.values for value in column if value}
    peak = max(cells, default=0.0)

    def shade(value: Fraction) -> float:
        return 0.08 + 0.92 * (float(value) / (peak or 1)) ** 0.5 if value else 0.0

    samples = {
        cells[min(size for size in cells if size * times >= peak)]: None
        for times in ((1, 4, 50) if cells else ())
    }
    legend = [LegendEntry(style.chance(value), Hue(0, shade(value))) for value in samples]
    return Plot(
        category_axis(chart.x_title, chart.x_labels),
        category_axis(chart.y_title, chart.y_labels),
        (*legend, LegendEntry("never", Hue(0, 0))),
        range(len(chart.x_labels)),
        shades=[list(map(shade, column)) for column in chart.values],
    )


def _plot_trace(chart: Convergence, style: Style) -> Plot:
    """The logarithm of the trials runs along x. The first curve is the estimate's."""
    along = [(log10(estimate.trials), estimate) for estimate in chart.estimates]
    first = floor(min((x for x, _ in along), default=1))
    last = max(first + 1, ceil(max((x for x, _ in along), default=2)))
    ticks = tuple((float(power), f"{10**power:,}") for power in range(first, last + 1))
    band = (*((x, each.low) for x, each in along), *((x, each.high) for x, each in along[::-1]))
    exact = float(chart.exact)
    heights = [exact, *(y for _, y in band)]
    return Plot(
        Axis(chart.x_title, first, last, ticks),
        linear_axis("Chance", min(heights), max(heights), chances=True),
        (
            LegendEntry("Estimate", ANSWER),
            LegendEntry("95% interval", INTERVAL),
            LegendEntry(f"Exact: {style.chance(chart.exact)}", EXACT, dashed=True),
        ),
        range(len(along)),
        band=band,
        curves=(
            Curve(tuple((x, float(each.value)) for x, each in along), ANSWER),
            Curve(((first, exact), (last, exact)), EXACT, dashed=True),
        ),
    )
