"""Random use of every tab, command and dialog. Arguments: the steps and the seed."""

import faulthandler
import re
import sys
import time
import traceback
from collections import Counter, deque
from random import Random

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from tests.benchmarks.real_window import real_window, resident_mb
from tests.ui.monkey.fence import fenced
from tests.ui.monkey.steps import Monkey

HANG = 60  # seconds for one step
# Qt's remarks on the offscreen platform, and on the machine's fonts when it is given a rare script.
NOT_OURS = re.compile(
    "propagateSizeHints|does not support (raise|grabbing|setting)|OpenType support"
)


class Faults(Counter):
    """Each kind is printed once, as it comes, with the steps that led to it."""

    def __init__(self):
        super().__init__()
        self.recent = deque(maxlen=6)

    def note(self, kind, detail=""):
        self[kind] += 1
        if self[kind] == 1:
            print("FAULT after", *self.recent, detail or kind, sep="\n  ", flush=True)

    def caught(self, error):
        if isinstance(error, AssertionError) and error.args:
            self.note(str(error)[:40], str(error))
        else:
            place = traceback.extract_tb(error.__traceback__)[-1]
            self.note(
                f"{place.filename}:{place.lineno}", "".join(traceback.format_exception(error))
            )


def run(monkey, steps, faults):
    slowest, tenth = (0, ""), max(1, steps // 10)
    for step in range(1, steps + 1):
        faulthandler.dump_traceback_later(HANG, exit=True)
        began, failure = time.perf_counter(), None
        try:
            monkey.step()
        except Exception as error:
            failure = error
        faults.recent.append(f"{step}, {monkey.window.tabs.key}: {monkey.last}")
        if failure:
            faults.caught(failure)
        slowest = max(slowest, (time.perf_counter() - began, monkey.last))
        if step % tenth == 0:
            widgets = len(QApplication.allWidgets())
            print(f"{step:>9,} steps {resident_mb():5.0f} MB {widgets:6,} widgets", flush=True)
    faulthandler.cancel_dump_traceback_later()
    return slowest


def main(steps=10_000, seed=1):
    faulthandler.enable()
    faults, random = Faults(), Random(seed)
    with real_window() as window, fenced(window.settings.folder / "files", random):
        sys.excepthook = lambda _kind, error, _trace: faults.caught(error)
        qInstallMessageHandler(lambda _kind, _at, text: NOT_OURS.search(text) or faults.note(text))
        monkey, began = Monkey(window, random), time.process_time()
        seconds, what = run(monkey, steps, faults)
        cost = (time.process_time() - began) / steps
    sys.excepthook = sys.__excepthook__
    print(f"{steps:,} steps, seed {seed}: {faults.total()} faults of {len(faults)} kinds.")
    print(f"CPU: {1000 * cost:.1f} ms a step. Slowest: {seconds:.1f} s, {what}.")
    print(f"Commands: {len(monkey.performed)} of {len(monkey.commands)}.")
    for title, counts in {"Steps in": monkey.visited, "Checked": monkey.checks.counts}.items():
        print(f"{title}:", ", ".join(f"{name} {n:,}" for name, n in counts.most_common()))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
