"""No figure in a model lesson is unchecked. docs/make_lessons.py makes them again."""

import re
from fractions import Fraction
from math import comb

import pytest

from bridgecalc.files.handouts.file import HandoutFile
from bridgecalc.files.handouts.shelf import model_lessons
from bridgecalc.model.cards import HAND_SIZE
from bridgecalc.reports.handouts.items import KeptAnswer, ShownBoard, quiz_of, size_of
from bridgecalc.reports.style import Style
from bridgecalc.ui.printing.handout.asking import ChangingBar, answer_in_view
from tests.ui.driving import settle

LESSONS = {name: HandoutFile(path).look() for path, name in model_lessons().items()}


def one(west, east):
    """The chance of one way for West and East to hold so many particular cards."""
    return Fraction(comb(26 - west - east, 13 - west), comb(26, 13))


FINESSE = one(3, 1) / (one(3, 1) + one(2, 2) / 2)
# In the order of the text, and by formula, where the lessons were made by the counting engine.
PERCENTAGES = {
    "Eight ever, nine never": [
        10 * one(3, 2),  # West has the queen, with one or two of the four others
        8 * one(3, 2),  # either has the queen and one other
        2 * one(3, 1) + 6 * one(2, 2),
        2 * one(3, 1) + 3 * one(2, 2) + 3 * one(3, 1),
        6 * one(2, 2),
        Fraction(13 - 1, (13 - 2) + (13 - 1)),
        Fraction(13 - 3 - 2, (13 - 3 - 2) + (13 - 6 - 1)),
    ],
    "Restricted choice": [
        one(3, 1),
        one(2, 2),
        one(2, 2) / 2,
        1 - one(0, 2),
        one(4, 2) / (one(4, 2) + one(3, 3) / 2),
        FINESSE,
    ],
}


def words_of(lesson):
    for item in lesson.items.values():
        quiz = quiz_of(item)
        yield from (getattr(item, "text", ""), getattr(item, "caption", ""))
        yield from (quiz.wording, quiz.solution) if quiz else ()


@pytest.mark.parametrize("name", PERCENTAGES)
def test_the_figures_in_the_text(name):
    assert LESSONS.keys() == PERCENTAGES.keys()
    text = " ".join(words_of(LESSONS[name]))
    written = re.findall(r"[\d.]+%", text)
    assert written == list(map(Style().cell, PERCENTAGES[name]))
    for west, east, chance in re.findall(
        r"West has (\d+) places.*?East has (\d+).*? ([\d.]+%)", text
    ):
        west, east = int(west), int(east)
        assert chance == Style().cell(Fraction(max(west, east), west + east))


def figures(report):
    cells = (cell for row in report.table.rows for cell in row.cells)
    return [cell for cell in cells if isinstance(cell, Fraction)]


@pytest.mark.parametrize("name", LESSONS)
def test_each_answer_is_what_the_window_says_today(window, name):
    answers = [item for item in LESSONS[name].items.values() if isinstance(item, KeptAnswer)]
    assert answers
    for answer in answers:
        ChangingBar.of(window).ask_again(answer.asking, name, lambda: None)
        settle(window.tabs.current)
        assert figures(answer_in_view(window).report) == figures(answer.report) != []


@pytest.mark.parametrize("name", LESSONS)
def test_the_board_is_a_whole_deal(name):
    (board,) = (item for item in LESSONS[name].items.values() if isinstance(item, ShownBoard))
    assert list(map(size_of, board.hands)) == [HAND_SIZE] * 4
