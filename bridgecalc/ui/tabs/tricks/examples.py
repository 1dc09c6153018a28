"""What each view of the Tricks tab shows while nothing is known."""

from typing import NamedTuple

from bridgecalc.model.board.board import Board
from bridgecalc.model.board.text import parse_board


class TricksExample(NamedTuple):
    story: str
    board: Board
    contracts: str = ""  # if not the board's own


EXAMPLES = {
    "contracts": TricksExample(
        "a flat nine-count opposite 1NT. Should North bid game?",
        parse_board("N: K74.Q85.A962.T83; S: 15-17 hcp, balanced"),
        "1NT, 3NT",
    ),
    "leads": TricksExample(
        "what should West lead against 1NT–3NT?",
        parse_board("W: QJT4.A8.K9753.62; auction: S 1NT P 3NT AP"),
    ),
    "deal": TricksExample(
        "South went down in 4♠. Could it have been made?",
        parse_board(
            "N: K84.Q63.AJ52.T73; E: T5.KT952.T96.J84; S: AQJ962.A4.K3.962; W: 73.J87.Q874.AKQ5; "
            "auction: S 1S P 2S P 4S AP; play: CA C3 C4 C2 CK C7 C8 C6 CQ CT CJ C9 S3 S4 ST SJ "
            "SA S7 S8 S5 DK D4 D2 D6 D3 D7 DA D9 H3 H2 HA H7"
        ),
    ),
}
