"""The parts of packaging that need no build."""

import os
import plistlib
import re
import runpy
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from bridgecalc.ui.tabs.boards.opening import FILTERS

PACKAGING = Path(__file__).parents[2] / "packaging"
why_pip_failed = runpy.run_path(str(PACKAGING / "run.py"))["why_pip_failed"]


def failure_of_pip(*options):
    """pip's own words, with none of this machine's settings."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    environment |= {"PIP_CONFIG_FILE": os.devnull, "no_proxy": "127.0.0.1"}
    pip = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check", *options]
    pip += ["--dry-run", "--ignore-installed", "PySide6-Essentials>=6.10.3"]
    done = subprocess.run(pip, env=environment, capture_output=True, text=True, errors="replace")
    assert done.returncode
    return done.stdout + done.stderr


def test_a_system_with_no_wheel_is_not_told_to_find_a_network(tmp_path):
    (tmp_path / "pyside6_essentials-6.12.1-cp310-abi3-another_system.whl").touch()
    message = why_pip_failed(failure_of_pip("--no-index", "--find-links", tmp_path))
    assert message.lower().startswith("pyside6-essentials has no release for 64-bit python 3.")


def test_a_missing_network_is_named():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        output = failure_of_pip("--index-url", index, "--retries", "1", "--timeout", "2")
    assert "needs a network" in why_pip_failed(output)


@pytest.mark.parametrize(
    ("output", "cause"),
    [("OSError: [Errno 28] No space left on device", "disk is full"), ("Other", "reason is above")],
)
def test_other_failures(output, cause):
    assert cause in why_pip_failed(output)


def test_the_mac_app_claims_deal_files_and_nobody_else_s():
    info = plistlib.loads((PACKAGING / "Info.plist").read_bytes())
    kinds = {kind["LSHandlerRank"]: kind for kind in info["CFBundleDocumentTypes"]}
    claimed = set(kinds["Default"]["CFBundleTypeExtensions"])
    offered = set(re.findall(r"\*\.(\w+)", FILTERS[0]))
    assert {"pbn", "lin"} <= claimed <= offered - {"txt", "csv", "zip"}
