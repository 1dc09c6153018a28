"""A teacher's diagrams: one suit round the table, and a board with its auction."""

from bridgecalc.model.cards import Seat, Suit
from bridgecalc.model.one_suit.text import Cards
from bridgecalc.model.words import capital
from bridgecalc.paper.board import draw_auction
from bridgecalc.paper.diagrams import compass, suit_lines
from bridgecalc.paper.drawing import BLUE, WHITE, Align, Drawing, Font, Ink, TextMark, box, stack
from bridgecalc.paper.own_words import own_paragraph
from bridgecalc.paper.text import FIGURES, NOTE, SUBHEADING, paragraph, width_of
from bridgecalc.reports.handouts.items import ShownBoard, ShownSuit, size_of
from bridgecalc.reports.tens import Ten

_CARDS = Font(11)
_SEATS = Font(6.5, bold=True, ink=Ink.BLUE)
_CAPTION = SUBHEADING._replace(size=9)
_TABLE = 28.0  # the side of the square in the middle
_SPACE = 6.0
_LEAST_SUIT = 110.0  # room for a caption
_HANDS_ZOOM = 1.1
_INDENT = 14.0
_GUTTER = 24.0
_SIDE = (132.0, 230.0)  # the least and the most width of what stands beside the hands


def draw_suit(shown: ShownSuit, width: float, ten: Ten) -> Drawing:
    """No wider than `width`, with the table in its middle."""
    north, east, south, west = (
        "" if cards is None else "?" if seat in shown.hidden else _holding(cards, shown.suit, ten)
        for seat, cards in zip(Seat, shown.holdings, strict=True)
    )
    beside = max(width_of(east, _CARDS), width_of(west, _CARDS)) + _SPACE
    across = max(_LEAST_SUIT, _TABLE + 2 * beside, *(width_of(x, _CARDS) for x in (north, south)))
    middle, top, half = across / 2, (_CARDS.leading + 2) * bool(north), _TABLE / 2
    diagram = Drawing(across, top + _TABLE + (_CARDS.leading + 2) * bool(south))
    diagram.add(box(middle - half, top, middle + half, top + _TABLE, WHITE, BLUE))
    for seat, (x, y) in zip(Seat, ((0, -9), (9, 0), (0, 9), (-9, 0)), strict=True):
        diagram.add(TextMark(middle + x, top + half + y + 2.3, seat.letter, _SEATS, Align.CENTRE))
    level = top + half + _CARDS.middle
    diagram.add(
        TextMark(middle, _CARDS.baseline, north, _CARDS, Align.CENTRE),
        TextMark(middle + half + _SPACE, level, east, _CARDS),
        TextMark(middle, top + _TABLE + 2 + _CARDS.baseline, south, _CARDS, Align.CENTRE),
        TextMark(middle - half - _SPACE, level, west, _CARDS, Align.RIGHT),
    )
    diagram = diagram.zoomed(min(1.0, width / across))
    diagram.append(own_paragraph(shown.caption, NOTE, diagram.width, Align.CENTRE), 3)
    return diagram


def _holding(cards: Cards, suit: Suit | None, ten: Ten) -> str:
    marks = "\u2009".join(map(ten.cards, str(cards))) if cards.size else "—"
    return marks if suit is None else f"{suit.symbol}\u2009{marks}"


def draw_shown_board(shown: ShownBoard, width: float, ten: Ten, *, tight: bool = False) -> Drawing:
    """The hands, with the rest beside them if there is room, and else under them."""
    hands, whole = _hands(shown, ten, tight), Drawing()
    least, most = _SIDE
    is_roomy = not tight and _INDENT + _HANDS_ZOOM * hands.width + _GUTTER + least <= width
    indent, zoom, gutter = (_INDENT, _HANDS_ZOOM, _GUTTER) if is_roomy else (0, 1, _GUTTER / 2)
    if hands.height:
        whole.place(indent, 0, hands.zoomed(min(zoom, width / hands.width)))
    left = whole.width + gutter if hands.height else indent
    if width - left < least:
        whole.append(_terms(shown, width, ten), _SPACE)
    else:
        terms = _terms(shown, min(most, width - left), ten)
        whole.place(left, max(0, whole.height - terms.height) / 2, terms)
    return stack([own_paragraph(shown.caption, _CAPTION, width), whole], 3)


def _hands(shown: ShownBoard, ten: Ten, tight: bool) -> Drawing:
    """With no room kept for a hand that is not shown."""
    hands = [
        suit_lines([str(cards) if cards.size else "" for cards in hand], ten)
        if size_of(hand) and seat not in shown.hidden
        else Drawing()
        for seat, hand in zip(Seat, shown.hands, strict=True)
    ]
    height = max(hand.height for hand in hands)
    if not height:
        return Drawing()
    whole, above = compass(hands, tight=tight), 0 if hands[Seat.NORTH].height else height
    cropped = Drawing()
    cropped.place(0, -above, whole)
    return cropped


def _terms(shown: ShownBoard, width: float, ten: Ten) -> Drawing:
    dealer = "" if shown.dealer is None else f"dealer {shown.dealer.word}"
    conditions = ", ".join(
        filter(None, (dealer, shown.vulnerability and shown.vulnerability.words))
    )
    parts = [paragraph(capital(conditions), FIGURES, width)]
    if shown.auction:
        parts.append(draw_auction(shown.auction, asking=shown.play is None))
        noted = (turn for turn in shown.auction.turns if turn.note)
        notes = (own_paragraph(f"{turn.call.symbol}: {turn.note}", NOTE, width) for turn in noted)
        parts.append(stack(notes))
    lines = [f"Contract: {shown.play.contract_words}"] if shown.play else []
    if shown.lead:
        lines.append(f"Lead: {ten.cards(shown.lead.symbol)}")
    parts.append(paragraph("\n".join(lines), FIGURES._replace(bold=True), width))
    return stack(parts, _SPACE)
