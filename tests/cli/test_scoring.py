import json
from fractions import Fraction
from shlex import split

import pytest

from bridgecalc.cli import main
from tests.reference import load

SAFETY = "play AQxxx xxxx --scoring imps --contract 3NT --need 4"
WITH_KX = ("KJ|Tx", "KT|Jx", "Kx|JT")


@pytest.fixture
def run(capsys):
    def run(command):
        arguments = split(command) if isinstance(command, str) else command
        assert main([*arguments, "--format", "json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("case", load("scoring"), ids=lambda case: " ".join(case["args"][1:]))
def test_reference_lines(case, run):
    found = run(case["args"])
    scoring = found["scoring"]
    assert found["average"]["tricks"] == case["highest_average"] and "lower_bound" not in scoring
    assert scoring["unbeaten"] == bool(case["unbeaten_averages"])
    if scoring["unbeaten"]:
        assert scoring["average"] in case["unbeaten_averages"]
    else:
        assert sum(Fraction(each["share"]) for each in scoring["mix"]) == 1
        assert len({each["line"] for each in scoring["mix"]}) == len(scoring["mix"]) > 1


def test_scoring_only_adds_to_the_answer(run):
    plain, scored = run("play AQT98 5432"), run("play AQT98 5432 --scoring matchpoints")
    assert {key: scored[key] for key in plain} == plain


def test_a_safety_play_is_worth_more_when_more_is_at_stake(run):
    game = run(f"{SAFETY} --vulnerable")["scoring"]["safety_play"]
    # It saves 12 IMPs when East has the bare king, and costs 1 when West has Kx.
    assert (game["gained"], game["conceded"], game["worth_it"]) == ("429/575", "117/575", True)
    pairs = run("play AQxxx xxxx --scoring matchpoints --need 4")["scoring"]["safety_play"]
    assert (pairs["line"], pairs["worth_it"]) == (game["line"], False)


def test_any_two_lines_meet_layout_by_layout(run):
    found = run(f"{SAFETY} --compare a b")
    swings = [(row["label"], row.get("imps")) for row in found["rows"]]
    assert swings == [*((w, "1") for w in WITH_KX), ("JTx|K", "-10"), ("All others", None)]
    net = sum(Fraction(row["probability"]) * int(row["imps"]) for row in found["rows"][:-1])
    assert Fraction(found["net"]) == net


def test_a_board_gives_the_contract_and_who_is_vulnerable(run):
    board = "E: AQ876.K2.K32.432; W: 5432.AQ4.AQ4.AK5; vulnerable: EW; play: 3NT by W"
    found = run(f'play --given "{board}" --suit spades --scoring imps --need 4')
    assert found["scoring"]["safety_play"]["gained"] == "429/575"


def test_entries_count(run):
    found = run("play AK752 43 --entries 0 any --scoring matchpoints")["scoring"]
    assert Fraction(found["average"]) < Fraction(run("play AK752 43")["average"]["tricks"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--scoring rubber", "invalid choice"),
        ("--need 0", "Give --scoring with --need"),
        ("--vulnerable", "Give --scoring with --vulnerable"),
        ("--scoring imps --need 4", "Give --contract, such as 3NT."),
        ("--scoring imps --contract 3NT", "Give --need"),
        ("--scoring imps --contract 8NT --need 4", "from 1 to 7"),
        ("--scoring imps --contract 3NT --need 6", "at most 5 tricks"),
        ("--scoring imps --contract 3NT --need 0", "not 0"),
        ("--scoring matchpoints --compare A Z", "There is no line “Z”"),
    ],
)
def test_bad_input_names_its_cause(options, message, capsys):
    assert main(["play", "AQxxx", "xxxx", *split(options)]) == 2
    assert message in capsys.readouterr().err


def test_text_lists_the_line_that_it_names(capsys):
    assert main(["play", "AQT98", "5432", "--scoring", "matchpoints"]) == 0
    text = capsys.readouterr().out
    letter = text.partition("At matchpoints, line ")[2][0]
    assert f"\n{letter}       4.006" in text and "−3.65%" in text


def test_after_a_defenders_lead_the_cards_are_compared(capsys):
    board = "N: AQ876.K2.K32.432; S: 5432.AQ4.AQ4.AK5; play: 3NT by S, SJ"
    assert main(["play", "--given", board, "--suit", "S", "--scoring", "matchpoints"]) == 0
    assert "At matchpoints, play North’s queen." in capsys.readouterr().out


def test_matchpoints_may_be_written_short(run):
    assert run("play AQT98 5432 --scoring MP") == run("play AQT98 5432 --scoring matchpoints")
