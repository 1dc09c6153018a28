"""Filling pages from the top down, so that no heading or single line is stranded."""

from typing import NamedTuple

from bridgecalc.paper.drawing import FAINT, Align, Drawing, Font, Placed, Text, stack
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.text import NOTE, set_lines, shortened, width_of, wrap

MARGIN = 45.0  # points: 16 mm, clear of the edge that printers cannot reach
FOOTER = 24.0


class Landmark(NamedTuple):
    title: str
    page: int  # from 1


class Document(NamedTuple):
    title: str
    pages: tuple[Drawing, ...]
    options: PageOptions
    landmarks: tuple[Landmark, ...]


class Composer:
    """A column of pages. Large print is the same layout on a smaller page, enlarged."""

    def __init__(self, options: PageOptions, subject: str) -> None:
        self.options = options
        paper = options.paper.points
        self.width = (paper.width() - 2 * MARGIN) / options.zoom
        self.height = (paper.height() - 2 * MARGIN) / options.zoom - FOOTER
        self.subject = subject  # named in the footer of each page that is filled from now on
        self.landmarks: list[Landmark] = []
        self._coming: list[str] = []
        self._pages = [Drawing()]
        self._subjects: list[str | None] = [None]  # None until something is put on the page
        self._reminder = self._next_reminder = Drawing()
        self._held = Drawing()
        self._held_gap = 0.0

    def landmark(self, title: str) -> None:
        """Note in `landmarks` the page on which the next thing put comes to stand."""
        self._coming.append(title)

    def remind(self, reminder: Drawing) -> None:
        """Head with this any further pages that the next thing put runs on to."""
        self._reminder, self._next_reminder = Drawing(), reminder

    def room(self, gap: float = 0.0) -> float:
        """The height of the tallest drawing that `put` would keep on this page."""
        return self._room_under(self._pages[-1].height, gap)

    def fresh_room(self, gap: float = 0.0) -> float:
        """What `room` would be after `turn`."""
        return self._room_under(self._reminder.height, gap)

    def _room_under(self, used: float, gap: float) -> float:
        if self._held.height:
            used += self._held.height + (self._held_gap if used else 0)
        return self.height - used - (gap if used else 0)

    def hold(self, drawing: Drawing, gap: float = 0.0) -> None:
        """Set a heading, which stays with whatever is put next."""
        if self._held.height + drawing.height > self.height / 2:
            self.put(Drawing())
        if not self._held.height:
            self._held_gap = gap
        self._held.append(drawing, gap)

    def put(self, drawing: Drawing, gap: float = 0.0) -> None:
        """Set a drawing whole, on the next page if need be."""
        if drawing.height > self.room(gap) + 0.01:
            self.turn()
        if drawing.height > (room := self.room(gap)) + 0.01:
            drawing = drawing.zoomed(room / drawing.height)  # too tall for any page
        self._pages[-1].append(self._held, self._held_gap)
        self._pages[-1].append(drawing, gap)
        self._subjects[-1] = self._subjects[-1] or self.subject
        self.landmarks += [Landmark(title, len(self._pages)) for title in self._coming]
        self._held, self._coming, self._reminder = Drawing(), [], self._next_reminder

    def write(self, text: str, font: Font, gap: float = 0.0, *, hold: bool = False) -> None:
        """Set a paragraph, which may break across pages with two lines or more on each."""
        lines = wrap(text, font, self.width)
        while lines:
            taken, lines = (lines, []) if len(lines) < 4 else (lines[:2], lines[2:])
            (self.hold if hold else self.put)(set_lines(taken, font, self.width), gap)
            gap = 0.0

    def turn(self) -> None:
        """Go on to a new page, unless this one is still empty."""
        if self._subjects[-1] is not None:
            self._pages.append(stack([self._reminder]))
            self._subjects.append(None)

    def preface(self, drawing: Drawing, gap: float) -> None:
        """Fill the rest of the first page, once the later ones have their numbers."""
        room = self.height - self._pages[0].height - gap
        self._pages[0].append(drawing.zoomed(min(1.0, room / drawing.height)), gap)

    def finish(self, title: str) -> Document:
        self.put(Drawing())
        pages = zip(self._pages, self._subjects, strict=True)
        return Document(
            title,
            tuple(
                self._page(body, subject or "", number)
                for number, (body, subject) in enumerate(pages, 1)
            ),
            self.options,
            tuple(self.landmarks),
        )

    def _page(self, body: Drawing, subject: str, number: int) -> Drawing:
        folio = f"Page {number} of {len(self._pages)}"
        name = shortened(f"bridgecalc · {subject}", NOTE, self.width - width_of(folio, NOTE) - 12)
        frame = Drawing(self.width, self.height + FOOTER, [Placed(0, 0, body)])
        baseline = frame.height - 3
        frame.rule(baseline - 11, FAINT)
        frame.add(
            Text(0, baseline, name, NOTE), Text(self.width, baseline, folio, NOTE, Align.RIGHT)
        )
        paper = self.options.paper.points
        return Drawing(
            paper.width(), paper.height(), [Placed(MARGIN, MARGIN, frame, self.options.zoom)]
        )
