"""Showing a finding in its own tab, in a way that can be taken back."""

from bridgecalc.finding.findings import Lookup
from bridgecalc.ui.history import Part, States
from bridgecalc.ui.workspace import Workspace


class Trial:
    """Lookups replace one another. The one that is kept makes a single step of Undo."""

    def __init__(self, window: Workspace) -> None:
        self._window = window
        self._first_tab = window.tabs.key
        self._before: States = {}
        self.shown: Lookup | None = None

    def show(self, lookup: Lookup) -> None:
        if lookup == self.shown:
            return
        window, known = self._window, self._window.known
        form = window.tabs.tab(lookup.tab).form
        with known.history.unrecorded(), form.one_edit():
            self._put_back()
            self.shown = lookup
            # The form in view follows what is known, and may lose a choice in doing so.
            parts: list[Part] = [] if lookup.board is None else [known, window.tabs.current.form]
            self._before = {part: part.state() for part in (*parts, form)}
            if lookup.board is not None:
                known.restore({})  # its half-typed text goes too
                known.set_board(lookup.board)
            form.view_wanted.emit("")
            form.restore(lookup.fields)
        window.tabs.open(lookup.tab)

    def withdraw(self) -> None:
        if self.shown:
            with self._window.known.history.unrecorded():
                self._put_back()
            self._window.tabs.open(self._first_tab)

    def keep(self) -> None:
        window, known = self._window, self._window.known
        known.history.record(self._before)
        if known in self._before and known.state() != self._before[known]:
            known.opened.emit()
            if self._before[known]:
                window.tell("Undo brings back what was known.")
        self._before, self.shown = {}, None

    def _put_back(self) -> None:
        for part, state in self._before.items():
            part.restore(state)
        self._before, self.shown = {}, None
