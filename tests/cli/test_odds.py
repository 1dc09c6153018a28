import json

import pytest

from bridgecalc.cli import main
from tests.reference import load

TWO_HANDS = "N: 432.AJ93.K32.Q32; S: A5.KT82.AQ54.K54"


def answer(capsys, *arguments):
    assert main([*arguments, "--format", "json"]) == 0
    return json.loads(capsys.readouterr().out)


def chances(capsys, *arguments):
    return {row["label"]: row["probability"] for row in answer(capsys, *arguments)["rows"]}


@pytest.mark.parametrize("case", load("odds"), ids=lambda case: case["event"][:30])
def test_every_reference_event(capsys, case):
    table = answer(capsys, "odds", case["event"], "--given", case["given"])
    (row,) = table["rows"]
    assert row["probability"] == case["probability"]
    if "count" in case:
        assert (row["count"], table["total"]) == (case["count"], case["total"])


def test_an_impossible_event_has_chance_0(capsys):
    assert chances(capsys, "odds", "N: 38 hcp") == {"N: 38 hcp": "0"}


def test_two_known_hands_give_the_classic_splits(capsys):
    given = chances(capsys, "table", "splits", "--suit", "hearts", "--given", TWO_HANDS)
    assert given == chances(capsys, "table", "splits", "--missing", "5")


def test_a_counted_suit_gives_vacant_places(capsys):
    known = ("--suit", "hearts", "--given", f"{TWO_HANDS}; E: 6 spades")
    vacant = ("--missing", "5", "--vacant", "11", "7")
    splits = ("table", "splits", "--directed")
    assert chances(capsys, *splits, *known) == chances(capsys, *splits, *vacant)


def test_tables_follow_what_is_given(capsys):
    points = chances(capsys, "table", "points", "--given", "S: 0 hcp")
    assert points["13"] == "1408451/15267717"
    types = chances(
        capsys, "table", "patterns", "--by", "type", "--seat", "W", "--given", "W: 5431"
    )
    assert types == {"two-suited": "1"}
    losers = ("table", "points", "--measure", "losers", "--seat", "S", "--given", TWO_HANDS)
    assert chances(capsys, *losers) == {"6": "1"}


def test_a_seed_repeats_a_sample(capsys):
    samples = []
    for seed in ("7", "7", "8"):
        main(["sample", "-n", "3", "--seed", seed, "--given", "N: 37 hcp"])
        samples.append([line for line in capsys.readouterr().out.splitlines() if "[Deal " in line])
    assert len(samples[0]) == 3
    assert samples[0] == samples[1] != samples[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["odds", ""], "Describe an event"),
        (["odds", "N: 5 spdes"], "spades"),
        (["odds", "E: 1 hcp", "--given", "N: 25+ hcp; S: 20+ hcp"], "exceed 40"),
        (["table", "points", "--given", "N: has SA; S: has SA"], "spade ace is in two hands"),
        (["table", "splits", "--given", "N: 1 hcp"], "--suit"),
        (
            ["table", "splits", "--suit", "S", "--given", "N: 1 hcp", "--vacant", "1", "1"],
            "not both",
        ),
        (["sample", "-n", "0"], "at least one"),
        (["sample", "-n", "999999999"], "limit"),
    ],
)
def test_bad_input(capsys, arguments, cause):
    assert main(arguments) == 2
    assert cause in capsys.readouterr().err
