"""The controls for how a page looks, which are remembered."""

from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from bridgecalc.paper.options import PageOptions, Paper, local_paper
from bridgecalc.ui.widgets.fields import CheckField, ChoiceField, Field
from bridgecalc.ui.widgets.flow import Flow
from bridgecalc.ui.workspace import Workspace


class PageOptionsPanel(QWidget):
    edited = Signal()

    def __init__(self, window: Workspace, *, in_a_row: bool = False) -> None:
        super().__init__()
        self._window = window
        self.paper = ChoiceField({Paper.A4: "A4", Paper.LETTER: "Letter"})
        self.paper.choose(local_paper())
        self.paper.setAccessibleName("Paper")
        self.black_and_white = CheckField("&Black and white")
        self.large_print = CheckField("&Large print")
        self.charts = CheckField("C&harts", PageOptions().charts)
        self.working = CheckField("&Working", PageOptions().working)
        self._fields: dict[str, Field] = {
            "paper": self.paper,
            "black_and_white": self.black_and_white,
            "large_print": self.large_print,
            "charts": self.charts,
            "working": self.working,
        }
        stored: dict[str, object] = window.settings.get("page", {})
        for name, field in self._fields.items():
            field.restore(stored.get(name))
            field.edited.connect(self._remember)
        self._lay_out(in_a_row)

    def _lay_out(self, in_a_row: bool) -> None:
        label = QLabel("P&aper")
        label.setBuddy(self.paper)
        if in_a_row:
            flow = Flow(self)
            for each in (label, *self._fields.values()):
                flow.addWidget(cast(QWidget, each))
            return
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        rows = ((label, self.paper), (self.black_and_white,), (self.large_print,))
        for widgets in (*rows, (self.charts, self.working)):
            row = QHBoxLayout()
            for widget in widgets:
                row.addWidget(widget)
            row.addStretch()
            column.addLayout(row)

    @property
    def value(self) -> PageOptions:
        """Chances are printed as the window shows them."""
        return PageOptions(
            self.paper.value,
            colour=not self.black_and_white.isChecked(),
            large_print=self.large_print.isChecked(),
            charts=self.charts.isChecked(),
            working=self.working.isChecked(),
            style=self._window.switch.value,
        )

    def _remember(self) -> None:
        state = {name: field.state() for name, field in self._fields.items()}
        self._window.settings.set("page", state)
        self.edited.emit()
