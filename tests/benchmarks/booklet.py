"""The booklet from a cold start, and the pauses that a long preview causes in a real window."""

import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep, thread_time

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bridgecalc.model.classic.patterns import By
from bridgecalc.model.situation import NOTHING_KNOWN
from bridgecalc.reports.hands.patterns import Patterns
from bridgecalc.reports.odds.example_deals import ExampleDeals
from bridgecalc.ui.printing.answer import AnswerDialog
from bridgecalc.ui.printing.dialog import PrintingDialog
from bridgecalc.ui.printing.sheets import show_sheets
from tests import pdf
from tests.benchmarks.real_window import real_window
from tests.ui.driving import choose, click, settle, toggle

RUNS = 5
REST = 0.7  # seconds: long enough for the collector to run
ONE_WORD = """
import sys
from PySide6.QtGui import QGuiApplication, QPainter, QPdfWriter
application = QGuiApplication(["peer", "-platform", "offscreen"])
writer = QPdfWriter(sys.argv[1])
with QPainter(writer) as painter:
    painter.drawText(500, 500, "bridge")
"""


def process(*arguments):
    def once():
        start = perf_counter()
        subprocess.run([sys.executable, *arguments], check=True)
        return perf_counter() - start

    return f"{median(once() for _ in range(RUNS)):.2f} s"


def booklets(path):
    peer = f"PySide6 writing one word: {process('-c', ONE_WORD, path)}"
    for flags in ([], ["--large-print"]):
        time = process("-m", "bridgecalc", "print", "-o", path, "--paper", "a4", *flags)
        pages = len(pdf.page_texts(path))
        yield f"`{' '.join(['bridgecalc print', *flags])}`, {pages} pages", time, peer, "4 s"


def dialog_of(window):
    return next(each for each in window.findChildren(PrintingDialog) if each.isVisible())


def longest_pause(window, acts, rest=REST):
    """The longest turn of the event loop: by the clock, and in the GUI thread's own time."""
    turns = []

    def turn(act):
        clock, own = perf_counter(), thread_time()
        act()
        QApplication.processEvents()
        turns.append((perf_counter() - clock, thread_time() - own))

    for act in acts:
        turn(act)
        until = perf_counter() + rest
        while dialog_of(window).busy or perf_counter() < until:
            until = perf_counter() + rest if dialog_of(window).busy else until
            sleep(0.002)
            turn(lambda: None)
    return [max(each) for each in zip(*turns, strict=True)]


def preview(window, name, *opening):
    opened = longest_pause(window, opening)
    dialog = dialog_of(window)
    options, pages = dialog.options, len(dialog.preview.document.pages)
    changes = [partial(choose, options.paper, paper) for paper in ("Letter", "A4")]
    for box in (options.black_and_white, options.large_print, dialog.whole_page):
        changes += [partial(toggle, box)] * 2
    changed = longest_pause(window, changes)
    keys = [*[Qt.Key.Key_PageDown] * 40, Qt.Key.Key_End, *[Qt.Key.Key_Up] * 40, Qt.Key.Key_Home]
    presses = [partial(QTest.keyClick, dialog.preview, key) for key in keys]
    scrolled = longest_pause(window, presses, rest=0.05)
    click(dialog.close_button)
    clock, own = (
        " / ".join(f"{1000 * each:.0f}" for each in times) + " ms"
        for times in zip(opened, changed, scrolled, strict=True)
    )
    return f"Longest pause: {name}, {pages} pages", clock, f"Of which working: {own}", "100 ms"


def previews():
    shapes = Patterns(By.SHAPE).answer()
    reports = {
        "1,200 deals": ExampleDeals(NOTHING_KNOWN, 1200).answer(),
        "5,600 rows": replace(shapes, table=shapes.table._replace(rows=shapes.table.rows * 10)),
    }
    with real_window() as window:
        settle(window.tabs.current)

        def open_answer(report):
            dialog = AnswerDialog(window, report)
            dialog.begin(dialog.print_button)

        for name, report in reports.items():
            yield preview(window, name, partial(open_answer, report))
        yield preview(
            window,
            "the booklet",
            partial(show_sheets, window),
            lambda: click(dialog_of(window).all_button),
        )


def main():
    print("| Measure | Result | Peer | Target |\n|---|---|---|---|")
    with TemporaryDirectory() as folder:
        for rows in (booklets(Path(folder, "booklet.pdf")), previews()):
            for row in rows:
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
