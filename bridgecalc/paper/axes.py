"""What the charts share: the plot's frame, its scales and its key."""

from collections.abc import Sequence
from typing import NamedTuple

from bridgecalc.paper.drawing import (
    BLACK,
    FAINT,
    Align,
    Drawing,
    Ink,
    Stroke,
    TextMark,
    Tint,
    box,
)
from bridgecalc.paper.text import LABEL, paragraph, shortened, widest_word, width_of, wrap
from bridgecalc.reports.plotting import Hue, LegendEntry
from bridgecalc.reports.scales import Axis, label_step

AXIS_TITLE = LABEL._replace(ink=Ink.QUIET)
MIDDLE = LABEL.middle
SERIES = (Tint(Ink.BLUE, 0.8), Tint(Ink.AMBER), Tint(Ink.GREEN), Tint(Ink.PURPLE))
_LONGEST_LABEL = 11 * LABEL.size


class Scale(NamedTuple):
    """Turns a value from `low` to `high` into a place from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        return self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start)


def tint_of(hue: Hue) -> Tint:
    lap, turn = divmod(hue.series, len(SERIES))
    return SERIES[turn]._replace(strength=hue.strength * SERIES[turn].strength / (lap + 1))


def key(entries: Sequence[LegendEntry], width: float) -> Drawing:
    """A swatch and a name for each entry, in as many lines as they need."""
    drawing = Drawing()
    x = y = 0.0
    for name, hue, dashed in entries:
        label = paragraph(name, LABEL, min(width - 11, width_of(name, LABEL)))
        if x and x + 11 + label.width > width:
            x, y = 0.0, drawing.height
        if dashed:
            drawing.add(Stroke(((x, y + 5), (x + 9, y + 5)), tint_of(hue), 1.1, dashed=True))
        else:
            drawing.add(box(x + 0.5, y + 1.5, x + 7.5, y + 8.5, tint_of(hue), BLACK))
        drawing.place(x + 11, y, label)
        x += label.width + 23
    return drawing


def scale_width(axis: Axis) -> float:
    return max((width_of(text, LABEL) for _, text in axis.ticks), default=0.0) + 5


def value_grid(axis: Axis, width: float, height: float) -> tuple[Drawing, Scale]:
    """The axis title, and under it the scale with a line across at each tick."""
    drawing = paragraph(axis.title, AXIS_TITLE, width)
    y = Scale(axis.low, axis.high, max(height, drawing.height + 60), drawing.height + 10)
    drawing.height = y.start
    left = scale_width(axis)
    room = y.start - y(axis.ticks[-1][0])
    for value, text in axis.ticks[:: label_step(len(axis.ticks) - 1, room, LABEL.size)]:
        drawing.add(
            Stroke(((left, y(value)), (width, y(value))), FAINT),
            TextMark(left - 4, y(value) + MIDDLE, text, LABEL, Align.RIGHT),
        )
    return drawing, y


def fit_level(labels: Sequence[str], pitch: float) -> bool:
    """Whether every label can be set level within `pitch`, in three lines at most."""
    return all(
        widest_word(label, LABEL) <= pitch - 4 and len(wrap(label, LABEL, pitch - 3)) <= 3
        for label in labels
    )


def bottom_labels(labels: Sequence[str], title: str, left: float, right: float) -> Drawing:
    """Labels under evenly spaced places: level if they fit, or else thinned or turned upright."""
    pitch = (right - left) / max(1, len(labels))
    widest = max((width_of(label, LABEL) for label in labels), default=0.0)
    drawing = Drawing(right)
    if fit_level(labels, pitch):
        for place, label in enumerate(labels):
            drawing.place(
                left + place * pitch + 1.5, 3, paragraph(label, LABEL, pitch - 3, Align.CENTRE)
            )
    elif all(label.isdigit() for label in labels):
        drawing.height = 3 + LABEL.leading
        for place in range(0, len(labels), label_step(len(labels), right - left, widest + 5)):
            x = left + (place + 0.5) * pitch
            drawing.add(Stroke(((x, 0), (x, 2))))
            if x + widest / 2 <= right + 1:
                drawing.add(TextMark(x, 3 + LABEL.baseline, labels[place], LABEL, Align.CENTRE))
    else:
        drawing.height = 4 + min(widest, _LONGEST_LABEL)
        for place in range(0, len(labels), label_step(len(labels), right - left, LABEL.size + 1)):
            x, label = left + (place + 0.5) * pitch, shortened(labels[place], LABEL, _LONGEST_LABEL)
            if x + MIDDLE <= right:
                drawing.add(TextMark(x + MIDDLE, 4, label, LABEL, Align.RIGHT, upright=True))
    drawing.place(
        left, drawing.height + 1, paragraph(title, AXIS_TITLE, right - left, Align.CENTRE)
    )
    return drawing
