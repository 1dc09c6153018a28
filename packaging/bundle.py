"""Build the standalone app in dist/, add its notices, and check its size."""

import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import files
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
APP = ROOT / "dist" / "bridgecalc"
LARGEST_MB = 150


def add_licences() -> None:
    licences = APP / "licences"
    shutil.copytree(HERE / "licences", licences)
    for name in ("LICENSE", "THIRD-PARTY-NOTICES.md"):
        shutil.copy(ROOT / name, APP)
    for package in ("numpy", "pyqtgraph", "colorama", "mpmath", "pyinstaller"):
        for file in files(package) or ():
            if "dist-info" in file.parts[0] and file.name.upper().startswith(("LICEN", "COPYING")):
                shutil.copy(str(file.locate()), licences / "-".join((package, *file.parts[2:])))
    others = {
        "Python": [
            Path(home, "LICENSE.txt") for home in (sysconfig.get_path("stdlib"), sys.base_prefix)
        ],
        "XCB": [Path("/usr/share/doc/libxcb1/copyright")],
        "xkbcommon": [Path("/usr/share/doc/libxkbcommon0/copyright")],
    }
    for name, places in others.items():
        for place in filter(Path.exists, places):
            shutil.copy(place, licences / f"{name}.txt")


def add_desktop_entry() -> None:
    shutil.copy(ROOT / "resources" / "icon.png", APP / "bridgecalc.png")
    for name in ("bridgecalc.desktop", "add-to-menu.sh"):
        shutil.copy(HERE / name, APP)


def strip_symbols() -> None:
    """Not from numpy.libs, whose patched libraries no longer load once stripped."""
    inside = APP / "_internal"
    libraries = [
        path
        for path in inside.rglob("*.so*")
        if not path.is_symlink() and path.parent != inside / "numpy.libs"
    ]
    subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)


def main() -> None:
    build = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "ERROR"]
    subprocess.run([*build, str(HERE / "bridgecalc.spec")], cwd=ROOT, check=True)
    add_licences()
    if sys.platform == "linux":
        add_desktop_entry()
        strip_symbols()
    size = sum(path.lstat().st_size for path in APP.rglob("*") if not path.is_dir()) / 10**6
    print(f"{APP}: {size:.0f} MB")
    if size > LARGEST_MB:
        sys.exit(f"That is over the limit of {LARGEST_MB} MB.")


if __name__ == "__main__":
    main()
