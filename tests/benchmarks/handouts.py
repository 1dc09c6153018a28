"""The longest pause in the window while a handout of 100 pages is opened, edited and paged."""

from itertools import count
from time import perf_counter, sleep, thread_time

from PySide6.QtWidgets import QApplication

from bridgecalc.files.handouts.file import HandoutFile, as_stored
from bridgecalc.files.handouts.shelf import Shelf, model_lessons
from bridgecalc.model.situation import NOTHING_KNOWN
from bridgecalc.paper.handout import handout_document
from bridgecalc.paper.options import PageOptions
from bridgecalc.reports.handouts.items import KeptAnswer
from bridgecalc.reports.hands.patterns import Patterns
from bridgecalc.reports.odds.example_deals import ExampleDeals
from bridgecalc.ui.actions import HANDOUT
from tests.benchmarks.real_window import real_window
from tests.handouts import handout_of
from tests.ui.driving import chart_of

PAGES = 100


def long_handout():
    """The model lessons, a table of 39 rows and twelve deals, over and over."""
    items = [item for path in model_lessons() for item in HandoutFile(path).look().items.values()]
    asked = (Patterns(), ExampleDeals(NOTHING_KNOWN, 12))
    items += [as_stored(KeptAnswer(question.answer())) for question in asked] * 2
    ever_longer = (handout_of(*items * rounds, title="Long") for rounds in count(10))
    return next(h for h in ever_longer if len(handout_document(h, PageOptions()).pages) >= PAGES)


def timed(work):
    """By the clock, and in the window's own thread."""
    clock, own = perf_counter(), thread_time()
    work()
    return perf_counter() - clock, thread_time() - own


def turn():
    sleep(0.001)
    QApplication.processEvents()


def pauses(act, seconds=0.0):
    """The longest that the window did not answer, and the time until the pages were up."""
    start, spans = perf_counter(), [timed(act)]
    while QApplication.activeModalWidget().busy or perf_counter() - start < seconds:
        spans.append(timed(turn))
    spans.append(timed(turn))  # which paints them
    clock, own = (1000 * max(each) for each in zip(*spans, strict=True))
    return f"{clock:.0f} ms | {own:.0f} ms | {perf_counter() - start:.2f} s"


def main():
    with real_window() as window:
        chart_of(window.tabs.current)  # until then the launch is still going on
        window.perform(HANDOUT)  # once, so that its modules are loaded
        QApplication.activeModalWidget().reject()
        path = Shelf(window.settings.folder).add(long_handout())
        print("| Action | Longest pause | In processor time | Pages ready | Target |")
        print("|---|---|---|---|---|")
        print(f"| Opening | {pauses(lambda: window.perform(HANDOUT))} | 100 ms |")
        dialog = QApplication.activeModalWidget()
        pages = len(dialog.preview.document.pages)
        for name, act in {
            "Moving an item": dialog.down_button.click,
            "Removing one": dialog.remove_button.click,
            "Undo": dialog.undo_button.click,
            "Going to the last item": lambda: dialog.items.setCurrentRow(dialog.items.count() - 1),
            "Large print": dialog.options.large_print.click,
        }.items():
            print(f"| {name} | {pauses(act)} | 100 ms |")
        print(f"| A second of collecting garbage | {pauses(lambda: None, 1.0)} | 100 ms |")
        print(f"\n{pages} pages, {dialog.items.count()} items, {path.stat().st_size / 1e6:.1f} MB")
        dialog.reject()


if __name__ == "__main__":
    main()
