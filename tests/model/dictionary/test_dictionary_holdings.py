import pytest

from bridgecalc.model.cards import Rank
from bridgecalc.model.dictionary.holdings import FAMILIES, Family
from bridgecalc.model.one_suit.combination import parse_combination
from tests.dictionary import headword

TRIED = [each for family in FAMILIES for each in family.headwords()]


@pytest.mark.parametrize(
    "cards",
    [
        *("AQx xx", "AJ9 xxx", "KJ9 xxx", "AKQT xxx", "AKxx Jxx", "AJ98 Kxx", "QJx xxx"),
        *("KQTxx xxx", "KJxx A9xx", "AJxxx K9x", "AKJTxx xx", "AQT98 xxxx", "KQ9xx Axxx"),
        *("AKQTx x", "ATxx xxx", "AQJxxx xxxxx"),
    ],
)
def test_the_holdings_of_the_books_are_tried(cards):
    assert headword(cards).upright() in TRIED


def test_each_holding_is_in_one_family_and_is_read_as_the_tab_reads_it():
    assert len(TRIED) == len(set(TRIED))
    for family in FAMILIES:
        for each in family.headwords():
            assert Family.of(each) == family
            assert each.filled() == parse_combination(*map(str, each))


def test_the_best_spots_pass_over_those_that_are_named():
    assert str(headword("AJ9x Kxx").filled(Rank.TEN)) == "AJT9 opposite K87"


def test_only_touching_cards_change_hands():
    assert list(map(str, headword("AQxx Kxx").exchanges())) == [
        "AKxx opposite Qxx",
        "AQxx opposite Kxx",
        "KQxx opposite Axx",
    ]
    assert headword("AQx Txx").exchanges() == [headword("AQx Txx")]
