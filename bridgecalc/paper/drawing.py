"""What is on a page, as plain data: measured in points, with y running down.

A page is laid out once and can then be painted on any device at any size.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]

HAIRLINE = 0.3
RIGHT_TO_LEFT = "\N{RIGHT-TO-LEFT EMBEDDING}"  # begins a line of Hebrew or Arabic


class Ink(Enum):
    """Red, green and blue in colour, and then the grey that stands for it in black and white."""

    BLACK = (0, 0, 0, 0)
    QUIET = (80, 84, 90, 50)
    BLUE = (26, 78, 128, 0)
    RED = (186, 24, 36, 0)
    AMBER = (226, 146, 36, 255)
    GREEN = (52, 140, 100, 150)
    PURPLE = (128, 84, 160, 210)
    WHITE = (255, 255, 255, 255)


class Tint(NamedTuple):
    ink: Ink = Ink.BLACK
    strength: float = 1.0

    def rgb(self, colour: bool) -> tuple[int, ...]:
        levels = self.ink.value[:3] if colour else self.ink.value[3:] * 3
        return tuple(round(255 - (255 - level) * self.strength) for level in levels)


BLACK = Tint()
BLUE = Tint(Ink.BLUE)
WHITE = Tint(Ink.WHITE)
FAINT = Tint(Ink.BLACK, 0.22)
WASH = Tint(Ink.BLUE, 0.12)


class Font(NamedTuple):
    size: float
    bold: bool = False
    serif: bool = False
    ink: Ink = Ink.BLACK

    @property
    def leading(self) -> float:
        return 1.32 * self.size

    @property
    def baseline(self) -> float:
        """How far under the top of its line a letter stands."""
        return self.size

    @property
    def middle(self) -> float:
        """From the middle of a digit down to its baseline."""
        return 0.36 * self.size


class Align(Enum):
    """The share of a text that lies before its anchor."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class TextMark(NamedTuple):
    x: float
    y: float  # the baseline
    text: str
    font: Font
    align: Align = Align.LEFT
    upright: bool = False  # reads from the foot of the page to its head


class Stroke(NamedTuple):
    points: tuple[Point, ...]
    tint: Tint = BLACK
    weight: float = HAIRLINE
    dashed: bool = False


class Polygon(NamedTuple):
    points: tuple[Point, ...]
    fill: Tint
    outline: Tint | None = None


class Placed(NamedTuple):
    x: float
    y: float
    drawing: "Drawing"
    zoom: float = 1.0  # a negative one turns it upside down


class Deferred(NamedTuple):
    """A drawing that is not made until it is painted, so that thousands cost nothing to lay out."""

    make: Callable[[], "Drawing"]


Mark: TypeAlias = TextMark | Stroke | Polygon | Placed | Deferred


@dataclass
class Drawing:
    width: float = 0.0
    height: float = 0.0
    marks: list[Mark] = field(default_factory=list)

    def add(self, *marks: Mark) -> None:
        self.marks += marks

    def place(self, x: float, y: float, other: "Drawing") -> None:
        """Add another drawing, and grow to hold it."""
        self.marks.append(Placed(x, y, other))
        self.width = max(self.width, x + other.width)
        self.height = max(self.height, y + other.height)

    def append(self, other: "Drawing", gap: float = 0.0) -> None:
        """Add another drawing underneath, unless it is empty."""
        if other.height:
            self.place(0, self.height + gap if self.height else 0, other)

    def zoomed(self, zoom: float) -> "Drawing":
        return Drawing(self.width * zoom, self.height * zoom, [Placed(0, 0, self, zoom)])

    def upside_down(self) -> "Drawing":
        return Drawing(self.width, self.height, [Placed(self.width, self.height, self, -1.0)])

    def finished(self) -> "Drawing":
        """The same drawing, with nothing left to make."""

        def made(mark: Mark) -> Mark:
            if isinstance(mark, Deferred):
                return Placed(0, 0, mark.make().finished())
            if isinstance(mark, Placed):
                return mark._replace(drawing=mark.drawing.finished())
            return mark

        return Drawing(self.width, self.height, [made(mark) for mark in self.marks])

    def rule(self, y: float, tint: Tint = BLACK, weight: float = HAIRLINE) -> None:
        self.marks.append(Stroke(((0, y), (self.width, y)), tint, weight))


def stack(drawings: Iterable[Drawing], gap: float = 0.0) -> Drawing:
    whole = Drawing()
    for drawing in drawings:
        whole.append(drawing, gap)
    return whole


def abreast(drawings: Iterable[Drawing], pitch: float) -> Drawing:
    """The drawings side by side, each `pitch` to the right of the last."""
    whole = Drawing()
    for place, drawing in enumerate(drawings):
        whole.place(place * pitch, 0, drawing)
    return whole


def how_many_fit(width: float, each: float, gutter: float) -> int:
    """Abreast, with a gutter between each two. One, if not even one does."""
    return max(1, int((width + gutter) // (each + gutter)))


def box(
    left: float, top: float, right: float, bottom: float, fill: Tint, outline: Tint | None = None
) -> Polygon:
    return Polygon(((left, top), (right, top), (right, bottom), (left, bottom)), fill, outline)


def empty_frame(width: float, height: float) -> Drawing:
    return Drawing(width, height, [box(0, 0, width, height, WHITE, FAINT._replace(strength=0.5))])
