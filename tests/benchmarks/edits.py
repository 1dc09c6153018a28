"""From an edit to the repainted answer, and memory over many edits."""

import time
from functools import partial
from itertools import cycle
from statistics import median, quantiles

from PySide6.QtWidgets import QApplication

from bridgecalc.model.cards import Rank, Seat
from bridgecalc.model.situation import parse_situation
from bridgecalc.ui.known.drafts import Draft
from tests.benchmarks.real_window import real_window, resident_mb
from tests.ui.driving import chart_of, settle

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
TWO_HANDS = "N: 432.AJ93.K32.Q32; S: A5.KT82.AQ54.K54"
# With two hands known, each edit is of East's description, and none comes twice.
EASTS = [
    f"{n}+ spades, {low}-{high} hcp"
    for n in range(1, 7)
    for low in range(9)
    for high in range(8, 15)
]
KNOWN_CASES = {
    "Suit splits": ("splits", {"view": "one"}),
    "Who holds each card": ("splits", {"view": "cards"}),
    "Patterns": ("patterns", {"filter": ""}),
    "Point counts": ("points", {}),
    "Odds": ("odds", {}),
    "Suit play": ("suit-play", {}),
}


def timed(tab, change):
    """Milliseconds from a change to its painted answer."""
    began = time.perf_counter()
    change()
    settle(tab)
    QApplication.processEvents()  # the layout, then the paint
    return 1000 * (time.perf_counter() - began)


def editor(window, key, view, name, values):
    """A function that makes the next edit and returns once its answer is painted."""
    tab = window.tabs.open(key)
    tab.form.restore(view)
    settle(tab)
    field, upcoming = getattr(tab.form, name), cycle(values)
    return lambda: timed(tab, lambda: field.restore(next(upcoming)))


def describing_east(window, key, view, descriptions):
    window.known.set_situation(parse_situation(TWO_HANDS))
    tab = window.tabs.open(key)
    tab.form.restore(view)
    settle(tab)
    describe = partial(window.known.set_draft, Seat.EAST)
    times = [timed(tab, partial(describe, Draft("", text))) for text in descriptions]
    assert tab.report, tab.problem.text()
    window.known.clear()
    return times


def print_row(name, times, target):
    slow = quantiles(times, n=20)[-1]
    print(f"| {name} | {median(times):.1f} ms | {slow:.1f} ms | {target} ms |", flush=True)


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
        chart_of(window.tabs.current)
        print("| Edit to repaint | Median | 95% | Target |\n|---|---|---|---|")
        for name, case in CASES.items():
            edit = editor(window, *case)
            print_row(name, [edit() for _ in range(EDITS)], 16)
        sizes = [resident_mb()]
        for case in CASES.values():
            edit = editor(window, *case)
            for _ in range(10_000 // len(CASES)):
                edit()
            sizes.append(resident_mb())
        for number, (name, case) in enumerate(KNOWN_CASES.items()):
            descriptions = EASTS[number :: len(KNOWN_CASES)]
            print_row(f"Two hands known: {name}", describing_east(window, *case, descriptions), 50)
        print("\nResident MB, every 2,000 edits:", ", ".join(f"{size:.0f}" for size in sizes))
        pause = typing_during_counts(window)
        print(f"Longest pause while four described seats are edited and counted: {pause:.0f} ms")


if __name__ == "__main__":
    main()
