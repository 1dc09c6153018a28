"""Deals as compass diagrams."""

from collections.abc import Sequence

from bridgecalc.model.cards import Deal, Hand, Rank, Seat, Suit, ranks_in
from bridgecalc.paper.composer import Composer
from bridgecalc.paper.drawing import (
    BLUE,
    FAINT,
    WHITE,
    Align,
    Drawing,
    Font,
    Ink,
    Point,
    Text,
    abreast,
    box,
    stack,
)
from bridgecalc.paper.text import SUBHEADING, paragraph, width_of

_TITLE = SUBHEADING._replace(size=8.5)
_CARDS = Font(9.5)
_SEATS = Font(7, bold=True, ink=Ink.BLUE)
_POINTS = Font(7.5, ink=Ink.QUIET)
_LINE = 11.0
_HAND = 4 * _LINE + 2  # its height
_SYMBOL = 10.0
_COMPASS = 30.0
_SPACE = 5.0
_LEAST_SIDE = 48.0  # room for the deal's number, and for the points
_LEAST_ZOOM = 0.85


def flow_deals(
    composer: Composer, deals: Sequence[Deal], titles: Sequence[str], gap: float
) -> None:
    """Set diagrams in rows of equal frames. They are numbered if they have no titles."""
    titles = titles or [f"Deal {number + 1}" for number in range(len(deals))]
    diagrams = [_diagram(title, deal) for title, deal in zip(titles, deals, strict=True)]
    widest = max(diagram.width for diagram in diagrams)
    least = _LEAST_ZOOM * widest + 3 * _SPACE
    across = max(1, min(3, int((composer.width + _SPACE) // least)))
    pitch = (composer.width + _SPACE) / across
    for first in range(0, len(diagrams), across):
        row = diagrams[first : first + across]
        height = max(diagram.height for diagram in row) + 2 * _SPACE
        frames = (_framed(diagram, pitch - _SPACE, height) for diagram in row)
        composer.put(abreast(frames, pitch), _SPACE if first else gap)


def _framed(diagram: Drawing, width: float, height: float) -> Drawing:
    frame = Drawing(width, height)
    frame.add(box(0, 0, width, frame.height, WHITE, FAINT._replace(strength=0.5)))
    fitted = diagram.zoomed(min(1.0, (width - 2 * _SPACE) / diagram.width))
    frame.place((width - fitted.width) / 2, (frame.height - fitted.height) / 2, fitted)
    return frame


def _hand(hand: Hand) -> Drawing:
    drawing = Drawing(height=_HAND)
    for suit in Suit:
        ranks = ("10" if rank is Rank.TEN else rank.letter for rank in ranks_in(hand, suit))
        holding = "\u2009".join(ranks) or "—"  # thin spaces, so that a ten reads as one card
        y = suit * _LINE + _CARDS.baseline
        drawing.add(Text(0, y, suit.symbol, _CARDS), Text(_SYMBOL, y, holding, _CARDS))
        drawing.width = max(drawing.width, _SYMBOL + width_of(holding, _CARDS))
    return drawing


def _diagram(title: str, deal: Deal) -> Drawing:
    north, east, south, west = map(_hand, deal)
    middle = max(west.width, _LEAST_SIDE) + _SPACE
    drawing = Drawing(middle + _COMPASS + _SPACE + _LEAST_SIDE)
    drawing.place(middle, 0, north)
    drawing.place(0, _HAND, west)
    drawing.place(middle + _COMPASS + _SPACE, _HAND, east)
    drawing.place(middle, 2 * _HAND, south)

    top = 1.5 * _HAND - _COMPASS / 2
    drawing.add(box(middle, top, middle + _COMPASS, top + _COMPASS, WHITE, BLUE))
    letters = [seat.letter for seat in Seat]
    drawing.add(*_clockwise(letters, (middle + _COMPASS / 2, 1.5 * _HAND), 9.5, _SEATS))
    points = [str(sum(card.rank.hcp for card in hand)) for hand in deal]
    x, y = 19, 2.62 * _HAND
    drawing.add(*_clockwise(points, (x, y), 13, _POINTS))
    drawing.add(Text(x, y + 2, "HCP", _POINTS._replace(size=5.5), Align.CENTRE))
    if width_of(title, _TITLE) > _LEAST_SIDE:
        return stack([paragraph(title, _TITLE, drawing.width), drawing])
    drawing.add(Text(0, _CARDS.baseline, title, _TITLE))
    return drawing


def _clockwise(texts: list[str], centre: Point, reach: float, font: Font) -> list[Text]:
    """Four texts about a centre, from the top."""
    x, y = centre
    offsets = ((0, -9.5), (reach, 0), (0, 9.5), (-reach, 0))
    return [
        Text(x + across, y + down + 0.36 * font.size, text, font, Align.CENTRE)
        for text, (across, down) in zip(texts, offsets, strict=True)
    ]
