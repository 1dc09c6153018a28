import json
import shlex
from fractions import Fraction
from math import comb

import pytest

from bridgecalc.cli import main


def answer(capsys, line):
    assert main([*shlex.split(line), "--format", "json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("line", "count", "total"),
    [
        ('draw 13 --want "0 of A K Q J T"', comb(32, 13), comb(52, 13)),
        ('draw 13 --want "0 of AKQJT" --want "1+ of 9"', comb(32, 13) - comb(28, 13), comb(52, 13)),
        ('draw 13 --want "0 of A K Q J T" --without "clubs H8"', comb(23, 13), comb(38, 13)),
        ('draw 2 --want "3 of aces"', 0, 1326),
    ],
)
def test_draw_gives_one_row(capsys, line, count, total):
    document = answer(capsys, line)
    (row,) = document["rows"]
    assert (document["total"], row["count"]) == (str(total), str(count))
    assert row["probability"] == str(Fraction(count, total))


def test_poker_rows_go_by_category(capsys):
    document = answer(capsys, 'poker --hold "Ks Kh" --seen "2c 7d 9s" --draw 3')
    assert {row["label"]: int(row["count"]) for row in document["rows"]} == {
        "pair": 11559,
        "two pair": 2592,
        "three of a kind": 1854,
        "straight": 0,
        "flush": 0,
        "full house": 165,
        "four of a kind": 45,
        "straight flush": 0,
    }
    assert (document["total"], Fraction(document["improve"])) == ("16215", Fraction(4656, 16215))


def test_an_aim_ranks_the_discards(capsys):
    rows = answer(capsys, 'poker --hold "Ks Kh 9h 7h 2h" --aim Three-of-a-kind')["rows"]
    assert len(rows) == 32
    assert (rows[0]["discard"], rows[0]["probability"]) == ("♠K", "9/47")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('draw 53 --want "1 of A"', "only 52 remain"),
        ('draw 5 --want "1 of Z"', "“Z” is not a rank"),
        ('draw 5 --want "1 of A" --without H8 --without 8h', "heart eight is given twice"),
        ("draw 5", "--want"),
        ('poker --hold "Ks SK" --draw 3', "spade king is given twice"),
        ("poker --hold Ks --seen Ks --draw 3", "spade king is given twice"),
        ("poker --hold KK --draw 3", "“KK” is not a card"),
        ("poker --draw 8", "at most 7"),
        ("poker --hold Ks --aim flush", "hold five cards, not 1"),
    ],
)
def test_bad_input(capsys, line, message):
    assert main(shlex.split(line)) == 2
    printed = capsys.readouterr()
    assert message in printed.err
    assert not printed.out
