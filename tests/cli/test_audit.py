import io
import json
from fractions import Fraction

import numpy as np
import pytest

from bridgecalc.cli import main
from bridgecalc.files.deals import Pasted
from bridgecalc.model.audit.packed import fair_deals
from bridgecalc.model.counting import sample
from bridgecalc.model.situation import parse_situation
from tests.dealers import POINTS, as_dup, as_link, favoured_north, held, written
from tests.records import read_boards

DEALS = fair_deals(120, np.random.default_rng(2))


def audit(capsys, *arguments):
    assert main(["audit", *map(str, arguments), "--format", "json"]) == 0
    output = capsys.readouterr()
    return json.loads(output.out), output.err


def test_json_has_the_deals_the_points_and_the_verdict(capsys, tmp_path):
    (tmp_path / "one").write_text(written(DEALS[:70]) + '[Deal "N:AK"]')
    (tmp_path / "two").write_text(written(DEALS[60:], as_dup))
    answer, complaints = audit(capsys, tmp_path / "one", tmp_path / "two")
    totals = (held(DEALS) @ POINTS).sum(axis=0).tolist()
    means = {seat: str(Fraction(total, 120)) for seat, total in zip("NESW", totals, strict=True)}
    assert (answer["deals"], answer["mean_hcp"], answer["verdict"]) == (120, means, "consistent")
    assert (answer["repeats"], answer["problems"], len(answer["rows"])) == (10, 1, 14)
    assert answer["rows"][0]["observed"] == means["N"]
    assert complaints == "bridgecalc: one, line 351: The deal should have 4 hands, and has 1.\n"


def test_a_gross_bias_exits_0_with_a_p_value_above_0(capsys, monkeypatch):
    text = written(favoured_north(3000, np.random.default_rng(1), 1))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    answer, _ = audit(capsys, "-")
    north = answer["rows"][0]
    assert (answer["verdict"], north["biased"]) == ("biased", True)
    assert 0 < north["p_value"] < 1e-300


@pytest.mark.parametrize("given", ["", "N: 15-17 hcp; E: 0 spades"])
def test_sampled_deals_read_back_the_same(capsys, given):
    assert main(["sample", "--given", given, "-n", "40", "--seed", "5"]) == 0
    boards = read_boards([Pasted.text(capsys.readouterr().out)])
    dealt = sample(parse_situation(given), 40, 5)
    assert [boards[index][:2] for index in range(len(boards))] == [
        (deal, number) for number, deal in enumerate(dealt, 1)
    ]


def test_a_link_is_read_without_a_file(capsys):
    answer, _ = audit(capsys, written(DEALS[:1], as_link).strip())
    assert (answer["deals"], answer["verdict"]) == (1, "too few deals")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "Cannot read"), ("Hello", "No deal found"), ('[Deal "N:A... - - -"]', "no complete")],
)
def test_nothing_to_audit_is_one_message(capsys, tmp_path, content, cause):
    if content:
        (tmp_path / "x.pbn").write_text(content)
    assert main(["audit", str(tmp_path / "x.pbn")]) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert cause in output.err
    assert "x.pbn" in output.err
