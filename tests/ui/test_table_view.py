import pytest
from PySide6.QtWidgets import QApplication

from bridgecalc.reports.report import Column, Row, Table
from bridgecalc.reports.style import Style
from bridgecalc.ui.answer.table import TableView


class Watched(TableView):
    resizes = 0

    def resizeEvent(self, event):
        self.resizes += 1
        if self.resizes < 50:  # enough to show a loop, and then to break it
            super().resizeEvent(event)


@pytest.mark.parametrize("words", ["word", "a sentence that is long enough to wrap " * 3])
def test_scroll_bars_settle_at_every_size(qtbot, words):
    view = Watched()
    qtbot.addWidget(view)
    rows = tuple(Row((str(n), 10**12, words)) for n in range(4))
    view.show_table(Table((Column("A"), Column("B"), Column("C")), rows), Style(), ())
    view.show()
    for width in range(120, 520, 23):
        for height in range(80, 320, 7):
            view.resizes = 0
            view.resize(width, height)
            QApplication.processEvents()
            assert view.resizes < 10, (width, height)
