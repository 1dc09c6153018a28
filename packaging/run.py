"""Set bridgecalc up in .venv, the first time, and run it. Needs only Python 3.11 or later.

python packaging/run.py [ARGUMENTS]         the window, or a command
python packaging/run.py --test [ARGUMENTS]  the tests
python packaging/run.py --lint              ruff, mypy and the layer check
python packaging/run.py --bench [NAMES]     the benchmarks
python packaging/run.py --bundle            the standalone app, in dist/
"""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# For each task: the optional dependencies that it needs, and what it runs.
TASKS = {
    "--test": ("dev", [["-m", "pytest"]]),
    "--lint": (
        "dev",
        [
            ["-m", "ruff", "check", "."],
            ["-m", "ruff", "format", "--check", "."],
            ["-m", "mypy"],
            ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
        ],
    ),
    "--bench": ("bench", [["-m", "tests.benchmarks"]]),
    "--bundle": ("bundle", [["packaging/bundle.py"]]),
}


def install(extra: str) -> None:
    """Make the environment, unless it was already made from this pyproject.toml."""
    stamp = VENV / f"installed-{extra or 'app'}.txt"
    wanted = f"{ROOT}\n".encode() + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting bridgecalc up. This takes a minute, and happens once.", file=sys.stderr)
    if not (PYTHON.exists() and _succeeds(PYTHON, "-m", "pip", "--version", quiet=True)):
        made = _succeeds(Path(sys.executable), "-m", "venv", "--clear", str(VENV))
        if not made:
            sys.exit("Python's venv is missing. On Debian or Ubuntu: sudo apt install python3-venv")
    target = f".[{extra}]" if extra else "."
    if not _succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--editable", target):
        sys.exit("The packages could not be installed. Set-up needs a network, this once.")
    _succeeds(PYTHON, "-m", "compileall", "-q", "bridgecalc")  # as pip does, for a quick start
    stamp.write_bytes(wanted)


def _succeeds(python: Path, *arguments: str, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else sys.stderr
    return subprocess.call([python, *arguments], cwd=ROOT, stdout=output, stderr=output) == 0


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - whatever Python the user has runs this file
        sys.exit("bridgecalc needs Python 3.11 or later: see https://www.python.org/downloads/")
    if not arguments or arguments[0] not in TASKS:
        install("")
        return subprocess.call([PYTHON, "-m", "bridgecalc", *arguments])
    extra, commands = TASKS[arguments[0]]
    install(extra)
    statuses = [subprocess.call([PYTHON, *each, *arguments[1:]], cwd=ROOT) for each in commands]
    return max(statuses, key=abs)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
