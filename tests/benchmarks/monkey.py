"""Ten thousand random edits, tab changes and cancels. Arguments: the steps and the seed."""

import faulthandler
import sys
import time
import traceback

from PySide6.QtCore import qInstallMessageHandler

from tests.benchmarks.real_window import real_window, resident_mb
from tests.ui.monkey import Monkey

HANG = 60  # seconds for one step


def main(steps=10_000, seed=1):
    faults, sizes, slowest = [], [], 0
    with real_window() as window:
        sys.excepthook = lambda _kind, error, _trace: faults.append(
            "".join(traceback.format_exception(error))
        )
        qInstallMessageHandler(lambda _kind, _context, message: faults.append(message))
        monkey = Monkey(window, seed)
        for step in range(1, steps + 1):
            faulthandler.dump_traceback_later(HANG, exit=True)
            began = time.perf_counter()
            try:
                monkey.step()
            except AssertionError:
                faults.append(f"Stale on {window.tabs.key}: {traceback.format_exc()}")
            slowest = max(slowest, time.perf_counter() - began)
            if step % (steps // 10) == 0:
                sizes.append(resident_mb())
    faulthandler.cancel_dump_traceback_later()
    sys.excepthook = sys.__excepthook__
    print(*dict.fromkeys(faults), sep="\n")
    print(f"{steps:,} steps: {len(faults)} exceptions, Qt warnings or stale answers.")
    print(f"Answers compared with fresh ones: {monkey.compared}. Slowest step: {slowest:.1f} s.")
    print("Resident MB after each tenth:", ", ".join(f"{size:.0f}" for size in sizes))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
