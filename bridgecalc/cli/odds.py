"""`bridgecalc odds`: the chance of an event."""

from argparse import ArgumentParser, Namespace

from bridgecalc.cli.common import add_given, answers, given
from bridgecalc.reports.odds.events import Event, Odds, parse_event


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("event", metavar="EVENT", help='such as "NS: 8+ spades"')
    add_given(parser)
    answers(parser, _odds)


def _odds(arguments: Namespace) -> Odds:
    return Odds((Event(parse_event(arguments.event)),), given(arguments))
