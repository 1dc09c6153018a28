"""The whole dictionary from a cold start and in the window, and a large sample of it checked."""

import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import QEventLoop, QTimer

from bridgecalc.reports.dictionary.contents import whole_dictionary
from bridgecalc.reports.style import Style
from bridgecalc.ui.printing.sheets import SheetsDialog
from bridgecalc.ui.runner import work_is_running
from bridgecalc.ui.tabs.suit_play.dictionary.browser import DictionaryBrowser
from tests.benchmarks.real_window import real_window
from tests.dictionary import assert_as_in_the_tab, covered_holding, figures, figures_in_the_tab

SAMPLE = 100
SEARCHES = ("AJ9x Kxx", "missing Q", "9 cards", "KQ9")


def wait_for(condition):
    """Run the window until then. Returns the seconds taken, and its longest pause."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=5), [perf_counter()]

    def tick():
        ticks.append(perf_counter())
        if condition():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    return ticks[-1] - ticks[0], max(after - before for before, after in pairwise(ticks))


def from_a_cold_start():
    with TemporaryDirectory() as folder:
        command = ["-m", "bridgecalc", "print", "dictionary", "-o", Path(folder, "book.pdf")]
        start = perf_counter()
        subprocess.run([sys.executable, *command], check=True)
        yield "`bridgecalc print dictionary`", f"{perf_counter() - start:.0f} s", "60 s"


def in_the_window():
    with real_window() as window:
        for text in SEARCHES:
            start = perf_counter()
            browser = DictionaryBrowser(window, text, Style())
            browser.open()
            wait_for(lambda b=browser: b.found.entries)
            waited = perf_counter() - start
            yield f"Opening it on `{text}`, to the first entry", f"{1000 * waited:.0f} ms", ""
            browser.reject()
            wait_for(lambda: not work_is_running())
        dialog = SheetsDialog(window)
        dialog.begin(dialog.dictionary)
        dialog.dictionary.click()
        wait_for(dialog.cancel_button.isVisible)
        dialog.cancel_button.click()
        seconds, _ = wait_for(lambda: not work_is_running())
        yield "From Cancel until the work stops", f"{1000 * seconds:.0f} ms", ""
        dialog.again_button.click()
        seconds, pause = wait_for(lambda: not dialog.busy)
        pages = len(dialog.preview.document.pages)
        yield f"In Reference sheets, {pages} pages", f"{seconds:.0f} s", "60 s"
        yield "The window's longest pause meanwhile", f"{1000 * pause:.0f} ms", "100 ms"
        dialog.reject()


def checked():
    entries, random = whole_dictionary(), Random(1)
    yield "Entries", f"{len(entries):,}", "650"
    yield "Other holdings merged into them", f"{sum(len(e.merged) for e in entries):,}", ""
    yield "With a line of their own at matchpoints", sum(bool(e.matchpoints) for e in entries), ""
    yield "With a lower bound", sum(not all(a.proved for a in e.aims) for e in entries), ""
    for entry in random.sample(entries, SAMPLE):
        assert_as_in_the_tab(entry)
        cards = covered_holding(entry, random)
        assert figures_in_the_tab(cards) == figures(entry), cards
    yield "Random entries, and real cards that each covers, that agree with Suit play", SAMPLE, ""


def main():
    print("| Measure | Result | Target |\n|---|---|---|")
    for rows in (from_a_cold_start, in_the_window, checked):
        for row in rows():
            print(f"| {' | '.join(map(str, row))} |", flush=True)


if __name__ == "__main__":
    main()
