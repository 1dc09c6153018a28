"""Printing and exporting the answer in view."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bridgecalc.errors import InputError
from bridgecalc.files.export import to_csv, to_json
from bridgecalc.files.output import save_output
from bridgecalc.files.writers.pbn import write_pbn
from bridgecalc.model.practice.marking import usual_boards
from bridgecalc.paper.documents import answer_document
from bridgecalc.paper.hand_records import hand_records
from bridgecalc.paper.pictures import chart_picture, to_png, to_svg
from bridgecalc.reports.charts import BarChart
from bridgecalc.reports.odds.example_deals import DealtReport
from bridgecalc.reports.practice_set import SetReport
from bridgecalc.reports.report import Report
from bridgecalc.ui.printing.dialog import PrintingDialog
from bridgecalc.ui.printing.page_options import PageOptionsPanel
from bridgecalc.ui.printing.practice_set import print_set, save_set
from bridgecalc.ui.printing.sending import ask_path, send_to_pdf
from bridgecalc.ui.widgets.fields import CheckField
from bridgecalc.ui.workspace import Workspace


def report_in_view(window: Workspace) -> Report:
    """The answer as the user sees it, with its rows as they have been sorted."""
    report = window.report
    if report is None:
        raise InputError("There is no answer yet.")
    if window.tabs.current.busy:
        raise InputError("The answer is not finished. Wait for it, or cancel with Esc.")
    order = window.tabs.current.answer.table.shown_rows()
    window.tabs.current.form.used()
    places = {row: place for place, row in enumerate(order)}
    table = report.table._replace(
        rows=tuple(report.table.rows[row] for row in order),
        selected=tuple(places[row] for row in report.table.selected),
    )
    chart = report.chart
    if isinstance(chart, BarChart):
        rows = chart.rows or range(len(chart.labels))
        chart = chart._replace(rows=tuple(places.get(row, row) for row in rows))
    return replace(report, table=table, chart=chart)


class AnswerDialog(PrintingDialog):
    def __init__(self, window: Workspace, report: Report) -> None:
        super().__init__(window, "Print")
        whole = window.tabs.current.report
        views = (whole, *whole.related) if whole else ()
        self._report = report
        self._others = [view for view in views if view is not window.report]
        self.other_views = CheckField("The other &views too")
        self.other_views.edited.connect(self.refresh)
        self.choices.addWidget(self.other_views)
        self.other_views.setVisible(bool(self._others))

    def refresh(self) -> None:
        others = self._others if self.other_views.isChecked() else []
        self.compose(partial(answer_document, [self._report, *others], self.options.value))


def print_answer(window: Workspace) -> None:
    report = report_in_view(window)
    if isinstance(report, SetReport):
        print_set(window, report)
        return
    dialog = AnswerDialog(window, report)
    dialog.begin(dialog.print_button)


def save_answer(window: Workspace) -> None:
    report, options = report_in_view(window), PageOptionsPanel(window).value
    if isinstance(report, SetReport):
        document = hand_records(report.title, report.boards, options, report.deal_tables)
    else:
        document = answer_document([report], options)
    window.tell(send_to_pdf(window, window.settings, document))


def export_table(window: Workspace) -> None:
    report = report_in_view(window)
    formats = {
        # Without the byte order mark, Excel takes UTF-8 for another encoding.
        "csv": ("CSV, for a spreadsheet", lambda: to_csv(report).encode("utf-8-sig", "replace")),
        "json": ("JSON, for a program", lambda: to_json(report).encode()),
    }
    _export(window, report.title, formats)


def export_chart(window: Workspace) -> None:
    report, options = report_in_view(window), PageOptionsPanel(window).value
    picture = chart_picture(report, options.style)
    formats = {
        "png": ("PNG picture", lambda: to_png(picture, colour=options.colour)),
        "svg": ("SVG drawing", lambda: to_svg(picture, colour=options.colour)),
    }
    _export(window, report.title, formats)


def export_deals(window: Workspace) -> None:
    report = report_in_view(window)
    if isinstance(report, SetReport):
        save_set(window, report)
        return
    if not isinstance(report, DealtReport):
        raise InputError("There are no example deals in view. Choose them on the Odds tab.")
    text = write_pbn(usual_boards(report.deals), [report.given], report.seed)
    _export(window, report.title, {"pbn": ("Portable Bridge Notation", text.encode)})


def _export(
    window: Workspace, name: str, formats: dict[str, tuple[str, Callable[[], bytes]]]
) -> None:
    kinds = {suffix: words for suffix, (words, _) in formats.items()}
    if path := ask_path(window, window.settings, name, kinds):
        kind = path.suffix[1:].lower()
        _, make = formats[kind]
        save_output(path, make(), kind)
        window.tell(f"Saved {path}.")
