import re
from itertools import chain

import pytest
from PySide6.QtWidgets import QLabel

from bridgecalc.files.export import to_json
from bridgecalc.model.board.text import parse_board
from bridgecalc.model.cards import Seat
from bridgecalc.paper.documents import answer_document
from bridgecalc.paper.options import PageOptions
from bridgecalc.paper.output import save_pdf
from tests.pdf import page_texts
from tests.ui.driving import describe, headline, table_texts, type_into


def write_the_ten_as(window, mark):
    [action] = [a for c, a in window.commands.items() if c.name == f"Write the ten as {mark}"]
    action.trigger()


def test_the_choice_rewrites_the_table_and_is_remembered(launch):
    window = launch()
    tab = window.tabs.open("splits")
    type_into(tab.form.missing, "QTx")
    exported = to_json(window.report)
    assert "Q10x" in str(table_texts(tab))
    write_the_ten_as(window, "T")
    assert "QTx" in str(table_texts(tab))
    assert to_json(window.report) == exported
    assert "QTx" in exported
    window.close()
    assert "QTx" in str(table_texts(launch().tabs.current))


def test_a_read_back_follows_the_choice_and_the_box_does_not(window):
    def said():
        return " ".join(label.text() for label in window.findChildren(QLabel) if label.isVisible())

    describe(window, Seat.NORTH, cards="AK10x.Txx.xxx.xxx")
    headline(window.tabs.current)
    assert "♠AK10x ♥10xx" in said()
    write_the_ten_as(window, "T")
    assert "♠AKTx ♥Txx" in said()
    assert "♠AK10x" not in said()
    assert window.known.drafts[Seat.NORTH].cards == "AK10x.Txx.xxx.xxx"


@pytest.mark.parametrize(("mark", "other"), [("10", "T"), ("T", "10")])
def test_paper_follows_the_choice(window, tmp_path, mark, other):
    describe(window, Seat.NORTH, cards="AKTx.xxx.xxx.xxx")
    tab = window.tabs.open("odds")
    tab.form.view.choose("deals")
    headline(tab)
    write_the_ten_as(window, mark)
    options = PageOptions(style=window.switch.value)
    save_pdf(answer_document([window.report], options), tmp_path / "deals.pdf")
    text = re.sub(r"\s", "", "".join(chain(*page_texts(tmp_path / "deals.pdf"))))
    assert text.count(f"AK{mark}") > 8
    assert f"AK{other}" not in text


@pytest.mark.parametrize("mark", ["10", "T"])
def test_what_the_window_writes_in_a_box_follows_the_choice(window, mark):
    write_the_ten_as(window, mark)
    board = parse_board("N: AJ432.K32.Q32.32; S: KT87.AQ4.AK4.A54; play: 4S by S, DT")
    window.known.open_board(board)
    assert window.known.drafts[Seat.SOUTH].cards == f"K{mark}87.AQ4.AK4.A54"
    assert window.dock.editors["Play"].text.text() == f"D{mark}"
    assert window.known.board.situation == board.situation
