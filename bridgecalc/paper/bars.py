"""Bar charts: upright, or lying down when the labels are sentences."""

from collections.abc import Sequence
from functools import partial

from bridgecalc.paper.axes import (
    AXIS_TITLE,
    MIDDLE,
    Scale,
    bottom_labels,
    fit_level,
    scale_width,
    tint_of,
    value_grid,
)
from bridgecalc.paper.drawing import (
    BLACK,
    FAINT,
    WHITE,
    Align,
    Drawing,
    Mark,
    Point,
    Polygon,
    Stroke,
    TextMark,
    box,
    stack,
)
from bridgecalc.paper.text import (
    LABEL,
    paragraph,
    set_lines,
    width_of,
    wrap_within,
)
from bridgecalc.reports.bar_values import BarValues, Canvas, fit_values
from bridgecalc.reports.charts import BarChart
from bridgecalc.reports.plotting import UNPICKED, Plot
from bridgecalc.reports.scales import label_step
from bridgecalc.reports.style import Style

VALUE = LABEL._replace(size=7)
_MOST_LYING = 24
_WIDEST_BAR = 36.0

_canvas = partial(Canvas, line=VALUE.leading, width_of=lambda text: width_of(text, VALUE))


def draw_bars(
    chart: BarChart, plot: Plot, selected: Sequence[int], style: Style, width: float, height: float
) -> Drawing:
    """The bars of `selected` table rows stand out, unless their pale tint could pass for another
    series in black and white."""
    picked = plot.picked(selected if len(plot.bars) == 1 else ())
    left, count = scale_width(plot.y_axis), len(chart.labels)
    wordy = any(width_of(label, LABEL) > 6 * LABEL.size for label in chart.labels)
    if wordy and count <= _MOST_LYING and not fit_level(chart.labels, (width - left) / count):
        return _lying(chart, plot, picked, style, width)

    labels = bottom_labels(chart.labels, plot.x_axis.title, left, width)
    x = Scale(plot.x_axis.low, plot.x_axis.high, left, width)
    plot = plot.narrowed(_WIDEST_BAR / (x(1) - x(0)))
    _, y = value_grid(plot.y_axis, width, height - labels.height)
    values = fit_values(chart, plot, style, _canvas(width - left, y.start - y.end))
    grid, y = value_grid(values.y_axis, width, height - labels.height)
    grid.add(*_upright_values(values, x, y), *_bars(plot, picked, x, y, lying=False))
    grid.add(Stroke(((left, y.start), (width, y.start)), BLACK, 0.6))
    return stack([grid, labels])


def _bars(plot: Plot, picked: Sequence[int], along: Scale, up: Scale, *, lying: bool) -> list[Mark]:
    def points(*pairs: Point) -> tuple[Point, ...]:
        return tuple((up(b), along(a)) if lying else (along(a), up(b)) for a, b in pairs)

    marks: list[Mark] = []
    pitch = along(1) - along(0)
    for bars in plot.bars:
        half = bars.width / 2
        # An outline tells white bars from the paper, but would swamp very thin ones.
        outline = BLACK if len(plot.bars) > 1 and half * pitch > 0.5 else None
        for place, (middle, top) in enumerate(zip(bars.centres, bars.tops, strict=True)):
            a, b = middle - half, middle + half
            if top > up.low:
                corners = points((a, up.low), (a, top), (b, top), (b, up.low))
                hue = bars.hue if place in picked else UNPICKED
                marks.append(Polygon(corners, tint_of(hue), outline))
        cap = min(half / 2, 3 / pitch)
        for middle, ends in zip(bars.centres, bars.whiskers, strict=False):
            marks.append(Stroke(points(*((middle, end) for end in ends)), BLACK, 0.7))
            marks += [
                Stroke(points((middle - cap, e), (middle + cap, e)), BLACK, 0.7) for e in ends
            ]
    return marks


def _upright_values(values: BarValues, x: Scale, y: Scale) -> list[Mark]:
    """Each is on a white patch, so that no line of the grid strikes it out."""
    marks: list[Mark] = []
    for place, height, text in values.values:
        middle, foot, length = x(place), y(height) - 2, width_of(text, VALUE)
        half, rise = (VALUE.size / 2.5, length) if values.end_on else (length / 2, VALUE.size - 1)
        marks.append(
            box(middle - half - 0.3, foot - rise - 1, middle + half + 0.3, foot + 1, WHITE)
        )
        if values.end_on:
            marks.append(TextMark(middle + VALUE.middle, foot, text, VALUE, upright=True))
        else:
            marks.append(TextMark(middle, foot - 0.5, text, VALUE, Align.CENTRE))
    return marks


def _lying_values(values: BarValues, along: Scale, across: Scale) -> list[Mark]:
    marks: list[Mark] = []
    for place, length, text in values.values:
        start, middle = across(length) + 2.5, along(place)
        marks.append(
            box(start - 1, middle - 3, start + width_of(text, VALUE) + 1, middle + 3, WHITE)
        )
        marks.append(TextMark(start, middle + VALUE.middle, text, VALUE))
    return marks


def _lying(
    chart: BarChart, plot: Plot, picked: Sequence[int], style: Style, width: float
) -> Drawing:
    room = min(0.42 * width, max(width_of(label, LABEL) for label in chart.labels))
    labels = [
        set_lines(wrap_within(label, LABEL, room, 2), LABEL, room, Align.RIGHT)
        for label in chart.labels
    ]
    pitch = max(8.0 * len(plot.bars), *(label.height for label in labels)) + 3
    bottom, left, right = pitch * len(labels), room + 5, width - scale_width(plot.y_axis) / 2
    values = fit_values(chart, plot, style, _canvas(bottom, right - left, lying=True))
    axis = values.y_axis
    x = Scale(axis.low, axis.high, left, right)
    y = Scale(plot.x_axis.low, plot.x_axis.high, 0, bottom)
    drawing = Drawing(width, bottom)
    step = label_step(len(axis.ticks) - 1, x(plot.y_axis.high) - left, scale_width(axis))
    for value, text in axis.ticks[::step]:
        drawing.add(
            Stroke(((x(value), 0), (x(value), bottom)), FAINT),
            TextMark(x(value), bottom + 7 + MIDDLE, text, LABEL, Align.CENTRE),
        )
    for place, label in enumerate(labels):
        drawing.place(0, y(place) - label.height / 2, label)
    drawing.add(*_lying_values(values, y, x), *_bars(plot, picked, y, x, lying=True))
    drawing.add(Stroke(((left, 0), (left, bottom)), BLACK, 0.6))
    drawing.place(left, bottom + 13, paragraph(axis.title, AXIS_TITLE, right - left, Align.CENTRE))
    return drawing
