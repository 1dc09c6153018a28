"""The chart's place in an answer, which is kept for it while its libraries load."""

import gc
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QPaintEvent, QPalette, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame

from bridgecalc.model.progress import Progress
from bridgecalc.reports.charts import Chart
from bridgecalc.reports.style import Style
from bridgecalc.ui.runner import Runner

if TYPE_CHECKING:
    from bridgecalc.ui.answer.chart import ChartView

SLICE = 0.005  # seconds of loading between two looks at the keyboard
_VIEW_MODULE = "bridgecalc.ui.answer.chart"


def _qt_classes() -> Iterator[object]:
    for module in (QtCore, QtGui, QtWidgets):
        yield from (getattr(module, name) for name in dir(module))
    for name in ("QtSvg", "QtOpenGLWidgets", "QtTest"):
        with suppress(ImportError):  # pyqtgraph can do without them
            yield import_module(f"PySide6.{name}")


def _import_pyqtgraph(_progress: Progress) -> Iterator[object]:
    yield import_module("pyqtgraph")


class LibraryLoader(QObject):
    """Loads NumPy and pyqtgraph, while the window goes on answering keys.

    PySide builds each class on first use, which two threads must not do at once, and pyqtgraph
    uses them all. So they are built here, a few at a time, before a worker imports the rest.
    """

    loaded = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._classes = _qt_classes()
        self._runner = Runner(self)
        self._runner.produced.connect(self._finish)
        self._runner.failed.connect(self._fail)
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._build_classes)
        self._timer.start()

    def _build_classes(self) -> None:
        until = time.monotonic() + SLICE
        if all(time.monotonic() < until for _ in self._classes):
            self._timer.stop()
            self._runner.start(_import_pyqtgraph, patience=0)

    def _finish(self) -> None:
        if gc.get_freeze_count():
            gc.freeze()  # the libraries last, like the rest of start-up
        self.loaded.emit()

    def _fail(self, error: Exception) -> None:
        raise error


class ChartPane(QFrame):
    """An empty frame until it has been painted once, so that the answer never waits for it."""

    picked = Signal(object)  # the rows under a click or a drag
    dragged = Signal(object)  # the same, once the pointer has crossed to another bar

    def __init__(self) -> None:
        super().__init__()
        self.view: ChartView | None = None
        self._loader: LibraryLoader | None = None
        self._shown: tuple[Chart, Style] | None = None
        self._selected: tuple[int, ...] = ()
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setAutoFillBackground(True)

    def show_chart(self, chart: Chart, style: Style) -> None:
        self._shown = chart, style
        if self.view:
            self.view.show_chart(chart, style)
        elif _VIEW_MODULE in sys.modules:
            self._fill()

    def highlight(self, rows: tuple[int, ...]) -> None:
        self._selected = rows
        if self.view:
            self.view.highlight(rows)

    def picture(self) -> QPixmap:
        """With the chart in it, even if that means waiting for the libraries."""
        self._fill()
        return self.grab()

    def _fill(self) -> None:
        from bridgecalc.ui.answer.chart import ChartView

        if self.view or not self._shown:
            return
        self.view = view = ChartView(self, *self._shown)
        view.picked.connect(self.picked)
        view.dragged.connect(self.dragged)
        view.setGeometry(self.contentsRect())
        view.highlight(self._selected)
        view.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.view is None and self._loader is None:
            self._loader = LibraryLoader(self)
            self._loader.loaded.connect(self._fill)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.view:
            self.view.setGeometry(self.contentsRect())
