"""Copying the answer in view."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from bridgecalc.files.export import to_html, to_tsv
from bridgecalc.reports.respelling import respelt
from bridgecalc.reports.text import to_text
from bridgecalc.ui.workspace import Workspace


def copy_table(window: Workspace) -> None:
    """In the order shown, so that it pastes as a table into a spreadsheet or a word processor."""
    if report := window.report:
        rows, style = window.tabs.current.answer.table.shown_rows(), window.switch.value
        report, content = respelt(report, style.ten), QMimeData()
        content.setHtml(to_html(report, style, rows))
        content.setText(to_tsv(report, style, rows))
        QApplication.clipboard().setMimeData(content)
        window.tell("Copied the table.")


def copy_answer(window: Workspace) -> None:
    if report := window.report:
        working = window.tabs.current.answer.working_button.isChecked()
        style = window.switch.value
        text = to_text(respelt(report, style.ten), style, working=working)
        QApplication.clipboard().setText(style.ten.after_suits(text))
        window.tell("Copied the answer.")


def copy_chart(window: Workspace) -> None:
    if window.report and window.report.chart:
        QApplication.clipboard().setPixmap(window.tabs.current.answer.chart.picture())
        window.tell("Copied the chart.")
    else:
        window.tell("This answer has no chart.")
