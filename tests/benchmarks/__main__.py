"""Run the named benchmarks, or all the quick ones, each in a process of its own."""

import subprocess
import sys

ALL = ("start_up", "edits", "point_tables", "counting", "draws", "suit_play", "audit", "booklet")

for name in sys.argv[1:] or ALL:
    print(f"\n## {name}\n", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
