"""Deals as compass diagrams."""

from collections.abc import Iterable, Sequence
from functools import partial

from bridgecalc.model.cards import Deal, Seat, Suit, write_hand, write_points
from bridgecalc.paper.composer import Composer
from bridgecalc.paper.drawing import (
    BLUE,
    WHITE,
    Align,
    Deferred,
    Drawing,
    Font,
    Ink,
    Point,
    TextMark,
    abreast,
    box,
    empty_frame,
)
from bridgecalc.paper.makeable import makeable_box
from bridgecalc.paper.text import SUBHEADING, paragraph, width_of
from bridgecalc.reports.deal_table import DealTable
from bridgecalc.reports.tens import Ten

_TITLE = SUBHEADING._replace(size=8.5)
_MARKS = Font(8.5)
_CARDS = Font(9.5)
_SEATS = Font(7, bold=True, ink=Ink.BLUE)
_POINTS = Font(7.5, ink=Ink.QUIET)
_LINE = 11.0
_HAND = 4 * _LINE + 2  # its height
_SYMBOL = 10.0
_CARD = 7.5  # about the width of one
_COMPASS = 30.0
_SPACE = 5.0
_LEAST_SIDE = 48.0  # room for the deal's number, and for the points
_LEAST_ZOOM = 0.85


def flow_deals(
    composer: Composer,
    deals: Sequence[Deal],
    titles: Sequence[str],
    gap: float,
    tables: Sequence[DealTable] = (),
) -> None:
    """Set diagrams in rows of equal frames. They are numbered if they have no titles."""
    ten = composer.options.style.ten
    titles = titles or [f"Deal {number + 1}" for number in range(len(deals))]
    least = _LEAST_ZOOM * max(map(_rough_width, deals)) + 3 * _SPACE
    across = max(1, min(3, int((composer.width + _SPACE) // least)))
    pitch = (composer.width + _SPACE) / across
    width = pitch - _SPACE
    for first in range(0, len(deals), across):
        row = range(first, min(first + across, len(deals)))
        height = 3 * _HAND + 2 * _SPACE + max(_caption(titles[i], width).height for i in row)
        frames = (partial(_framed, titles[i], deals[i], width, height, ten) for i in row)
        drawings = [Drawing(width, height, [Deferred(frame)]) for frame in frames]
        for drawing, table in zip(drawings, tables[first : row.stop], strict=False):
            drawing.append(makeable_box(table, width))
        composer.put(abreast(drawings, pitch), _SPACE if first else gap)


def _rough_width(deal: Deal) -> float:
    sides = ([card.suit for card in deal[seat]] for seat in (Seat.WEST, Seat.EAST))
    longest = (max(map(suits.count, Suit)) for suits in sides)
    return _COMPASS + sum(max(_LEAST_SIDE, _SYMBOL + _CARD * n) + _SPACE for n in longest)


def _caption(title: str, width: float) -> Drawing:
    """A title too long for the diagram's corner goes across the top."""
    if corner_title(title).width <= _LEAST_SIDE:
        return Drawing()
    return paragraph(title.replace("\n", ", "), _TITLE, width - 2 * _SPACE)


def corner_title(title: str) -> Drawing:
    """Any lines after the first are plain."""
    corner = Drawing()
    for place, line in enumerate(title.splitlines()):
        font = _MARKS if place else _TITLE
        corner.add(TextMark(0, place * _LINE + _CARDS.baseline, line, font))
        corner.width = max(corner.width, width_of(line, font))
    return corner


def _framed(title: str, deal: Deal, width: float, height: float, ten: Ten) -> Drawing:
    frame = empty_frame(width, height)
    caption, diagram = _caption(title, width), _diagram(deal, ten)
    if not caption.height:
        diagram.place(0, 0, corner_title(title))
    fitted = diagram.zoomed(min(1.0, (width - 2 * _SPACE) / diagram.width))
    frame.place(_SPACE, _SPACE, caption)
    frame.place((width - fitted.width) / 2, (height + caption.height - fitted.height) / 2, fitted)
    return frame


def suit_lines(suits: Sequence[Iterable[str]], ten: Ten) -> Drawing:
    """A hand, from the letters of its cards in each suit."""
    drawing = Drawing(height=_HAND)
    for suit, letters in zip(Suit, suits, strict=True):
        ranks = map(ten.cards, letters)
        holding = "\u2009".join(ranks) or "—"  # thin spaces, so that a ten reads as one card
        y = suit * _LINE + _CARDS.baseline
        drawing.add(TextMark(0, y, suit.symbol, _CARDS), TextMark(_SYMBOL, y, holding, _CARDS))
        drawing.width = max(drawing.width, _SYMBOL + width_of(holding, _CARDS))
    return drawing


def compass(hands: Sequence[Drawing], *, tight: bool = False) -> Drawing:
    """If `tight`, North and South close up to the table when nobody sits between them."""
    north, east, south, west = hands
    between = _COMPASS + _SPACE if tight and not (east.height or west.height) else _HAND
    level = _HAND + between / 2
    middle = max(west.width, _LEAST_SIDE) + _SPACE
    drawing = Drawing(middle + _COMPASS + _SPACE + _LEAST_SIDE)
    drawing.place(middle, 0, north)
    drawing.place(0, _HAND, west)
    drawing.place(middle + _COMPASS + _SPACE, _HAND, east)
    drawing.place(middle, _HAND + between, south)

    top = level - _COMPASS / 2
    drawing.add(box(middle, top, middle + _COMPASS, top + _COMPASS, WHITE, BLUE))
    letters = [seat.letter for seat in Seat]
    drawing.add(*_clockwise(letters, (middle + _COMPASS / 2, level), 9.5, _SEATS))
    return drawing


def _diagram(deal: Deal, ten: Ten) -> Drawing:
    written = (write_hand(hand) if hand else "?.?.?.?" for hand in deal)
    drawing = compass([suit_lines(hand.split("."), ten) for hand in written])
    points = [write_points(hand) for hand in deal]
    x, y = 19, 2.62 * _HAND
    drawing.add(*_clockwise(points, (x, y), 13, _POINTS))
    drawing.add(TextMark(x, y + 2, "HCP", _POINTS._replace(size=5.5), Align.CENTRE))
    return drawing


def _clockwise(texts: list[str], centre: Point, reach: float, font: Font) -> list[TextMark]:
    """Four texts about a centre, from the top."""
    x, y = centre
    offsets = ((0, -9.5), (reach, 0), (0, 9.5), (-reach, 0))
    return [
        TextMark(x + across, y + down + font.middle, text, font, Align.CENTRE)
        for text, (across, down) in zip(texts, offsets, strict=True)
    ]
