"""A set of boards on paper: the hand records, and a sheet of his own hands for each player."""

from collections.abc import Sequence
from functools import partial

from bridgecalc.model.cards import Seat, write_hand
from bridgecalc.model.practice.marking import MarkedBoard
from bridgecalc.model.progress import UNWATCHED, Progress
from bridgecalc.paper.composer import Composer, Document
from bridgecalc.paper.diagrams import corner_title, flow_deals, suit_lines
from bridgecalc.paper.documents import set_title
from bridgecalc.paper.drawing import Drawing, abreast, empty_frame, how_many_fit
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.text import NOTE, SUBHEADING, set_lines, shortened
from bridgecalc.reports.deal_table import DealTable
from bridgecalc.reports.practice_set import board_title
from bridgecalc.reports.tens import Ten
from bridgecalc.reports.tricks.deal_tables import ABOUT_TABLES

_SPACE = 5.0
_GAP = 8.0
_CELL = (150.0, 74.0)  # the least width, and the height
_MARKS = 56.0  # the width of a board's number and marks
_HAND_ZOOM = 1.25  # a player reads these at the table


def hand_records(
    title: str,
    boards: Sequence[MarkedBoard],
    options: PageOptions,
    tables: Sequence[DealTable] = (),
    progress: Progress = UNWATCHED,
) -> Document:
    """They say nothing of what the boards were dealt to show, as the class will read them."""
    titles = list(map(board_title, boards))

    def fill(composer: Composer) -> None:
        _head(composer, title)
        composer.write(ABOUT_TABLES * bool(tables), NOTE, 4, hold=True)
        flow_deals(composer, [board.deal for board in boards], titles, _GAP, tables)

    whole = Composer(options, title, progress)
    whole.section(fill)
    return whole.finish(title)


def seat_sheets(
    title: str,
    boards: Sequence[MarkedBoard],
    seats: Sequence[Seat],
    options: PageOptions,
    progress: Progress = UNWATCHED,
) -> Document:
    """No page has the cards of two seats."""
    composer = Composer(options, title, progress)
    for seat in seats:
        composer.subject = f"{seat.word}: {title}"
        composer.section(partial(_set_hands, boards, seat))
    return composer.finish(f"{title} for {seats[0].word if len(seats) == 1 else 'each seat'}")


def _set_hands(boards: Sequence[MarkedBoard], seat: Seat, composer: Composer) -> None:
    across = how_many_fit(composer.width, _CELL[0], _SPACE)
    pitch, ten = (composer.width + _SPACE) / across, composer.options.style.ten
    _head(composer, composer.subject)
    for first in range(0, len(boards), across):
        cells = (
            _cell(board, seat, pitch - _SPACE, ten) for board in boards[first : first + across]
        )
        composer.put(abreast(cells, pitch), _SPACE if first else _GAP)


def _head(composer: Composer, title: str) -> None:
    continued = shortened(f"{title}, continued", SUBHEADING, composer.width)
    composer.remind(set_lines([continued], SUBHEADING, composer.width))
    set_title(composer, title)


def _cell(board: MarkedBoard, seat: Seat, width: float, ten: Ten) -> Drawing:
    height = _CELL[1]
    cell = empty_frame(width, height)
    hand = suit_lines(write_hand(board.deal[seat]).split("."), ten)
    hand = hand.zoomed(min(_HAND_ZOOM, (width - _MARKS - 2 * _SPACE) / hand.width))
    cell.place(_SPACE, _GAP, corner_title(board_title(board)))
    cell.place(_SPACE + _MARKS, (height - hand.height) / 2, hand)
    return cell
