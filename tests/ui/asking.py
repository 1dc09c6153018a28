"""Putting many questions to one window, each as a tab, what is known and the form's fields."""

from bridgecalc.model.board.text import parse_board
from tests.ui.driving import settle


class Asker:
    def __init__(self, window):
        self.window = window
        self._blank = {}
        window.dock.hide()
        window.setUpdatesEnabled(False)  # painting would take most of the time

    def __call__(self, key, known="", **fields):
        """The answer on show. A field that is not named is as the tab first had it."""
        window = self.window
        tab = window.tabs.open(key)
        blank = self._blank.setdefault(key, tab.form.state())
        with tab.form.one_edit():
            if (board := parse_board(known)) != window.known.record:
                window.known.replace_with(board)
            tab.form.restore(blank)  # one field may limit what an earlier one offers
            tab.form.restore(blank | fields)
        assert settle(tab).report, (key, known, fields, tab.problem.text())
        return tab.report

    def chances(self, events, known=""):
        """From the Odds tab."""
        report = self("odds", known, events=[["", event] for event in events])
        assert len(report.table.rows) == len(events)
        return column(report, "Chance")


def column(report, title):
    place = [each.title for each in report.table.columns].index(title)
    return [row.cells[place] for row in report.table.rows]


def by_label(report, title):
    return dict(zip((row.label for row in report.table.rows), column(report, title), strict=True))
