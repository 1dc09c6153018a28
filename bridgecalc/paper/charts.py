"""Any chart as a Drawing, from the same Plot as the screen's."""

from bridgecalc.paper.axes import (
    AXIS_TITLE,
    MIDDLE,
    Scale,
    bottom_labels,
    key,
    scale_width,
    tint_of,
    value_grid,
)
from bridgecalc.paper.bars import draw_bars
from bridgecalc.paper.drawing import (
    FAINT,
    WHITE,
    Align,
    Drawing,
    Polygon,
    Stroke,
    TextMark,
    box,
    stack,
)
from bridgecalc.paper.text import LABEL, paragraph
from bridgecalc.reports.charts import BarChart, Chart
from bridgecalc.reports.plotting import INTERVAL, Hue, Plot, Polyline, plot_of
from bridgecalc.reports.scales import label_step
from bridgecalc.reports.style import Style


def draw_chart(
    chart: Chart, selected: tuple[int, ...], style: Style, width: float, height: float
) -> Drawing:
    """The chart, `width` wide and about `height` tall."""
    plot = plot_of(chart, style)
    legend = key(plot.legend, width)
    height -= legend.height
    if isinstance(chart, BarChart):
        body = draw_bars(chart, plot, selected, style, width, height)
    else:
        body = (_shades if plot.shades else _curves)(plot, width, height)
    return stack([legend, body], 3)


def _shades(plot: Plot, width: float, height: float) -> Drawing:
    across, up, left = plot.x_axis, plot.y_axis, scale_width(plot.y_axis)
    labels = bottom_labels(across.labels, across.title, left, width)
    grid = paragraph(up.title, AXIS_TITLE, width)
    top, bottom = grid.height + 3, max(height - labels.height, 90)
    x = Scale(across.low, across.high, left, width - 0.2)
    y = Scale(up.low, up.high, bottom, top)
    grid.height = bottom
    grid.add(box(left, top, x.end, bottom, WHITE, FAINT))
    for a, column in enumerate(plot.shades):
        for b, shade in enumerate(column):
            if shade:
                tint = tint_of(Hue(0, shade))
                grid.add(box(x(a - 0.5), y(b + 0.5), x(a + 0.5), y(b - 0.5), tint))
    for value, text in up.ticks[:: label_step(len(up.ticks), bottom - top, LABEL.size + 0.5)]:
        grid.add(TextMark(left - 4, y(value) + MIDDLE, text, LABEL, Align.RIGHT))
    return stack([grid, labels])


def _curves(plot: Plot, width: float, height: float) -> Drawing:
    grid, y = value_grid(plot.y_axis, width, height - 26)
    across, widest = plot.x_axis, scale_width(plot.x_axis)
    x = Scale(across.low, across.high, scale_width(plot.y_axis), width - widest / 2)
    for value, text in across.ticks[:: label_step(len(across.ticks) - 1, x.end - x.start, widest)]:
        grid.add(
            Stroke(((x(value), y.start), (x(value), y.start + 2))),
            TextMark(x(value), y.start + 11, text, LABEL, Align.CENTRE),
        )

    def placed(points: Polyline) -> Polyline:
        return tuple((x(a), y(b)) for a, b in points)

    grid.add(Polygon(placed(plot.band), tint_of(INTERVAL), tint_of(INTERVAL)))
    for points, hue, dashed in plot.curves:
        grid.add(Stroke(placed(points), tint_of(hue), 1.1, dashed))
        dots = () if dashed else placed(points)
        grid.add(*(box(a - 1.2, b - 1.2, a + 1.2, b + 1.2, tint_of(hue)) for a, b in dots))
    title = paragraph(across.title, AXIS_TITLE, x.end - x.start, Align.CENTRE)
    grid.place(x.start, y.start + 14, title)
    return grid
