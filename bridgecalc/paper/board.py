"""A board as a bridge column shows it: the hands in view, the auction and the tricks."""

from collections.abc import Sequence

from bridgecalc.model.board.auction import Auction
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.meanings import Origin
from bridgecalc.model.board.position import Spread, spreads
from bridgecalc.model.cards import Seat
from bridgecalc.paper.diagrams import compass, suit_lines
from bridgecalc.paper.drawing import BLUE, Drawing, Font, Ink, TextMark, stack
from bridgecalc.paper.text import FIGURES, NOTE, SUBHEADING, width_of
from bridgecalc.reports.tens import Ten

COLUMNS = (Seat.WEST, Seat.NORTH, Seat.EAST, Seat.SOUTH)
_TITLE = SUBHEADING._replace(size=8.5)
_SEATS = Font(8, bold=True, ink=Ink.BLUE)
_WINNER = FIGURES._replace(bold=True)
_PITCH = 33.0
_SPACE = 22.0
_GAP = 3.0

_Cell = tuple[str, Font]


def draw_board(board: Board, width: float, ten: Ten) -> Drawing:
    """Raises ImpossibleError if the hands forbid the play."""
    seen = spreads(board)
    hands = [suit_lines([_holding(spread) for spread in seen[seat]], ten) for seat in Seat]
    parts = [compass(hands)]
    parts[0].add(
        *(
            TextMark(0, _GAP + (n + 1) * NOTE.leading, line, NOTE)
            for n, line in enumerate(_terms(board))
        )
    )
    if board.auction:
        parts.append(stack([_line("Auction", _TITLE), draw_auction(board.auction)], _GAP))
    if board.cards:
        parts.append(_tricks(board, ten))
    whole = Drawing()
    for part in parts:
        whole.place(whole.width + _SPACE * bool(whole.width), 0, part)
    return whole.zoomed(min(1.0, width / whole.width))


def beside_the_tables(board: Board) -> str:
    """Whatever is known that the drawing does not show."""
    rest = Board(
        hands=board.descriptions,
        script=board.script,
        glimpses=board.glimpses,
        falsecards=board.falsecards,
    )
    said = [rest.words]
    own = (each for each in board.meanings if each.origin is Origin.TYPED and each.counts)
    said += [f"{each.seat.word}’s {each.call.symbol} shows {each.words}" for each in own]
    said += [each.sentence for each in board.meanings if each.aside]
    if board.auction:
        explained = any(each.origin is Origin.FILE and each.counts for each in board.meanings)
        but = ", except where the record explains a call" * explained
        said.append(f"the system is {board.system.name}{but}")
    return f"Also known: {'; '.join(filter(None, said))}." if any(said) else ""


def _holding(spread: Spread) -> list[str]:
    return [*(mark for mark, _ in spread.marks), *["…"] * spread.is_open]


def _terms(board: Board) -> list[str]:
    lines = [f"Dealer {board.auction.dealer.letter}"] if board.auction else []
    return [*lines, f"Vul. {board.vulnerability}"] if board.vulnerability else lines


def draw_auction(auction: Auction, *, asking: bool = False) -> Drawing:
    """`asking` puts a question mark for the next call, if there is one."""
    calls = [turn.call.symbol + "!" * turn.alerted for turn in auction.turns]
    calls += ["?"] * (asking and not auction.is_over)
    cells = [(text, FIGURES) for text in [""] * COLUMNS.index(auction.dealer) + calls]
    rows = [cells[start : start + len(Seat)] for start in range(0, len(cells), len(Seat))]
    return _grid([seat.word for seat in COLUMNS], rows)


def _tricks(board: Board, ten: Ten) -> Drawing:
    play = board.play
    assert play is not None
    rows = []
    for number, trick in enumerate(play.tricks, 1):
        row = [(f"{number}. {trick.leader.letter}", NOTE)]
        for seat in COLUMNS:
            card = trick.by_seat.get(seat)
            wins = trick.is_over and seat is trick.winner
            row.append((ten.cards(card.symbol) if card else "", _WINNER if wins else FIGURES))
        rows.append(row)
    title = _line(play.contract_words, _TITLE)
    table = _grid(["Lead", *(seat.word for seat in COLUMNS)], rows)
    return stack([title, table, _line("The winning card is in bold.", NOTE)], _GAP)


def _grid(heads: Sequence[str], rows: Sequence[Sequence[_Cell]]) -> Drawing:
    lines = [[(head, _SEATS) for head in heads], *rows]
    grid = Drawing(len(heads) * _PITCH, len(lines) * FIGURES.leading + _GAP)
    for number, cells in enumerate(lines):
        y = number * FIGURES.leading + FIGURES.baseline + _GAP * bool(number)
        grid.add(
            *(TextMark(n * _PITCH, y, text, font) for n, (text, font) in enumerate(cells) if text)
        )
    grid.rule(FIGURES.leading + 1, BLUE)
    return grid


def _line(text: str, font: Font) -> Drawing:
    return Drawing(width_of(text, font), font.leading, [TextMark(0, font.baseline, text, font)])
