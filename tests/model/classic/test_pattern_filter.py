import pytest

from bridgecalc.errors import MalformedError
from bridgecalc.model.classic.pattern_filter import parse_filter
from bridgecalc.model.classic.patterns import pattern_of, shapes


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5-4", "5422 5431 5440"),
        ("54", "5422 5431 5440"),
        ("5–4–x–x", "5422 5431 5440"),
        ("4 4 3 2", "4432"),
        ("5-4 void", "5440"),
        ("BAL", "4333 4432 5332"),
        ("three suited", "4441 5440"),
        ("3-suiter", "4441 5440"),
        ("12+", "12100 13000"),
        ("11", "11110 11200"),
        ("4=4=4", "4441"),
    ],
)
def test_filters(text, expected):
    found = {"".join(map(str, pattern_of(shape))) for shape in filter(parse_filter(text), shapes())}
    assert found == set(expected.split())


def test_a_shape_keeps_its_suits_in_order():
    assert list(filter(parse_filter("5=x=3=1"), shapes())) == [(5, 4, 3, 1)]


def test_nonsense_is_pointed_out():
    with pytest.raises(MalformedError, match="“pear”") as caught:
        parse_filter("5-4 pear")
    assert caught.value.span == (4, 8)
