"""The way in to the window, which first takes two brakes off importing."""

import builtins
import gc
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path


def launch(files: Sequence[Path]) -> int:
    gc.disable()  # imports leave next to no garbage, and `collector` takes over from here
    import_module("PySide6.QtCore")
    # PySide now reads the source of every module imported, for a `__feature__` that none here has.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    from bridgecalc.ui.app import run

    return run(files)
