"""The wheel, a git URL and the standalone app each open a real window, away from the checkout."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bridgecalc.ui.tabs import TABS

pytestmark = pytest.mark.shipping

ROOT = Path(__file__).parents[2]
APP = ROOT / "dist" / "bridgecalc"


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def desktop(tmp_path):
    """The environment of a user on a virtual screen."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        display = f":{server.stdout.readline().strip()}"
        env = {k: v for k, v in os.environ.items() if k not in ("QT_QPA_PLATFORM", "PYTHONPATH")}
        yield env | {"DISPLAY": display, "BRIDGECALC_HOME": str(tmp_path / "home")}
        server.terminate()


def use(program, env, folder):
    """Open every tab and a help page, quit in mid-count, and print the booklet."""
    options = {"env": env, "cwd": folder}
    with subprocess.Popen([program], stderr=subprocess.PIPE, text=True, **options) as app:
        try:
            found = run(
                "xdotool", "search", "--sync", "--onlyvisible", "--name", "^bridgecalc$", **options
            )
            window = found.split()[0]
            icon_size = ("-len", "16", "-f", "_NET_WM_ICON", "32c", "_NET_WM_ICON")
            assert "256, 256" in run("xprop", "-id", window, *icon_size, **options)
            run("xdotool", "windowfocus", "--sync", window, **options)
            time.sleep(1)
            tabs = (f"ctrl+{number}" for number in range(2, len(TABS) + 1))
            keys = ("4", *tabs, "ctrl+5", "alt+k", "ctrl+q")
            run("xdotool", "key", "--delay", "400", *keys, **options)
            _, complaints = app.communicate(timeout=60)
        finally:
            app.kill()
    assert (app.returncode, complaints) == (0, "")
    settings = json.loads((folder / "home" / "settings.json").read_bytes())
    assert (settings["tab"], settings["forms"]["splits"]["missing"]) == (TABS[4].key, "4")

    no_display = {name: value for name, value in env.items() if name != "DISPLAY"}
    run(program, "print", "-o", "booklet.pdf", env=no_display, cwd=folder)
    assert "67.8" in run("pdftotext", "booklet.pdf", "-", cwd=folder)
    assert "DejaVu" in run("pdffonts", "booklet.pdf", cwd=folder)
    lesson = ("--handout", "Restricted choice", "-o", "lesson.pdf")
    run(program, "print", *lesson, env=no_display, cwd=folder)
    assert "64.71%" in run("pdftotext", "lesson.pdf", "-", cwd=folder)


def assert_complete(package):
    for source in (ROOT / "resources").rglob("*.*"):
        assert (package / source.relative_to(ROOT)).is_file()


def test_a_wheel_installs_with_pip(tmp_path, desktop):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, ROOT)
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", *tmp_path.glob("*.whl"))
    (package,) = tmp_path.glob("venv/lib/*/site-packages/bridgecalc")
    assert_complete(package)
    assert (package / "py.typed").exists()
    assert list(package.parent.glob("bridgecalc-*/licenses/THIRD-PARTY-NOTICES.md"))
    use(tmp_path / "venv/bin/bridgecalc-gui", desktop, tmp_path)


def test_a_git_url_installs_with_pipx(tmp_path, desktop):
    places = {f"PIPX_{part}": str(tmp_path / part) for part in ("HOME", "BIN_DIR", "MAN_DIR")}
    run(sys.executable, "-m", "pipx", "install", f"git+{ROOT.as_uri()}", env=os.environ | places)
    assert_complete(next(tmp_path.glob("HOME/venvs/*/lib/*/site-packages/bridgecalc")))
    use(tmp_path / "BIN_DIR" / "bridgecalc", desktop, tmp_path)


def test_the_standalone_app(tmp_path, desktop):
    assert APP.exists(), "Build it first: python packaging/run.py --bundle"
    assert_complete(APP / "_internal" / "bridgecalc")
    use(APP / "bridgecalc", desktop, tmp_path)
    run(APP / "add-to-menu.sh", env=desktop | {"XDG_DATA_HOME": str(tmp_path)})
    assert (
        f'Exec="{APP}/bridgecalc" %F' in (tmp_path / "applications/bridgecalc.desktop").read_text()
    )


def test_the_standalone_app_has_every_licence_that_its_notices_name():
    notices = (APP / "THIRD-PARTY-NOTICES.md").read_text("utf-8")
    named = re.findall(r"`([\w.-]+)`(?=, `| \|)", notices)
    assert {"ICU", "FTL", "Zlib", "Apache-2.0"} <= set(named)
    for name in (*named, "LGPL-3.0", "Python", "libxcb-cursor0", "pyqtgraph-LICENSE"):
        assert (APP / "licences" / f"{name}.txt").stat().st_size > 400, name
    assert "Dominic Price" in (APP / "licences" / "endplay-LICENCE").read_text("utf-8")


def test_the_standalone_app_solves_and_leaves_nothing_behind(tmp_path):
    hands = "N: K84.Q63.AJ52.T73; E: T5.KT952.T96.J84; S: AQJ962.A4.K3.962"
    program, bare = APP / "bridgecalc", {"env": {"TMPDIR": str(tmp_path)}, "cwd": tmp_path}
    assert "Par is NS +420" in run(program, "tricks", "--makeable", "--given", hands, **bare)
    sampled = ("tricks", "--contract", "3NT", "-n", "20", "--format", "json")
    found = json.loads(run(program, *sampled, **bare))
    assert found == json.loads(run(sys.executable, "-m", "bridgecalc", *sampled, cwd=ROOT))
    assert (found["deals"], list(tmp_path.iterdir())) == (20, [])
    assert [path.name for path in APP.glob("_internal/endplay/**/*.*")] == ["libdds.so"]


def test_qt_does_the_same_with_the_trimmed_icu_data():
    script = """
from functools import cmp_to_key
from PySide6.QtCore import QCollator, QLocale, QStringDecoder, QTimeZone
for locale in map(QLocale, ("en_GB", "de_DE", "sv_SE", "tr_TR", "pl_PL", "zh_CN", "ja_JP")):
    order = cmp_to_key(QCollator(locale).compare)
    zone = QTimeZone(b"Europe/Oslo").displayName(QTimeZone.StandardTime, locale=locale)
    print(ascii([sorted("zäaŁl桥牌Å", key=order), locale.toUpper("iß"), zone]))
print(QStringDecoder("Shift_JIS").isValid())
print({line.split()[-1] for line in open("/proc/self/maps") if "libicudata" in line})
"""
    (trimmed,) = APP.glob("_internal/PySide6/Qt/lib/libicudata*")
    *whole, _ = run(sys.executable, "-c", script).splitlines()
    preloaded = os.environ | {"LD_PRELOAD": str(trimmed)}
    assert run(sys.executable, "-c", script, env=preloaded).splitlines() == [
        *whole,
        str({str(trimmed)}),
    ]
    assert len(set(whole)) == 8
