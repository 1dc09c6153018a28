"""`bridgecalc combine`: the best order of play in several suits together."""

import re
from argparse import ArgumentParser, Namespace

from bridgecalc.cli.common import add_given, add_vacant, answers, given, vacant
from bridgecalc.cli.play import add_entries, entries
from bridgecalc.errors import MalformedError
from bridgecalc.model.board.board import Board, board_of
from bridgecalc.model.board.seating import Seating
from bridgecalc.model.card_text import SUIT_MARKS, parse_suit
from bridgecalc.model.cards import Suit
from bridgecalc.model.several_suits.task import check_suits
from bridgecalc.reports.report import Question
from bridgecalc.reports.reseated import reseated
from bridgecalc.reports.several_suits.question import SeveralSuits, Typed

_SYMBOLS = {mark: suit for mark, suit in SUIT_MARKS.items() if not mark.isalpha()}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "holdings",
        nargs="*",
        metavar='"NORTH SOUTH"',
        help='the cards in one suit, such as "AKQx xxx"; - is a void',
    )
    parser.add_argument(
        "--need",
        type=int,
        metavar="TRICKS",
        help="from these suits together; one more than the top tricks if left out",
    )
    parser.add_argument(
        "--lose", type=int, default=0, metavar="TRICKS", help="how many may be lost first"
    )
    add_entries(parser)
    add_vacant(parser)
    add_given(parser)
    parser.add_argument(
        "--suits", nargs="+", default=[], metavar="SUIT", help="which they are; needed with --given"
    )
    answers(parser, _ask)


def _ask(arguments: Namespace) -> Question:
    situation = given(arguments) if arguments.given.strip() else None
    texts = arguments.holdings
    pairs = [_pair(text) for text in texts]
    check_suits(len(texts) or len(arguments.suits))
    if not texts and situation is None:
        raise MalformedError('Give each suit’s cards, such as "AKQx xxx", or the hands in --given.')
    suits = _suits(texts, [parse_suit(word) for word in arguments.suits], any_will_do=not situation)
    typed = tuple(Typed(suit, *pairs[n]) if pairs else Typed(suit) for n, suit in enumerate(suits))
    board = board_of(situation) if situation else Board()
    question = SeveralSuits(
        typed,
        need=arguments.need,
        lose=arguments.lose,
        entries=entries(arguments, board),
        vacant=vacant(arguments),
        given=situation,
    )
    return reseated(question, Seating.for_declarer(board))


def _suits(texts: list[str], named: list[Suit], any_will_do: bool) -> list[Suit]:
    """As named, or as marked by symbols, or else from spades down."""
    marked = [next((_SYMBOLS[mark] for mark in text if mark in _SYMBOLS), None) for text in texts]
    if not named:
        if None in marked and not any_will_do:
            raise MalformedError("Give --suits with --given, to say which suits are meant.")
        spare = (suit for suit in Suit if suit not in marked)
        return [next(spare) if suit is None else suit for suit in marked]
    if texts and len(texts) != len(named):
        raise MalformedError("Give as many --suits as holdings, in the same order.")
    for text, mark, suit in zip(texts, marked, named, strict=False):
        if mark not in (None, suit):
            raise MalformedError(f"“{text}” is in another suit than {suit.plural}, in --suits.")
    return named


def _pair(text: str) -> tuple[str, str]:
    if len({_SYMBOLS[mark] for mark in text if mark in _SYMBOLS}) > 1:
        raise MalformedError(f"“{text}” has more than one suit. Put each in quotes of its own.")
    plain = re.sub(f"[{''.join(_SYMBOLS)}\ufe0f:]", " ", text)
    parts = re.split(r"\bopposite\b|[/|]", plain, flags=re.IGNORECASE)
    if len(parts) == 1:
        parts = plain.replace(",", " ").split()
    if len(parts) != 2 or not all(map(str.strip, parts)):
        raise MalformedError(
            f"“{text}” should be North’s cards and then South’s, in quotes, such as "
            '"AKQx xxx". Use - for a void.'
        )
    return parts[0], parts[1]
