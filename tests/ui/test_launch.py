"""The answer comes before the chart's libraries, and the chart's coming disturbs nothing."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


def launch(home, *flags, **settings):
    (home / "settings.json").write_text(json.dumps({"version": 1, **settings}))
    screen = {
        "name": "laptop",
        "width": 1366,
        "height": 768,
        "logicalDpi": 96,
        "logicalBaseDpi": 96,
    }
    (home / "screen.json").write_text(json.dumps({"screens": [screen]}))
    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.ui.launching", *flags],
        cwd=home,  # as the colon of a Windows path would end the platform's argument
        env=os.environ
        | {
            "BRIDGECALC_HOME": str(home),
            "PYTHONPATH": str(Path(__file__).parents[2]),
            "QT_QPA_PLATFORM": "offscreen:configfile=screen.json",
        },
        timeout=120,
    )
    return json.loads(printed)


@pytest.fixture(scope="module")
def first_launch(tmp_path_factory):
    return launch(tmp_path_factory.mktemp("home"))


def test_the_first_answer_needs_neither_numpy_nor_pyqtgraph(first_launch):
    assert "67.83%" in first_launch["headline"]
    assert first_launch["loaded"] == []


@pytest.mark.parametrize("tab", ["patterns", "points", "deals"])
def test_nor_does_any_classic_tab(tmp_path, tab):
    assert launch(tmp_path, "--first", tab=tab)["loaded"] == []


def test_nothing_moves_when_the_known_panel_and_the_chart_come(first_launch):
    assert first_launch["panel"] == [False, True]
    before, after = first_launch["places"]
    assert before == after


def test_loading_makes_no_qt_object_on_a_worker(first_launch):
    assert first_launch["strays"] == []


def test_every_key_is_answered_while_the_libraries_load(tmp_path):
    seen = launch(tmp_path, "--type")
    assert [text for text, _ in seen["answered"]] == seen["typed"]
    stages = [loaded for _, loaded in seen["answered"]]
    assert [] in stages
    assert any("pyqtgraph" in loaded for loaded in stages)
    assert seen["focus"] == "Cards missing"


def test_an_answer_for_two_hands_does_not_wait_for_pyqtgraph(tmp_path):
    seen = launch(
        tmp_path, "--first", known={"N": ["432.AJ93.K32.Q32", ""], "S": ["A5.KT82.AQ54.K54", ""]}
    )
    assert "67.83%" in seen["headline"]
    assert "pyqtgraph" not in seen["loaded"]
