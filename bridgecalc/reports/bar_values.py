"""The values that bars carry: as fully as there is room for, and never crowding.

They are tried in the reader's style, then rounded further, then turned on end. If even that is too
tight, only the tallest bar has its value.
"""

from collections.abc import Callable, Iterator
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from bridgecalc.model.estimates import Estimate
from bridgecalc.reports.charts import BarChart
from bridgecalc.reports.intervals import write_estimate
from bridgecalc.reports.plotting import Plot
from bridgecalc.reports.rounding import decimal, scientific
from bridgecalc.reports.scales import Axis
from bridgecalc.reports.style import Expected, Notation, Style

THINNEST = 0.68  # the least room across a value's digits, in line heights
GAP = 0.25  # likewise: between two values, and between a value and its bar
MOST_TURNED = 42  # more values on end make a thicket; so do half as many of a log scale's
LEAST_BARS = 0.55  # the share of the plot's height that the bars keep
SHORTEST_BARS = 3.5  # and the line heights


class Precision(Enum):
    """How many places of a percentage are written."""

    FULL = None
    TENTHS = 1
    WHOLE = 0


class Canvas(NamedTuple):
    """The room for a plot, in pixels or in points."""

    length: float  # along the labels
    height: float  # along the bars
    line: float  # the height of a line of text
    width_of: Callable[[str], float]
    lying: bool = False


class BarValue(NamedTuple):
    x: float
    y: float  # the end of the bar, or of its whisker
    text: str


class BarValues(NamedTuple):
    y_axis: Axis  # the plot's, made longer if the values need that
    values: tuple[BarValue, ...] = ()
    end_on: bool = False  # the text runs the way of its bar


def write_value(
    value: Fraction | int | Estimate, chart: BarChart, style: Style, detail: Precision
) -> str:
    if isinstance(value, Estimate):
        return _estimated(value, detail)
    if not chart.chances:
        return _quantity(value, detail)
    if detail.value is None:
        return style.chance(Fraction(value))
    places = min(detail.value, style.digits)
    if not chart.log and 0 < value.numerator * 10 ** (places + 2) < value.denominator:
        return f"<{10**-places:g}%"
    return Style(Notation.PERCENT, places).chance(Fraction(value))


def _estimated(estimate: Estimate, detail: Precision) -> str:
    """The whisker shows its interval, where the text has no room to."""
    text = write_estimate(estimate)
    if detail is Precision.FULL:
        return text
    if estimate.value in (0, 1):
        return text.replace("under ", "<").replace("over ", ">")
    return "≈" + text.partition(" ")[0]


def _quantity(value: Fraction | int, detail: Precision) -> str:
    if value >= (10**9 if detail is Precision.FULL else 10**6):
        places = 2 if detail.value is None else detail.value
        return scientific(Fraction(value), places).replace(" ", "")
    if value.denominator == 1:
        return f"{value.numerator:,}"
    if 100 * value < 1:
        return Style().cell(Expected(Fraction(value)))
    return decimal(Fraction(value), 2 if detail.value is None or value < 1 else int(value < 100))


def fit_values(chart: BarChart, plot: Plot, style: Style, canvas: Canvas) -> BarValues:
    bars = [
        (x, max(top, each.whiskers[place][1]) if each.whiskers else top, series.values[place])
        for each, series in zip(plot.bars, chart.series, strict=True)
        for place, (x, top) in enumerate(zip(each.centres, each.tops, strict=True))
    ]
    if not bars:
        return BarValues(plot.y_axis)
    pitch, gap = canvas.length / len(chart.labels), GAP * canvas.line
    slot = pitch * (plot.bars[0].width if len(plot.bars) > 1 else 1)
    for detail, end_on in (
        _ways(canvas, len(bars) * (1 + chart.log)) if slot >= THINNEST * canvas.line else ()
    ):
        values = []
        for x, y, value in bars:
            values.append(BarValue(x, y, write_value(value, chart, style, detail)))
            if not end_on and canvas.width_of(values[-1].text) + gap > slot:
                break
        else:
            if fitted := _with_headroom(plot.y_axis, values, canvas, end_on=end_on):
                return fitted
    x, y, value = tallest = max(bars, key=lambda bar: bar[1])
    if bars.index(tallest) >= len(chart.labels):  # it could pass for the answer's
        return BarValues(plot.y_axis)
    text = write_value(value, chart, style, Precision.TENTHS)
    reach = (canvas.line if canvas.lying else canvas.width_of(text) + gap) / 2 / pitch
    inside = min(max(x, plot.x_axis.low + reach), plot.x_axis.high - reach)
    alone = _with_headroom(plot.y_axis, [BarValue(inside, y, text)], canvas, end_on=canvas.lying)
    return alone or BarValues(plot.y_axis)


def _ways(canvas: Canvas, count: int) -> Iterator[tuple[Precision, bool]]:
    yield from ((detail, canvas.lying) for detail in Precision)
    if not canvas.lying and count <= MOST_TURNED:
        yield from ((detail, True) for detail in (Precision.TENTHS, Precision.WHOLE))


def _with_headroom(
    axis: Axis, values: list[BarValue], canvas: Canvas, *, end_on: bool
) -> BarValues | None:
    """None, if the values would leave the bars too little room."""
    stretch = 1.0
    for _, y, text in values:
        needed = canvas.width_of(text) + 2 * GAP * canvas.line if end_on else canvas.line
        if needed >= canvas.height:
            return None
        stretch = max(stretch, axis.share(y) / (1 - needed / canvas.height))
    is_squashed = end_on and canvas.height / stretch < SHORTEST_BARS * canvas.line
    if stretch * LEAST_BARS > 1 or is_squashed:
        return None
    longer = axis._replace(high=axis.low + stretch * (axis.high - axis.low))
    return BarValues(longer, tuple(values), end_on)
