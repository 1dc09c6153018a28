"""From a card played to the repainted answer, and the chart of a whole board."""

import sys
import time
from statistics import median, quantiles

from PySide6.QtWidgets import QApplication

from bridgecalc.model.board.board import Board
from bridgecalc.reports.suit_play.views import SuitReport
from tests.benchmarks.real_window import real_window
from tests.plays import bid_board
from tests.ui.driving import settle, wait_until

AUCTIONS = (
    "S 1NT P 3NT AP",
    "S 1S P 2S P 4S AP",
    "E 2H 2S 3H 4S AP",
    "N 1D 1S X 2S 3H P 4H AP",
    "W 1H X 2H P P X P 2S AP",
)
VIEWS = {
    "Suit splits": ("splits", {"view": "one"}),
    "Who holds each card": ("splits", {"view": "cards"}),
    "Card layouts": ("splits", {"view": "layouts", "missing": ""}),
    "Step by step": ("splits", {"view": "story"}),
    "Patterns": ("patterns", {}),
    "Point counts": ("points", {}),
    "Odds": ("odds", {"events": [["", "W: 3+ spades"]]}),
    "Suit play": ("suit-play", {}),
}
clock = time.process_time if "--cpu" in sys.argv else time.perf_counter


def timed(window, act, *arguments):
    """To the repainted answer, and to the repaint that leaves nothing to add."""
    tab, began = window.tabs.current, clock()
    act(*arguments)
    wait_until(lambda: is_proved(tab.report) or not tab.busy)
    is_whole = not tab.busy
    QApplication.processEvents()  # the layout, then the paint
    answered = whole = 1000 * (clock() - began)
    if not is_whole:
        settle(tab)
        QApplication.processEvents()
        whole = 1000 * (clock() - began)
    wait_until(lambda: not window.dock.busy)
    return answered, whole


def is_proved(report):
    """Suit play has its headline, and every row with its line. Only rivals are to come."""
    return isinstance(report, SuitReport) and "average" in report.extras


def open_view(window, board, key, view):
    window.known.open_board(board)
    window.tabs.open(key).form.restore(view)
    settle(window.tabs.current)


def row(name, times, target):
    worst = quantiles(times, n=20, method="inclusive")[-1]
    print(
        f"| {name} | {len(times)} | {median(times):.0f} ms | {worst:.0f} ms | {target} |",
        flush=True,
    )


def main():
    # Every row has deals of its own, so that none finds another's counts in memory.
    boards = (bid_board(auction, seed) for seed in range(100) for auction in AUCTIONS)
    with real_window() as window:
        print(
            "| To the repainted answer | Answers | Median | 95% | Target |\n|---|---|---|---|---|"
        )
        for name, (key, view) in VIEWS.items():
            times = []
            for board in [next(boards) for _ in AUCTIONS]:
                open_view(window, board.after_cards(0), key, view)
                pick = window.dock.editors["Play"].cards.picked.emit
                for card in board.cards:
                    taken = timed(window, pick, card)
                    if window.tabs.current.report:  # late in the play, a suit may have run out
                        times.append(taken)
            answered, whole = zip(*times, strict=True)
            row(f"A card played: {name}", answered, "50 ms")
            if answered != whole:
                row("The same, with the rival lines", whole, "")
        times = []
        for board in [next(boards) for _ in AUCTIONS * 4]:
            open_view(window, board.at(0), *VIEWS["Step by step"])
            times.append(timed(window, window.known.go_to, board.steps)[1])
        row("The chart of a whole board", times, "1 s")
        window.known.open_board(Board())


if __name__ == "__main__":
    main()
