from random import Random

import pytest
from PySide6.QtPrintSupport import QPrinterInfo

from bridgecalc.ui.printing.sending import ask_path
from bridgecalc.ui.tabs.splits import SplitsForm
from tests.ui.driving import settle
from tests.ui.monkey.fence import fenced
from tests.ui.monkey.steps import Monkey


@pytest.fixture
def monkey(window, tmp_path):
    random = Random(1)
    with fenced(tmp_path / "files", random):
        yield Monkey(window, random)


def test_random_use_passes_every_check(monkey):
    for _ in range(200):
        monkey.step()
    assert monkey.checks.counts["answers equal to fresh ones"] >= 10
    assert monkey.checks.counts["keys that kept the focus"] >= 10
    assert monkey.checks.counts["hidden fields with no effect"] >= 5


@pytest.mark.parametrize(
    ("keys", "opened"), [("Ctrl+I", "SavedDialog"), ("Ctrl+L", "FindBar"), ("F11", "FullScreen")]
)
def test_it_works_in_whatever_a_command_opens_and_leaves_it(monkey, keys, opened):
    monkey.commands = [each for each in monkey.commands if keys in each.keys.split()]
    monkey.step(monkey.perform_a_command)
    monkey.step(monkey.leave)
    assert (monkey.visited[opened], monkey.front) == (1, monkey.window)


def test_it_saves_only_in_its_folder_and_has_no_printer(monkey, tmp_path):
    window = monkey.window
    paths = {ask_path(window, window.settings, "name", {"csv": "CSV"}) for _ in range(4)}
    assert paths - {None} == {tmp_path / "files" / "saved.csv"}
    assert QPrinterInfo.availablePrinterNames() == []


@pytest.fixture
def tab(monkey):
    monkey.checks.patience = 60
    return settle(monkey.window.tabs.current)


def test_it_notices_typing_that_loses_the_focus(monkey, tab):
    tab.form.missing.edited.connect(tab.answer.table.setFocus)
    with pytest.raises(AssertionError, match="lost the focus"):
        monkey.type_in(tab.form.missing, "6")


def test_it_notices_a_hidden_field_that_has_an_effect(monkey, tab, monkeypatch):
    monkeypatch.setattr(SplitsForm, "fields", {"directed": tab.form.directed})
    tab.form.show_fields(False, "directed")
    with pytest.raises(AssertionError, match="hidden “directed” has an effect"):
        monkey.checks.hidden_field_has_no_effect()


def test_it_notices_an_answer_to_an_earlier_question(monkey, tab):
    monkey.checks.answer_is_fresh()
    with tab.form.quietly():
        tab.form.missing.setText("6")
    with pytest.raises(AssertionError, match="a stale answer"):
        monkey.checks.answer_is_fresh()


def test_it_notices_a_stale_headline(monkey, tab):
    tab.answer.headline.say("Six cards split 4-2.")
    with pytest.raises(AssertionError, match="a stale headline"):
        monkey.checks.answer_is_fresh()


def test_it_notices_an_old_answer_that_is_not_greyed(monkey, tab):
    tab.form.missing.setText("99")
    settle(tab).answer.grey(False)
    with pytest.raises(AssertionError, match="not greyed"):
        monkey.checks.nothing_is_stale()
