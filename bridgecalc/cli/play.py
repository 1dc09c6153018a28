"""`bridgecalc play`: the best way to play a suit."""

from argparse import ArgumentParser, Namespace

from bridgecalc.cli.common import add_given, add_suit, add_vacant, answers, basis, suit
from bridgecalc.cli.scoring import add_scoring, scored
from bridgecalc.errors import MalformedError
from bridgecalc.model.board.board import Board
from bridgecalc.model.board.seating import Seating, hand_on_lead
from bridgecalc.model.card_text import parse_holder
from bridgecalc.model.cards import Seat, Side
from bridgecalc.model.suit_play.entries import Entries, parse_entries
from bridgecalc.reports.report import Question
from bridgecalc.reports.reseated import reseated
from bridgecalc.reports.suit_play.question import LinesCompared, SuitPlay


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("north", nargs="?", metavar="NORTH", help="such as AJ9x; - is a void")
    parser.add_argument("south", nargs="?", metavar="SOUTH", help="such as Kxx")
    add_entries(parser)
    parser.add_argument(
        "--lines", action="store_true", help="compare the best lines and their rivals"
    )
    add_scoring(parser)
    add_vacant(parser)
    add_given(parser)
    add_suit(parser)
    answers(parser, _ask)


def add_entries(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--entries",
        nargs=2,
        default=("any", "any"),
        metavar=("N", "S"),
        help="North's and South's entries in other suits: a number, or any",
    )
    parser.add_argument(
        "--on-lead", metavar="N|S", help="the hand whose first lead is free; a board supplies it"
    )


def entries(arguments: Namespace, board: Board) -> Entries:
    leader, seating = None, Seating.for_declarer(board)
    if arguments.on_lead is not None:
        hands = {seating.real(seat): seat for seat in Side.NS.seats}
        holder = parse_holder(arguments.on_lead)
        if not isinstance(holder, Seat) or holder not in hands:
            letters = " or ".join(seat.letter for seat in hands)
            raise MalformedError(
                f"Declarer leads the suit, not {holder.word}. Use --on-lead {letters}."
            )
        leader = hands[holder]
    north, south = map(parse_entries, arguments.entries)
    return Entries(north, south, leader).starting_in(hand_on_lead(board))


def _ask(arguments: Namespace) -> Question:
    if arguments.south is None and (suit(arguments) is None or arguments.north is not None):
        raise MalformedError(
            "Give the holdings of North and South, such as AJ9x Kxx, or --suit with both hands "
            "in --given."
        )
    north, south = arguments.north or "", arguments.south or ""
    weights = basis(arguments)
    play = SuitPlay(
        north, south, weights, entries=entries(arguments, weights.board), compared=False
    )
    asked = scored(play, arguments) or (LinesCompared(play) if arguments.lines else play)
    return reseated(asked, weights.declarers_seating)
