"""Filling pages from the top down, so that no heading or single line is stranded."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.paper.drawing import FAINT, Align, Drawing, Font, Placed, TextMark, stack
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.text import NOTE, set_lines, shortened, unbroken, width_of, wrap

MARGIN = 45.0  # points: 16 mm, clear of the edge that printers cannot reach
FOOTER = 24.0
_FULL_ENOUGH = 0.66  # of a page's height
_FULL_ENOUGH_AT_THE_END = 0.4
_SHRINKS = (0.96, 0.92, 0.88)
_LARGE_PRINT_SHRINKS = (0.975,)  # tables stay in 14 point
_MOST_PAGES_SHRUNK = 12
_EARLY_BREAKS = (0.8, 0.68, 0.55, 0.42)


class Landmark(NamedTuple):
    title: str
    page: int  # from 1


class Document(NamedTuple):
    title: str
    pages: tuple[Drawing, ...]
    options: PageOptions
    landmarks: tuple[Landmark, ...]


class _Setting(NamedTuple):
    """A way to lay out a section: smaller, or with one page broken early."""

    zoom: float = 1.0
    tight: bool = False
    short_page: int = 0  # from 1
    depth: float = 1.0  # the share of that page which is used


class Composer:
    """A column of pages. Large print is the same layout on a smaller page, enlarged."""

    def __init__(self, options: PageOptions, subject: str, progress: Progress = UNWATCHED) -> None:
        self.options = options
        self.progress = progress
        self._setting = _Setting()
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
        is_short = len(self._pages) == self._setting.short_page
        left_blank = self.height * (1 - self._setting.depth) * is_short
        return self._room_under(self._pages[-1].height, gap) - left_blank

    def fresh_room(self, gap: float = 0.0) -> float:
        """What `room` would be after `turn`."""
        return self._room_under(self._reminder.height, gap)

    @property
    def is_tight(self) -> bool:
        """Whether whatever can be smaller, such as a chart, should be."""
        return self._setting.tight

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
        self.progress.step()
        if drawing.height > self.room(gap) + 0.01 and (drawing.height or self._held.height):
            self.turn()
        if drawing.height > (room := self._room_under(self._pages[-1].height, gap)) + 0.01:
            drawing = drawing.zoomed(room / drawing.height)  # too tall for any page
        self._pages[-1].append(self._held, self._held_gap)
        self._pages[-1].append(drawing, gap)
        self._subjects[-1] = self._subjects[-1] or self.subject
        self.landmarks += [Landmark(title, len(self._pages)) for title in self._coming]
        self._held, self._coming, self._reminder = Drawing(), [], self._next_reminder

    def write(self, text: str, font: Font, gap: float = 0.0, *, hold: bool = False) -> None:
        """Set a paragraph, which may break across pages with two lines or more on each."""
        for lines in unbroken(wrap(text, font, self.width)):
            (self.hold if hold else self.put)(set_lines(lines, font, self.width), gap)
            gap = 0.0

    def turn(self) -> None:
        """Go on to a new page, unless this one is still empty."""
        if self._subjects[-1] is not None:
            self._pages.append(stack([self._reminder]))
            self._subjects.append(None)

    def section(self, fill: Callable[["Composer"], object]) -> None:
        """Set what `fill` sets, from a new page, in the way that leaves no page nearly empty.

        It may be called several times, each with a composer of its own, whose width may differ.
        """
        best = self._trial(fill, _Setting())
        for setting in best._other_settings():
            if min(best._shares()) >= 1:
                break
            best = max(best, self._trial(fill, setting), key=Composer._fullness)
        self.turn()
        del self._pages[-1], self._subjects[-1]
        self.landmarks += [Landmark(name, page + len(self._pages)) for name, page in best.landmarks]
        self._pages += [page.zoomed(best._setting.zoom) for page in best._pages]
        self._subjects += best._subjects

    def _other_settings(self) -> Iterator[_Setting]:
        """Smaller, to be rid of a page; or else with more passed on to the emptiest one."""
        shrinks = _LARGE_PRINT_SHRINKS if self.options.large_print else _SHRINKS
        if len(self._pages) <= _MOST_PAGES_SHRUNK:
            yield from (_Setting(zoom, tight=True) for zoom in (1.0, *shrinks))
        shares = self._shares()
        if before := shares.index(min(shares)):
            yield from (_Setting(short_page=before, depth=depth) for depth in _EARLY_BREAKS)

    def _trial(self, fill: Callable[["Composer"], object], setting: _Setting) -> "Composer":
        trial = Composer(self.options, self.subject, self.progress)
        trial._setting = setting
        trial.width, trial.height = self.width / setting.zoom, self.height / setting.zoom
        fill(trial)
        trial.put(Drawing())
        return trial

    def _shares(self) -> list[float]:
        """How full each page is: 1 or more if it is full enough."""
        *others, last = (page.height / self.height for page in self._pages)
        ending = last / _FULL_ENOUGH_AT_THE_END if others else 1.0
        return [*(share / _FULL_ENOUGH for share in others), ending]

    def _fullness(self) -> tuple[float, float]:
        """A nearly empty page anywhere is worse than a gap at the foot of one."""
        least = min(page.height / self.height for page in self._pages)
        floor = _FULL_ENOUGH_AT_THE_END
        return min(least, floor) if self._pages[1:] else floor, min(self._shares())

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
            TextMark(0, baseline, name, NOTE),
            TextMark(self.width, baseline, folio, NOTE, Align.RIGHT),
        )
        paper = self.options.paper.points
        return Drawing(
            paper.width(), paper.height(), [Placed(MARGIN, MARGIN, frame, self.options.zoom)]
        )
