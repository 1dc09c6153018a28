"""The window as the application starts it, on settings of its own."""

import gc
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil

from bridgecalc.files.settings import Settings
from bridgecalc.ui.app import start_application
from bridgecalc.ui.window import Window
from tests.ui.driving import wait_until


@contextmanager
def real_window():
    start_application()
    with tempfile.TemporaryDirectory() as home:
        window = Window(Settings(Path(home)))
        window.resize(1024, 700)
        window.show()
        window.activateWindow()
        wait_until(window.isActiveWindow)
        gc.freeze()
        yield window
        window.close()


def resident_mb():
    return psutil.Process().memory_info().rss / 10**6
