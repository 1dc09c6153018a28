"""Copying the answer in view."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from bridgecalc.files.export import to_html, to_tsv
from bridgecalc.reports.text import to_text
from bridgecalc.ui.window import Window


def copy_table(window: Window, *, selected_only: bool = False) -> None:
    """In the order shown, so that it pastes as a table into a spreadsheet or a word processor."""
    if report := window.report:
        table, style = window.tabs.current.answer.table, window.switch.value
        # One row is selected in most answers; only a choice of several narrows the copy.
        chosen = table.selected_rows()
        rows = chosen if selected_only and len(chosen) > 1 else table.shown_rows()
        content = QMimeData()
        content.setHtml(to_html(report, style, rows))
        content.setText(to_tsv(report, style, rows))
        QApplication.clipboard().setMimeData(content)
        window.tell(
            "Copied the table." if len(rows) == len(report.table.rows) else "Copied the rows."
        )


def copy_answer(window: Window) -> None:
    if report := window.report:
        QApplication.clipboard().setText(to_text(report, window.switch.value))
        window.tell("Copied the answer.")


def copy_chart(window: Window) -> None:
    if window.report and window.report.chart:
        QApplication.clipboard().setPixmap(window.tabs.current.answer.chart.grab())
        window.tell("Copied the chart.")
    else:
        window.tell("This answer has no chart.")
