"""A keystroke in Find, and an edit with the full screen up."""

import time
from statistics import median, quantiles

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.real_window import real_window
from tests.ui.driving import press, settle, wait_until

TEXTS = (
    *("5", "Qxxx", "AJ9x Kxx", "4432", "15-17", "1NT P 2C", "AKQ2.K73.J52.Q84"),
    *("West has the heart queen", "what are the odds of a yarborough", "restricted choise"),
)


def timed(act):
    began = time.perf_counter()
    act()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - began)


def row(name, times):
    print(f"| {name} | {median(times):.1f} ms | {quantiles(times, n=20)[-1]:.1f} ms |")


def edits(tab):
    def edit(number):
        tab.form.missing.setText(str(number % 13 + 1))
        settle(tab)

    return [timed(lambda n=n: edit(n)) for n in range(130)]


with real_window() as window:
    tab = window.tabs.open("splits")
    edits(tab)  # until the chart is there
    print(f"Opening Find for the first time: {timed(lambda: press(window, 'Ctrl+L')):.0f} ms\n")
    print("| To the repaint | Median | 95% |\n|---|---|---|")
    box, keys = window.focusWidget(), []
    for text in TEXTS * 2:
        box.clear()
        keys += [timed(lambda box=box, key=key: QTest.keyClicks(box, key)) for key in text]
    press(window, "Esc")
    row("A key in Find", keys)
    row("An edit on Suit splits, in the window", edits(tab))
    press(window, "F11")
    wait_until(window.isActiveWindow)
    row("The same, full screen", edits(tab))
