from dataclasses import replace

import pytest

from bridgecalc.model.board.systems import ACOL
from bridgecalc.model.board.text import parse_board, parse_given
from bridgecalc.model.cards import Seat
from bridgecalc.paper.board import beside_the_tables
from bridgecalc.paper.documents import answer_document
from bridgecalc.paper.options import PageOptions
from bridgecalc.reports.hands.points import Points
from tests import pdf
from tests.pages import assert_tidy
from tests.plays import NINE_TRUMPS, bid_board


def document(given):
    return answer_document([Points(holder=Seat.WEST, given=given).answer()], PageOptions())


def test_a_board_prints_with_its_auction_and_tricks(saved):
    text = f"{NINE_TRUMPS}; E: 6 clubs; auction: S 1S P 4S AP; play: h5 2 6 a sk x"
    page = " ".join(pdf.all_lines(saved(document(parse_given(text, ACOL)))))
    for part in ("Auction", "4♠ by South", "1. W ♥5 ♥2 ♥6 ♥A", "2. S ♠x ♠K", "clubs", "Acol"):
        assert part in page


@pytest.mark.parametrize("cards", [0, 17, 52])
def test_nothing_overlaps(cards):
    board = bid_board("W 1H X 2H P P X P 2S AP", 1).after_cards(cards)
    assert_tidy(document(board.situation))


def test_the_notation_of_an_own_system_stands_by_itself():
    board = parse_board("auction: N 1NT P 2C")
    board = replace(board, system=ACOL.with_rule(board.auction.calls[:1], "10-12 hcp"))
    assert parse_given(str(board.situation)).clauses == board.situation.clauses


def test_the_page_says_when_calls_do_not_mean_what_the_system_says(saved):
    given = parse_given(f'{NINE_TRUMPS}; auction: W 2D "Weak -- 6+ !H; 10- HCP"')
    assert "the record explains" in " ".join(pdf.all_lines(saved(document(given))))


def test_a_script_is_named_beside_the_tables():
    board = parse_board('auction: N 1NT; script "Slams": "hcp(south) >= 20"')
    assert "the script “Slams”" in beside_the_tables(board)
