"""From an edit to the repainted answer, and memory over many edits."""

import time
from itertools import cycle
from statistics import median, quantiles

from PySide6.QtWidgets import QApplication

from bridgecalc.model.cards import Rank
from bridgecalc.model.situation import parse_situation
from tests.benchmarks.real_window import real_window, resident_mb
from tests.ui.driving import settle

EDITS = 300
FOUR_SEATS = (
    "N: 15-17 hcp, balanced; E: 5+ spades, 4+ diamonds or 4+ clubs, 8-14 hcp; "
    "S: 5+ hearts, 8+ hcp; W: 3+ spades, 0-{} hcp"
)

# For each line of the results: the tab, the view, and the values that one field goes through.
CASES = {
    "Suit splits": ("splits", {}, "missing", [str(n) for n in range(1, 14)]),
    "Patterns": ("patterns", {}, "filter", ["", "5", "54", "6", "void", "7+", "bal"]),
    "Point counts": ("points", {}, "low", range(20)),
    "Deal counts: small cards": ("deals", {"view": "small"}, "highest", [r.name for r in Rank]),
    "Deal counts: auctions": ("deals", {"view": "auctions"}, "after", ["", "1C", "1C X", "3N"]),
}


def editor(window, key, view, name, values):
    """A function that makes the next edit and returns once its answer is painted."""
    tab = window.tabs.open(key)
    tab.form.restore(view)
    settle(tab)
    field, upcoming = getattr(tab.form, name), cycle(values)

    def edit():
        began = time.perf_counter()
        field.restore(next(upcoming))
        settle(tab)
        QApplication.processEvents()  # the layout, then the paint
        return 1000 * (time.perf_counter() - began)

    return edit


def longest_pause(tab):
    """The longest that the window takes to get round to an event while the tab is busy."""
    longest, last = 0, time.perf_counter()
    while tab.busy:
        time.sleep(0.001)
        QApplication.processEvents()
        longest, last = max(longest, time.perf_counter() - last), time.perf_counter()
    return 1000 * longest


def typing_during_counts(window):
    tab, times = window.tabs.open("points"), []
    for points in range(3, 11):
        began = time.perf_counter()
        window.known.set_situation(parse_situation(FOUR_SEATS.format(points)))
        QApplication.processEvents()
        times += [1000 * (time.perf_counter() - began), longest_pause(tab)]
    window.known.clear()
    return max(times)


def main():
    with real_window() as window:
        print("| Edit to repaint | Median | 95% | Target |\n|---|---|---|---|")
        for name, case in CASES.items():
            edit = editor(window, *case)
            times = [edit() for _ in range(EDITS)]
            print(
                f"| {name} | {median(times):.1f} ms | {quantiles(times, n=20)[-1]:.1f} ms | 16 ms |"
            )
        sizes = [resident_mb()]
        for case in CASES.values():
            edit = editor(window, *case)
            for _ in range(10_000 // len(CASES)):
                edit()
            sizes.append(resident_mb())
        print("\nResident MB, every 2,000 edits:", ", ".join(f"{size:.0f}" for size in sizes))
        pause = typing_during_counts(window)
        print(f"Longest pause while four described seats are edited and counted: {pause:.0f} ms")


if __name__ == "__main__":
    main()
