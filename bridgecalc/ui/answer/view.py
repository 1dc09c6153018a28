"""Any Report on screen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QTabBar, QToolButton, QVBoxLayout, QWidget

from bridgecalc.reports.charts import NO_ROW
from bridgecalc.reports.given import given_in_words
from bridgecalc.reports.report import Report, Table
from bridgecalc.reports.respelling import respelt
from bridgecalc.reports.style import Style
from bridgecalc.ui.answer.chart_pane import ChartPane
from bridgecalc.ui.answer.panes import Panes
from bridgecalc.ui.answer.table import TableView
from bridgecalc.ui.answer.table_model import brief
from bridgecalc.ui.theme import scaled
from bridgecalc.ui.widgets.labels import ACCENT, QUIET, Text
from bridgecalc.ui.widgets.overlays import Veil

if TYPE_CHECKING:
    from bridgecalc.ui.answer.deals import DealsView

_SUMMED_AS = {"Exactly": "Chance"}


def _breakable(text: str) -> str:
    """Let a line break inside a very long number."""
    words = text.split(" ")
    return " ".join(w.replace(",", ",\u200b") if len(w) > 40 else w for w in words)


class AnswerView(QWidget):
    dragged = Signal(object, object)  # the Report in view, and the rows dragged across
    rows_chosen = Signal(object)  # by the user, in the table or on the chart
    ticked = Signal(object, int, int)  # the Report in view, a row and a column
    deal_chosen = Signal(object)  # the index of the selected diagram, or None
    deal_activated = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.number_style = Style()
        self._views: tuple[Report, ...] = ()
        self._awaited = ""  # the title of a view that was asked for before it existed
        self._deals: DealsView | None = None
        self._says_given = True
        self.headline = Text("Answer")
        self.given = Text(ink=ACCENT)
        self.aside = Text(ink=QUIET)
        self.note = Text(ink=QUIET)
        self.sums = Text()
        self.working = Text("Working")
        self.working.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.table = TableView()
        self.chart = ChartPane()
        self.views = QTabBar(expanding=False, drawBase=False)
        self.views.setAccessibleName("Views of the answer")
        self.working_button = QToolButton(autoRaise=True)
        self.working_button.setCheckable(True)
        self.working_button.setAccessibleName("Show the working")
        self.panes = Panes(self.table, self.chart)
        self._lay_out()
        self._veil = Veil(self)
        self.views.currentChanged.connect(self._fill)
        self.working_button.toggled.connect(self._show_working)
        self.table.selection_changed.connect(self._sum_selection)
        # Queued, as a listener may refill the table while Qt is still handling the click.
        self.table.chosen.connect(self._tell_rows, Qt.ConnectionType.QueuedConnection)
        self.table.ticked.connect(self._tick)
        self.chart.picked.connect(self._pick)
        self.chart.dragged.connect(self._drag)

    def _lay_out(self) -> None:
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 2, 0, 0)
        self._column.setSpacing(4)
        for widget in (self.headline, self.given, self.aside, self.views):
            self._column.addWidget(widget)
        self._column.addWidget(self.panes, 1)
        self._column.addWidget(self.note)
        foot = QHBoxLayout()
        foot.addWidget(self.working_button, 0, Qt.AlignmentFlag.AlignTop)
        foot.addWidget(self.panes.swap, 0, Qt.AlignmentFlag.AlignTop)
        foot.addWidget(self.sums, 1)
        foot.addStretch()
        self.sums.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._column.addLayout(foot)
        self._column.addWidget(self.working)
        self.views.hide()
        self._show_working()
        self._size_text()

    @property
    def shown(self) -> Report | None:
        """The Report in view, which may be one of the answer's related ones."""
        return self._views[max(0, self.views.currentIndex())] if self._views else None

    @property
    def chosen_deal(self) -> int:
        return max(0, self._deals.currentIndex().row()) if self._deals else 0

    @property
    def is_grey(self) -> bool:
        return not self._veil.isHidden()

    def grey(self, stale: bool) -> None:
        self._veil.cover(stale)

    def show_report(self, report: Report) -> None:
        before, self._views = self._views, (report, *report.related)
        titles = [view.title for view in self._views]
        if titles != [view.title for view in before]:
            kept = self._awaited or (before[self.views.currentIndex()].title if before else "")
            with QSignalBlocker(self.views):
                while self.views.count():
                    self.views.removeTab(0)
                for title in titles:
                    self.views.addTab(title.replace("&", "&&"))
                self.views.setCurrentIndex(titles.index(kept) if kept in titles else 0)
            self.views.setVisible(len(titles) > 1)
        self._awaited = ""
        self._fill()
        self.grey(False)

    def turn_to(self, title: str) -> None:
        """Show the view of this title, in this answer or the next; failing that, the first."""
        titles = [view.title for view in self._views]
        self._awaited = "" if title in titles else title
        self.views.setCurrentIndex(titles.index(title) if title in titles else 0)

    def leave_out_given(self, left_out: bool) -> None:
        """For while the same is said just above."""
        if left_out == self._says_given:
            self._says_given = not left_out
            self._fill(selected=self.table.selected_rows())

    def go_to_table(self) -> None:
        if self._deals and self._deals.isVisible():  # the diagrams are then in its place
            self._deals.setFocus()
        else:
            self.panes.show_table()
            self.table.setFocus()

    def set_style(self, style: Style) -> None:
        self.number_style = style
        self._fill(selected=self.table.selected_rows())

    def _fill(self, _view: int = 0, selected: tuple[int, ...] | None = None) -> None:
        report, style = self.shown, self.number_style
        if report is None:
            return
        report = respelt(report, style.ten)
        self.headline.say(_breakable(style.prose(report.headline)))
        given = given_in_words(report.given, briefly=True)  # Known shows the cards played
        self.given.say(f"Given: {given}" if given and self._says_given else "")
        self.note.say(report.note)
        self._show_deals(report)
        if report.chart:
            self.chart.show_chart(report.chart, style)
        self.table.show_table(report.table, style, selected or report.table.selected)
        self._show_working()
        self.panes.hold(report.chart)

    def _show_deals(self, report: Report) -> None:
        if report.deals and self._deals is None:
            from bridgecalc.ui.answer.deals import DealsView

            self._deals = DealsView()
            self._deals.chosen.connect(self.deal_chosen)
            self._deals.deal_activated.connect(self.deal_activated)
            self._column.insertWidget(self._column.indexOf(self.panes), self._deals, 1)
        if self._deals:
            self._deals.show_deals(report.deals, report.deal_titles, report.deal_tables)
            self._deals.setVisible(bool(report.deals))
        self.panes.setVisible(not report.deals)

    def _show_working(self) -> None:
        shown, style = self.shown, self.number_style
        lines = shown.working if shown else ()
        is_open = self.working_button.isChecked()
        self.working_button.setText("▼ Working" if is_open else "► Working")
        self.working_button.setEnabled(bool(lines))
        lines = respelt(shown, style.ten).working if shown and is_open else ()
        self.working.say("\n".join(map(style.prose, lines)))

    def _sum_selection(self) -> None:
        rows, report = self.table.selected_rows(), self.shown
        self.chart.highlight(rows)
        self.sums.say(self._sums_in_words(report.table, rows) if report else "")

    def _sums_in_words(self, table: Table, rows: tuple[int, ...]) -> str:
        if len(rows) < 2:
            adds_up = len(table.rows) > 1 and table.sums((len(table.rows) - 2, len(table.rows) - 1))
            return "Select several rows to add them up" if adds_up else ""
        sums = table.sums(rows)
        if sums is None:
            return f"{len(rows)} rows selected: they overlap, so they do not add up"
        write = self.number_style.cell
        totals = (
            f"{_SUMMED_AS.get(column.title, column.title)} {write(brief(n, table.has_chances))}"
            for column, n in sums
        )
        return f"{len(rows)} rows together:  {'  ·  '.join(totals)}" if sums else ""

    def _pick(self, rows: tuple[int, ...]) -> None:
        rows = tuple(row for row in rows if row != NO_ROW)
        self.table.select(rows)
        if rows:
            self.table.reveal(rows)
        self._tell_rows()

    def _tell_rows(self) -> None:
        self.rows_chosen.emit(self.table.selected_rows())

    def _drag(self, rows: tuple[int, ...]) -> None:
        self.dragged.emit(self.shown, rows)

    def _tick(self, row: int, column: int) -> None:
        self.ticked.emit(self.shown, row, column)

    def _size_text(self) -> None:
        self.headline.setFont(scaled(self.font(), 1.4, bold=True))
        for text in (self.note, self.sums):
            text.setFont(scaled(self.font(), 0.9))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._size_text()
