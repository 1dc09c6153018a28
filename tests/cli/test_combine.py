import json
from fractions import Fraction
from shlex import split

import pytest

from bridgecalc.cli import main
from tests.reference import load

HANDS = "N: AKQ5.54.9876.543; S: 432.AQ.AK5.AK762"


@pytest.fixture
def combine(capsys):
    def run(command):
        arguments = ["combine", *split(command)] if isinstance(command, str) else command
        assert main([*arguments, "--format", "json"]) == 0
        document = json.loads(capsys.readouterr().out)
        (row,) = document["rows"]
        return document | row

    return run


@pytest.mark.parametrize("case", load("several-suits"), ids=lambda case: " ".join(case["args"][1:]))
def test_reference_chances(case, combine):
    found = combine(case["args"])
    assert found["probability"] == case["probability"] and "lower_bound" not in found


@pytest.mark.parametrize(
    ("command", "chance"),
    [
        ('"AKJx xx" "xxx AKJT9" --need 7 --lose 0', "387153/742900"),
        ('"AJT9x xxx" "xx KQx" --need 5 --lose 2', "3029/4025"),
        ('"AKQx xxx" "xx AQ" "AJ Kx" --need 7 --lose 0', "1091/1610"),
    ],
)
def test_hard_cases_are_proved(command, chance, combine):
    found = combine(command)
    assert found["probability"] == chance and "lower_bound" not in found


def test_the_answer_has_each_suit_alone_and_says_what_is_left_out(combine):
    found = combine('"AKQx xxx" "xx AQ"')
    assert (found["need"], found["lose"]) == (5, 0)
    assert found["alone"] == [
        {"suit": "spades", "probability": "286/805"},
        {"suit": "hearts", "probability": "1/2"},
    ]
    assert "no squeezes, ruffs or endplays" in found["assumes"]


@pytest.mark.parametrize(
    "command",
    [
        '"♣AKQx ♣xxx" "♦ xx / AQ"',
        '"A K Q x opposite x x x" xx,AQ --suits clubs D',
    ],
)
def test_suits_as_players_type_them(command, combine):
    assert combine(command)["line"] == (
        "Cash the club ace, king and queen. If the clubs do not break, finesse the diamond queen."
    )


def test_what_is_known_gives_the_holdings_and_the_weights(combine):
    assert combine(f'--given "{HANDS}" --suits spades hearts')["probability"] == "1091/1610"
    lengths = f'--given "{HANDS}; W: 5 diamonds, 1 club" --suits spades hearts'
    places = '"AKQx xxx" "xx AQ" --vacant 7 8'
    assert combine(lengths)["probability"] == combine(places)["probability"]


def test_points_link_the_suits(combine):
    """West has just one of the kings, so one finesse or the other is right."""
    given = "N: AQ.AQ.AKQJ.AKQJ2; S: J432.J432.432.43; W: 3 hcp"
    found = combine(f'--given "{given}" --suits spades hearts --need 3 --lose 1')
    assert found["probability"] == "1"
    assert Fraction(combine('"AQ Jxxx" "AQ Jxxx" --need 4 --lose 0')["probability"]) < 1


def test_a_board_gives_the_cards_left_and_the_weights_of_the_play(combine):
    cards = "DQ D6 D2 DA S2 S6 SA S7 SK S8 S3 S9"
    found = combine(f'--given "{HANDS}; play: 3NT by S, {cards}" --suits spades hearts --need 3')
    assert (
        found["line"]
        == "Cash the spade queen. If the spades do not break, finesse the heart queen."
    )
    assert Fraction(found["probability"]) > Fraction(1091, 1610)
    vague = "DQ D6 D2 DA S2 Sx SA Sx SK Sx S3 Sx"
    again = combine(f'--given "{HANDS}; play: 3NT by S, {vague}" --suits spades hearts --need 3')
    assert again["line"] == found["line"]


@pytest.mark.parametrize(
    ("cards", "start"),
    [
        ("H3", "Play a low heart from North and the queen from South."),
        ("H3 H4 HK", "Play the heart ace from South."),
        ("S9 SA S6", "Play a low spade from South, then cash the king and queen. If the spades"),
        ("DQ D6 D2 DA S2 Sx", "Play the spade queen from North, then cash the ace and king. If"),
        ("DQ D6 D2 DA S2 SJ SA", "Finish the spade trick, then cash the king and queen. If"),
    ],
)
def test_a_trick_under_way_is_played_out_first(combine, cards, start):
    found = combine(f'--given "{HANDS}; play: 3NT by S, {cards}" --suits spades hearts --need 5')
    assert found["line"].startswith(start)
    assert (found["probability"] == "1") == cards.startswith("H3")  # a lead into the ace-queen


def test_declarer_may_sit_anywhere(combine):
    hands = "E: AKQ5.54.9876.543; W: 432.AQ.AK5.AK762"
    found = combine(f'--given "{hands}; play: 3NT by W" --suits spades hearts')
    assert found["probability"] == "1091/1610"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("", "two or three suits"),
        ("AKQx xxx", "should be North’s cards and then South’s"),
        ('"AKQx xxx" "xx AQ" --need 7', "at most 6 tricks"),
        ('"AKQx xxx" "xx AQ" --need 0', "At least one trick"),
        ('"AKQx xxx" "xx AQ" --need 5 --lose 9', "from 0 to 8, not 9"),
        ('"AKQx xxx" "xx AQ" --lose -1', "not -1"),
        ('"AKQx xxx" "Ax AQ"', "Hearts: The ace is in both hands"),
        ('"AKQx xxx" "xz AQ"', "Hearts: “z” is not a card"),
        ('"AKQxxxx x" "AKQxxxx x"', "North has 14 cards"),
        ('"A x" "A x" "A x" "A x"', "limit is three suits"),
        ('"A x" "A x" --suits S S', "Spades are given twice"),
        ('"♠AKx ♥xx"', "more than one suit"),
        ('"A x" "A x" --suits S', "as many --suits"),
        ('"♥A x" "A x" --suits S D', "another suit"),
        ('"AKQx xxx" "xx AQ" --entries 0 0', "Neither hand can lead"),
        ('"AKQx xxx" "xx AQ" --vacant 5 5', "More cards are missing (15)"),
        ('"AKQx xxx" "xx AQ" --given "W: 6 clubs"', "Give --suits"),
        ('"AKQx xxx" "xx AQ" --suits S H --given "W: 7 spades"', "No deal that fits"),
        ('--suits S H --given "W: 6 clubs"', "Give North's spades"),
        (f'--suits S H --given "{HANDS}; play: 4C by S, S9 SA C8"', "ruffed. Enter the rest"),
        (
            '--suits S H --given "N: -.AK54.98765.5432; S: AQ32.Q2.AK4.AK76; play: 3NT by S, S9"',
            "North has no spade to play to this trick. Enter the rest of its cards, or step back",
        ),
        ("--suits S H", "Give each suit’s cards"),
    ],
)
def test_bad_input_names_its_cause(command, message, capsys):
    assert main(["combine", *split(command)]) == 2
    assert message in capsys.readouterr().err
