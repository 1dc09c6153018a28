import json
import os
import re
import time
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QProgressDialog

from bridgecalc.files.systems import OwnSystems
from bridgecalc.model.board.calls import parse_call
from bridgecalc.model.board.systems import ACOL
from bridgecalc.model.cards import Seat
from bridgecalc.paper.booklet import sheets_document
from bridgecalc.paper.documents import answer_document
from bridgecalc.paper.options import PageOptions, Paper
from bridgecalc.reports.sheets import CARD, OPENINGS, PARTNER, SHEETS
from bridgecalc.ui.printing import sending
from bridgecalc.ui.printing.dialog import PrintingDialog
from bridgecalc.ui.runner import work_is_running
from bridgecalc.ui.tabs import TABS
from tests import pdf
from tests.pages import assert_tidy, assert_well_filled, page_texts
from tests.ui.answers import ANSWERS
from tests.ui.asking import Asker
from tests.ui.driving import (
    choose,
    click,
    describe,
    settle,
    toggle,
    type_into,
    wait_until,
    will_name,
)


def command(window, name):
    """Press the command's keys."""
    (keys,) = (each.keys.split()[0] for each in window.commands if each.name == name)
    window.activateWindow()
    wait_until(window.isActiveWindow)
    QTest.keySequence(window, QKeySequence(keys))


def open_dialog(window, name):
    command(window, name)
    (dialog,) = (each for each in window.findChildren(PrintingDialog) if each.isVisible())
    wait_until(lambda: not dialog.busy)
    return dialog


def titles(dialog):
    wait_until(lambda: dialog.preview.document and not dialog.busy)
    return [landmark.title for landmark in dialog.preview.document.landmarks]


def test_every_kind_of_answer_keeps_the_rules_of_the_page(window):
    ask = Asker(window)
    assert {tab for tab, *_ in ANSWERS.values()} >= {tab.key for tab in TABS} - {"tricks"}
    for name, (tab, known, fields) in ANSWERS.items():
        report = ask(tab, known, **fields)
        for options in (PageOptions(working=True), PageOptions(Paper.LETTER, large_print=True)):
            document = answer_document([report, *report.related], options)
            assert_tidy(document)
            assert_well_filled(document)
        text = "\n".join(text for page in page_texts(document) for text in page)
        assert not re.search(r"\||seed|(?<!Line )\b([NESW]{1,2}|auction|play): |\.\.\.", text), name


def test_saving_the_answer_as_it_is_sorted(window, tmp_path):
    table = settle(window.tabs.current).answer.table
    QTest.keyClicks(table, "22")
    will_name(tmp_path / "splits")
    command(window, "Save as PDF")
    rows = [line[:3] for line in pdf.all_lines(tmp_path / "splits.pdf") if "%" in line[3:11]]
    assert [row for row in rows if "-" in row] == ["5-0", "4-1", "3-2"]


def test_a_stale_answer_cannot_be_printed(window):
    type_into(window.tabs.current.form.missing, 14)
    command(window, "Print")
    assert not window.findChildren(PrintingDialog)


def test_page_options_change_the_preview_and_are_remembered(launch):
    window = launch()
    settle(window.tabs.current)
    dialog = open_dialog(window, "Print")
    before = dialog.preview.grab().toImage()
    choose(dialog.options.paper, "Letter")
    toggle(dialog.options.large_print)
    toggle(dialog.options.black_and_white)
    wait_until(lambda: not dialog.busy)
    assert dialog.preview.grab().toImage() != before
    click(dialog.close_button)
    window = launch()
    settle(window.tabs.current)
    options = open_dialog(window, "Print").preview.document.options
    assert options == PageOptions(Paper.LETTER, colour=False, large_print=True)


def test_no_printer(window, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    settle(window.tabs.current)
    dialog = open_dialog(window, "Print")
    click(dialog.print_button)
    assert "No printer was found" in dialog.problem.text()


def test_cancelling_a_pdf_writes_nothing(window, monkeypatch, tmp_path):
    monkeypatch.setattr(QProgressDialog, "wasCanceled", lambda _: True)
    document = answer_document([settle(window.tabs.current).report], PageOptions())
    will_name(tmp_path / "never.pdf")
    assert sending.send_to_pdf(window, window.settings, document) == ""
    assert not (tmp_path / "never.pdf").exists()


def test_exports(window, tmp_path):
    settle(window.tabs.current)
    for what, name in [("table", "t"), ("table", "t.json"), ("chart", "c"), ("chart", "c.SVG")]:
        will_name(tmp_path / name)
        command(window, f"Export {what}")
    assert (tmp_path / "t.csv").read_text("utf-8").startswith("\ufeffSplit,")
    assert json.loads((tmp_path / "t.json").read_text())["rows"][0]["count"] == "7054320"
    assert QImage(str(tmp_path / "c.png")).width() > 1500
    assert "67.83%" in (tmp_path / "c.SVG").read_text("utf-8")


def test_a_name_with_a_dot_gets_its_suffix_but_replaces_nothing_unasked(window, tmp_path):
    settle(window.tabs.current)
    for complains in (False, True):
        will_name(tmp_path / "Lesson 4.1")
        command(window, "Export table")
        assert (tmp_path / "Lesson 4.1.csv").exists()
        assert ("Nothing was saved" in window.notice.message.text()) == complains


def test_a_failed_export_leaves_the_old_file_whole(window, monkeypatch, tmp_path):
    def full(_file):
        raise OSError(28, "No space left on device")

    settle(window.tabs.current)
    (tmp_path / "t.csv").write_text("old")
    will_name(tmp_path / "t.csv")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        command(window, "Export table")
    assert "No space left" in window.notice.message.text()
    assert (tmp_path / "t.csv").read_text() == "old"


def test_the_sheets_stay_up_while_their_worker_winds_down(window, monkeypatch):
    monkeypatch.setattr("bridgecalc.ui.runner.SLOW", 0)
    monkeypatch.setattr("bridgecalc.ui.runner.hand_back_memory", lambda: time.sleep(0.5))
    dialog = open_dialog(window, "Reference sheets")
    wait_until(lambda: not dialog._maker.busy)
    assert dialog.preview.document


def test_the_preview_follows_the_ticked_sheets(window):
    dialog = open_dialog(window, "Reference sheets")
    assert titles(dialog) == ["Table card"]
    toggle(dialog.boxes[SHEETS[1]])
    assert "Suit splits" in titles(dialog)
    click(dialog.none_button)
    wait_until(lambda: dialog.preview.document is None)
    assert not dialog.print_button.isEnabled()
    click(dialog.all_button)
    assert {sheet.title for sheet in SHEETS} <= set(titles(dialog))
    QTest.keyClick(dialog.preview, Qt.Key.Key_End)
    pages = len(dialog.preview.document.pages)
    assert dialog.position.text() == f"Page {pages} of {pages}"


def shown(dialog):
    wait_until(lambda: not dialog.busy)
    return " ".join(text for page in page_texts(dialog.preview.document) for text in page)


def test_the_sheets_take_my_hand_from_known_and_my_system_from_its_file(window):
    calls = (parse_call("1NT"),)
    OwnSystems(window.settings.folder).keep("Mini & co", ACOL, calls, "10-12 hcp, balanced")
    describe(window, Seat.WEST, cards="AKQ2.K73.J52.Q84")
    dialog = open_dialog(window, "Reference sheets")
    assert not dialog.player.hand.isVisible()
    for sheet in (CARD, PARTNER, OPENINGS):
        toggle(dialog.boxes[sheet])
    choose(dialog.player.system, "Mini & co")
    text = " ".join(shown(dialog).split())
    assert "You hold ♠AKQ2 ♥K73 ♦J52 ♣Q84" in text
    assert "“Mini & co”, which is built on Acol" in text
    assert "10–12 points and a balanced hand" in text
    type_into(dialog.player.hand, "AKQ2.K73.J52.Q8")
    assert dialog.preview.document is None and not dialog.print_button.isEnabled()
    type_into(dialog.player.hand, "")
    assert "Suppose that you hold" in shown(dialog)


def test_the_pocket_card_goes_alone_and_is_remembered(window):
    dialog = open_dialog(window, "Reference sheets")
    toggle(dialog.pocket)
    assert titles(dialog) == ["Pocket card"]
    assert not dialog.boxes[CARD].isChecked() and not dialog.options.large_print.isEnabled()
    click(dialog.close_button)
    dialog = open_dialog(window, "Reference sheets")
    assert titles(dialog) == ["Pocket card"]
    toggle(dialog.boxes[CARD])
    assert titles(dialog) == ["Table card"]


@pytest.fixture
def held_up(monkeypatch):
    """The sheets are not laid out until this is set."""
    go = Event()

    def slowly(chapters, options, progress):
        while not go.wait(0.005):
            progress.step(0.5)
        return sheets_document(chapters, options, progress)

    monkeypatch.setattr("bridgecalc.ui.printing.sheets.sheets_document", slowly)
    go.set()
    return go


def test_slow_pages_show_progress_and_can_be_cancelled(window, held_up):
    dialog = open_dialog(window, "Reference sheets")
    held_up.clear()
    toggle(dialog.options.large_print)
    wait_until(lambda: dialog.bar.isVisible() and dialog.bar.value() == 500)
    assert dialog.preview.document is None
    click(dialog.cancel_button)
    wait_until(lambda: not work_is_running())
    assert not dialog.bar.isVisible() and not dialog.print_button.isEnabled()
    held_up.set()
    click(dialog.again_button)
    assert titles(dialog) == ["Table card"]


def test_saving_waits_for_the_pages_that_were_chosen(window, held_up, tmp_path):
    dialog = open_dialog(window, "Reference sheets")
    choose(dialog.options.paper, "A4")
    wait_until(lambda: not dialog.busy)
    held_up.clear()
    choose(dialog.options.paper, "Letter")
    will_name(tmp_path / "card.pdf")
    click(dialog.pdf_button)
    held_up.set()
    wait_until((tmp_path / "card.pdf").exists)
    assert pdf.paper_size(tmp_path / "card.pdf") == (612, 792)
