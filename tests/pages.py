"""Made-up reports, and checks that hold for every page."""

from bridgecalc.paper.composer import FOOTER, MARGIN
from bridgecalc.paper.drawing import Deferred, Placed, TextMark
from bridgecalc.paper.text import width_of
from bridgecalc.reports.report import Column, Report, Row, Table


def made_up(rows, titles=None, **fields):
    titles = titles or [f"Column {n}" for n in range(len(rows[0]))]
    table = Table(tuple(map(Column, titles)), tuple(Row(tuple(cells)) for cells in rows))
    return Report(**{"title": "Title", "question": "", "headline": (), "table": table} | fields)


def text_boxes(drawing, x=0.0, y=0.0, zoom=1.0):
    """Each text on a page, with the left, top, right and bottom of its letters."""
    for mark in drawing.marks:
        if isinstance(mark, Placed):
            inner = (x + zoom * mark.x, y + zoom * mark.y, zoom * mark.zoom)
            yield from text_boxes(mark.drawing, *inner)
        elif isinstance(mark, Deferred):
            yield from text_boxes(mark.make(), x, y, zoom)
        elif isinstance(mark, TextMark) and mark.text:
            length, rise = zoom * width_of(mark.text, mark.font), zoom * 0.75 * mark.font.size
            a, b, before = x + zoom * mark.x, y + zoom * mark.y, mark.align.value * length
            level = (a - before, b - rise, a - before + length, b)
            upright = (a - rise, b + before - length, a, b + before)
            left, top, right, bottom = upright if mark.upright else level
            yield mark.text, min(left, right), min(top, bottom), max(left, right), max(top, bottom)


def assert_tidy(document, margin=MARGIN):
    """No text leaves the margins or touches another."""
    for page in document.pages:
        boxes = sorted(text_boxes(page), key=lambda box: box[2])
        for place, (text, left, top, right, bottom) in enumerate(boxes):
            assert min(left, top, page.width - right, page.height - bottom) > margin - 2, text
            for other, other_left, other_top, other_right, _ in boxes[place + 1 :]:
                if other_top >= bottom:
                    break
                assert other_left >= right - 0.1 or other_right <= left + 0.1, (text, other)


def page_texts(document):
    return [[box[0] for box in text_boxes(page)] for page in document.pages]


def fullness(document):
    """For each page, how far down its text goes, as a share of the room above the footer."""
    for page in document.pages:
        floor = page.height - MARGIN - FOOTER * document.options.zoom
        lowest = max(bottom for *_, bottom in text_boxes(page) if bottom < floor + 2)
        yield (lowest - MARGIN) / (floor - MARGIN)


def assert_well_filled(document):
    """No page is nearly empty, unless it is the only one."""
    shares = [round(share, 2) for share in fullness(document)]
    assert len(shares) == 1 or min(shares) > 0.3, (document.title, shares)
