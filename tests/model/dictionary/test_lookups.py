import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridgecalc.errors import InputError
from bridgecalc.model.dictionary.lookups import read_lookup
from bridgecalc.reports.dictionary.contents import lookup_in_words

PAIR = "AJ9x opposite Kxx, and others like it"


@pytest.mark.parametrize(
    ("text", "understood"),
    [
        ("", "The whole dictionary"),
        ("AJ9x Kxx", PAIR),
        ("aj9x/kxx", PAIR),
        ("AJ9x - Kxx", PAIR),
        ("♠AJ9x, ♠Kxx", PAIR),
        ("A J 9 x opposite K x x", PAIR),
        ("AQ10 432", "AQT opposite 432, and others like it"),
        ("AKQJx -", "AKQJx opposite -, and others like it"),
        ("Axxxxx xxxxx", "AJT987 opposite 65432, and others like it"),
        ("AJ9", "A hand that begins AJ9"),
        ("AJ9 opposite", "A hand that begins AJ9"),
        ("missing Q", "Missing the queen"),
        ("Missing the King and Jack", "Missing the king and jack"),
        ("missing a king", "Missing the king"),
        ("missing A K", "Missing the ace and king"),
        ("no queen, no ten", "Missing the queen and ten"),
        ("missing Q10", "Missing the queen and ten"),
        ("queen missing", "Missing the queen"),
        ("missing Qxxx", "Missing the queen; 9 cards held"),
        ("missing nothing", "Missing nothing above the ten"),
        ("9 cards", "9 cards held"),
        ("9", "9 cards held"),
        ("nine-card fit missing the queen", "Missing the queen; 9 cards held"),
        ("9 cards missing Q", "Missing the queen; 9 cards held"),
        ("missing K and ten cards", "Missing the king; 10 cards held"),
        ("missing 4 cards", "9 cards held"),
        ("4 cards missing", "9 cards held"),
        ("3-5 fit", "8 cards held, divided 5-3"),
        ("AQ missing K, 5-4", "A hand that begins AQ; missing the king; 9 cards held, divided 5-4"),
        ("at matchpoints", "With a line of its own at matchpoints"),
    ],
)
def test_what_is_understood(text, understood):
    assert lookup_in_words(read_lookup(text)) == understood


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("finesse", "“finesse” was not understood"),
        ("AQx Kxx Jxx", "was not understood"),
        ("AQx Axx", "The ace is in both hands"),
        ("AKQJxxxx xxxxxx", "14 cards"),
        ("9 cards 5-3", "both 8 cards and 9"),
        ("4-4 5-3", "one pair of lengths"),
        ("x" * 500, "too long"),
    ],
)
def test_what_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_lookup(text)


WORDS = "missing no the a Q 10 9 13 0 cards 5-3 9-9 AJx xx - / opposite and nothing ♥ D ²"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=5).map(" ".join))
def test_any_text_is_read_or_refused(text):
    try:
        assert lookup_in_words(read_lookup(text))
    except InputError as error:
        assert str(error).endswith((".", "?"))
