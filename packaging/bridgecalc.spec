# The standalone app, for Linux, Windows and macOS. Build it with: python packaging/run.py --bundle
import plistlib
import re
import sys
from pathlib import Path

from bridgecalc.model.double_dummy.library import library
from bridgecalc.qt_libraries import WINDOWING
from bridgecalc.version import __version__

ROOT = Path(SPECPATH).parent
ICON = str(ROOT / "resources" / "icon.png")
DATA = [(str(ROOT / "resources"), "bridgecalc/resources")]
if sys.platform == "darwin":  # the app is all that a user keeps, and nothing may be added to it
    DATA.append((str(ROOT / "build" / "notices"), "."))

# Tabs, dialogs and commands are imported by name, where PyInstaller cannot see them.
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in (ROOT / "bridgecalc").rglob("*.py")
    if not path.name.startswith("__")
]
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtTest", "PySide6.QtUiTools"),
    *("PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets", "asyncio", "pydoc_data", "doctest"),
    *("pyqtgraph.opengl", "pyqtgraph.examples", "pyqtgraph.jupyter", "numpy.f2py"),
    *("PIL", "scipy", "matplotlib", "tkinter", "setuptools", "pytest", "hypothesis", "psutil"),
    "endplay",  # only its library is wanted
    "yaml",  # NumPy takes it up if it is installed
    *("ssl", "_ssl", "_hashlib", "sqlite3", "readline", "curses", "unittest", "numpy.testing"),
]
# PyInstaller would run these at every launch, to mend what the app never does: listing a package's
# modules, finding a function's source, and multiprocessing (the solver's workers are subprocesses).
UNUSED_HOOKS = [
    f"pyi_rth_{name}"
    for name in ("pkgutil", "inspect", "multiprocessing", "pyqtgraph_multiprocess")
]
UNUSED_FILES = re.compile(
    r"translations/|pyqtgraph/(colors/maps|icons/peegee)/|Qt6(Network|OpenGL|Quick|Qml|Pdf|Egl|Virtual|WlShell)"
    r"|plugins/(tls|network|egl|generic|imageformats|iconengines|wayland-gr|xcbglint)"
    r"|q(eglfs|linuxfb|minimal|vkkhr|vnc|gtk3|direct2d)|opengl32sw|_codecs_(jp|hk|cn|kr|tw|iso)"
)


def is_wanted(entry):
    name, source, _ = entry
    name = name.replace("\\", "/")
    if UNUSED_FILES.search(name):
        return False
    # Every Linux desktop has its own fonts, GLib and X11, and they must match the rest of it.
    # Only the small helpers that are often absent come along.
    if sys.platform == "linux" and "/" not in name and source.startswith(("/lib", "/usr/lib")):
        return name in WINDOWING or name.startswith(("libpython", "libffi", "libxkbcommon"))
    return True


analysis = Analysis(
    [str(ROOT / "bridgecalc" / "__main__.py")],
    pathex=[str(ROOT)],
    binaries=[(str(library()), "endplay/_dds")],  # where library() will look for it
    datas=DATA,
    hiddenimports=MODULES,
    excludes=UNUSED_MODULES,
    runtime_hooks=[str(ROOT / "packaging" / "without_opengl.py")],
    optimize=2,
)
code = PYZ(analysis.pure)
scripts = [entry for entry in analysis.scripts if entry[0] not in UNUSED_HOOKS]


def program(name, console):
    return EXE(code, scripts, exclude_binaries=True, name=name, console=console, icon=ICON)


programs = [program("bridgecalc", console=False)]
if sys.platform == "win32":  # a program there has a console always or never
    programs.append(program("bridgecalc-cli", console=True))
folder = COLLECT(
    *programs,
    [entry for entry in analysis.binaries + analysis.datas if is_wanted(entry)],
    name="bridgecalc",
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="bridgecalc.app",
        icon=ICON,
        bundle_identifier="bridgecalc",
        version=__version__,
        info_plist=plistlib.loads((ROOT / "packaging" / "Info.plist").read_bytes()),
    )
