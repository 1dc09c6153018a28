import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecalc.files.report_codec import decode, encode
from bridgecalc.model.cards import Rank, write_ranks
from bridgecalc.model.situation import parse_situation
from bridgecalc.reports.odds.events import Event, Odds
from bridgecalc.reports.respelling import respelt
from bridgecalc.reports.tens import Ten


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("AJT opposite Kxx", "AJ10 opposite Kxx"),
        ("QT|xx", "Q10|xx"),
        ("T", "10"),
        ("W T, N J", "W 10, N J"),
        ("West leads the ♠T.", "West leads the ♠10."),
        ("AKT.T9x.Txx.JT98", "AK10.109x.10xx.J1098"),
        ("The top 5 are AKQJT.", "The top 5 are AKQJ10."),
    ],
)
def test_our_holdings_take_a_10(text, written):
    assert Ten.NUMBER.words(text) == written


@pytest.mark.parametrize(
    "text",
    [
        *("The Table", "3NT by S", "has ST", "“AT LAST” comes up", "DON'T", "AT.pbn", "TA", "T20"),
        *("10 hcp", "Q10", "10.5%", "2.1 × 10⁹", "♠ 10", "♠10+", "“♠10 drops”", "1098", "♠100"),
    ],
)
@pytest.mark.parametrize("ten", Ten)
def test_words_numbers_notation_and_quotations_stay(ten, text):
    assert ten.words(text) == ten.after_suits(text) == text


@given(st.sets(st.sampled_from(Rank)))
def test_every_holding_goes_there_and_back(ranks):
    text = f"North has ♥{write_ranks(ranks)}, and 10 points."
    number = Ten.NUMBER.after_suits(text)
    assert "T" not in number
    assert Ten.LETTER.after_suits(number) == text


@pytest.mark.parametrize("stored", [False, True])
def test_an_events_name_is_the_users_own(stored):
    ten = parse_situation("N: has ST")
    report = Odds(
        (Event(ten), Event(ten, "QT or ♠10"), Event(parse_situation("NS: has ST"), "AT"))
    ).answer()
    report = decode(encode(report)) if stored else report
    for choice in Ten:
        shown = respelt(report, choice)
        labels = [row.label for row in shown.table.rows]
        assert labels[1:] == ["QT or ♠10", "AT"]
        assert list(shown.chart.labels) == labels
