"""`bridgecalc odds`: the chance of an event."""

from argparse import ArgumentParser, Namespace

from bridgecalc.cli.common import add_given, answers, given_board
from bridgecalc.model.board.events import parse_event
from bridgecalc.model.board.read_back import bid_readings
from bridgecalc.reports.odds.events import Event, Odds
from bridgecalc.reports.odds.story import Story
from bridgecalc.reports.report import Question


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("event", metavar="EVENT", help='such as "NS: 8+ spades"')
    add_given(parser)
    parser.add_argument(
        "--steps", action="store_true", help="the chance after each call and trick of --given"
    )
    answers(parser, _odds)


def _odds(arguments: Namespace) -> Question:
    board = given_board(arguments)
    event = parse_event(arguments.event, board)
    if arguments.steps:
        return Story(board, event)
    note = " ".join(
        f"“{text[slice(*bid.span)]}” is taken as a length. If {bid.words}, write “{bid.text}”."
        for text in (arguments.event, arguments.given)
        for bid in bid_readings(text)
    )
    return Odds((Event(event),), board.situation, note=note, for_scripts=arguments.format != "text")
