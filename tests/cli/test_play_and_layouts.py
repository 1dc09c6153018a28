import json
from fractions import Fraction
from shlex import split

import pytest

from bridgecalc.cli import main

HANDS = "N: 32.AKJ92.K32.432; S: A4.8765.AQ4.AKJ5"


@pytest.fixture
def rows(capsys):
    def run(command):
        assert main([*split(command), "--format", "json"]) == 0
        return {row["label"]: row for row in json.loads(capsys.readouterr().out)["rows"]}

    return run


def chances(rows):
    return {label: row["probability"] for label, row in rows.items()}


def test_play_gives_a_chance_and_a_line_for_each_number_of_tricks(rows):
    found = rows("play AQJ 432 --vacant 3 5")
    assert chances(found) == {"3": "3/8", "2": "1", "1": "1"}
    assert all(row["line"].endswith(".") and "lower_bound" not in row for row in found.values())


def test_a_void(rows):
    assert chances(rows("play - AKQ")) == {"3": "1", "2": "1", "1": "1"}


def test_the_bidding_changes_the_line(rows):
    quiet = rows(f"play --suit hearts --given '{HANDS}'")
    assert chances(quiet) == chances(rows("play AKJ92 8765"))
    assert quiet["5"]["line"].endswith("otherwise cash the king.")
    loud = rows(f"play --suit hearts --given '{HANDS}; E: 7 spades'")
    assert chances(loud) == chances(rows("play AKJ92 8765 --vacant 11 6"))
    assert loud["5"]["line"].startswith("Cash the ace, then")


def test_points_place_a_card(rows):
    found = rows("play AQx xxx --suit clubs --given 'E: 0-2 hcp'")
    assert found["2"]["probability"] == "1"


def test_entries(rows):
    found = rows("play AQJT 32 --entries any 1 --on-lead N")
    assert chances(found) == {"4": "39/805", "3": "1", "2": "1", "1": "1"}


@pytest.mark.parametrize(
    ("command", "tricks"),
    [("play --suit spades", "2"), ("combine --suits spades hearts --need 4", "4")],
)
@pytest.mark.parametrize(
    "hands",
    [
        "N: AQ.5432.65432.32; S: 32.AK.AKQJT.AKQJ; play: 3NT by S",
        "E: AQ.5432.65432.32; W: 32.AK.AKQJT.AKQJ; play: 3NT by W",
    ],
)
def test_the_hand_that_won_the_last_trick_is_on_lead(rows, command, tricks, hands):
    asked = f"{command} --entries 0 0 --given '{hands}, C5 2 6 A'"
    found = rows(asked)
    assert found == rows(f"{asked} --on-lead {hands[-1]}")
    assert Fraction(found[tricks]["probability"]) >= Fraction(1, 2)  # the finesse can be taken


def test_one_more_entry_in_json(capsys):
    main(split("play 432 AQJ --entries 1 any --format json"))
    tricks = {"3": "1/2", "2": "1", "1": "1"}
    eased = json.loads(capsys.readouterr().out)["one_more_entry"]
    assert eased == [{"hand": "North", "tricks": tricks, "average": "5/2"}]


def test_lines_compared(rows):
    found = rows("play AKJxx xxxx --lines")["B"]
    assert found["line"] == "Cash the ace, then finesse the jack."
    assert (found["better"], found["worse"]) == ("429/2300", "117/575")


@pytest.mark.parametrize("command", ["play", "table layouts"])
def test_cards_that_fell_are_not_taken_as_held_in_silence(capsys, command):
    def answer(defenders):
        hands = "N: K1062 863 Q74 AJ5; S: A9853 74 AK3 Q62"
        assert main(split(f"{command} --suit spades --given '{hands}; {defenders}'")) == 0
        return capsys.readouterr().out

    assert "count as held, not played" in answer("W: has SJ; E: has S7 S4")
    assert "held, not played" not in answer("W: has HA")
    played = answer("West dropped the SJ; East followed to two spades")
    assert "64.71%" in played and "held, not played" not in played


def test_layouts(rows):
    found = rows("table layouts --cards QJxx")
    assert len(found) == 12
    assert found["Qx|Jx"]["combinations"] == "2"
    assert found["-|QJxx"]["probability"] == "11/230"
    assert sum(map(Fraction, chances(found).values())) == 1


def test_restricted_choice(rows):
    found = rows("table layouts --cards QJxx --played xx J")
    assert chances(found) == {"Qxx|J": "11/17", "xx|QJ": "6/17"}


def test_layouts_from_the_known_hands(rows):
    found = rows(f"table layouts --suit hearts --given '{HANDS}; E: 7 spades'")
    assert chances(found) == chances(rows("table layouts --cards QTxx --vacant 11 6"))


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play AKx Kxx", "The king is in both hands"),
        ("play AKQJT987 xxxxxx", "14 cards between them"),
        ("play AZ2 K3", "“Z” is not a card"),
        ("play D10x Axx", "Is “D” the queen, or diamonds?"),
        ("play Hxx AQxx", "If it is any honour, say which"),
        ("table layouts --cards Dxx", "Is “D” the queen"),
        ("table layouts --cards Qxx --played x D", "Is “D” the queen"),
        ("play AQ2 543 --entries 0 0", "Neither hand can lead"),
        ("play AQ2 543 --entries -1 any", "“-1” is not a number of entries"),
        ("play AQ2 543 --entries 1 14", "Use 0 to 13, or any"),
        ("play AQ2 543 --entries 1 1 --on-lead W", "Use --on-lead N or S"),
        ("play - -", "Give the cards"),
        ("play AQ2", "Give the holdings"),
        ("play AQ2 543 --vacant 3 3", "More cards are missing (7)"),
        ("play AQ2 543 --vacant 14 3", "from 0 to 13"),
        ("play AQ2 543 --given 'E: 7 spades'", "Give --suit"),
        ("play --suit hearts --given 'E: 7 spades'", "Give North's hearts"),
        ("play AQ6 5432 --suit spades --given 'E: 7 spades'", "North AQ6 and South 5432 in spades"),
        ("play AQ2 543 --suit hearts --given 'E: 7 spades; W: 7 spades'", "spades"),
        ("table layouts", "Give --cards"),
        ("table layouts --cards -", "At least one card"),
        ("table layouts --cards QJxx --played K x", "West cannot play the king"),
        ("table layouts --cards QJxx --played J J", "cannot both play the jack"),
        ("table layouts --cards QJxx --played xx x", "More small cards"),
        ("table layouts --cards QJxx --played Q J", "No layout lets East play J"),
        ("table layouts --suit hearts --given 'E: 7 spades'", "Give the missing cards"),
        (f"table layouts --cards Kx --suit hearts --given '{HANDS}'", "just Kx in hearts"),
    ],
)
def test_bad_input_is_named(capsys, command, cause):
    assert main(split(command)) == 2
    assert cause in capsys.readouterr().err
