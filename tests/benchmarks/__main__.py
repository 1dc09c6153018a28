"""Run the named benchmarks, or all the quick ones, each in a process of its own."""

import os
import subprocess
import sys

ALL = (
    "start_up",
    "edits",
    "find",
    "calls",
    "board",
    "reading",
    "point_tables",
    "counting",
    "scripts",
    "draws",
    "suit_play",
    "several_suits",
    "tricks",
    "audit",
    "records",
    "booklet",
    "dictionary",
    "handouts",
)

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the application does
for name in sys.argv[1:] or ALL:
    print(f"\n## {name}\n", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
