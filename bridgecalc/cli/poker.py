"""`bridgecalc poker`: the chance of each poker hand, or the best discard."""

from argparse import ArgumentParser, Namespace

from bridgecalc.cli.common import answers
from bridgecalc.model.card_text import parse_cards
from bridgecalc.model.draws.poker import Category, PokerDraw
from bridgecalc.reports.draws.poker import BestDiscard, PokerOdds
from bridgecalc.reports.report import Question

_AIMS = {category.words: category for category in Category if category > Category.HIGH_CARD}


def configure(parser: ArgumentParser) -> None:
    for flag, meaning in (
        ("--hold", 'the cards that you keep and any that are shared, such as "Ks Kh"'),
        ("--seen", "discards and other players' cards, which cannot come"),
    ):
        parser.add_argument(flag, action="append", default=[], metavar="CARDS", help=meaning)
    asked = parser.add_mutually_exclusive_group(required=True)
    asked.add_argument("--draw", type=int, metavar="N", help="how many cards are to come")
    asked.add_argument(
        "--aim",
        type=lambda text: " ".join(text.lower().replace("-", " ").split()),
        choices=_AIMS,
        metavar="HAND",
        help='rank the discards from five cards by the chance of this or better, such as "flush"',
    )
    answers(parser, _ask)


def _ask(arguments: Namespace) -> Question:
    held, seen = (frozenset(parse_cards(" ".join(t))) for t in (arguments.hold, arguments.seen))
    if arguments.aim:
        return BestDiscard(held, _AIMS[arguments.aim], seen)
    return PokerOdds(PokerDraw(held, seen, arguments.draw))
