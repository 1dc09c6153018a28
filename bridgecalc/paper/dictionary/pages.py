"""The whole dictionary: a title page, the entries in columns under running heads, and an index."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from bridgecalc.model.dictionary.holdings import Family
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.paper.composer import Composer, Document
from bridgecalc.paper.dictionary.entries import EntrySetter
from bridgecalc.paper.dictionary.front import EntryGroup, set_front
from bridgecalc.paper.dictionary.index import index_pages
from bridgecalc.paper.drawing import (
    BLUE,
    Align,
    Drawing,
    Ink,
    TextMark,
    abreast,
    box,
    how_many_fit,
    stack,
)
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.text import SUBHEADING, paragraph, width_of
from bridgecalc.reports.dictionary.contents import lengths_in_words, missing_in_words
from bridgecalc.reports.dictionary.entries import DictionaryEntry
from bridgecalc.reports.dictionary.guide import TITLE

_GUTTER = 14.0
_GAP = 3.5  # between entries
_HEAD = 19.0
_DEPTHS = 32  # that are tried for the last columns
_RUNNING = SUBHEADING._replace(size=9)
_LARGE_PRINT = 1.1  # on top of the page's own zoom, to bring the small type up to 14 point


class _Block(NamedTuple):
    """An entry, under any headings that it is the first for."""

    number: int
    group: EntryGroup
    drawing: Drawing


def dictionary_document(
    entries: Sequence[DictionaryEntry], options: PageOptions, progress: Progress = UNWATCHED
) -> Document:
    composer = Composer(options, TITLE, progress)
    zoom = _LARGE_PRINT if options.large_print else 1.0
    width, depth = composer.width / zoom, composer.height / zoom - _HEAD
    setter = EntrySetter(entries, options.style)
    count = how_many_fit(width, setter.least_width, _GUTTER)
    pitch = (width + _GUTTER) / count
    heads = setter.column_heads(pitch - _GUTTER)
    blocks = list(_blocks(entries, setter, pitch - _GUTTER, progress))
    pages = _in_pages(blocks, count, depth - heads.height)

    first = _front_pages(entries, blocks, options) + 1
    placed = [(b, n) for n, page in enumerate(pages, first) for column in page for b in column]
    starts: dict[EntryGroup, int] = {}
    for block, number in placed:
        starts.setdefault(block.group, number)
    composer.section(lambda front: set_front(front, entries, starts, first + len(pages)))

    def add(left: str, right: str, body: Drawing) -> None:
        composer.turn()
        composer.put(stack([_running_head(left, right, width), body]).zoomed(zoom))

    for page in pages:
        shown = [block for column in page for block in column]
        for block in shown:
            if block.number == 1 or blocks[block.number - 2].group[0] != block.group[0]:
                composer.landmark(missing_in_words(block.group[0]))
        columns = (stack([heads, stack((b.drawing for b in column), _GAP)]) for column in page)
        numbers = f"{shown[0].number}–{shown[-1].number}"
        add(_span(shown[0].group, shown[-1].group), numbers, abreast(columns, pitch))
    composer.landmark("Index")
    page_of = {block.number: number for block, number in placed}
    for span, body in index_pages(entries, page_of, options.style.ten, width, depth):
        add("Index", span, body)
    return composer.finish(TITLE)


def _front_pages(
    entries: Sequence[DictionaryEntry], blocks: Sequence[_Block], options: PageOptions
) -> int:
    """How many there are, which the numbers in the contents do not affect."""
    trial, groups = Composer(options, TITLE), {block.group: 1 for block in blocks}
    trial.section(lambda front: set_front(front, entries, groups, 1))
    return len(trial.finish(TITLE).pages)


def _blocks(
    entries: Sequence[DictionaryEntry], setter: EntrySetter, width: float, progress: Progress
) -> Iterator[_Block]:
    above: Family | None = None
    for number, entry in enumerate(entries, 1):
        progress.step()
        family = Family.of(entry.headword)
        group, drawing = (family.missing, family.held), Drawing()
        if above is None or above.missing != family.missing:
            drawing.append(_banner(missing_in_words(family.missing), width))
        if family != above:
            drawing.append(paragraph(lengths_in_words(family), SUBHEADING, width), 3)
        drawing.append(setter.entry(number, entry, width), 1)
        if family != above:
            drawing = stack([Drawing(width, 3), drawing])
        yield _Block(number, group, drawing)
        above = family


def _banner(title: str, width: float) -> Drawing:
    banner = Drawing(width, 18)
    banner.add(
        box(0, 0, width, banner.height, BLUE),
        TextMark(5, 13, title, SUBHEADING._replace(size=11, ink=Ink.WHITE)),
    )
    return banner


def _in_pages(blocks: Sequence[_Block], count: int, depth: float) -> list[list[list[_Block]]]:
    """Pages of `count` columns. The last two share what is left, so neither is nearly empty."""
    columns = _in_columns(blocks, depth)
    settled = max(0, ceil(len(columns) / count) - 2) * count
    room = ceil(len(columns) / count) * count - settled
    rest = [block for column in columns[settled:] for block in column]
    levelled = (_in_columns(rest, depth * part / _DEPTHS) for part in range(1, _DEPTHS + 1))
    columns[settled:] = next(each for each in levelled if len(each) <= room)
    return [columns[start : start + count] for start in range(0, len(columns), count)]


def _in_columns(blocks: Sequence[_Block], depth: float) -> list[list[_Block]]:
    columns: list[list[_Block]] = []
    used = depth
    for block in blocks:
        used += _GAP + block.drawing.height
        if used > depth:
            columns.append([])
            used = block.drawing.height
        columns[-1].append(block)
    return columns


def _span(first: EntryGroup, last: EntryGroup) -> str:
    """As in "Missing the queen: 7 to 8 cards"."""
    (missing, fewest), (then, most) = first, last
    if missing != then:
        return f"{missing_in_words(missing)}; {missing_in_words(then).lower()}"
    held = f"{fewest} to {most}" if fewest < most else str(most)
    return f"{missing_in_words(missing)}: {held} cards"


def _running_head(left: str, right: str, width: float) -> Drawing:
    head = Drawing(width, _HEAD)
    room = width - width_of(right, _RUNNING) - _GUTTER
    font = _RUNNING._replace(size=_RUNNING.size * min(1, room / width_of(left, _RUNNING)))
    head.add(
        TextMark(0, _RUNNING.baseline, left, font),
        TextMark(width, _RUNNING.baseline, right, _RUNNING, Align.RIGHT),
    )
    head.rule(_RUNNING.leading + 2, BLUE, 0.8)
    return head
