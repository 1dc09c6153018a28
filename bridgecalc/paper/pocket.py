"""The table card on one sheet that folds twice, with no cutting, to a quarter of its size.

The front holds four small pages that read like a greetings card. The back is seen when the sheet
is opened out, so it reads well whichever way the printer turns the paper over.
"""

from bridgecalc.paper.composer import Document, Landmark
from bridgecalc.paper.drawing import Align, Drawing, Ink, Stroke, TextMark, Tint, stack
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.text import HEADING, NOTE, paragraph
from bridgecalc.paper.tiles import make_tiles, packed
from bridgecalc.reports.sheets import Chapter

TITLE = "Pocket card"
EDGE = 19.0  # points: most printers reach to within 6.4 mm
FOLD = 11.0  # clear on each side of a fold
_FOOTER = 11.0
_ZOOMS = (1.0, 0.97, 0.94, 0.92, 0.89)  # figures are 8 point at the least
_FOLIO = NOTE._replace(size=7)
_HOW_TO_FOLD = "Fold the top half behind, then fold this page to the front. Open out for 5 to 8."
_MARK = Tint(Ink.BLACK, 0.45)
# The column and the row of each small page. On the front, those of the top row are upside down.
_FRONT = ((1, 1), (1, 0), (0, 0), (0, 1))
_BACK = ((0, 0), (1, 0), (0, 1), (1, 1))


def pocket_document(card: Chapter, options: PageOptions) -> Document:
    """Large print has no effect, as it would not fit."""
    paper = options.paper.points
    width, height = (length / 2 - EDGE - FOLD for length in (paper.width(), paper.height()))
    panels = iter(enumerate(_panels(card, options, width, height), 1))
    sides = []
    for places in (_FRONT, _BACK):
        side = _fold_marks(paper.width(), paper.height())
        for (column, row), (number, panel) in zip(places, panels, strict=False):
            panel.add(TextMark(width / 2, height - 1, str(number), _FOLIO, Align.CENTRE))
            x = paper.width() / 2 + FOLD if column else EDGE
            y = paper.height() / 2 + FOLD if row else EDGE
            side.place(x, y, panel.upside_down() if places is _FRONT and not row else panel)
        sides.append(side)
    return Document(TITLE, tuple(sides), options, (Landmark(TITLE, 1),))


def _panels(card: Chapter, options: PageOptions, width: float, height: float) -> list[Drawing]:
    tiles = make_tiles(card.reports, options)
    cover = stack(
        [paragraph("bridgecalc table card", HEADING, width), paragraph(_HOW_TO_FOLD, _FOLIO, width)]
    )
    rooms = (height - _FOOTER - cover.height - 5, height - _FOOTER)
    for zoom in _ZOOMS:
        pages = packed(tiles, width / zoom, 1, [room / zoom for room in rooms])
        if len(pages) <= len(_FRONT + _BACK) and zoom * pages[0].height <= rooms[0]:
            break
    assert len(pages) <= len(_FRONT + _BACK), "the card has outgrown its sheet"
    first, *others = (page.zoomed(zoom) for page in pages)
    return [Drawing(width, height, body.marks) for body in (stack([cover, first], 5), *others)]


def _fold_marks(width: float, height: float) -> Drawing:
    down = ((width / 2, EDGE), (width / 2, height - EDGE))
    across = ((EDGE, height / 2), (width - EDGE, height / 2))
    return Drawing(
        width, height, [Stroke(line, _MARK, 0.4, dashed=True) for line in (down, across)]
    )
