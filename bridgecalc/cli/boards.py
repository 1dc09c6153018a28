"""`bridgecalc boards`: the deal, auction and play at each table."""

from argparse import ArgumentParser, Namespace

from bridgecalc.cli.common import answers
from bridgecalc.cli.deal_files import add_files, named_deals, warn, warn_of_problems
from bridgecalc.errors import MalformedError
from bridgecalc.files.deals.records.questions import ListRecords, OpenRecords
from bridgecalc.model.card_text import HOLDER_NAMES
from bridgecalc.model.cards import DECK, Seat
from bridgecalc.reports.audit.records import Vantage
from bridgecalc.reports.report import Question


def configure(parser: ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument(
        "--as", dest="viewer", metavar="SEAT", help="N, E, S, W or declarer: add what he knew"
    )
    parser.add_argument(
        "--after", type=int, metavar="CARDS", help="after so many cards; 1, the lead, by default"
    )
    answers(parser, _ask)


def _ask(arguments: Namespace) -> Question:
    vantage, deals = _vantage(arguments), named_deals(arguments)
    records = OpenRecords(deals)
    faulty = [record for record in records.every() if record.faults]
    warn_of_problems(deals.read())
    for record in faulty:
        warn(f"{record.where}: {' '.join(record.faults)}")
    return ListRecords(records, vantage)


def _vantage(arguments: Namespace) -> Vantage | None:
    if arguments.viewer is None:
        if arguments.after is not None:
            raise MalformedError("Give --as with --after, to say whose view is meant.")
        return None
    cards = 1 if arguments.after is None else arguments.after
    if not 0 <= cards <= len(DECK):
        raise MalformedError(f"--after counts the cards played, from 0 to {len(DECK)}.")
    name = arguments.viewer.strip().lower()
    if name == "declarer":
        return Vantage(None, cards)
    if not isinstance(seat := HOLDER_NAMES.get(name), Seat):
        raise MalformedError(f"“{arguments.viewer}” is not a player. Use N, E, S, W or declarer.")
    return Vantage(seat, cards)
