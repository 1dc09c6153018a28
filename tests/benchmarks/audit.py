"""The time and memory of `bridgecalc audit`, as a whole process, on files of many deals."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

from bridgecalc.files.deals.reading import MOST_DEALS
from bridgecalc.model.audit.packed import fair_deals
from tests.dealers import as_dup, as_lin, as_link, as_pbn, written

BATCH = 10_000
EMPTY_TAGS = "".join(f'[{tag} ""]\n' for tag in ("Event", "Site", "Date", "West", "North", "East"))
TRICKS = "".join(f"{seat} {strain} 7\n" for seat in "NESW" for strain in ("NT", *"SHDC"))


def as_hand_record(number, hands):
    """With the other tags, comment and table of tricks that a club's files have."""
    table = f'[OptimumResultTable "Declarer;Denomination\\2R;Result\\2R"]\n{TRICKS}'
    return f"{EMPTY_TAGS}{as_pbn(number, hands)[:-1]}{{A note on the board}}\n{table}\n"


def write(path, count, writer):
    random = np.random.default_rng(count)
    with path.open("w") as file:
        for first in range(0, count, BATCH):
            file.write(written(fair_deals(min(BATCH, count - first), random), writer, first + 1))
    return path


def run(*paths):
    """Seconds, peak megabytes, and the number of deals audited; None if they were refused."""
    command = [sys.executable, "-m", "bridgecalc", "audit", "--format", "json", *paths]
    start = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read()
        peak = os.wait4(process.pid, 0)[2].ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return perf_counter() - start, peak / 1e6, json.loads(output)["deals"] if output else None


def main():
    print("| Measure | Result | Peer | Target |\n|---|---|---|---|")
    with TemporaryDirectory() as folder:
        path = Path(folder, "deals")

        def measure(name, count, writer, target):
            seconds, peak, deals = run(write(path, count, writer))
            assert deals == count
            print(f"| {count:,} deals, {name} | {seconds:.2f} s, {peak:.0f} MB | | {target} |")
            return seconds

        measure("PBN", 36, as_pbn, "")
        limits = "under 5 s and 300 MB"
        base = measure("PBN", 100_000, as_pbn, limits)
        others = {
            "PBN hand records": as_hand_record,
            "LIN": as_lin,
            "links": as_link,
            "DUP": as_dup,
        }
        for name, writer in others.items():
            measure(name, 100_000, writer, limits)
        measure("PBN", 1_000_000, as_pbn, f"at most 10 × {base:.2f} s")
        copies = MOST_DEALS // 1_000_000 + 1
        seconds, _, deals = run(*[path] * copies)
        assert deals is None
        print(f"| Refusing {copies * 1_000_000:,} deals | {seconds:.2f} s | | quickly |")


if __name__ == "__main__":
    main()
