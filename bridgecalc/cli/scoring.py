"""The options of `bridgecalc play` for matchpoints and IMPs."""

from argparse import ArgumentParser, Namespace

from bridgecalc.cli.common import given
from bridgecalc.errors import MalformedError
from bridgecalc.model.board.board import board_of
from bridgecalc.model.contracts import parse_contract
from bridgecalc.reports.duels.question import ScoredPlay, Showing, contract_of, is_vulnerable
from bridgecalc.reports.suit_play.question import SuitPlay

_MATCHPOINTS, _IMPS = "matchpoints", "imps"


def _in_full(scoring: str) -> str:
    short = {"mp": _MATCHPOINTS, "mps": _MATCHPOINTS, "imp": _IMPS}
    return short.get(scoring.lower(), scoring.lower())


def add_scoring(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--scoring", type=_in_full, choices=(_MATCHPOINTS, _IMPS), help="find the unbeaten line"
    )
    parser.add_argument("--contract", help="for IMPs, such as 3NT or 4SX")
    parser.add_argument(
        "--need", type=int, metavar="TRICKS", help="from this suit, for the contract just to make"
    )
    parser.add_argument("--vulnerable", action="store_true", help="for IMPs")
    parser.add_argument(
        "--compare",
        nargs=2,
        type=str.upper,
        metavar="LINE",
        help="two lines head to head, by their letters",
    )


def scored(play: SuitPlay, arguments: Namespace) -> ScoredPlay | None:
    """None if no form of scoring is asked for."""
    if arguments.scoring is None:
        for name in ("contract", "need", "vulnerable", "compare"):
            if getattr(arguments, name) is not None and getattr(arguments, name) is not False:
                raise MalformedError(f"Give --scoring with --{name}: matchpoints or imps.")
        return None
    contract = None if arguments.contract is None else parse_contract(arguments.contract)
    board = board_of(given(arguments))
    if arguments.scoring == _IMPS:
        contract = contract or contract_of(board)
        wanted = ["--contract, such as 3NT"] * (contract is None)
        if arguments.need is None:
            wanted.append("--need, the tricks from this suit with which it just makes")
        if wanted:
            raise MalformedError(f"IMPs depend on the contract. Give {', and '.join(wanted)}.")
    # A script still gets the rows of plain `play`.
    standings = arguments.lines or arguments.format == "text"
    showing = Showing.STANDINGS if standings else Showing.CHANCES
    first, second = arguments.compare or (None, None)
    return ScoredPlay(
        play,
        contract if arguments.scoring == _IMPS else None,
        arguments.need,
        arguments.vulnerable or bool(is_vulnerable(board)),
        (first, second),
        Showing.HEAD_TO_HEAD if arguments.compare else showing,
    )
